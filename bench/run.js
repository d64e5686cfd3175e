// Usage: npm run bench -- [real] [SHAPE...] [--runs 5] [--scale 1] [--no-peers] [--dist dist]
// docs/performance.md explains the method.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { floor, installedPeers, terraformShow, tftether } from './commands.js';
import { measure } from './measure.js';
import { SHAPES } from './shapes/index.js';
import { realPlan, writeWorkload } from './workloads.js';

/** For the real plan of 10,000 resources, as multiples of the bare parse. */
const MOST_TIME = 5;
const MOST_MEMORY = 3;

const { values: options, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '5' },
    scale: { type: 'string', default: '1' },
    'no-peers': { type: 'boolean', default: false },
    dist: { type: 'string', default: 'dist' },
  },
});
const runs = Number(options.runs);
const scale = Number(options.scale);
const cli = path.resolve(options.dist, 'cli.js');
const misses = [];

const formatCount = (count) => count.toLocaleString('en-US');
const formatRatio = (ratio) => `${ratio.toFixed(1)}×`;
const formatFigures = ({ wall, cpu, megabytes }) => [
  `${wall.toFixed(2)} s`,
  `${cpu.toFixed(2)} s`,
  `${megabytes.toFixed(0)} MB`,
];
const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function printHead(title, ...columns) {
  console.log(`\n### ${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => '---'));
}

function inScratchFolder(workload, work) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tftether-bench-'));
  try {
    writeWorkload(folder, workload);
    return work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

function measurePeer(folder, peer) {
  try {
    return measure(folder, [peer], runs);
  } catch (error) {
    console.error(`Left out: ${error.message}`);
    return [];
  }
}

function benchRealPlan(resources) {
  const workload = realPlan(resources);
  const [bare, ours, ...others] = inScratchFolder(workload, (folder) => {
    const figures = measure(folder, [floor(workload.jsonFiles), tftether(cli, workload)], runs);
    if (options['no-peers']) return figures;
    const peers = installedPeers().flatMap((peer) => measurePeer(folder, peer));
    const show = terraformShow(folder);
    if (!show) console.error('"terraform show" is left out: it needs Terraform 1.15.5 and the AWS provider 6.46.0.');
    return [...figures, ...peers, ...(show ? measurePeer(folder, show) : [])];
  });

  const title = `Real plan, ${formatCount(resources)} resources`;
  printHead(title, 'Program', 'Wall', 'CPU', 'Peak memory', 'Wall ÷ parse', 'CPU ÷ parse', 'Memory ÷ parse');
  for (const figures of [bare, ours, ...others]) {
    const ratios = ['wall', 'cpu', 'megabytes'].map((figure) => formatRatio(figures[figure] / bare[figure]));
    printRow(figures.name, ...formatFigures(figures), ...ratios);
  }
  if (resources < 10_000) return;
  if (ours.wall > MOST_TIME * bare.wall) misses.push(`${title}: over ${MOST_TIME} times the parse's time.`);
  if (ours.megabytes > MOST_MEMORY * bare.megabytes) misses.push(`${title}: over ${MOST_MEMORY} times its memory.`);
}

function benchShape({ name, size, build }) {
  const smallSize = Math.max(1, Math.round((size * scale) / 10));
  const [small, large] = [smallSize, smallSize * 10].map((count) => {
    const workload = build(count);
    const [bare, ours] = inScratchFolder(workload, (folder) =>
      measure(folder, [floor(workload.jsonFiles), tftether(cli, workload)], runs),
    );
    const bytes = Object.values(workload.files).reduce((sum, content) => sum + Buffer.byteLength(content), 0);
    const input = `${(bytes / 1e6).toFixed(1)} MB`;
    printRow(name, formatCount(count), input, ...formatFigures(ours), formatRatio(ours.wall / bare.wall));
    return { ...ours, bytes };
  });
  const growth = (figure) => large[figure] / small[figure];
  printRow(name, 'growth', ...['bytes', 'wall', 'cpu', 'megabytes'].map((figure) => formatRatio(growth(figure))), '');
  if (growth('wall') > growth('bytes')) misses.push(`${name}: time grows faster than the input.`);
  if (growth('megabytes') > growth('bytes')) misses.push(`${name}: memory grows faster than the input.`);
}

const names = ['real', ...SHAPES.map(({ name }) => name)];
if (!chosen.every((name) => names.includes(name)) || !(runs >= 1) || !(scale > 0)) {
  console.error(`Choose among ${names.join(', ')}, and give --runs and --scale as positive numbers.`);
  process.exit(2);
}
const isChosen = (name) => chosen.length === 0 || chosen.includes(name);

console.log(
  `Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, median of ${runs}.`,
);
if (isChosen('real')) [1000, 10_000].forEach(benchRealPlan);

const shapes = SHAPES.filter(({ name }) => isChosen(name));
if (shapes.length > 0) printHead('Shapes', 'Shape', 'Size', 'Input', 'Wall', 'CPU', 'Peak memory', 'Wall ÷ parse');
shapes.forEach(benchShape);

console.log(misses.length === 0 ? '\nEvery target that was measured is met.' : `\nMissed:\n${misses.join('\n')}`);
process.exitCode = misses.length === 0 ? 0 : 1;
