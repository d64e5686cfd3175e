import { rowsOf, type DataHolder } from './row.js';

const aws = rowsOf('aws');

const PROTECTED = { locks: ['deletion_protection'] };
const WHILE_FULL = { locksWhileFull: ['!force_destroy'] };
const FINAL_SNAPSHOT = { 'a final snapshot': ['!skip_final_snapshot', 'final_snapshot_identifier'] };
const CLUSTER = {
  ...PROTECTED,
  backups: ['!skip_final_snapshot', 'backup_retention_period'],
  leaves: FINAL_SNAPSHOT,
};
const RDS = {
  ...PROTECTED,
  backups: [...CLUSTER.backups, '!delete_automated_backups'],
  leaves: {
    ...FINAL_SNAPSHOT,
    'its automated backups': ['delete_automated_backups=false', 'backup_retention_period'],
  },
};

export const AWS_HOLDERS: readonly DataHolder[] = [
  aws('db_instance', 'its databases', { ...RDS, unless: ['replicate_source_db'] }),
  aws('rds_cluster', 'its databases', { ...RDS, unless: ['replication_source_identifier'] }),
  aws('docdb_cluster', 'its databases', CLUSTER),
  aws('neptune_cluster', 'its graph', { ...CLUSTER, unless: ['replication_source_identifier'] }),
  aws('neptunegraph_graph', 'its graph', PROTECTED),
  aws('redshift_cluster', 'its databases', {
    backups: ['!skip_final_snapshot', 'automated_snapshot_retention_period'],
    leaves: FINAL_SNAPSHOT,
  }),
  aws('redshiftserverless_namespace', 'its databases'),
  aws('lightsail_database', 'its databases', {
    backups: ['!skip_final_snapshot', 'backup_retention_enabled'],
    leaves: { 'a final snapshot': ['!skip_final_snapshot', 'final_snapshot_name'] },
  }),
  aws('dsql_cluster', 'its databases', { locks: ['deletion_protection_enabled'], backups: ['!force_destroy'] }),
  aws('dynamodb_table', 'its items', {
    locks: ['deletion_protection_enabled'],
    backups: ['point_in_time_recovery.enabled'],
    leaves: { 'a system backup for 35 days': ['point_in_time_recovery.enabled'] },
  }),
  aws('keyspaces_table timestreamwrite_table s3tables_table', 'its rows'),
  aws('qldb_ledger', 'its journal', PROTECTED),
  aws('elasticache_replication_group', 'its keys', {
    backups: ['snapshot_retention_limit'],
    leaves: { 'a final snapshot': ['final_snapshot_identifier'] },
  }),
  aws('memorydb_cluster', 'its keys', {
    backups: ['snapshot_retention_limit'],
    leaves: { 'a final snapshot': ['final_snapshot_name'] },
  }),
  aws('opensearch_domain elasticsearch_domain opensearchserverless_collection', 'its indexes'),

  aws('s3_bucket', 'its objects', {
    ...WHILE_FULL,
    backups: ['versioning.enabled'],
    guardedBy: [{ type: 'aws_s3_bucket_versioning', join: 'bucket', backup: 'versioning_configuration.status' }],
  }),
  aws('s3_directory_bucket', 'its objects', WHILE_FULL),
  aws('s3tables_table_bucket', 'its tables', WHILE_FULL),
  aws('s3vectors_vector_bucket', 'its vectors', WHILE_FULL),
  aws('lightsail_bucket', 'its objects', { locksWhileFull: ['!force_delete'] }),
  aws('glacier_vault', 'its archives'),
  aws('backup_vault', 'its recovery points', WHILE_FULL),
  aws('ebs_volume', 'its contents', {
    backups: ['final_snapshot'],
    leaves: { 'a final snapshot': ['final_snapshot'] },
  }),
  aws('ebs_snapshot db_snapshot db_cluster_snapshot', 'the backup that it is'),
  aws('efs_file_system', 'its files', {
    guardedBy: [{ type: 'aws_efs_backup_policy', join: 'file_system_id', backup: 'backup_policy.status' }],
  }),
  aws('fsx_lustre_file_system fsx_windows_file_system fsx_openzfs_file_system fsx_ontap_volume', 'its files', {
    backups: ['!skip_final_backup'],
    leaves: { 'a final backup': ['skip_final_backup=false'] },
  }),
  aws('fsx_ontap_file_system', 'its files'),

  aws('sqs_queue mq_broker', 'its messages'),
  aws('kinesis_stream msk_cluster', 'its records'),
  aws('cloudwatch_log_group', 'its logs', { locks: ['deletion_protection_enabled'], keptBy: ['skip_destroy'] }),
  aws('cloudtrail_event_data_store', 'its events', { locks: ['termination_protection_enabled'] }),
  aws('ecr_repository', 'its images', { locksWhileFull: ['!force_delete'] }),
  aws('ecrpublic_repository', 'its images', WHILE_FULL),
  aws('codecommit_repository', 'its history'),
  aws('codeartifact_repository', 'its packages'),

  aws('kms_key kms_external_key', 'the means to read what it encrypted', {
    leaves: { 'a waiting period in which the deletion can be cancelled': [] },
  }),
  aws('secretsmanager_secret', 'its versions', {
    backups: ['recovery_window_in_days'],
    leaves: { 'a recovery window': ['recovery_window_in_days'] },
  }),
  aws('acmpca_certificate_authority', 'its private key', { leaves: { 'a restoration period': [] } }),
  aws('cognito_user_pool', 'its users', PROTECTED),
  aws('cognito_identity_pool', 'its identities'),
  aws('directory_service_directory', 'its users'),
  aws('organizations_account', 'all that is in it', { keptBy: ['!close_on_deletion'] }),
  aws('route53_zone', 'its records and name servers', WHILE_FULL),
  aws('eip', 'its public address'),
].flat();
