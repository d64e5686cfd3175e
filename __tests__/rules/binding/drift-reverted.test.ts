import { describe, expect, test } from '@jest/globals';
import { driftReverted } from '../../../src/rules/binding/drift-reverted.js';
import { tftether } from '../../support/cli.js';
import { findingsOf } from '../../support/findings.js';
import { planOf } from '../../support/member-plans.js';
import { scratch } from '../../support/paths.js';

const folderOf = (resources, files) => scratch({ 'plan.json': JSON.stringify(planOf(resources)), ...files });

/** What is named, for a value in the state, as the refresh found it, and in the plan. */
async function named([state, before, after], { type = 'acme_thing', ...change } = {}) {
  const resource = { address: `${type}.a`, state, before, after, actions: ['update'], ...change };
  return (await findingsOf(driftReverted, folderOf([resource]))).flatMap(({ members }) => members);
}
const at = (name, ...values) => values.map((value) => ({ [name]: value }));
const rule = (name, port, more) => ({ name, port, ...more });

test.each([
  ['a number', at('size', 2, 5, 2), 'size'],
  ['a switch that was turned off', at('on', true, false, true), 'on'],
  ['a switch that was turned on', at('on', false, true, null), 'on'],
  ['a value that the plan drops', at('note', 'a', 'b', null), 'note'],
  ['a key beside one that the pull request edits', at('tags', { a: '1' }, { a: '1', b: '2' }, { a: '3' }), 'tags.b'],
  ['a key without a value', at('tags', {}, { b: '' }, {}), 'tags.b'],
  ['a key that was deleted', at('tags', { a: '1' }, null, { a: '1' }), 'tags.a'],
  ['an item beside one that the pull request adds', at('ids', ['a'], ['a', 'h'], ['a', 'c']), 'ids'],
  ['an item that was removed', at('ids', ['a', 'b'], ['a'], ['a', 'b']), 'ids'],
  ['a block that was added', at('logging', [], [{ bucket: 'b' }], []), 'logging.bucket'],
  [
    'a field of a block that changed place',
    at('rule', [rule('a', 1), rule('b', 2)], [rule('b', 9), rule('a', 1)], [rule('a', 1), rule('b', 2)]),
    'rule.port',
  ],
  ['a document', at('policy', '{"a": 1}', '{"a":2}', '{"a":1}'), 'policy'],
])('%s is reverted', async (_, values, name) => {
  expect(await named(values)).toEqual([name]);
});

test.each([
  ['a value that is kept', at('size', 2, 5, 5)],
  ['a third value', at('size', 2, 5, 8)],
  ['a third value that is zero', at('size', 2, 5, 0)],
  ['a third list', at('ids', ['a'], ['b'], ['c'])],
  [
    'null against empty',
    [
      { a: null, b: null, c: null },
      { a: '', b: [], c: false },
      { a: null, b: null, c: null },
    ],
  ],
  ['a block of defaults', at('options', [], [{ on: false, name: '' }], [])],
  ['another order', at('ids', ['a', 'b'], ['b', 'a'], ['a', 'b'])],
  ['another layout', at('policy', '{"a":["x"],"b":1}', '{ "b": 1, "a": "x" }', '{"a":["x"],"b":1}')],
  ['an Azure id in another case', at('subnet', '/subscriptions/1/Net', '/subscriptions/1/net', '/subscriptions/1/Net')],
  ['a computed field of a block that the pull request removes', at('disk', [{ used: 1 }], [{ used: 2 }], [])],
  [
    'a computed field of a block that the pull request edits',
    at(
      'rule',
      [rule('a', 1, { hits: 1 }), rule('b', 2)],
      [rule('a', 1, { hits: 2 }), rule('b', 2)],
      [rule('a', 7, { hits: 2 }), rule('b', 2)],
    ),
  ],
])('%s is not', async (_, values) => {
  expect(await named(values)).toEqual([]);
});

test('nor is a value that is unknown, as what the provider computes for a replacement', async () => {
  const change = { actions: ['delete', 'create'], after_unknown: { state: true } };
  expect(await named([{ state: 'a' }, { state: 'b' }, {}], change)).toEqual([]);
});

test('a parameter that AWS did not record is no edit, but another value is', async () => {
  const set = [{ name: 'autovacuum', value: '1', apply_method: 'immediate' }];
  const found = (...items) => named(at('parameter', set, items, set), { type: 'aws_db_parameter_group' });
  expect(await found()).toEqual([]);
  expect(await found({ ...set[0], apply_method: 'pending-reboot' })).toEqual([]);
  expect(await found({ ...set[0], value: '0' })).toEqual(['parameter.value']);
});

test('a tag is named once, and only if tags_all drifted', async () => {
  const tags = (own, all) => ({ tags: own, tags_all: all });
  expect(await named([tags({}, {}), tags({ a: '1' }, { a: '1' }), tags({}, {})])).toEqual(['tags.a']);
  expect(await named([tags({}, { a: '1' }), tags({ a: '1' }, { a: '1' }), tags({}, {})])).toEqual([]);
});

