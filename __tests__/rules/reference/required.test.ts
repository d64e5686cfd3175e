import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { RELATIONS } from '../../../src/providers/relations.js';
import { required } from '../../../src/rules/reference/required.js';
import { findingsOf } from '../../support/findings.js';
import { copyCase } from '../../support/paths.js';

const addresses = (findings) => findings.map(({ address }) => address).sort();

test('deleting a flow log is new on the untouched VPC, and editing tags makes no old finding new', async () => {
  const findings = await findingsOf(required, copyCase('reference/flow-log-deleted'));
  expect(Object.fromEntries(findings.map(({ address, isNew }) => [address, isNew]))).toEqual({
    'aws_vpc.net["loses-its-log"]': true,
    'aws_vpc.net["never-had-one"]': false,
  });
});

test('an id, a name, an equal literal and a shared local all point at a bucket; a longer name does not', async () => {
  const relations = RELATIONS.filter(({ id }) => id === 'bucket-public-access-block');
  const findings = await findingsOf(required, copyCase('reference/relations-by-name'), { tables: { relations } });
  expect(addresses(findings)).toEqual(['aws_s3_bucket.this["forgotten"]', 'aws_s3_bucket.this["only_a_prefix"]']);
});

test("a team's relation counts an ARN inside a document", async () => {
  const relations = [{ id: 'topic-is-used', every: 'aws_sns_topic', referencedBy: ['aws_iam_policy.policy'] }];
  const findings = await findingsOf(required, copyCase('reference/policy-document-deferred'), {
    tables: { relations },
  });
  expect(findings).toEqual([]);
});

test('a relation reaches into nested blocks', async () => {
  const relations = [
    { id: 'admitted', every: 'aws_security_group', referencedBy: ['aws_security_group.ingress.security_groups'] },
  ];
  const findings = await findingsOf(required, copyCase('reference/dynamic-blocks'), { tables: { relations } });
  expect(addresses(findings)).toEqual([
    'aws_security_group.client["batch"]',
    'aws_security_group.server["web"]',
    'aws_security_group.server["worker"]',
  ]);
});

test('the finding shows where the flow logs point instead', async () => {
  const [finding] = await findingsOf(required, copyCase('reference/for-each-both-logs-same-vpc'));
  expect(finding.edges).toEqual([
    { from: 'aws_flow_log.my_flow_log["one"]', attribute: 'vpc_id', to: 'aws_vpc.my_vpc["one"]' },
    { from: 'aws_flow_log.my_flow_log["two"]', attribute: 'vpc_id', to: 'aws_vpc.my_vpc["one"]' },
  ]);
});

test('the checkout gives the same verdict as the saved plan', async () => {
  const folder = copyCase('reference/for-each-both-logs-same-vpc');
  fs.rmSync(path.join(folder, 'tfplan'));
  expect(addresses(await findingsOf(required, folder))).toEqual(['aws_vpc.my_vpc["two"]']);
});
