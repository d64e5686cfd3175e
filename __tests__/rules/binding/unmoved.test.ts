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

/** The findings for one object that goes and one that comes, whose block writes each of its values. */
function findingsFor([from, before], [to, after], files = {}) {
  const [, type, name, key] = /^(\w+)\.(\w+)(?:\[(.*)])?$/.exec(to);
  const values = Object.keys(after).map(
    (argument) => `${argument} = ${key ? 'each.value' : 'local.values'}.${argument}`,
  );
  const source = `locals {\nvalues = ${JSON.stringify(after)}\n}
    resource "${type}" "${name}" {\n${key ? `for_each = { ${key} = local.values }` : ''}\n${values.join('\n')}\n}\n`;
  const arrival = added(to, after);
  arrival.change.after_unknown = Object.fromEntries(
    Object.keys({ id: '', ...before }).map((name) => [
      name,
      /^(id|name|bucket|arn|statement_id)$/.test(name) && !(name in after),
    ]),
  );
  return findingsOf(unmoved, planOf([gone(from, before), arrival], { 'main.tf': source, ...files }));
}

describe('an object without a name of its own', () => {
  const group = { name_prefix: 'web-', vpc_id: 'vpc-1', description: 'Web' };
  const generated = { ...group, name: 'web-20260101' };
  const role = { name_prefix: 'app-', assume_role_policy: 'lambda' };
  const mapping = { event_source_arn: 'arn:aws:sqs:a', function_name: 'worker', batch_size: 10 };
  const access = { team_id: '7', repository: 'site', permission: 'push' };
  const subscription = { topic_arn: 'arn:aws:sns:a', protocol: 'email', endpoint: 'ana@example.com' };
  const server = { ami: 'ami-1', subnet_id: 'subnet-1', key_name: 'ops', instance_type: 'small' };
  const disk = { availability_zone: 'a', type: 'gp3', size: 10 };
  const permission = { function_name: 'f', action: 'invoke', principal: 's3' };
  const keys = ['["old"]', '["new"]'];
  const pairs = async (type, [from, to], before, after) => {
    const [source, target] = [from, to].map((end) => (end.startsWith('[') ? `${type}.a${end}` : `${type}.${end}`));
    return (await findingsFor([source, before], [target, after])).length;
  };

  test.each([
    ['its prefix, with a new tag', 'aws_security_group', ['a', 'b'], generated, { ...group, tags: { Team: 'x' } }],
    [
      'its prefix, with another key and setting',
      'aws_security_group',
      keys,
      generated,
      { ...group, revoke_rules_on_delete: true },
    ],
    [
      'its prefix, without its Name tag',
      'aws_security_group',
      ['[0]', '["web"]'],
      { ...generated, tags: { Name: 'web' } },
      group,
    ],
    [
      'its prefix and block, with another policy',
      'aws_iam_role',
      ['[0]', '["app"]'],
      role,
      { ...role, assume_role_policy: 'ecs' },
    ],
    [
      'its two ends, with another batch size',
      'aws_lambda_event_source_mapping',
      keys,
      mapping,
      { ...mapping, batch_size: 5 },
    ],
    ['its two ends, whatever its type is called', 'github_team_repository', keys, access, access],
    ['its values, with a new tag', 'aws_ebs_volume', ['a', 'b'], disk, { ...disk, tags: { Team: 'x' } }],
    ['its block and most values', 'aws_ebs_volume', ['[0]', '["data"]'], disk, { ...disk, size: 20 }],
    [
      'the key in its schema',
      'aws_eks_addon',
      ['a', 'b'],
      { cluster_name: 'c', addon_name: 'dns', service_account_role_arn: 'arn:a' },
      { cluster_name: 'c', addon_name: 'dns', service_account_role_arn: 'arn:b' },
    ],
    [
      'its destination, with another gateway',
      'aws_route',
      ['a', 'b'],
      { route_table_id: 'r', destination_cidr_block: '0.0.0.0/0', gateway_id: 'a' },
      { route_table_id: 'r', destination_cidr_block: '0.0.0.0/0', nat_gateway_id: 'b' },
    ],
    [
      'most of its input',
      'terraform_data',
      ['a', 'b'],
      { input: { host: 'a', path: '/x', port: 1 } },
      { input: { host: 'a', path: '/x', port: 2 } },
    ],
  ])('is known by %s', async (_, ...row) => {
    expect(await pairs(...row)).toBe(1);
  });

  test.each([
    ['another prefix', 'aws_security_group', ['a', 'b'], generated, { ...group, name_prefix: 'api-' }],
    ['one prefix in another network', 'aws_security_group', ['a', 'b'], generated, { ...group, vpc_id: 'vpc-2' }],
    [
      'one prefix and another Name tag',
      'aws_security_group',
      ['a', 'b'],
      { ...generated, tags: { Name: 'a' } },
      { ...group, tags: { Name: 'b' } },
    ],
    [
      'one prefix and nothing else in common',
      'aws_iam_role',
      ['lambda', 'ecs'],
      role,
      { ...role, assume_role_policy: 'ecs' },
    ],
    [
      'another end',
      'aws_lambda_event_source_mapping',
      keys,
      mapping,
      { ...mapping, event_source_arn: 'arn:aws:sqs:b' },
    ],
    [
      'another subscriber',
      'aws_sns_topic_subscription',
      keys,
      subscription,
      { ...subscription, endpoint: 'ben@example.com' },
    ],
    [
      'another principal',
      'aws_lambda_permission',
      ['a', 'b'],
      { ...permission, statement_id: 'made-1' },
      { ...permission, principal: 'events' },
    ],
    ["another person's key", 'aws_instance', keys, server, server],
    [
      'another owner',
      'aws_instance',
      ['a', 'b'],
      { ...server, tags: { Owner: 'ana' } },
      { ...server, tags: { Owner: 'ben' } },
    ],
    ['another block and size', 'aws_ebs_volume', ['logs', 'cache'], disk, { ...disk, size: 20 }],
    [
      'one trigger and another task',
      'terraform_data',
      ['a', 'b'],
      { triggers_replace: 'v1', input: 'seed' },
      { triggers_replace: 'v1', input: 'warm' },
    ],
  ])('is another with %s', async (_, ...row) => {
    expect(await pairs(...row)).toBe(0);
  });
});

