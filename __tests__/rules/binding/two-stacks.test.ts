import { expect, test } from '@jest/globals';
import { tftether } from '../../support/cli.js';
import { scratch } from '../../support/paths.js';

const [OURS, THEIRS] = ['111111111111', '222222222222'];
const entry = (type, actions, before, after, more = {}) => ({
  address: `${type}.a`,
  mode: 'managed',
  type,
  name: 'a',
  change: { actions, before, after, ...more },
});
const destroy = (type, values) => entry(type, ['delete'], values, null);
const keep = (type, values) => entry(type, ['no-op'], values, values);
const adopt = (type, values) => entry(type, ['no-op'], values, values, { importing: { id: values.id } });
const create = (type, values) => entry(type, ['create'], null, values, { after_unknown: { id: true, arn: true } });
const inAccount = (account) => keep('aws_iam_user', { id: 'u', arn: `arn:aws:iam::${account}:user/u` });

const role = { id: 'r', name: 'r', arn: `arn:aws:iam::${OURS}:role/r` };
const policy = { id: 'r:p', name: 'p', role: 'r' };
const queue = { id: 'q', name: 'q', region: 'us-east-1', arn: `arn:aws:sqs:us-east-1:${OURS}:q` };
const bucket = { id: 'b', bucket: 'b', region: 'us-east-1', arn: 'arn:aws:s3:::b' };

async function findingsOf(old, other) {
  const plan = (changes) =>
    JSON.stringify({
      format_version: '1.2',
      terraform_version: '1.15.5',
      planned_values: {},
      resource_changes: changes,
    });
  const cwd = scratch({
    '.git/HEAD': '',
    'old/main.tf': '',
    'new/main.tf': '',
    'old/plan.json': plan(old),
    'new/plan.json': plan(other),
  });
  const { stdout } = await tftether(['check', 'old/plan.json', 'new/plan.json', '--format', 'json'], { cwd });
  return JSON.parse(stdout).findings;
}

test.each([
  ['keeps', [destroy('aws_iam_role', role)], [keep('aws_iam_role', role)]],
  [
    'keeps in the same account',
    [destroy('aws_iam_role_policy', policy), inAccount(OURS)],
    [keep('aws_iam_role_policy', policy), inAccount(OURS)],
  ],
  ['imports by a mere name', [destroy('aws_iam_role_policy', policy)], [adopt('aws_iam_role_policy', policy)]],
  ['creates again', [destroy('aws_sqs_queue', queue)], [create('aws_sqs_queue', { name: 'q', region: 'us-east-1' })]],
  [
    'creates in another account and region, as a bucket',
    [destroy('aws_s3_bucket', bucket)],
    [create('aws_s3_bucket', { bucket: 'b', region: 'eu-west-1' }), inAccount(THEIRS)],
  ],
])('fires, and alone, on an object that the other stack %s', async (_, old, other) => {
  expect(await findingsOf(old, other)).toMatchObject([
    { rule: 'binding/two-stacks', plan: 'old/plan.json', address: old[0].address },
  ]);
});

test.each([
  [
    'another environment keeps a namesake',
    [destroy('aws_iam_role_policy', policy)],
    [keep('aws_iam_role_policy', policy)],
  ],
  [
    'it is created in another account',
    [destroy('aws_iam_role', role)],
    [create('aws_iam_role', { name: 'r' }), inAccount(THEIRS)],
  ],
  [
    'it is created in another region',
    [destroy('aws_sqs_queue', queue)],
    [create('aws_sqs_queue', { name: 'q', region: 'eu-west-1' })],
  ],
  [
    'it is created under another parent',
    [destroy('aws_iam_role_policy', policy)],
    [create('aws_iam_role_policy', { name: 'p', role: 's' })],
  ],
  ['it is only forgotten', [entry('aws_iam_role', ['forget'], role, null)], [adopt('aws_iam_role', role)]],
  [
    'the provider is told to keep it',
    [destroy('aws_iam_role', { ...role, skip_destroy: true })],
    [adopt('aws_iam_role', role)],
  ],
])('is quiet when %s', async (_, old, other) => {
  expect((await findingsOf(old, other)).filter(({ rule }) => rule === 'binding/two-stacks')).toEqual([]);
});
