import { COMPLETE_KEYS, isNaturalKey, namesItself } from './identity.js';

// Which attributes make an object the one that it is. Plans have no schemas, so this goes by their names.

const SCOPES =
  /^((\w+_)?(ids?|arns?|name|identifier|region|zone|port|protocol|prefix)|ami|(\w+_)?cidr\w*|metadata\.(name|namespace)|bucket|location|project|namespace|type|path|key|roles?|users?|groups?|members?|parent|scope|network|cluster|instance|repository|branch|self|egress|rule_number)$/;
const ACCOUNT_SCOPES = new Set(['region', 'project', 'account_id']);
export const SETTINGS = /kms|^(display|friendly)_name$|(security_group|route_table|subnet)_ids$|^security_groups$/;
const DESCRIPTIONS =
  /^(tags\.Name|description|comment|display_name|\w+_prefix|input|triggers\w*|keepers|content)(\.|$)/;
const LINK_TYPES =
  /_(attachments?|association|assignment|membership|member|binding|rule|route|permission|subscription|entry|target|access|mapping|link|peering|grant|propagation|registration|collaborator|accepter)$/;
const LINK_ENDS =
  /_(ids?|arns?|name|url|uri)$|^(role|user|username|group|member|repository|bucket|network|instance|topic|scope)$/;
/** These hold something of their own, however much they point to. */
const THINGS =
  /_(instance|machine|volume|disk|snapshot|interface|address|eip|cluster|request|fleet|key|token|version)$/;
const SEEDS =
  /^((name|bucket|\w*identifier|\w+_name|statement_id)_prefix$|(triggers\w*|keepers)(\.|$)|metadata\.generate_name$)/;

/** No two objects of one scope share it. */
export function isName(type: string, path: string): boolean {
  if (namesItself(type, path) || path === 'metadata.name' || isNaturalKey(type, path)) return true;
  return path.endsWith('_id') && type.endsWith(`_${path.slice(0, -'_id'.length)}`);
}

/** What people call an object by, whether or not its service keeps that unique. */
export function isRowName(type: string, path: string): boolean {
  return (
    namesItself(type, path) ||
    /^(tags\.Name|((metadata|input|triggers\w*|keepers)\.)?(name|user(name)?|login|email))$/.test(path)
  );
}

/** A name, or where the name holds: a region, a parent, the other end of a link. */
export function isIdentifying(type: string, path: string): boolean {
  const key = COMPLETE_KEYS.get(type);
  if (key) return key.includes(path) || ACCOUNT_SCOPES.has(path);
  return isName(type, path) || isPlacing(path);
}

/** Says where an object is, or what it is joined to, on any type. */
export function isPlacing(path: string): boolean {
  return SCOPES.test(path) && !SETTINGS.test(path);
}

/** What a generated name or value is made from. */
export function isSeed(path: string): boolean {
  return SEEDS.test(path);
}

/** Free text by which people tell objects apart, although nothing keeps it unique. */
export function isDescriptive(path: string): boolean {
  return DESCRIPTIONS.test(path);
}

/** An object that only joins others, as an attachment does. Its type says so, or the two ends among the paths that it sets. */
export function isLink(type: string, paths: readonly string[]): boolean {
  const ends = paths.filter(
    (path) => !path.includes('.') && LINK_ENDS.test(path) && !SETTINGS.test(path) && !ACCOUNT_SCOPES.has(path),
  );
  return LINK_TYPES.test(type) || (ends.length > 1 && !THINGS.test(type));
}
