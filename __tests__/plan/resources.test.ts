import { expect, test } from '@jest/globals';
import { fixture, planFrom, planJson, recorded } from '../support/plans.js';

const resourcesIn = async (fields) => (await planFrom(planJson(fields))).resources;
const state = (root_module) => ({ values: { root_module } });

test.each([
  [['create'], 'create', false, true],
  [['delete'], 'delete', true, false],
  [['forget'], 'forget', false, false],
  [['delete', 'create'], 'replace', true, true],
  [['create', 'delete'], 'replace', true, true],
  [['forget', 'create'], 'replace', false, true],
  [['create', 'forget'], 'replace', false, true],
  [['transmute'], 'other', false, true],
  [['update', 'invoke'], 'other', false, true],
  [undefined, 'other', false, true],
])('actions %j are a %s', async (actions, action, destroys, survives) => {
  const [resource] = await resourcesIn({
    resource_changes: [{ address: 'a.b', later: 1, change: { actions, after: {} } }],
  });
  expect([resource.action, resource.destroys, resource.after !== undefined]).toEqual([action, destroys, survives]);
});

test('targeted and refresh-only plans give the whole world', async () => {
  const world = async (name) =>
    (await planFrom(recorded(name))).resources.map((r) => [r.name, r.action, r.listed, r.after.input]);
  expect(await world('targeted/plan.json')).toEqual([
    ['api', 'update', true, 'v2'],
    ['worker', 'no-op', false, 'v1'],
  ]);
  expect(await world('refresh-only/plan.json')).toEqual([
    ['api', 'no-op', false, 'v1'],
    ['worker', 'no-op', false, 'v1'],
  ]);
});

test("0.12's state, whose addresses have no keys, doubles no instance", async () => {
  const { resources } = await planFrom(fixture('plans/targeted-0.12.31.json'));
  expect(resources.map(({ address }) => address).sort()).toEqual([
    'data.null_data_source.d[0]',
    'data.null_data_source.d[1]',
    'null_resource.a["${x}"]',
    'null_resource.a["a"]',
    'null_resource.a["b c"]',
  ]);
});

test('old addresses get their module and its keys', async () => {
  const entry = { mode: 'data', type: 't', name: 'n', index: 0 };
  const child_modules = [
    { address: 'module.a', resources: [{ ...entry, address: 'data.t.n' }] },
    { address: 'module.b["x"]', resources: [{ ...entry, address: 'module.b.data.t.n[0]' }] },
  ];
  const resources = await resourcesIn({ prior_state: state({ child_modules }) });
  expect(resources.map((r) => [r.address, r.moduleAddress])).toEqual([
    ['module.a.data.t.n[0]', 'module.a'],
    ['module.b["x"].data.t.n[0]', 'module.b["x"]'],
  ]);
});

test('a deposed object is apart from the current one, and only the current one has its drift', async () => {
  const drift = { actions: ['update'], before: { id: 0 }, after: { id: 1 } };
  const resources = await resourcesIn({
    resource_changes: [{ address: 'a.b', deposed: 'ab12', change: { actions: ['delete'], before: { id: 2 } } }],
    resource_drift: [{ address: 'a.b', change: drift }],
    prior_state: state({
      resources: [
        { address: 'a.b', values: { id: 1 } },
        { address: 'a.b', deposed_key: 'ab12' },
      ],
    }),
  });
  expect(resources.map((r) => [r.deposed, r.action, r.before.id, r.drift])).toEqual([
    [true, 'delete', 2, undefined],
    [false, 'no-op', 1, { address: 'a.b', deleted: false, before: drift.before, after: drift.after }],
  ]);
});

test('missing keys come from the address, null counts as missing, and ephemeral resources are left out', async () => {
  const resources = await resourcesIn({
    resource_drift: null,
    resource_changes: [
      { address: 'module.m[0].a.b["k"]', deposed: null, change: { actions: ['create'], after: null, importing: null } },
      { address: 'ephemeral.a.b', mode: 'ephemeral', type: 'a', name: 'b', change: { actions: ['open'] } },
    ],
  });
  expect(resources).toMatchObject([
    {
      moduleAddress: 'module.m[0]',
      mode: 'managed',
      type: 'a',
      name: 'b',
      index: 'k',
      after: {},
      deposed: false,
      importing: false,
    },
  ]);
});

test('a file that has only planned values is not an empty plan', async () => {
  const planned_values = { root_module: { resources: [{ address: 'a.b', values: { size: 1 } }] } };
  expect(await resourcesIn({ planned_values })).toMatchObject([
    { action: 'create', before: undefined, after: { size: 1 } },
  ]);
});

test.each([
  ['not-targeted/plan.json', 'terraform'],
  ['failed-partial-plan-of-1-5/plan.json', 'terraform'],
  ['refresh-only/plan.json', 'opentofu'],
  ['failed-in-nested-local/plan.log', 'opentofu'],
])('%s is by %s', async (name, engine) => expect((await planFrom(recorded(name))).engine).toBe(engine));
