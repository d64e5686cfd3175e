import { expect, test } from '@jest/globals';
import { incomplete } from '../../../src/rules/plan/incomplete.js';
import { findingsOf, traceOf } from '../../support/findings.js';
import { copyCase, scratch } from '../../support/paths.js';
import { planJson, recorded } from '../../support/plans.js';

const messages = async (folder) => (await findingsOf(incomplete, folder)).map(({ message }) => message);

test.each([
  ['targeted', 'It was targeted with -target,'],
  ['excluded-opentofu', 'It was targeted with -exclude,'],
  ['refresh-only', 'It is refresh-only,'],
  ['targeted-opentofu-json-alone', 'It was targeted,'],
])('%s', async (name, words) =>
  expect(await messages(copyCase(`plan/${name}`))).toEqual([expect.stringContaining(words)]),
);

test("Terraform's JSON alone says so", async () => {
  expect(await messages(scratch({ 'plan.json': recorded('targeted/plan.json') }))).toHaveLength(1);
});

test.each(['not-targeted', 'failed-condition-without-log'])('%s is quiet', async (name) => {
  expect(await messages(copyCase(`plan/${name}`))).toEqual([]);
});

test('an audit may be refresh-only', async () => {
  const trace = await traceOf(copyCase('plan/refresh-only'));
  expect(incomplete.check({ trace, isAudit: true })).toEqual([]);
});

test('names the blocks of deferred changes, without their keys', async () => {
  const deferred_changes = ['a.b["secret key"]', 'a.b["other"]', 'module.m[*].c.d[*]'].map((address) => ({
    reason: 'instance_count_unknown',
    resource_change: { address, mode: 'managed', type: 'a', name: 'b', change: {} },
  }));
  expect(await messages(scratch({ 'plan.json': planJson({ complete: false, deferred_changes }) }))).toEqual([
    'This plan is incomplete. It has 3 deferred changes, which no rule can check yet: a.b and module.m.c.d.',
  ]);
});
