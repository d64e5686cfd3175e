import { rowsOf, type DataHolder } from './row.js';

const google = rowsOf('google');

const PROTECTED = { locks: ['deletion_protection'] };
const PROTECTION_ENABLED = { locks: ['deletion_protection_enabled'] };
const WHILE_FULL = { locksWhileFull: ['!force_destroy'] };

const ROWS = [
  google('sql_database_instance', 'its databases', {
    unless: ['master_instance_name'],
    locks: ['deletion_protection', 'settings.deletion_protection_enabled'],
    backups: ['settings.backup_configuration.enabled', 'settings.backup_configuration.point_in_time_recovery_enabled'],
    leaves: {
      'a final backup': ['settings.final_backup_config.enabled'],
      'its backups': ['settings.retain_backups_on_delete'],
    },
  }),
  google('sql_database', 'its tables'),
  google('alloydb_cluster', 'its databases', { ...PROTECTED, unless: ['cluster_type=SECONDARY'] }),
  google('spanner_instance', 'its databases', WHILE_FULL),
  google('spanner_database', 'its tables', { locks: ['deletion_protection', 'enable_drop_protection'] }),
  google('firestore_database', 'its documents', {
    locks: ['delete_protection_state'],
    backups: ['point_in_time_recovery_enablement'],
  }),
  google('bigquery_dataset', 'its tables', { locksWhileFull: ['!delete_contents_on_destroy'] }),
  google('bigquery_table', 'its rows', {
    ...PROTECTED,
    unless: ['view.query', 'materialized_view.query', 'external_data_configuration.source_uris'],
  }),
  google('bigtable_instance', 'its tables', PROTECTED),
  google('bigtable_table', 'its rows', PROTECTED),
  google('redis_instance', 'its keys', PROTECTED),
  google('redis_cluster memorystore_instance', 'its keys', PROTECTION_ENABLED),

  google('storage_bucket', 'its objects', {
    ...WHILE_FULL,
    backups: ['versioning.enabled', 'soft_delete_policy.retention_duration_seconds'],
    leaves: { 'a soft-deleted copy': ['soft_delete_policy.retention_duration_seconds'] },
  }),
  google('compute_disk compute_region_disk', 'its contents', {
    backups: ['create_snapshot_before_destroy'],
    leaves: { 'a final snapshot': ['create_snapshot_before_destroy'] },
  }),
  google('compute_snapshot', 'the backup that it is'),
  google('filestore_instance', 'its files', PROTECTION_ENABLED),
  google('netapp_volume', 'its files'),

  google('pubsub_topic', 'its retained messages', { unless: ['!message_retention_duration'] }),
  google('pubsub_subscription managed_kafka_topic', 'its messages'),
  google('cloud_tasks_queue', 'its tasks'),
  google('logging_project_bucket_config', 'its logs', { keptBy: ['bucket_id=_Default|_Required'] }),
  google('artifact_registry_repository', 'its artifacts', { unless: ['mode=REMOTE_REPOSITORY|VIRTUAL_REPOSITORY'] }),

  google('kms_crypto_key', 'the means to read what it encrypted', {
    leaves: { 'a waiting period in which its versions can be restored': [] },
  }),
  google('secret_manager_secret secret_manager_regional_secret', 'its versions', PROTECTED),
  google('privateca_certificate_authority', 'its private key', PROTECTED),
  google('project', 'all that is in it', { leaves: { '30 days in which it can be restored': [] } }),
  google('dns_managed_zone', 'its records and name servers', WHILE_FULL),
  google('compute_address compute_global_address', 'its reserved address'),
].flat();

export const GOOGLE_HOLDERS: readonly DataHolder[] = ROWS.map((row) => ({
  ...row,
  keptBy: ['deletion_policy=ABANDON', ...(row.keptBy ?? [])],
  locks: [...(row.locks ?? []), 'deletion_policy=PREVENT'],
}));
