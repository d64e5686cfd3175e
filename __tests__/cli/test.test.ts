import { expect, test } from '@jest/globals';
import { tftether } from '../support/cli.js';
import { copyCase, scratch } from '../support/paths.js';
import { configure, copyPlan, NOT_PUBLIC } from '../support/policy.js';

const CONFIG = {
  checks: [
    {
      id: 'private',
      every: 'aws_db_subnet_group',
      assert: 'resource.references("subnet_ids").all(s, !s.after.map_public_ip_on_launch)',
      message: 'Public subnet.',
    },
  ],
};
const MIXED = { rule: 'custom/private', address: 'aws_db_subnet_group.mixed' };
const EITHER = { rule: 'reference/undecided', address: 'aws_db_subnet_group.either' };

function runTests(tests, config = CONFIG) {
  const cwd = scratch();
  copyPlan('first-apply', `${cwd}/tests/faulty`);
  copyPlan('later-apply', `${cwd}/tests/fine`);
  configure(cwd, config);
  configure(cwd, { tests }, 'tests/rules.yml');
  return tftether(['test', 'tests/rules.yml'], { cwd });
}

test('passes when the findings of the own rules are exactly those expected', async () => {
  const { status, stdout } = await runTests([
    { name: 'faulty', plan: 'faulty/tfplan', expect: [{ ...MIXED, severity: 'error', mentions: 'Public' }, EITHER] },
    { plan: 'fine/tfplan', 'plan-json': 'fine/tfplan.json', expect: [] },
  ]);
  expect([status, stdout]).toEqual([0, 'ok   faulty\nok   fine/tfplan\n\n2 tests: 2 passed, 0 failed.\n']);
});

test.each([
  [{ expect: [MIXED] }, 'unexpected: reference/undecided on aws_db_subnet_group.either'],
  [{ expect: [MIXED, EITHER, { ...MIXED, address: 'a.b' }] }, 'missing: custom/private on a.b'],
  [
    { expect: [{ ...MIXED, status: 'existing' }, EITHER] },
    'missing: custom/private on aws_db_subnet_group.mixed, status: existing',
  ],
  [{ expect: [{ ...MIXED, mentions: 'Other' }, EITHER] }, 'mentions: Other'],
  [{ expect: [], rules: ['reference/*'] }, 'unexpected: reference/required:vpc-flow-log on aws_vpc.main'],
])('fails for %j', async (declared, difference) => {
  const { status, stdout } = await runTests([{ plan: 'faulty/tfplan', ...declared }]);
  expect([status, stdout]).toEqual([1, expect.stringContaining(difference)]);
});

test.each([
  [[{ plan: 'missing', expect: [] }], CONFIG, 'missing'],
  [[{ plan: 'faulty/main.tf', expect: [] }], CONFIG, 'main.tf'],
  [[{ plan: 'fine/tfplan' }], CONFIG, 'tests/rules.yml:2: "expect" is missing.'],
  [[{ plan: 'fine/tfplan', expect: [{ ...MIXED, rule: 'custom/privat' }] }], CONFIG, 'Did you mean "custom/private"?'],
  [[{ plan: 'fine/tfplan', expect: [] }], {}, 'This test cannot fail'],
  [[], CONFIG, 'Write at least one.'],
])('cannot run %j', async (tests, config, cause) => {
  expect(await runTests(tests, config)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test('reads .tftether.test.yml by default, and a failed plan does not pass for a quiet one', async () => {
  const cwd = copyCase('marked/failed-sensitive-for-each');
  configure(cwd, { checks: [NOT_PUBLIC] });
  configure(cwd, { tests: [{ plan: 'plan.log', expect: [] }] }, '.tftether.test.yml');
  expect(await tftether(['test'], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('unexpected: plan/failed'),
  });
});
