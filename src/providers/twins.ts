import { child, type JsonObject } from '../base/json.js';

// Resource types that manage the same remote object. Terraform destroys it all the same when a block changes its type.

/** A pattern for an old type, and the types that took its place. A version such as `_v1` needs no row. */
const SUCCESSORS: readonly (readonly [RegExp, ...string[]])[] = [
  [/^aws_alb(.*)/, 'aws_lb$1'],
  [/^aws_elasticsearch_(.*)/, 'aws_opensearch_$1'],
  [/^aws_s3_bucket_object$/, 'aws_s3_object'],
  [/^aws_security_group_rule$/, 'aws_vpc_security_group_ingress_rule', 'aws_vpc_security_group_egress_rule'],
  [/^azurerm_app_service(_slot)?$/, 'azurerm_linux_web_app$1', 'azurerm_windows_web_app$1'],
  [/^azurerm_app_service_plan$/, 'azurerm_service_plan'],
  [/^azurerm_(function_app(_slot)?|virtual_machine(_scale_set)?)$/, 'azurerm_linux_$1', 'azurerm_windows_$1'],
  [/^azurerm_sql_(.*)/, 'azurerm_mssql_$1'],
  [/^azurerm_static_site(.*)/, 'azurerm_static_web_app$1'],
  [/^cloudflare_(access_.*)/, 'cloudflare_zero_trust_$1'],
  [/^cloudflare_record$/, 'cloudflare_dns_record'],
  [/^cloudflare_worker_(.*)/, 'cloudflare_workers_$1'],
  [/^kubernetes_daemonset$/, 'kubernetes_daemon_set'],
  [/^null_resource$/, 'terraform_data'],
];

/** By the new type: what its arguments were called in the old one. */
const FORMER_NAMES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  aws_vpc_security_group_ingress_rule: {
    ip_protocol: 'protocol',
    cidr_ipv4: 'cidr_blocks',
    cidr_ipv6: 'ipv6_cidr_blocks',
    prefix_list_id: 'prefix_list_ids',
    referenced_security_group_id: 'source_security_group_id',
  },
  cloudflare_workers_script: { script_name: 'name' },
  terraform_data: { triggers_replace: 'triggers' },
};

/** What `import` takes for a type, from the old object's attributes. */
const IMPORT_IDS: readonly (readonly [RegExp, string])[] = [
  [/^kubernetes_|^azurerm_|^aws_a?lb(?!_target_group_attachment)/, '{id}'],
  [
    /^aws_(iam_(role|user|group|policy|instance_profile)|s3_bucket(_policy|_versioning|_public_access_block)?)$/,
    '{id}',
  ],
  [
    /^aws_(sns_topic|sqs_queue|cloudwatch_(log_group|metric_alarm)|dynamodb_table|ssm_parameter|lambda_function)$/,
    '{id}',
  ],
  [/^aws_(ecr_repository|kms_alias|secretsmanager_secret|security_group|subnet|route53_(zone|record))$/, '{id}'],
  [/^google_(storage_bucket|pubsub_(topic|subscription)|bigquery_(dataset|table)|service_account)$/, '{id}'],
  [/^aws_db_instance$/, '{identifier}'],
  [/^aws_(opensearch|elasticsearch)_domain$/, '{domain_name}'],
  [/^aws_s3_(bucket_)?object$/, '{bucket}/{key}'],
  [/^aws_vpc_security_group_(in|e)gress_rule$/, '{security_group_rule_id}'],
  [/^cloudflare_dns_record$/, '{zone_id}/{id}'],
  [/^cloudflare_workers_script$/, '{account_id}/{name}'],
  [/^google_cloud_run_v2_service$/, 'projects/{project}/locations/{location}/services/{name}'],
];

const withoutVersion = (type: string): string => type.replace(/_v\d+((alpha|beta)\d+)?(?=_|$)/, '');

export function areTwins(a: string, b: string): boolean {
  const succeeds = (old: string, successor: string): boolean =>
    SUCCESSORS.some(
      ([pattern, ...heirs]) => pattern.test(old) && heirs.some((heir) => old.replace(pattern, heir) === successor),
    );
  const [one, other] = [withoutVersion(a), withoutVersion(b)];
  return a !== b && (one === other || succeeds(one, other) || succeeds(other, one));
}

/** An old object's attributes under the names that its twin has for them. Undefined if it cannot be of that type. */
export function asTwin(before: JsonObject, type: string): JsonObject | undefined {
  const direction = /^aws_vpc_security_group_(\w+)_rule$/.exec(type)?.[1];
  if (direction !== undefined && before.type !== direction) return undefined;
  const names = Object.entries(FORMER_NAMES[type.replace('_egress_', '_ingress_')] ?? {});
  const renamed = names.flatMap(([name, former]) => (former in before ? [[name, before[former]] as const] : []));
  return { ...before, ...Object.fromEntries(renamed) };
}

/** Whether a `moved` block can turn one type into the other, as it can from Terraform 1.9 and OpenTofu 1.10. */
export function isMovable(from: string, to: string): boolean {
  return from === 'null_resource' && to === 'terraform_data';
}

/** Undefined where the form is not known, or the old object lacks a part of it. */
export function importIdOf(type: string, before: JsonObject): string | undefined {
  const form = IMPORT_IDS.find(([pattern]) => pattern.test(type))?.[1];
  const partOf = (name: string): string => {
    const part = child(before, name);
    return typeof part === 'string' && part !== '' ? part : '\0';
  };
  // The older type of a service plan wrote its id in another case than the newer accepts.
  const id = form?.replace(/\{(\w+)}/g, (_, name: string) => partOf(name)).replace('/serverfarms/', '/serverFarms/');
  return id?.includes('\0') ? undefined : id;
}
