import { child } from '../../../base/json.js';
import type { Resource } from '../../../plan/model.js';
import { COMPLETE_KEYS, IDENTIFIERS, isNaturalKey, namesItself } from '../../../providers/identity.js';
import type { Facts } from './facts.js';

// Which attributes make an object the one that it is. Plans have no schemas, so this goes by their names.

const SCOPES =
  /^((\w+_)?(ids?|arns?|name|identifier|region|zone|port|protocol|prefix)|ami|(\w+_)?cidr\w*|metadata\.(name|namespace)|bucket|location|project|namespace|type|path|key|roles?|users?|groups?|members?|parent|scope|network|cluster|instance|repository|branch|self|egress|rule_number)$/;
const ACCOUNT_SCOPES = new Set(['region', 'project', 'account_id']);
const SETTINGS = /kms|^(display|friendly)_name$|security_group_ids$|^security_groups$/;
const DESCRIPTIONS =
  /^(tags\.Name|description|comment|display_name|\w+_prefix|input|triggers\w*|keepers|content)(\.|$)/;
const LINK_TYPES =
  /_(attachments?|association|assignment|membership|member|binding|rule|route|permission|subscription|entry|target|access)$/;

/** No two objects of one scope share it. */
export function isName(type: string, path: string): boolean {
  if (namesItself(type, path) || path === 'metadata.name' || isNaturalKey(type, path)) return true;
  return path.endsWith('_id') && type.endsWith(`_${path.slice(0, -'_id'.length)}`);
}

/** Whether these values say which object of its type and scope is meant. */
export function hasName(type: string, facts: Facts): boolean {
  const key = COMPLETE_KEYS.get(type) ?? [];
  return [...facts.known.keys()].some((path) => isName(type, path) || key.includes(path));
}

/** A name, or where the name holds: a region, a parent, the other end of a link. */
export function isIdentifying(type: string, path: string): boolean {
  const key = COMPLETE_KEYS.get(type);
  if (key) return key.includes(path) || ACCOUNT_SCOPES.has(path);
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
  if (text === undefined || path.includes('.') || SETTINGS.test(path) || COMPLETE_KEYS.has(resource.type)) return false;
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
