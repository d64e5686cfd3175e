// What is measured against a target. Each row takes `{ compare, peers, scale }` from run.js, and gives its ratios.
import { bareRead, emptyNode, floor, tftether } from './commands.js';
import { SHAPES } from './shapes/index.js';
import { oneEdit } from './shapes/causes.js';
import { readers } from './shapes/stacks.js';
import { readDirectly, realPlan } from './workloads.js';

const ratio = (label, measured, yardstick, most) => ({ label, value: measured / yardstick, most });
const formatCount = (count) => count.toLocaleString('en-US');

function small({ compare }) {
  const workload = realPlan(10);
  const commands = [
    emptyNode,
    tftether('tftether, plan JSON', workload),
    tftether('tftether, direct', readDirectly(workload)),
  ];
  const [empty, ...ours] = compare('Real plan of 10 resources', workload, commands);
  return ours.map(({ name, wall }) => ratio(`10 resources: ${name} ÷ an empty Node`, wall, empty.wall, 2));
}

function real(resources) {
  return ({ compare, peers }) => {
    const workload = realPlan(resources);
    const own = [
      floor(workload.jsonFiles),
      tftether('tftether, plan JSON', workload),
      tftether('tftether, direct', readDirectly(workload)),
    ];
    const [bare, json, direct, ...others] = compare(
      `Real plan of ${formatCount(resources)} resources`,
      workload,
      own,
      peers,
    );
    const label = (text) => `${formatCount(resources)} resources: ${text}`;
    const peer = (name) => others.find((each) => each.name.startsWith(name))?.wall;
    const aheadOfConftest = ratio(label('plan JSON ÷ conftest'), json.wall, peer('conftest'), 1);
    if (resources < 10_000) return [aheadOfConftest];
    return [
      ratio(label('plan JSON ÷ the parse'), json.wall, bare.wall, 4),
      ratio(label('plan JSON ÷ the parse, memory'), json.megabytes, bare.megabytes, 3),
      aheadOfConftest,
      ratio(label('direct ÷ the parse'), direct.wall, bare.wall, 5),
      ratio(label('direct ÷ the parse, memory'), direct.megabytes, bare.megabytes, 3),
      ratio(label('direct ÷ trivy'), direct.wall, peer('trivy'), 0.2),
    ];
  };
}

function causes({ compare, scale }) {
  const count = Math.ceil(10_000 * scale);
  const workload = oneEdit(count);
  const alone = { ...workload, args: ['plan.json'], expected: { ...workload.expected, causes: undefined } };
  const commands = [tftether('without a base', alone), tftether('with a base', workload)];
  const [plain, based] = compare(`One edit that reaches ${formatCount(count)} instances`, workload, commands);
  return [
    ratio('Causes ÷ the check without a base', based.wall, plain.wall, 2),
    ratio('Causes ÷ the check without a base, memory', based.megabytes, plain.megabytes, 2),
  ];
}

function stacks({ compare, scale }) {
  const count = Math.ceil(1000 * scale);
  const [changed, unchanged, alone] = [readers(count), readers(count, false), readers(0, false)];
  const under = (folder, { files }) => Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]);
  const files = Object.fromEntries([
    ...under('changed', changed),
    ...under('unchanged', unchanged),
    ...under('alone', alone),
  ]);
  const [read, searching, quiet, single] = compare(`Readers among ${formatCount(count)} root modules`, { files }, [
    { ...bareRead, cwd: 'changed' },
    { ...tftether('an output changes', changed), cwd: 'changed' },
    { ...tftether('no output changes', unchanged), cwd: 'unchanged' },
    { ...tftether('no other root module', alone), cwd: 'alone' },
  ]);
  return [
    ratio('What finding readers adds ÷ a bare read of their files', searching.wall - quiet.wall, read.wall, 10),
    // The margin is for noise: any search would cost at least the bare read.
    ratio('No output changes ÷ no other root module', quiet.wall, single.wall, 1.2),
    ratio('Finding readers ÷ no other root module, memory', searching.megabytes, single.megabytes, undefined),
  ];
}

function growth({ name, size, build }) {
  return ({ compare, scale }) => {
    const smallSize = Math.max(1, Math.round((size * scale) / 10));
    const [less, more] = [smallSize, smallSize * 10].map((count) => {
      const workload = build(count);
      const commands = [floor(workload.jsonFiles), tftether('tftether', workload)];
      const [, ours] = compare(`Shape ${name}, ${formatCount(count)}`, workload, commands, undefined, 3);
      return { ...ours, bytes: Object.values(workload.files).reduce((sum, text) => sum + Buffer.byteLength(text), 0) };
    });
    const input = more.bytes / less.bytes;
    return [
      ratio(`Shape ${name}: growth of time ÷ growth of input`, more.wall / less.wall, input, 1),
      ratio(`Shape ${name}: growth of memory ÷ growth of input`, more.megabytes / less.megabytes, input, 1),
    ];
  };
}

export const ROWS = new Map([
  ['small', small],
  ['real-1000', real(1000)],
  ['real-10000', real(10_000)],
  ['causes', causes],
  ['stacks', stacks],
  ...SHAPES.map((shape) => [shape.name, growth(shape)]),
]);
