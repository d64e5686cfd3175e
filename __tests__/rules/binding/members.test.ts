import { describe, expect, test } from '@jest/globals';
import { memberFindings, verdicts } from '../../support/member-plans.js';

const edit = (type, before, after, rest) => verdicts([{ address: `${type}.a`, before, after, ...rest }]);

describe('security group rules', () => {
  const rule = (more) => ({ protocol: 'tcp', from_port: 22, to_port: 22, cidr_blocks: ['10.0.0.0/24'], ...more });
  const group = (...ingress) => ({ id: 'sg-1', ingress });
  const GONE = ['removed: tcp 22 from 10.0.0.0/24'];

  test.each([
    [
      'split into two blocks',
      [rule({ cidr_blocks: ['10.0.0.0/24', '10.1.0.0/24'] })],
      [rule(), rule({ cidr_blocks: ['10.1.0.0/24'] })],
      [],
    ],
    ['with the protocol as a number', [rule()], [rule({ protocol: '6' })], []],
    [
      'for all traffic, in two spellings',
      [rule({ protocol: '-1', from_port: 0, to_port: 0 })],
      [rule({ protocol: 'ALL' })],
      [],
    ],
    [
      'with IPv6 in two spellings',
      [rule({ cidr_blocks: [], ipv6_cidr_blocks: ['2001:DB8:0::/48'] })],
      [rule({ cidr_blocks: [], ipv6_cidr_blocks: ['2001:db8::/48'] })],
      [],
    ],
    ['with self as the own id', [rule({ self: true })], [rule({ security_groups: ['123456789012/sg-1'] })], []],
    ['widened to every protocol and address', [rule()], [rule({ protocol: '-1', cidr_blocks: ['0.0.0.0/0'] })], []],
    [
      'widened to every ICMP type',
      [rule({ protocol: 'icmp', from_port: 8, to_port: 0 })],
      [rule({ protocol: '1', from_port: -1, to_port: -1 })],
      [],
    ],
    ['narrowed', [rule()], [rule({ cidr_blocks: ['10.0.0.0/25'] })], GONE],
    ['moved to another port', [rule()], [rule({ from_port: 23, to_port: 80 })], GONE],
    ['moved to UDP', [rule()], [rule({ protocol: 'udp' })], GONE],
    ['moved to IPv6', [rule()], [rule({ cidr_blocks: [], ipv6_cidr_blocks: ['::/0'] })], GONE],
    [
      'overlapped by an old rule',
      [rule(), rule({ cidr_blocks: ['10.0.0.0/8'] })],
      [rule({ cidr_blocks: ['10.0.0.0/8'] })],
      GONE,
    ],
  ])('%s', async (_, before, after, expected) => {
    expect(await edit('aws_security_group', group(...before), group(...after))).toEqual(expected);
  });

  test.each([
    ['an unknown CIDR may be the old one', 'cidr_blocks', []],
    ['an unknown group is no CIDR', 'security_groups', GONE],
  ])('%s', async (_, field, expected) => {
    const after = group(rule({ cidr_blocks: [], [field]: undefined }));
    const unknown = { after_unknown: { ingress: [{ [field]: true }] }, written: [] };
    expect(await edit('aws_security_group', group(rule()), after, unknown)).toEqual(expected);
  });
});

test.each([
  ['every event of its kind', { events: ['s3:ObjectCreated:*'] }, 0],
  ['a shorter prefix', { filter_prefix: 'in/' }, 0],
  ['a longer prefix', { filter_prefix: 'in/new/a/' }, 1],
  ['every event of another kind', { events: ['s3:ObjectRemoved:*'] }, 1],
  ['another queue', { queue_arn: 'other', filter_prefix: '' }, 1],
])('a notification that gets %s', async (_, more, losses) => {
  const queue = { queue_arn: 'jobs', events: ['s3:ObjectCreated:Put'], filter_prefix: 'in/new/' };
  const [before, after] = [{ queue: [queue] }, { queue: [{ ...queue, ...more }] }];
  expect(await edit('aws_s3_bucket_notification', before, after)).toHaveLength(losses);
});