test.each([
  ['count gives way to for_each', '[0]', 2],
  ['one tenant gives way to another', '["ana"]', 0],
])('a generated suffix, and the bucket that is named by it, where %s', async (_, key, moves) => {
  const source = `resource "random_id" "a" {\nfor_each = toset(["ben"])\nbyte_length = 4\n}
    resource "aws_s3_bucket" "a" {\nfor_each = toset(["ben"])\nbucket = "logs-\${random_id.a[each.key].hex}"\n}`;
  const [suffix, bucket] = [added('random_id.a["ben"]', { byte_length: 4 }), added('aws_s3_bucket.a["ben"]', {})];
  [suffix.change.after_unknown.hex, bucket.change.after_unknown.bucket] = [true, true];
  const old = [
    gone(`random_id.a${key}`, { byte_length: 4, hex: '0a1b' }),
    gone(`aws_s3_bucket.a${key}`, { bucket: 'logs-0a1b' }),
  ];
  expect(await findingsOf(unmoved, planOf([...old, suffix, bucket], { 'main.tf': source }))).toHaveLength(moves);
});

describe('twin types', () => {
  const metadata = (name) => ({ metadata: [{ name, namespace: 'shop' }] });
  const app = { name: 'shop', resource_group_name: 'web', location: 'west' };
  const ports = { security_group_id: 'sg-1', from_port: 443, to_port: 443 };
  const rule = {
    ...ports,
    type: 'ingress',
    protocol: 'tcp',
    cidr_blocks: ['10.0.0.0/8'],
    security_group_rule_id: 'sgr-1',
  };
  const newRule = { ...ports, ip_protocol: 'tcp', cidr_ipv4: '10.0.0.0/8' };
  const service = { name: 'api', project: 'p', location: 'west' };

  test.each([
    ['kubernetes_secret', 'kubernetes_secret_v1', { id: 'shop/a', ...metadata('a') }, metadata('a'), 'shop/a'],
    ['kubernetes_daemonset', 'kubernetes_daemon_set_v1', { id: 'shop/a', ...metadata('a') }, metadata('a'), 'shop/a'],
    ['aws_alb', 'aws_lb', { id: 'arn:a', name: 'a', idle_timeout: 5 }, { name: 'a', idle_timeout: 9 }, 'arn:a'],
    ['aws_s3_bucket_object', 'aws_s3_object', { bucket: 'b', key: 'k' }, { bucket: 'b', key: 'k' }, 'b/k'],
    ['aws_security_group_rule', 'aws_vpc_security_group_ingress_rule', rule, newRule, 'sgr-1'],
    [
      'azurerm_app_service',
      'azurerm_linux_web_app',
      { id: '/s/shop', ...app, app_service_plan_id: 'p' },
      { ...app, service_plan_id: 'p' },
      '/s/shop',
    ],
    [
      'google_cloud_run_service',
      'google_cloud_run_v2_service',
      service,
      service,
      'projects/p/locations/west/services/api',
    ],
  ])('%s is forgotten, and imported as %s', async (from, to, before, after, id) => {
    const [{ moves, fix, edits }] = await findingsFor([`${from}.a`, before], [`${to}.a`, after]);
    expect(moves).toEqual([]);
    expect(fix).toContain(`removed {\n  from = ${from}.a\n`);
    expect(fix).toContain(`import {\n  to = ${to}.a\n  id = "${id}"\n}`);
    expect(edits).toHaveLength(2);
  });

  test.each([
    ['kubernetes_secret', 'kubernetes_secret_v1', metadata('a'), metadata('b')],
    ['kubernetes_secret', 'kubernetes_config_map_v1', metadata('a'), metadata('a')],
    ['azurerm_linux_web_app', 'azurerm_windows_web_app', app, app],
    ['aws_waf_ipset', 'aws_wafv2_ipset', { name: 'a' }, { name: 'a' }],
    ['aws_security_group_rule', 'aws_vpc_security_group_egress_rule', rule, newRule],
    ['aws_security_group_rule', 'aws_vpc_security_group_ingress_rule', rule, { ...newRule, cidr_ipv4: '10.1.0.0/16' }],
  ])('this %s is not that %s', async (from, to, before, after) => {
    expect(await findingsFor([`${from}.a`, before], [`${to}.a`, after])).toEqual([]);
  });

  test('nothing is written without the form of the id, or where another workspace needs other ids', async () => {
    const [unknown] = await findingsFor(['acme_volume_v2.a', { name: 'a' }], ['acme_volume_v3.a', { name: 'a' }]);
    const files = {
      'variables.tf': 'variable "stage" {}',
      'dev.tfvars': 'stage = "dev"',
      'prod.tfvars': 'stage = "prod"',
    };
    const [shared] = await findingsFor(['aws_alb.a', { name: 'a' }], ['aws_lb.a', { name: 'a' }], files);
    expect([unknown.edits, shared.edits]).toEqual([undefined, undefined]);
    expect(shared.help).toContain('.tfvars');
  });
});

test('it reports the loss, and says so where the object holds data', async () => {
  expect(await findingsOf(unmoved, copyCase('binding/table-renamed-without-moved'))).toMatchObject([
    {
      message: expect.stringMatching(/It holds data\.$/),
      losses: ['aws_dynamodb_table.main'],
      involves: [{ address: 'aws_dynamodb_table.main' }, { address: 'aws_dynamodb_table.orders' }],
    },
  ]);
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
