import { expect, test } from '@jest/globals';
import { dataLoss } from '../../../src/rules/change/data-loss.js';
import { guardRemoved } from '../../../src/rules/change/guard-removed.js';
import { tftether } from '../../support/cli.js';
import { findingsOf } from '../../support/findings.js';
import { planOf } from '../../support/member-plans.js';
import { scratch } from '../../support/paths.js';

const run = (rule, resources) => findingsOf(rule, scratch({ 'plan.json': JSON.stringify(planOf(resources)) }));
const lost = async (...resources) => (await run(dataLoss, resources)).map(({ address }) => address);
const guards = async (...resources) => (await run(guardRemoved, resources)).flatMap(({ members }) => members);

test.each([
  ['cloudflare_d1_database', {}],
  ['github_repository', { archive_on_destroy: false }],
  ['google_bigquery_table', { view: [] }],
  ['google_pubsub_topic', { message_retention_duration: '86400s' }],
  ['azurerm_public_ip', { allocation_method: 'Static' }],
  ['aws_organizations_account', { close_on_deletion: true }],
  ['kubernetes_persistent_volume', { spec: [{ persistent_volume_reclaim_policy: 'Delete' }] }],
])('destroying %s with %j loses data', async (type, before) => {
  expect(await lost({ address: `${type}.a`, before })).toEqual([`${type}.a`]);
});

test.each([
  ['github_repository', { archive_on_destroy: true }],
  ['google_bigquery_table', { view: [{ query: 'SELECT 1' }] }],
  ['google_pubsub_topic', { message_retention_duration: '' }],
  ['google_firestore_database', { deletion_policy: 'ABANDON' }],
  ['azurerm_public_ip', { allocation_method: 'Dynamic' }],
  ['azurerm_mssql_database', { create_mode: 'Secondary' }],
  ['aws_organizations_account', { close_on_deletion: false }],
  ['aws_rds_cluster_instance', {}],
  ['aws_lb', { enable_deletion_protection: true }],
  ['kubernetes_persistent_volume_v1', { spec: [{ persistent_volume_reclaim_policy: 'Retain' }] }],
])('destroying %s with %j does not', async (type, before) => {
  expect(await lost({ address: `${type}.a`, before })).toEqual([]);
});

test('a replacement that forgets the old object loses nothing', async () => {
  const queue = { address: 'aws_sqs_queue.a', before: { name: 'a' }, after: { name: 'b' } };
  expect(await lost({ ...queue, actions: ['create', 'forget'] })).toEqual([]);
  expect(await lost({ ...queue, actions: ['create', 'delete'] })).toEqual(['aws_sqs_queue.a']);
});

test('a resource group holds data through what lies in it, even if that is not touched', async () => {
  const group = (name) => ({ address: `azurerm_resource_group.${name}`, before: { name } });
  const inside = (address, name) => {
    const values = { resource_group_name: name };
    return { address, before: values, after: values };
  };
  const findings = await run(dataLoss, [
    ...[group('data'), inside('azurerm_storage_account.lake', 'data')],
    ...[group('network'), inside('azurerm_virtual_network.main', 'network')],
  ]);
  expect(findings.map(({ address }) => address)).toEqual(['azurerm_resource_group.data']);
  expect(findings[0].message).toContain('azurerm_storage_account.lake');
});

test('a claim keeps its data if its class says so', async () => {
  const claim = (name) => ({
    address: `kubernetes_persistent_volume_claim_v1.${name}`,
    before: { spec: [{ storage_class_name: name }] },
  });
  const kept = { metadata: [{ name: 'kept' }], reclaim_policy: 'Retain' };
  expect(
    await lost(claim('kept'), claim('other'), { address: 'kubernetes_storage_class_v1.a', before: kept, after: kept }),
  ).toEqual(['kubernetes_persistent_volume_claim_v1.other']);
});

test.each([
  [{ skip_final_snapshot: false, final_snapshot_identifier: 'last' }, 'It leaves a final snapshot.'],
  [{ skip_final_snapshot: true, delete_automated_backups: false, backup_retention_period: 7 }, 'its automated backups'],
  [{ skip_final_snapshot: true, final_snapshot_identifier: 'last' }, 'no backup that stays'],
  [{ deletion_protection: true }, 'The state still has deletion_protection'],
])('the message says what a database with %j leaves', async (before, words) => {
  const [{ message }] = await run(dataLoss, [{ address: 'aws_db_instance.a', before }]);
  expect(message).toContain(words);
});