describe('policy statements', () => {
  const statement = (more) => ({
    Effect: 'Allow',
    Principal: { AWS: '111122223333' },
    Action: 's3:GetObject',
    Resource: 'b/*',
    ...more,
  });
  const policy = (Statement) => ({ bucket: 'b', policy: JSON.stringify({ Statement }) });
  const from = (source) => statement({ Condition: { StringEquals: { 'aws:Referer': source } } });
  const GONE = ['removed: "Allow s3:GetObject for 111122223333"'];

  test.each([
    ['alone or in a list', statement(), [statement({ Action: ['s3:GetObject'] })], []],
    ['edited under the same Sid', [statement({ Sid: 'A' })], [statement({ Sid: 'A', Action: 's3:PutObject' })], []],
    ['under a new Sid', [statement({ Sid: 'A' })], [statement({ Sid: 'B' })], []],
    ['widened by a wildcard', [statement()], [statement({ Action: 's3:Get*', Resource: '*' })], []],
    [
      'for a role that was deleted and made again',
      [statement({ Principal: { AWS: 'AROAEXAMPLEEXAMPLE123' } })],
      [statement()],
      [],
    ],
    ['given to someone else', [statement()], [statement({ Principal: { AWS: '444455556666' } })], GONE],
    ['turned into a denial', [statement()], [statement({ Effect: 'Deny' })], GONE],
    ['that differ only in a condition', [from('one'), from('two')], [from('one')], GONE],
  ])('%s', async (_, before, after, expected) => {
    expect(await edit('aws_s3_bucket_policy', policy(before), policy(after))).toEqual(expected);
  });

  test('that cannot be read are not lost', async () => {
    expect(await edit('aws_s3_bucket_policy', policy([statement()]), { bucket: 'b', policy: '{' })).toEqual([]);
  });
});

describe('aws-auth', () => {
  const ADMIN = '- rolearn: arn:aws:iam::1:role/admin\n  groups: [system:masters]\n';
  const NODES = '- "rolearn": "arn:aws:iam::1:role/nodes"\n';
  const map = (mapRoles, name = 'aws-auth') => ({ metadata: [{ name, namespace: 'kube-system' }], data: { mapRoles } });
  const drifted = {
    address: 'kubernetes_config_map_v1_data.a',
    state: map(ADMIN),
    before: map(NODES + ADMIN),
    after: map(ADMIN),
  };
  const nodeGroup = (arn) => ({
    address: 'aws_eks_node_group.n',
    before: { node_role_arn: arn },
    after: { node_role_arn: arn },
  });

  test.each([
    [
      'loses a role that was added by hand',
      [drifted, nodeGroup('arn:aws:iam::1:role/other')],
      ['unmanaged-dropped: arn:aws:iam::1:role/nodes'],
    ],
    [
      'loses the role of a node group',
      [drifted, nodeGroup('arn:aws:iam::1:role/eks/nodes')],
      ['competing-owners: aws_eks_node_group.n'],
    ],
    ['is reordered', [{ ...drifted, after: map(ADMIN + NODES) }], []],
    ['is no YAML', [{ ...drifted, after: map('- a: [') }], []],
    ['is only a key in another map', [{ ...drifted, before: map(NODES, 'other'), after: map(ADMIN, 'other') }], []],
  ])('%s', async (_, resources, expected) => {
    expect(await verdicts(resources)).toEqual(expected);
  });
});

describe('the variables of containers', () => {
  const plain = { name: 'A', value: 'hidden value' };
  const fromSecret = (name) => ({ name: 'A', value: '', value_from: [{ secret_key_ref: [{ name, key: 'k' }] }] });
  const pod = (containers) => ({
    spec: [{ template: [{ spec: [{ container: Object.entries(containers).map(([name, env]) => ({ name, env })) }] }] }],
  });

  test.each([
    ['one of two loses its copy', { app: [plain], proxy: [plain] }, { app: [], proxy: [plain] }, ['removed: A']],
    ['they are reordered', { app: [plain], proxy: [] }, { proxy: [], app: [plain] }, []],
    ['one is renamed', { app: [plain] }, { web: [plain] }, []],
    ['a secret is spelled out', { app: [fromSecret('s')] }, { app: [plain] }, ['secret-downgraded: A']],
    ['text moves to a secret', { app: [plain] }, { app: [fromSecret('s')] }, []],
    ['another secret is used', { app: [fromSecret('s')] }, { app: [fromSecret('t')] }, ['retargeted: A']],
  ])('%s', async (_, before, after, expected) => {
    expect(await edit('kubernetes_deployment', pod(before), pod(after))).toEqual(expected);
  });
});

