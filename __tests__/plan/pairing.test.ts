import { beforeEach, describe, expect, test } from '@jest/globals';
import { scratch } from '../support/paths.js';
import { fixture, handlesIn, plansIn, recorded, refusalOf } from '../support/plans.js';

const tfplan = recorded('not-targeted/tfplan');
const json = recorded('not-targeted/plan.json').toString();
const NEEDS_SHOW = /terraform, which is needed to read it, was not found/;

function edited(edit) {
  const copy = JSON.parse(json);
  edit(copy);
  return JSON.stringify(copy);
}

const OTHER_PLANS = [
  ['time', edited((plan) => (plan.timestamp = '2020-01-01T00:00:00Z'))],
  ['version', edited((plan) => (plan.terraform_version = '1.15.4'))],
  ['action', edited((plan) => (plan.resource_changes[0].change.actions = ['no-op']))],
  ['set of changes', edited((plan) => plan.resource_changes.pop())],
  ['address', edited((plan) => (plan.resource_changes[0].address = 'terraform_data.web'))],
];

beforeEach(() => {
  process.env.PATH = '';
});

describe('a saved plan and its JSON', () => {
  test.each([
    ['X.json beside it', 'tfplan.json', 'tfplan', undefined],
    ['a glob that matches both', 'tfplan.json', 'tfplan*', undefined],
    ['both named', 'plan.json', ['plan.json', 'tfplan'], undefined],
    ['plan-json', 'out/plan.json', 'tfplan', 'out/plan.json'],
    ['plan-json and a glob that matches it', 'plan.json', '*', 'plan.json'],
  ])('are one plan, given %s', async (_, name, plans, planJson) => {
    const loaded = await plansIn(scratch({ tfplan, [name]: json }), plans, { planJson });
    expect(loaded.map((plan) => [plan.path, plan.resources.length, plan.archive.modules.size])).toEqual([
      ['tfplan', 2, 1],
    ]);
  });

  test.each(OTHER_PLANS)('plan-json with another %s is refused', async (_, other) => {
    const loading = plansIn(scratch({ tfplan, other }), 'tfplan', { planJson: 'other' });
    expect(await refusalOf(loading)).toMatch(/other belongs to another plan than tfplan/);
  });

  test.each([
    ...OTHER_PLANS,
    ['value', edited((plan) => (plan.resource_changes[0].change.after.input = 'v'))],
    ['kind of content', 'not a plan'],
  ])('X.json with another %s is passed over', async (_, other) => {
    expect(await refusalOf(plansIn(scratch({ tfplan, 'tfplan.json': other }), 'tfplan'))).toMatch(NEEDS_SHOW);
  });

  test('a glob that matches a saved plan and the JSON of another gives two', async () => {
    const handles = await handlesIn(scratch({ tfplan, 'tfplan.json': recorded('targeted/plan.json') }), 'tfplan*');
    expect(handles.map(({ path }) => path)).toEqual(['tfplan', 'tfplan.json']);
  });

  test('plan-json stands alone, but is never a saved plan, and never for several', async () => {
    const folder = scratch({ tfplan, second: tfplan, json });
    expect(await plansIn(folder, [], { planJson: 'json' })).toMatchObject([{ path: 'json', archive: undefined }]);
    expect(await refusalOf(plansIn(folder, [], { planJson: 'tfplan' }))).toMatch(/is a saved plan, not plan JSON/);
    expect(await refusalOf(plansIn(folder, ['tfplan', 'second'], { planJson: 'json' }))).toMatch(/several plans/);
    expect(await refusalOf(plansIn(folder, 'tfplan', { planJson: 'none' }))).toMatch(/none does not exist/);
  });
});

describe('a log and its plan', () => {
  const partial = {
    tfplan: recorded('failed-partial-plan-of-1-5/tfplan'),
    'plan.json': recorded('failed-partial-plan-of-1-5/plan.json'),
    'plan.log': fixture('logs/partial-plan-1.5.7.log'),
  };
  const outline = async (files, ...args) =>
    (await plansIn(scratch(files), ...args)).map((plan) => [
      plan.path,
      plan.failure?.diagnostics.length,
      plan.archive !== undefined,
      plan.resources.length,
    ]);

  test.each([
    [['plan.log'], undefined, ['plan.log', 1, true, 0]],
    [['tfplan', 'plan.log'], undefined, ['tfplan', 1, true, 0]],
    [['plan.log', 'tfplan'], 'plan.json', ['tfplan', 1, true, 1]],
    [['plan.log', 'tfplan'], 'never-written.json', ['tfplan', 1, true, 0]],
    [['plan.json', 'plan.log'], undefined, ['plan.json', 1, false, 1]],
    [['*'], undefined, ['tfplan', 1, true, 1]],
    [['tfplan'], 'plan.json', ['tfplan', 0, true, 1]],
  ])('%j with plan-json %s is one failed plan', async (plans, planJson, expected) => {
    expect(await outline(partial, plans, { planJson })).toEqual([expected]);
  });

  test('a plan that did not fail is not taken for the partial one', async () => {
    const files = { tfplan, 'tfplan.json': json, 'plan.log': partial['plan.log'] };
    expect(await outline(files, 'plan.log')).toEqual([['plan.log', 1, false, 0]]);
    expect(await outline(files, ['tfplan', 'plan.log'])).toEqual([
      ['tfplan', undefined, true, 2],
      ['plan.log', 1, false, 0],
    ]);
  });

  test('the log explains why there is no saved plan', async () => {
    expect(await outline({ 'plan.log': partial['plan.log'] }, ['tfplan', 'plan.log'])).toEqual([
      ['plan.log', 1, false, 0],
    ]);
  });

  test('the log of a good plan is passed over beside that plan, but cannot stand in for it', async () => {
    const log = { 'plan.log': fixture('logs/success-1.15.5.log') };
    expect(await outline({ ...log, json }, ['json', 'plan.log'])).toEqual([['json', undefined, false, 2]]);
    expect(await refusalOf(plansIn(scratch(log), ['tfplan', 'plan.log']))).toMatch(/tfplan does not exist/);
  });
});
