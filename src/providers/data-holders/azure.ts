import { rowsOf, type DataHolder } from './row.js';

const azure = rowsOf('azurerm');

const REPLICA = { unless: ['create_mode=Replica|Secondary|OnlineSecondary'] };

export const AZURE_HOLDERS: readonly DataHolder[] = [
  azure('mssql_database', 'its tables', {
    ...REPLICA,
    backups: ['geo_backup_enabled'],
    leaves: { 'its point-in-time backups for as long as its server stays': [] },
  }),
  azure('postgresql_flexible_server mysql_flexible_server', 'its databases', REPLICA),
  azure('mssql_managed_instance cosmosdb_account', 'its databases'),
  azure('mssql_managed_database postgresql_flexible_server_database mysql_flexible_database', 'its tables'),
  azure('kusto_database', 'its tables'),
  azure('cosmosdb_sql_database cosmosdb_sql_container cosmosdb_mongo_collection', 'its documents'),

  azure('storage_account', 'its blobs, files, queues and tables', {
    backups: [
      'blob_properties.versioning_enabled',
      'blob_properties.delete_retention_policy',
      'blob_properties.restore_policy',
    ],
  }),
  azure('storage_container', 'its blobs'),
  azure('storage_share storage_data_lake_gen2_filesystem netapp_volume', 'its files'),
  azure('storage_table', 'its rows'),
  azure('managed_disk', 'its contents'),
  azure('snapshot', 'the backup that it is'),
  azure('recovery_services_vault', 'its recovery points', { backups: ['soft_delete_enabled'] }),

  azure('storage_queue servicebus_namespace servicebus_queue servicebus_subscription', 'its messages'),
  azure('eventhub eventhub_namespace', 'its events'),
  azure('log_analytics_workspace', 'its logs'),
  azure('container_registry', 'its images'),

  azure('key_vault', 'its keys, secrets and certificates', {
    backups: ['purge_protection_enabled'],
    leaves: { 'a soft-deleted copy': ['purge_protection_enabled'] },
  }),
  azure('app_configuration', 'its settings', {
    backups: ['purge_protection_enabled'],
    leaves: { 'a soft-deleted copy': ['purge_protection_enabled'] },
  }),
  azure('key_vault_key', 'the means to read what it encrypted'),
  azure('resource_group', 'all that is in it', { contentsBy: 'resource_group_name' }),
  azure('dns_zone', 'its records and name servers'),
  azure('public_ip', 'its public address', { unless: ['allocation_method=Dynamic'] }),
].flat();
