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

const PLAIN_ID =
  /^(terraform_data|null_resource|random_uuid|aws_(vpc|subnet|security_group|route_table|network_acl|network_interface|internet_gateway|nat_gateway|eip|instance|vpc_endpoint|flow_log|kms_key))$/;

/** Whether the type's ids hold only letters, digits and hyphens. Other types' ids may be paths or ARNs. */
export function hasPlainId(type: string): boolean {
  return PLAIN_ID.test(type);
}

/** Whether the argument is the object's own name: `name`, a bucket's `bucket`, a function's `function_name`. */
export function namesItself(type: string, attribute: string): boolean {
  if (attribute === 'name' || attribute === 'identifier') return true;
  const noun = attribute.replace(/_(name|identifier)$/, '');
  return type.endsWith(`_${noun}`) && (noun !== attribute || noun === 'bucket');
}

/** Whether an attribute such as `role` or `log_group_name` is, by its name, meant for an object of this type. */
export function suggestsType(attribute: string, type: string): boolean {
  const noun = type.slice(type.lastIndexOf('_') + 1);
  return attribute.split('_').some((word) => word === noun || word === `${noun}s`);
}