test('a replacement and a deletion, or another forcing attribute, are different findings', async () => {
  const table = { address: 'aws_dynamodb_table.a', before: {} };
  const replaced = (name) => ({ ...table, after: {}, actions: ['delete', 'create'], replace_paths: [[name]] });
  const members = [];
  for (const one of [table, replaced('name'), replaced('hash_key')])
    members.push((await run(dataLoss, [one]))[0].members);
  expect(members).toEqual([['delete'], ['replace', 'name'], ['replace', 'hash_key']]);
});

test('holds-data adds a type, and takes nothing from a built-in one', async () => {
  const resources = [
    { address: 'acme_volume.a', before: {} },
    { address: 'aws_db_instance.copy', before: { replicate_source_db: 'main' } },
  ];
  const cwd = scratch({
    'plan.json': JSON.stringify(planOf(resources)),
    '.tftether.yml': 'holds-data: [{ type: acme_volume, holds: its blocks }, { type: aws_db_instance }]',
  });
  const { status, stdout } = await tftether(['check', 'plan.json', '--format', 'json'], { cwd });
  expect(JSON.parse(stdout).findings).toMatchObject([
    { address: 'acme_volume.a', message: expect.stringContaining('its blocks') },
  ]);
  expect(status).toBe(1);
});

test.each([
  ['aws_cognito_user_pool', 'deletion_protection', 'ACTIVE', 'INACTIVE'],
  ['google_firestore_database', 'delete_protection_state', 'DELETE_PROTECTION_ENABLED', 'DELETE_PROTECTION_DISABLED'],
  ['google_bigtable_table', 'deletion_protection', 'PROTECTED', 'UNPROTECTED'],
  ['google_project', 'deletion_policy', 'PREVENT', 'DELETE'],
  ['aws_secretsmanager_secret', 'recovery_window_in_days', 30, 0],
  ['aws_ecr_repository', 'force_delete', false, true],
])('%s loses %s from %j to %j, and not the other way', async (type, name, on, off) => {
  const edit = (from, to) => ({ address: `${type}.a`, before: { [name]: from }, after: { [name]: to } });
  expect(await guards(edit(on, off))).toEqual([name]);
  expect(await guards(edit(off, on))).toEqual([]);
});

const PROTECTED = { address: 'aws_db_instance.a', before: { deletion_protection: true } };
const UNPROTECTED = { ...PROTECTED, after: { deletion_protection: false } };

test.each([
  ['an import', { ...UNPROTECTED, importing: { id: 'a' } }],
  ['reverted drift', { ...UNPROTECTED, state: { deletion_protection: false } }],
  ['an unknown value', { ...PROTECTED, after: {}, after_unknown: { deletion_protection: true } }],
  ['a replica', { ...UNPROTECTED, before: { deletion_protection: true, replicate_source_db: 'main' } }],
  [
    'a shorter retention',
    { ...PROTECTED, before: { backup_retention_period: 7 }, after: { backup_retention_period: 1 } },
  ],
  [
    'a provider’s new default',
    {
      ...PROTECTED,
      before: { delete_automated_backups: null },
      after: { delete_automated_backups: true },
      written: [],
    },
  ],
  [
    'keeping it another way',
    { address: 'google_project.a', before: { deletion_policy: 'PREVENT' }, after: { deletion_policy: 'ABANDON' } },
  ],
  ['a type that holds nothing', { ...UNPROTECTED, address: 'google_cloud_run_v2_service.a' }],
])('%s is no lost guard', async (_, resource) => {
  expect(await guards(resource)).toEqual([]);
});

test('deleting a bucket’s versioning counts while the bucket stays, and nothing takes over', async () => {
  const values = { bucket: 'logs', versioning_configuration: [{ status: 'Enabled' }] };
  const versioning = { address: 'aws_s3_bucket_versioning.old', before: values };
  const bucket = { address: 'aws_s3_bucket.logs', before: { id: 'logs' } };
  expect(await guards(versioning, { ...bucket, after: bucket.before })).toEqual(['versioning_configuration.status']);
  expect(await guards(versioning, bucket)).toEqual([]);
  const elsewhere = { ...versioning, after: { ...values, bucket: 'other' }, actions: ['delete', 'create'] };
  expect(await guards(elsewhere)).toEqual(['versioning_configuration.status']);
  expect(await guards(versioning, { address: 'aws_s3_bucket_versioning.new', after: values })).toEqual([]);
});
