import { child } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { COMPLETE_KEYS, IDENTIFIERS } from '../../providers/identity.js';
import { isLink, isName, SETTINGS } from '../../providers/naming.js';
import { isUnknownAt, type Facts } from './facts.js';

const FROM_THE_PROVIDER = new Set(['project', 'region', 'location', 'zone', 'vpc_region', 'cluster']);

/** Whether these values say which object of its type and scope is meant. */
export function hasName(type: string, facts: Facts): boolean {
  const key = COMPLETE_KEYS.get(type) ?? [];
  // Where the provider generates a part of the key, the rest only names the parent.
  if (key.some((path) => isUnknownAt(facts, path) && !FROM_THE_PROVIDER.has(path))) return false;
  return [...facts.known.keys()].some((path) => isName(type, path) || key.includes(path));
}

export function isLinkBetween(type: string, facts: Facts): boolean {
  return isLink(type, [...facts.known.keys()]);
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
