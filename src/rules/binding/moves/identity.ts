import { child } from '../../../base/json.js';
import type { Resource } from '../../../plan/model.js';
import { IDENTIFIERS, namesItself } from '../../../providers/identity.js';
import type { Facts } from './facts.js';

// Which attributes make an object the one that it is. Plans have no schemas, so this goes by their names.

const SCOPES =
  /^((\w+_)?(ids?|arns?|name|identifier|region|zone|port|protocol|prefix)|ami|(\w+_)?cidr\w*|metadata\.(name|namespace)|bucket|location|project|namespace|type|path|key|roles?|users?|groups?|members?|parent|scope|network|cluster|instance|repository|branch|self|egress|rule_number)$/;
const SETTINGS = /kms|^(display|friendly)_name$|security_group_ids$|^security_groups$/;
const DESCRIPTIONS =
  /^(tags\.Name|description|comment|display_name|\w+_prefix|input|triggers\w*|keepers|content)(\.|$)/;
const LINK_TYPES =
  /_(attachments?|association|assignment|membership|member|binding|rule|route|permission|subscription|entry|target|access)$/;

/** What tells apart the objects of one parent, where `name` is missing or does not suffice. */
const NATURAL_KEYS: ReadonlyMap<string, RegExp> = new Map([
  ['aws_subnet', /^cidr_block$/],
  ['aws_route', /^destination_/],
  ['aws_security_group_rule', /^protocol$/],
  ['aws_vpc_security_group_ingress_rule', /^ip_protocol$/],
  ['aws_vpc_security_group_egress_rule', /^ip_protocol$/],
  ['aws_network_acl_rule', /^rule_number$/],
  ['aws_lb_listener', /^port$/],
  ['aws_ecs_task_definition', /^family$/],
  ['aws_key_pair', /^key_name$/],
  ['aws_s3_object', /^key$/],
  ['aws_acm_certificate', /^domain_name$/],
  ['aws_lambda_permission', /^statement_id$/],
  ['cloudflare_record', /^(value|content)$/],
  ['cloudflare_dns_record', /^content$/],
  ['local_file', /^filename$/],
  ['google_service_account', /^account_id$/],
]);

/** No two objects of one scope share it. */
export function isName(type: string, path: string): boolean {
  if (namesItself(type, path) || path === 'metadata.name' || NATURAL_KEYS.get(type)?.test(path)) return true;
  return path.endsWith('_id') && type.endsWith(`_${path.slice(0, -'_id'.length)}`);
}

/** A name, or where the name holds: a region, a parent, the other end of a link. */
export function isIdentifying(type: string, path: string): boolean {
  return isName(type, path) || (SCOPES.test(path) && !SETTINGS.test(path));
}

/** Free text by which people tell objects apart, although nothing keeps it unique. */
export function isDescriptive(path: string): boolean {
  return DESCRIPTIONS.test(path);
}

/** An object that is nothing but its arguments, such as the attachment of a policy to a role. */
export function isLink(type: string): boolean {
  return LINK_TYPES.test(type);
}

export function identifiersOf({ before }: Resource): string[] {
  const identifiers = IDENTIFIERS.map((name) => child(before, name));
  return [...new Set(identifiers)].filter((text): text is string => typeof text === 'string' && text !== '');
}

/** Whether the old value at this path is part of the object's id, or is itself the address of another object. */
export function anchors(resource: Resource, facts: Facts, path: string): boolean {
  const text = facts.known.get(path);
  if (text === undefined || path.includes('.') || SETTINGS.test(path)) return false;
  if (/^(arn:|\/subscriptions\/|projects\/)/.test(text)) return true;
  return identifiersOf(resource).some((identifier) => hasSegment(identifier, text));
}

/** Whether the text stands in the identifier, other than as part of a longer word. */
export function hasSegment(identifier: string, text: string): boolean {
  for (let at = identifier.indexOf(text); at >= 0 && text !== ''; at = identifier.indexOf(text, at + 1)) {
    if (!/[a-z\d]/i.test(identifier.charAt(at - 1) + identifier.charAt(at + text.length))) return true;
  }
  return false;
}
