import { isJsonObject, type Json } from '../../base/json.js';

/**
 * One text for the ways in which providers hand back one value, and empty for one that is not set. Plan JSON does not
 * tell a set from a list, so order does not count.
 */
export function canonical(value: Json | undefined): string {
  if (Array.isArray(value)) {
    const items = value.map((item) => (item === 0 ? '0' : canonical(item))).filter(Boolean);
    // A policy may give a list of one as that one.
    return items.length > 1 ? `[${items.sort().join()}]` : items.join();
  }
  if (isJsonObject(value)) {
    const entries = Object.entries(value).map(([key, entry]) => [key, canonical(entry)] as const);
    const given = entries.filter(([, text]) => text).map(([key, text]) => `${JSON.stringify(key)}:${text}`);
    return given.length > 0 ? `{${given.sort().join()}}` : '';
  }
  if (!value) return '';
  const text = String(value).trim();
  // Azure spells one id in several cases.
  return documentIn(text) ?? JSON.stringify(text.startsWith('/subscriptions/') ? text.toLowerCase() : text);
}

function documentIn(text: string): string | undefined {
  try {
    return /^[[{]/.test(text) ? canonical(JSON.parse(text) as Json) : undefined;
  } catch {
    return undefined;
  }
}

/** The canonical text of each single value in a tree. */
export function leavesOf(value: Json | undefined): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(leavesOf);
  return value ? [canonical(value)] : [];
}
