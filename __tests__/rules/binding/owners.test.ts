import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { competingOwners } from '../../../src/rules/binding/competing-owners.js';
import { findingsOf } from '../../support/findings.js';
import { memberFindings, verdicts } from '../../support/member-plans.js';
import { copyCase, scratch } from '../../support/paths.js';

const steady = (address, values, rest) => ({ address, before: values, after: values, ...rest });

describe('binding/competing-owners', () => {
  test('is new where the apply deletes the member, and old where it edits something else', async () => {
    const findings = await findingsOf(competingOwners, copyCase('binding/aws-owners-already-fighting'));
    expect(Object.fromEntries(findings.map(({ address, isNew }) => [address, isNew]))).toEqual({
      'aws_route_table.public': true,
      'aws_iam_role.worker': false,
    });
  });

  test('prints the lifecycle block that a recorded case shows to work', async () => {
    const [finding] = await findingsOf(competingOwners, copyCase('binding/security-group-inline-and-standalone-rule'));
    const fixed = fs.readFileSync(path.join(copyCase('binding/aws-members-only-look-lost'), 'main.tf'), 'utf8');
    expect(fixed.replace(/^ {2}/gm, '')).toContain(finding.fix);
  });

  test('says what plan JSON alone cannot show', async () => {
    const json = fs.readFileSync(path.join(copyCase('binding/owners-first-apply-at-peace'), 'plan.json'));
    expect(await findingsOf(competingOwners, scratch({ 'plan.json': json }))).toMatchObject([
      {
        address: 'aws_route53_zone.internal',
        message: expect.stringContaining('does not show whether ignore_changes'),
      },
    ]);
  });

  const table = (...regions) => ({ arn: 'table', replica: regions.map((region_name) => ({ region_name })) });
  const replica = { global_table_arn: 'table', arn: 'arn:aws:dynamodb:eu-west-1:1:table/t' };
  const unwritten = { address: 'aws_dynamodb_table.t', after: table(), written: ['arn'] };

  test.each([
    [
      'is quiet while nothing is lost',
      [
        { ...unwritten, before: table() },
        { address: 'aws_dynamodb_table_replica.r', after: replica },
      ],
      [],
    ],
    [
      'is quiet when a member moves out to a new resource',
      [
        { ...unwritten, before: table('eu-west-1') },
        { address: 'aws_dynamodb_table_replica.r', after: replica },
      ],
      [],
    ],
    [
      'fires when the member is deleted all the same',
      [{ ...unwritten, state: table(), before: table('eu-west-1') }, steady('aws_dynamodb_table_replica.r', replica)],
      ['competing-owners: aws_dynamodb_table_replica.r'],
    ],
    [
      'reports the member of a forgotten resource as a loss',
      [
        { ...unwritten, before: table('eu-west-1') },
        { address: 'aws_dynamodb_table_replica.r', before: replica, actions: ['forget'] },
      ],
      ['removed: eu-west-1'],
    ],
  ])('with a set that is not written, %s', async (_, resources, expected) => {
    expect(await verdicts(resources)).toEqual(expected);
  });

  test.each([
    ['aws', ['competing-owners: aws_iam_role_policy_attachment.a']],
    ['aws.other', []],
  ])('joins a name under the provider configuration %s', async (provider, expected) => {
    const role = steady('aws_iam_role.r', { name: 'ci', managed_policy_arns: ['one'] });
    const attachment = {
      address: 'aws_iam_role_policy_attachment.a',
      after: { role: 'ci', policy_arn: 'two' },
      provider,
    };
    expect(await verdicts([role, attachment])).toEqual(expected);
  });

  test('puts a fight between a policy and a binding on the policy, and still sees a hand edit', async () => {
    const binding = (...members) => ({ project: 'p', role: 'r', members });
    const policy_data = JSON.stringify({ bindings: [{ role: 'r', members: ['user:policy'] }] });
    const before = binding('user:own', 'user:policy', 'user:hand');
    const resources = [
      steady('google_project_iam_policy.p', { project: 'p', policy_data }),
      { address: 'google_project_iam_binding.b', state: binding('user:own'), before, after: binding('user:own') },
    ];
    expect(await verdicts(resources)).toEqual([
      'unmanaged-dropped: user:hand',
      'competing-owners: google_project_iam_binding.b',
    ]);
  });

  test('does not print the marked member of a rival', async () => {
    const grant = { project: 'p', role: 'r' };
    const [finding] = await memberFindings([
      steady('google_project_iam_binding.b', { ...grant, members: ['group:all'] }),
      {
        address: 'google_project_iam_member.m',
        after: { ...grant, member: 'user:kim' },
        after_sensitive: { member: true },
      },
    ]);
    expect(finding.message).toContain('the member (sensitive)');
  });

  test('gives each of many owners of one set a finding of bounded size', async () => {
    const owners = Array.from({ length: 200 }, (_, number) => ({
      address: `google_project_iam_binding.b${number}`,
      after: { project: 'p', role: 'r', members: [`user:${number}`] },
    }));
    const fights = (await memberFindings(owners)).filter(({ rule }) => rule === competingOwners.id);
    expect(fights).toHaveLength(200);
    expect(Math.max(...fights.map(({ members }) => members.length))).toBe(10);
  });
});

describe('binding/takeover', () => {
  const address = 'google_storage_bucket_iam_binding.b';
  const binding = (more) => ({ bucket: 'logs', role: 'r', members: ['group:all'], ...more });
  const replace = { address, actions: ['delete', 'create'], before: binding({ bucket: 'b/logs' }) };
  const policy = { address: 'aws_s3_bucket_policy.p', after: { bucket: 'logs', policy: '{}' } };

  test.each([
    [
      'a parent that exists',
      [{ address, after: binding() }, steady('google_storage_bucket.l', { name: 'logs' })],
      true,
    ],
    [
      'a new parent that is named by a literal',
      [
        { address, after: binding() },
        { address: 'google_storage_bucket.l', after: { name: 'logs' } },
      ],
      false,
    ],
    [
      'an unknown parent',
      [{ address, after: binding({ bucket: undefined }), after_unknown: { bucket: true }, written: ['role'] }],
      false,
    ],
    ['an import', [steady(address, binding(), { importing: { id: 'logs r' } })], false],
    ['a replacement in place', [{ ...replace, after: binding() }], false],
    ['a replacement for another role', [{ ...replace, after: binding({ role: 'other' }) }], true],
    [
      'a set that a deleted instance shows',
      [
        { address, after: binding() },
        { address: `${address}_old`, before: binding() },
      ],
      false,
    ],
    [
      'a bucket that shows no policy',
      [policy, steady('aws_s3_bucket.l', { bucket: 'logs', policy: '' }, { written: ['bucket'] })],
      false,
    ],
    [
      'a bucket that shows one',
      [policy, steady('aws_s3_bucket.l', { bucket: 'logs', policy: '{}' }, { written: ['bucket'] })],
      true,
    ],
  ])('%s', async (_, resources, fires) => {
    expect(await verdicts(resources)).toEqual(fires ? ['takeover: '] : []);
  });
});
