import { IDENTITY_ARGUMENTS } from './identity-schemas.js';
import { GOOGLE_IAM_SETS } from './whole-sets/google-iam.js';

/** The attributes by which other objects address an instance. */
export const IDENTIFIERS = ['id', 'arn', 'self_link'] as const;

const NEVER_EMPTY =
  /^(id|arn|self_link|name|url|unique_id|key_id|zone_id|allocation_id|json|minified_json|rendered|hex|(default|main)_\w+_id|(invoke|qualified|key|execution|unique)_arn)$/;

/** Other types' `result` may be a list or a map. */
const RANDOM_TEXT = /^random_(password|string|uuid\d?)$/;

/** Whether a provider always fills this computed attribute with a string. */
export function isNeverEmpty(type: string, attribute: string): boolean {
  return attribute === 'result' ? RANDOM_TEXT.test(type) : NEVER_EMPTY.test(attribute);
}

/** Whether the argument is the object's own name: `name`, a bucket's `bucket`, a function's `function_name`. */
export function namesItself(type: string, attribute: string): boolean {
  if (attribute === 'name' || attribute === 'identifier') return true;
  const noun = attribute.replace(/_(name|identifier)$/, '');
  return type.endsWith(`_${noun}`) && (noun !== attribute || noun === 'bucket');
}

/** Whether the attribute is one of the object's identifiers, or its own name. */
export function identifiesItself(type: string, attribute: string): boolean {
  return IDENTIFIERS.some((identifier) => identifier === attribute) || namesItself(type, attribute);
}

/** Whether an attribute such as `role` or `log_group_name` is, by its name, meant for an object of this type. */
export function suggestsType(attribute: string, type: string): boolean {
  const noun = type.slice(type.lastIndexOf('_') + 1);
  return attribute.split('_').some((word) => word === noun || word === `${noun}s`);
}

/** What tells apart the objects of one parent, where `name` is missing or does not suffice. */
const NATURAL_KEYS: ReadonlyMap<string, RegExp> = new Map([
  ['aws_subnet', /^cidr_block$/],
  ['aws_security_group_rule', /^protocol$/],
  ['aws_vpc_security_group_ingress_rule', /^ip_protocol$/],
  ['aws_vpc_security_group_egress_rule', /^ip_protocol$/],
  ['aws_network_acl_rule', /^rule_number$/],
  ['aws_ecs_task_definition', /^family$/],
  ['aws_key_pair', /^key_name$/],
  ['aws_acm_certificate', /^domain_name$/],
  ['aws_lambda_permission', /^statement_id$/],
  ['cloudflare_record', /^(value|content)$/],
  ['cloudflare_dns_record', /^content$/],
  ['local_file', /^filename$/],
  ['google_service_account', /^account_id$/],
]);

export function isNaturalKey(type: string, path: string): boolean {
  return NATURAL_KEYS.get(type)?.test(path) ?? false;
}

/** By the arguments that are all of their identity in a region or account, where the provider's schema has no or too few. */
const KEYED_TYPES: Readonly<Record<string, readonly string[]>> = {
  name: [
    'aws_alb',
    'aws_alb_target_group',
    'aws_codebuild_project',
    'aws_launch_template',
    'aws_lb',
    'aws_lb_target_group',
    'aws_sfn_state_machine',
    'aws_sns_topic',
    'azurerm_key_vault',
    'azurerm_storage_account',
    'google_sql_database_instance',
    'google_storage_bucket',
  ],
  'name event_bus_name': ['aws_cloudwatch_event_rule'],
  'load_balancer_arn port': ['aws_alb_listener', 'aws_lb_listener'],
  identifier: ['aws_db_instance'],
  cluster_identifier: ['aws_rds_cluster', 'aws_redshift_cluster'],
};

/** For some types: the arguments that make an object the one that it is, whatever the others say. */
export const COMPLETE_KEYS: ReadonlyMap<string, readonly string[]> = new Map<string, readonly string[]>([
  ...Object.entries(IDENTITY_ARGUMENTS).map(([type, key]): [string, string[]] => [type, key.split(' ')]),
  ...Object.entries(KEYED_TYPES).flatMap(([key, types]) =>
    types.map((type): [string, string[]] => [type, key.split(' ')]),
  ),
  ...GOOGLE_IAM_SETS.map(({ type, parent = [], part = [] }): [string, string[]] => [type, [...parent, ...part]]),
]);