test.each([
  ['aws_wafv2_ip_set', { addresses: ['10.0.0.1/32'] }, { addresses: ['10.0.0.0/24'] }],
  ['aws_route53_record', { records: ['App.Example.com.'] }, { records: ['app.example.com'] }],
  [
    'aws_s3_bucket_notification',
    { queue: [{ queue_arn: 'q', events: ['a'], filter_prefix: '' }] },
    { queue: [{ queue_arn: 'q', events: ['b', 'a'], filter_prefix: null }] },
  ],
  [
    'google_project_iam_binding',
    { members: ['user:Ann@example.com', 'deleted:user:b@example.com?uid=1'] },
    { members: ['user:ann@example.com'] },
  ],
  [
    'google_bigquery_dataset',
    { access: [{ role: 'READER', user_by_email: 'a@example.com' }] },
    { access: [{ role: 'roles/bigquery.dataViewer', iam_member: 'user:a@example.com' }] },
  ],
  [
    'google_compute_instance',
    { attached_disk: [{ source: 'https://example.com/zones/z/disks/data' }] },
    { attached_disk: [{ source: 'data' }] },
  ],
  ['google_compute_security_policy', { rule: [{ priority: 2147483647 }] }, { rule: [] }],
  [
    'kubernetes_role_binding',
    { subject: [{ kind: 'User', name: 'a', namespace: '' }] },
    { subject: [{ kind: 'User', name: 'a', namespace: 'default' }] },
  ],
  ['kubernetes_secret', { data: { a: 'x' } }, { data: {}, binary_data: { a: 'eA==' } }],
  [
    'github_team_members',
    { members: [{ username: 'Octocat', role: 'member' }] },
    { members: [{ username: 'octocat', role: 'maintainer' }] },
  ],
])('%s keeps a member that is only spelled another way', async (type, before, after) => {
  expect(await edit(type, before, after)).toEqual([]);
});

describe('names', () => {
  test('of a secret’s keys are printed although they are marked', async () => {
    const marked = { before_sensitive: { data: true } };
    expect(await edit('kubernetes_secret_v1', { data: { token: 'hidden value' } }, { data: {} }, marked)).toEqual([
      'removed: token',
    ]);
  });

  test('that may be a sensitive variable’s old value are not', async () => {
    const marked = { before_sensitive: { records: true } };
    expect(await edit('aws_route53_record', { records: ['old token'] }, { records: [] }, marked)).toEqual([
      'removed: (sensitive)',
    ]);
  });

  test('that are or hold a secret are not', async () => {
    const binding = (members) => ({ project: 'p', role: 'r', members });
    const resource = {
      address: 'google_project_iam_binding.a',
      state: binding([]),
      before: binding(['user:kim@example.com']),
      after: binding([]),
    };
    const [finding] = await memberFindings([resource], { variables: { who: 'kim' } });
    expect(finding.message).toBe(
      'This apply deletes the member user:(sensitive)@example.com of r from members. It was set outside Terraform.',
    );
    expect(JSON.stringify(finding)).not.toContain('kim');
  });
});

test('a team’s row needs only a type, a path and what joins its rival', async () => {
  const wholeSets = [
    { type: 'acme_team', path: 'people', identity: ['login'], rivals: [{ type: 'acme_seat', join: ['team_id'] }] },
  ];
  const team = (...logins) => ({ id: 't', people: logins.map((login) => ({ login })) });
  const seat = { team_id: 't', login: 'b' };
  const resources = [
    { address: 'acme_team.a', state: team('a'), before: team('a', 'b', 'c'), after: team('a') },
    { address: 'acme_seat.b', before: seat, after: seat },
  ];
  expect(await verdicts(resources, { tables: { wholeSets } })).toEqual([
    'unmanaged-dropped: c',
    'competing-owners: acme_seat.b',
  ]);
});
