// Usage: npm run bench -- [ROW...] [--runs 5] [--scale 1] [--no-peers] [--dist dist]
// docs/performance.md explains the method.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { installedPeers } from './commands.js';
import { measure } from './measure.js';
import { ROWS } from './targets.js';
import { writeWorkload } from './workloads.js';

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

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function printHead(title, ...columns) {
  console.log(`\n### ${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => '---'));
}

/** Prints and gives the figures of each command, then of each peer that does its job. */
function compare(title, workload, commands, peers, mostRuns = runs) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tftether-bench-'));
  try {
    writeWorkload(folder, workload);
    const figures = measure(folder, cli, [...commands, ...(peers?.(folder) ?? [])], Math.min(runs, mostRuns));
    printHead(title, 'Program', 'Wall', 'CPU', 'Peak memory', 'Wall ÷ first row');
    for (const { name, wall, cpu, megabytes } of figures)
      printRow(
        name,
        `${wall.toFixed(2)} s`,
        `${cpu.toFixed(2)} s`,
        `${megabytes.toFixed(0)} MB`,
        `${(wall / figures[0].wall).toFixed(1)}×`,
      );
    return figures;
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

function verdictOf({ value, most }) {
  if (Number.isNaN(value)) return 'not measured';
  return most === undefined ? '' : value <= most ? 'met' : 'missed';
}

// `real` names both real plans.
const namedBy = (word) => [...ROWS.keys()].filter((name) => name === word || name.startsWith(`${word}-`));
if (chosen.some((word) => namedBy(word).length === 0) || !(runs >= 1) || !(scale > 0)) {
  console.error(`Choose among ${[...ROWS.keys()].join(', ')}, and give --runs and --scale as positive numbers.`);
  process.exit(2);
}

console.log(
  `Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, median of ${runs}.`,
);
const peers = options['no-peers'] ? undefined : installedPeers;
const names = chosen.length > 0 ? new Set(chosen.flatMap(namedBy)) : ROWS.keys();
const ratios = [...names].flatMap((name) => ROWS.get(name)({ compare, peers, scale }));

printHead('Targets', 'Ratio', 'Measured', 'At most', 'Verdict');
for (const each of ratios)
  printRow(each.label, Number.isNaN(each.value) ? '' : each.value.toFixed(2), each.most ?? '', verdictOf(each));
process.exitCode = ratios.some((each) => verdictOf(each) === 'missed') ? 1 : 0;
