import { expect, test } from '@jest/globals';
import { tftether } from '../support/cli.js';
import { scratch } from '../support/paths.js';

test('hides a secret in an identity, and as a key of an output or its type', async () => {
  const secret = 'made-up-secret-larch';
  const identity = { name: secret };
  const change = { actions: ['update'], after: {}, after_identity: identity, importing: { identity } };
  const output = { value: { [secret]: 1 }, type: ['object', { [secret]: 'number' }] };
  const plan = {
    format_version: '1.2',
    variables: { token: { value: secret } },
    configuration: { root_module: { variables: { token: { sensitive: true } } } },
    resource_changes: [{ address: 'a_b.c', change }],
    planned_values: { outputs: { sizes: output } },
    output_changes: { sizes: { actions: ['create'], after: output.value } },
  };
  const { stdout } = await tftether(['graph', 'plan.json', '--format', 'plan'], {
    cwd: scratch({ 'plan.json': JSON.stringify(plan) }),
  });
  expect(stdout).not.toContain(secret);
  expect(JSON.parse(stdout).output_changes.sizes.after).toEqual({ '(sensitive)': 1 });
});
