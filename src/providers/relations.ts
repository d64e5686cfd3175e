/** Every instance of one type must be pointed at by an attribute of another. */
export interface Relation {
  readonly id: string;
  readonly every: string;
  /** As `type.attribute`. Any one of them satisfies the relation. */
  readonly referencedBy: readonly string[];
  /** Completes "has no …". Built-in relations have it. */
  readonly lacks?: string;
  readonly onByDefault?: boolean;
  /** Limits the relation to some instances. Where that is undecided, it says why, completing "because …". */
  readonly appliesTo?: (address: string) => boolean | { readonly because: string };
  /** Whether this apply changes an attribute that `appliesTo` reads, which makes a finding new. */
  readonly conditionChanges?: (address: string) => boolean;
}

type Row = readonly [id: string, every: string, lacks: string, ...referencedBy: string[]];

const ON_BY_DEFAULT: readonly Row[] = [
  ['vpc-flow-log', 'aws_vpc', 'flow log', 'aws_flow_log.vpc_id'],
  ['vpc-flow-log', 'ibm_is_vpc', 'flow log', 'ibm_is_flow_log.target'],
];

const OPT_IN: readonly Row[] = [
  ['bucket-public-access-block', 'aws_s3_bucket', 'public access block', 'aws_s3_bucket_public_access_block.bucket'],
  ['bucket-versioning', 'aws_s3_bucket', 'versioning configuration', 'aws_s3_bucket_versioning.bucket'],
  ['bucket-access-logging', 'aws_s3_bucket', 'access logging', 'aws_s3_bucket_logging.bucket'],
  ['subnet-route-table', 'aws_subnet', 'route table', 'aws_route_table_association.subnet_id'],
  ['subnet-route-table', 'azurerm_subnet', 'route table', 'azurerm_subnet_route_table_association.subnet_id'],
  [
    'subnet-network-acl',
    'aws_subnet',
    'network ACL',
    'aws_network_acl_association.subnet_id',
    'aws_network_acl.subnet_ids',
  ],
  ['vpc-default-security-group', 'aws_vpc', 'managed default security group', 'aws_default_security_group.vpc_id'],
  ['repository-lifecycle-policy', 'aws_ecr_repository', 'lifecycle policy', 'aws_ecr_lifecycle_policy.repository'],
  ['secret-rotation', 'aws_secretsmanager_secret', 'rotation', 'aws_secretsmanager_secret_rotation.secret_id'],
  ['web-acl-logging', 'aws_wafv2_web_acl', 'logging', 'aws_wafv2_web_acl_logging_configuration.resource_arn'],
  ['file-system-backup', 'aws_efs_file_system', 'backup policy', 'aws_efs_backup_policy.file_system_id'],
  [
    'network-firewall-rule',
    'google_compute_network',
    'firewall rule',
    'google_compute_firewall.network',
    'google_compute_network_firewall_policy_association.attachment_target',
  ],
  ['router-nat', 'google_compute_router', 'Cloud NAT', 'google_compute_router_nat.router'],
  [
    'cluster-node-pool',
    'google_container_cluster',
    'separately managed node pool',
    'google_container_node_pool.cluster',
  ],
  [
    'subnet-security-group',
    'azurerm_subnet',
    'network security group',
    'azurerm_subnet_network_security_group_association.subnet_id',
  ],
  [
    'virtual-network-flow-log',
    'azurerm_virtual_network',
    'flow log',
    'azurerm_network_watcher_flow_log.target_resource_id',
  ],
  [
    'key-vault-diagnostics',
    'azurerm_key_vault',
    'diagnostic setting',
    'azurerm_monitor_diagnostic_setting.target_resource_id',
  ],
  [
    'sql-server-auditing',
    'azurerm_mssql_server',
    'auditing policy',
    'azurerm_mssql_server_extended_auditing_policy.server_id',
  ],
];

function relationsOf(rows: readonly Row[], onByDefault: boolean): Relation[] {
  return rows.map(([id, every, lacks, ...referencedBy]) => ({ id, every, lacks, referencedBy, onByDefault }));
}

export const RELATIONS: readonly Relation[] = [...relationsOf(ON_BY_DEFAULT, true), ...relationsOf(OPT_IN, false)];
