import { describe, expect, test } from '@jest/globals';
import { unmoved } from '../../../src/rules/binding/unmoved.js';
import { findingsOf } from '../../support/findings.js';
import { change, planOf } from '../../support/moved-plans.js';
import { copyCase } from '../../support/paths.js';

const gone = (address, values) => change(address, values, undefined);
const added = (address, values) => change(address, undefined, values);
const movesIn = async (changes) =>
  (await findingsOf(unmoved, planOf(changes))).flatMap(({ moves }) => moves.map(({ from, to }) => `${from} > ${to}`));

test('points at the new block and gives a block to paste', async () => {
  expect(await findingsOf(unmoved, copyCase('binding/table-renamed-without-moved'))).toMatchObject([
    {
      location: { file: 'main.tf', line: 1 },
      fix: 'moved {\n  from = aws_dynamodb_table.main\n  to   = aws_dynamodb_table.orders\n}',
    },
  ]);
});

test('one block serves a whole module or resource that moves as one', async () => {
  const findings = await findingsOf(unmoved, copyCase('binding/modules-and-keys-changed-without-moved'));
  const sources = new Set(findings.map(({ fix }) => /from = (.*)/.exec(fix)[1]));
  expect([...sources].sort()).toEqual([
    'module.cache',
    'module.db',
    'module.wrapper.terraform_data.this',
    'terraform_data.counted["x"]',
    'terraform_data.counted["y"]',
    'terraform_data.rekeyed["a"]',
    'terraform_data.rekeyed["b"]',
    'terraform_data.twins',
  ]);
});

test('a module that is split in two gets a block for each resource', async () => {
  const changes = ['x', 'y'].flatMap((name) => [
    gone(`module.old.aws_thing.${name}`, { name }),
    added(`module.${name}.aws_thing.${name}`, { name }),
  ]);
  const findings = await findingsOf(unmoved, planOf(changes));
  expect(findings.map(({ fix }) => /from = (.*)/.exec(fix)[1])).toEqual([
    'module.old.aws_thing.x',
    'module.old.aws_thing.y',
  ]);
});

describe('identity', () => {
  const policy = (resource) => ({ Statement: [{ Action: 's3:GetObject', Resource: resource }] });
  test.each([
    ['a set in another order', 'aws_thing_attachment', { roles: ['a', 'b'] }, { roles: ['b', 'a'] }],
    [
      'a reformatted document',
      'aws_thing_rule',
      { policy: JSON.stringify(policy('*')) },
      { policy: JSON.stringify(policy(['*']), null, 2) },
    ],
    [
      'a name beside an edit',
      'aws_lambda_function',
      { function_name: 'f', timeout: 3 },
      { function_name: 'f', timeout: 9 },
    ],
    [
      'a path that follows the module',
      'aws_lambda_function',
      { function_name: 'f', filename: './a.zip' },
      { function_name: 'f', filename: 'm/a.zip' },
    ],
    [
      'a link for a name',
      'google_compute_firewall',
      { name: 'a', network: 'https://www.googleapis.com/compute/v1/projects/p/global/networks/n' },
      { name: 'a', network: 'n' },
    ],
    [
      'a Kubernetes name',
      'kubernetes_secret',
      { metadata: [{ name: 'a' }], immutable: true },
      { metadata: [{ name: 'a' }] },
    ],
    [
      'another role',
      'aws_lambda_function',
      { function_name: 'f', role: 'arn:a' },
      { function_name: 'f', role: 'arn:b' },
    ],
    [
      'an edit of the one policy that a bucket has',
      'aws_s3_bucket_policy',
      { bucket: 'a', policy: 'x' },
      { bucket: 'a', policy: 'y' },
    ],
    [
      'a further member',
      'google_project_iam_binding',
      { project: 'p', role: 'r', members: ['a'] },
      { project: 'p', role: 'r', members: ['a', 'b'] },
    ],
    [
      'the prefix that Google gives a bucket',
      'google_storage_bucket_iam_member',
      { bucket: 'b/a', role: 'r', member: 'm' },
      { bucket: 'a', role: 'r', member: 'm' },
    ],
  ])('holds through %s', async (_, type, before, after) => {
    expect(await movesIn([gone(`${type}.a`, before), added(`${type}.b`, after)])).toEqual([`${type}.a > ${type}.b`]);
  });

  test.each([
    [
      'namespace',
      'kubernetes_secret',
      { metadata: [{ name: 'a', namespace: 'x' }] },
      { metadata: [{ name: 'a', namespace: 'y' }] },
    ],
    [
      'resource group',
      'azurerm_disk',
      { name: 'a', resource_group_name: 'x' },
      { name: 'a', resource_group_name: 'y' },
    ],
    [
      'Name tag, despite one key pair',
      'aws_instance',
      { key_name: 'k', tags: { Name: 'a' } },
      { key_name: 'k', tags: { Name: 'b' } },
    ],
    [
      'value of a record',
      'cloudflare_record',
      { name: 'a', type: 'TXT', value: 'x' },
      { name: 'a', type: 'TXT', value: 'y' },
    ],
    ['role of a binding', 'google_project_iam_binding', { project: 'p', role: 'a' }, { project: 'p', role: 'b' }],
    [
      'region of a function',
      'aws_lambda_function',
      { function_name: 'f', region: 'a' },
      { function_name: 'f', region: 'b' },
    ],
    ['record type', 'aws_route53_record', { name: 'a', type: 'A' }, { name: 'a', type: 'AAAA' }],
    ['key in one bucket', 'aws_s3_object', { bucket: 'a', key: 'x' }, { bucket: 'a', key: 'y' }],
    ['parent that only the id shows', 'acme_page', { id: 'x/a', name: 'a', book: 'x' }, { name: 'a', book: 'y' }],
    [
      'set of sources',
      'aws_security_group_rule',
      { protocol: 'tcp', cidr_blocks: ['a'], self: true },
      { protocol: 'tcp', cidr_blocks: ['a'] },
    ],
  ])('differs with another %s', async (_, type, before, after) => {
    expect(await movesIn([gone(`${type}.a`, before), added(`${type}.b`, after)])).toEqual([]);
  });
});

