import { COMPLETE_KEYS, isNaturalKey, namesItself } from './identity.js';

// Which attributes make an object the one that it is. Plans have no schemas, so this goes by their names.

const SCOPES =
  /^((\w+_)?(ids?|arns?|name|identifier|region|zone|port|protocol|prefix)|ami|(\w+_)?cidr\w*|metadata\.(name|namespace)|bucket|location|project|namespace|type|path|key|roles?|users?|groups?|members?|parent|scope|network|cluster|instance|repository|branch|self|egress|rule_number)$/;
const ACCOUNT_SCOPES = new Set(['region', 'project', 'account_id']);
export const SETTINGS = /kms|^(display|friendly)_name$|security_group_ids$|^security_groups$/;
const DESCRIPTIONS =
  /^(tags\.Name|description|comment|display_name|\w+_prefix|input|triggers\w*|keepers|content)(\.|$)/;
const LINK_TYPES =
  /_(attachments?|association|assignment|membership|member|binding|rule|route|permission|subscription|entry|target|access)$/;

/** No two objects of one scope share it. */
export function isName(type: string, path: string): boolean {
  if (namesItself(type, path) || path === 'metadata.name' || isNaturalKey(type, path)) return true;
  return path.endsWith('_id') && type.endsWith(`_${path.slice(0, -'_id'.length)}`);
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