test('an instance’s volume tags take neither an old default tag nor an attached volume’s for an edit', async () => {
  const sides = (found) =>
    [{}, found, {}].map((volume_tags) => ({ id: 'i-1', tags_all: { Release: '1' }, volume_tags }));
  expect(await named(sides({ Release: '1' }))).toEqual([]);
  expect(await named(sides({ Release: '2' }))).toEqual(['volume_tags.Release']);
  const [state, before, after] = sides({ Name: 'data' });
  const link = { address: 'aws_volume_attachment.a', before: { instance_id: 'i-1' }, after: { instance_id: 'i-1' } };
  const count = async (...others) =>
    (await findingsOf(driftReverted, folderOf([{ address: 'aws_instance.a', state, before, after }, ...others])))
      .length;
  expect([await count(), await count(link)]).toEqual([1, 0]);
});

test('of a whole set, it reports another value and leaves the members to the other rules', async () => {
  const variables = (...maps) => maps.map((map) => ({ environment: [{ variables: map }] }));
  const old = { LEVEL: 'info', GONE: 'a' };
  expect(await named(variables(old, { LEVEL: 'debug', NEW: 'b' }, old), { type: 'aws_lambda_function' })).toEqual([
    'environment.variables.LEVEL',
  ]);
  const routes = (gateway) => ({ route: [{ cidr_block: '0.0.0.0/0', gateway_id: gateway }] });
  expect(await named([routes('a'), routes('b'), routes('a')], { type: 'aws_route_table' })).toEqual([]);
  const policy = (...statements) => ({ policy: JSON.stringify({ Statement: statements }) });
  const [read, wider] = ['s3:GetObject', 's3:*'].map((Action) => ({ Sid: 'Read', Action }));
  const type = 'aws_s3_bucket_policy';
  expect(await named([policy(read), policy(wider), policy(read)], { type })).toEqual(['policy']);
  expect(await named([policy(read), policy(read, { Sid: 'New' }), policy(read)], { type })).toEqual([]);
});

test('a team adds noise by key, and no value is printed', async () => {
  const [state, before] = at('labels', {}, { 'bot.example/seen': 'x', owner: 'pretend-hand-value' });
  const cwd = folderOf([{ address: 'acme_thing.a', state, before, after: state }], {
    '.tftether.yml': 'drift-noise: [{ type: acme_*, attribute: labels, keys: [bot.example/*] }]',
  });
  const { stdout } = await tftether(['check', 'plan.json', '--format', 'json'], { cwd });
  expect(stdout).toContain('deletes labels.owner.');
  expect(stdout).not.toMatch(/bot\.example|pretend-hand-value/);
});

describe('an audit’s list', () => {
  async function listed(resources) {
    const args = ['check', 'plan.json', '--mode', 'audit', '--format', 'json'];
    return JSON.parse((await tftether(args, { cwd: folderOf(resources) })).stdout).plans[0].drift;
  }
  const resting = (address, values, state) => ({ address, state, before: values, after: values, written: [] });
  const ssh = { protocol: 'tcp', from_port: 22, to_port: 22, cidr_blocks: ['10.0.0.0/8'] };
  const group = (...ingress) => resting('aws_security_group.a', { id: 'sg-1', ingress }, { id: 'sg-1', ingress: [] });
  const sshRule = resting('aws_security_group_rule.ssh', { ...ssh, type: 'ingress', security_group_id: 'sg-1' });

  test('says which edits the apply undoes, and leaves out stamps', async () => {
    const [state, before] = [1, 2].map((value) => ({ size: value, mode: value, etag: value }));
    expect(await listed([{ address: 'acme_thing.a', state, before, after: { ...before, size: 1 } }])).toEqual([
      { address: 'acme_thing.a', deleted: false, attributes: ['mode', 'size'], undone: ['size'], kept: ['mode'] },
    ]);
  });

  test('has a security group for a rule from the console, and not for its own rule resources', async () => {
    expect(await listed([group(ssh), sshRule])).toEqual([]);
    expect(await listed([group(ssh, { ...ssh, from_port: 21 }), sshRule])).toMatchObject([{ kept: ['ingress'] }]);
  });

  test('says that an upload keeps a Worker’s dashboard secret, though the plan drops it', async () => {
    const [state, before] = [[], [{ name: 'TOKEN', text: '' }]].map((list) => ({
      name: 'a',
      secret_text_binding: list,
    }));
    expect(await listed([{ address: 'cloudflare_worker_script.a', state, before, after: state }])).toMatchObject([
      { undone: [], kept: ['secret_text_binding'] },
    ]);
  });

  test('leaves out an attribute that a newer provider fills in', async () => {
    expect(await listed([resting('acme_thing.a', { region: 'north' }, { region: null })])).toEqual([]);
  });

  test('leaves out what mirrors a sibling on any type', async () => {
    const pool = (...members) => resting('acme_pool.a', { id: 'p1', members }, { id: 'p1', members: [] });
    const link = resting('acme_link.a', { pool: 'p1', host: 'web' });
    expect(await listed([pool('web'), link])).toEqual([]);
    expect(await listed([pool('web', 'stray'), link])).toMatchObject([{ attributes: ['members'] }]);
  });
});