test('a description stands in for a name', async () => {
  const movesTo = async (description) => {
    const changes = [
      gone('aws_kms_key.a', { description: 'orders', deletion_window_in_days: 7 }),
      added('aws_kms_key.b', { description, deletion_window_in_days: 30 }),
    ];
    const source = `resource "aws_kms_key" "b" {\ndescription = "${description}"\ndeletion_window_in_days = 30\n}`;
    return (await findingsOf(unmoved, planOf(changes, { 'main.tf': source }))).flatMap(({ moves }) => moves);
  };
  expect(await movesTo('orders')).toEqual([{ from: 'aws_kms_key.a', to: 'aws_kms_key.b' }]);
  expect(await movesTo('invoices')).toEqual([]);
});

test('two candidates for one object leave it unpaired', async () => {
  const values = { name: 'same' };
  expect(
    await movesIn([gone('aws_thing.a', values), added('aws_thing.b', values), added('aws_thing.c', values)]),
  ).toEqual([]);
  expect(
    await movesIn([gone('aws_thing.a', values), gone('aws_thing.b', values), added('aws_thing.c', values)]),
  ).toEqual([]);
});

test('an object that is only forgotten is not lost', async () => {
  const forgotten = gone('aws_thing.a', { name: 'same' });
  forgotten.change.actions = ['forget'];
  expect(await movesIn([forgotten, added('aws_thing.b', { name: 'same' })])).toEqual([]);
});

test('an import does not save an object from being destroyed at its old address', async () => {
  const imported = change('aws_thing.b', { id: 'thing-1' }, { id: 'thing-1' });
  imported.change.importing = { id: 'thing-1' };
  expect(await movesIn([gone('aws_thing.a', { id: 'thing-1' }), imported])).toEqual(['aws_thing.a > aws_thing.b']);
  expect(await movesIn([gone('aws_thing.a', { id: 'thing-2' }), imported])).toEqual([]);
});

test('5,000 renames are each paired rightly', async () => {
  const numbers = Array.from({ length: 5000 }, (_, index) => index);
  const changes = numbers.flatMap((number) => [
    gone(`aws_thing.a[${number}]`, { name: `n${number}`, size: 1 }),
    added(`aws_thing.a["k${number}"]`, { name: `n${number}`, size: 1 }),
  ]);
  expect((await movesIn(changes)).sort()).toEqual(
    numbers.map((number) => `aws_thing.a[${number}] > aws_thing.a["k${number}"]`).sort(),
  );
});
