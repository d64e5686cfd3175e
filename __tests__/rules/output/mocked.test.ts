import { expect, test } from '@jest/globals';
import { layOut } from '../../support/cases.js';
import { tftether } from '../../support/cli.js';
import { writeFiles } from '../../support/paths.js';

const planWith = (outputs) => JSON.stringify({ format_version: '1.2', planned_values: {}, output_changes: outputs });
const kept = { actions: ['no-op'], before: 'z', after: 'z' };

test.each([
  [
    'the real output is written to be the same',
    { 'modules/dns/main.tf': 'output "zone_id" {\nvalue = "mock-zone"\n}\n' },
    0,
  ],
  ["the dependency's plan shows that it has the output", { 'live/dns/plan.json': planWith({ zone_id: kept }) }, 0],
  ["the dependency's plan shows that it lacks it", { 'live/dns/plan.json': planWith({ id: kept }) }, 2],
])('output/mocked when %s', async (_, files, expected) => {
  const { cwd, env, args } = layOut('stacks/mock-replaces-records');
  writeFiles(cwd, files);
  const others = Object.keys(files).filter((file) => file.endsWith('.json'));
  const { stdout } = await tftether(['check', ...args, ...others, '--format', 'json'], { cwd, env });
  expect(JSON.parse(stdout).findings.filter(({ rule }) => rule === 'output/mocked')).toHaveLength(expected);
});
