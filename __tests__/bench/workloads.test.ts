import { expect, test } from '@jest/globals';
import { checkArguments, summarize } from '../../bench/commands.js';
import { SHAPES } from '../../bench/shapes/index.js';
import { realPlan } from '../../bench/workloads.js';
import { tftether } from '../support/cli.js';
import { scratch } from '../support/paths.js';

// A shape that stopped matching its source, or stopped firing its rule, would be timed without the work it stands for.
test.each([
  ['real', () => realPlan(1000)],
  ...SHAPES.map(({ name, size, build }) => [name, () => build(Math.ceil(size / 250))]),
])('the workload "%s" gets the report that the benchmark expects', async (_, build) => {
  const workload = build();
  const { stdout } = await tftether(checkArguments(workload), { cwd: scratch(workload.files) });
  expect(summarize(stdout)).toEqual(workload.expected);
});
