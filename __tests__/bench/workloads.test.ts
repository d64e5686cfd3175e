import { expect } from '@jest/globals';
import { checkArguments, summarize } from '../../bench/commands.js';
import { SHAPES } from '../../bench/shapes/index.js';
import { readDirectly, realPlan, writeWorkload } from '../../bench/workloads.js';
import { withGit } from '../support/cases.js';
import { tftether } from '../support/cli.js';
import { testWithGit } from '../support/git.js';
import { scratch } from '../support/paths.js';

// A shape that stopped matching its source, or stopped firing its rule, would be timed without the work it stands for.
testWithGit.each([
  ['small', () => realPlan(10)],
  ['direct', () => readDirectly(realPlan(1000))],
  ...SHAPES.map(({ name, size, build }) => [name, () => build(Math.ceil(size / 250))]),
])('the workload "%s" gets the report that the benchmark expects', async (_, build) => {
  const workload = build();
  const cwd = scratch();
  writeWorkload(cwd, workload);
  const { stdout } = await tftether(checkArguments(workload), { cwd, env: withGit() });
  expect(summarize(stdout)).toEqual(workload.expected);
});
