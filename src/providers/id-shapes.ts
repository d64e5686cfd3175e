import { kept } from '../base/collections.js';
import { child } from '../base/json.js';
import type { Path } from '../base/path.js';
import type { Resource } from '../plan/model.js';

/** Types whose ids are this prefix, followed by hexadecimal digits and hyphens. Other types' ids may be anything. */
const PLAIN_ID_PREFIXES: ReadonlyMap<string, string> = new Map([
  ['terraform_data', ''],
  ['null_resource', ''],
  ['random_uuid', ''],
  ['aws_eip', 'eipalloc-'],
  ['aws_flow_log', 'fl-'],
  ['aws_instance', 'i-'],
  ['aws_internet_gateway', 'igw-'],
  ['aws_nat_gateway', 'nat-'],
  ['aws_network_acl', 'acl-'],
  ['aws_network_interface', 'eni-'],
  ['aws_route_table', 'rtb-'],
  ['aws_security_group', 'sg-'],
  ['aws_subnet', 'subnet-'],
  ['aws_vpc', 'vpc-'],
  ['aws_vpc_endpoint', 'vpce-'],
]);

/** By `TYPE.ATTRIBUTE`: values that are this prefix, followed by decimal digits. */
const NUMBER_PREFIXES: ReadonlyMap<string, string> = new Map([
  ['aws_organizations_account.id', ''],
  ['google_folder.folder_id', ''],
  ['google_folder.id', 'folders/'],
  ['google_folder.name', 'folders/'],
  ['google_project.number', ''],
  ['google_service_account.unique_id', ''],
  ['google_tags_tag_key.id', 'tagKeys/'],
  ['google_tags_tag_value.id', 'tagValues/'],
]);

/** Over `TYPE.ATTRIBUTE`: values of which only the start is known. */
const STARTS: readonly (readonly [RegExp, string])[] = [
  [/^aws_\w+\.arn$/, 'arn:'],
  [/^google_(compute_\w+|container_cluster|sql_database_instance|storage_bucket)\.self_link$/, 'https://'],
  [
    /^google_(project|service_account|project_iam_custom_role|artifact_registry_repository|bigquery_(dataset|table))\.id$/,
    'projects/',
  ],
  [
    /^google_(pubsub_(topic|subscription)|kms_(key_ring|crypto_key)|secret_manager_secret(_version)?|dns_managed_zone)\.id$/,
    'projects/',
  ],
  [
    /^google_compute_(network|subnetwork|(global_)?address|disk|firewall|instance|router|(region_)?backend_service)\.id$/,
    'projects/',
  ],
  [
    /^google_(container_cluster|cloud_run_v2_(service|job)|cloudfunctions2_function|logging_project_bucket_config)\.id$/,
    'projects/',
  ],
  [/^google_(service_account|project_iam_custom_role|iam_workload_identity_pool(_provider)?)\.name$/, 'projects/'],
  [/^google_organization_iam_custom_role\.(id|name)$/, 'organizations/'],
  [/^google_service_account\.member$/, 'serviceAccount:'],
  [/^azurerm_resource_group\.id$/, '/subscriptions/'],
  [/^azurerm_management_group\.id$/, '/providers/'],
  [/^azurerm_key_vault_(secret|key|certificate)\.(versionless_)?id$/, 'https://'],
];

/** The ids that Entra gives a managed identity. */
const AZURE_GUID = /^azurerm_user_assigned_identity\.(principal|client|tenant)_id$/;
const [HEXADECIMAL, DECIMAL] = [/^[\da-f-]+$/, /^\d+$/];

/** What an attribute looks like, before it is known. */
export interface IdShape {
  readonly prefix: string;
  /** What follows, where that is letters, digits and hyphens alone. */
  readonly rest?: RegExp | undefined;
}

const shapes = new Map<string, IdShape | null>();

export function shapeOf({ type, mode, after, afterUnknown }: Resource, path: Path): IdShape | undefined {
  const name = `${type}.${path.join('.')}`;
  // A data source's id is often made up by the provider.
  if (mode === 'data' && !name.endsWith('.arn') && !type.startsWith('aws_')) return undefined;
  // Whatever Azure keeps in a resource group has its path for an id.
  const isInGroup = (child(after, 'resource_group_name') ?? child(afterUnknown, 'resource_group_name')) !== undefined;
  if (isInGroup && /^azurerm_\w+\.id$/.test(name)) return { prefix: '/subscriptions/' };
  return kept(shapes, name, () => shapeByName(name) ?? null) ?? undefined;
}

function shapeByName(name: string): IdShape | undefined {
  if (/^aws_kms_key\.(key_)?id$/.test(name)) return { prefix: '', rest: /^(mrk-)?[\da-f-]+$/ };
  const plain = AZURE_GUID.test(name) ? '' : PLAIN_ID_PREFIXES.get(name.endsWith('.id') ? name.slice(0, -3) : '');
  if (plain !== undefined) return { prefix: plain, rest: HEXADECIMAL };
  const numbered = NUMBER_PREFIXES.get(name);
  if (numbered !== undefined) return { prefix: numbered, rest: DECIMAL };
  const start = STARTS.find(([pattern]) => pattern.test(name))?.[1];
  return start === undefined ? undefined : { prefix: start };
}

export function fitsShape(text: string, { prefix, rest }: IdShape): boolean {
  return text.startsWith(prefix) && (rest?.test(text.slice(prefix.length)) ?? true);
}
