import { appendTo } from '../../base/collections.js';
import { child, flagsAnything, isJsonObject, type Json, type JsonObject } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';

/** Stands in planned values for what is not known before the apply. */
export const UNKNOWN = '\0unknown';

/**
 * An object as flat paths, so that its state can be compared with a plan for another address. Paths have no indexes,
 * because sets arrive in any order; JSON documents are opened, because APIs reformat them; and null, false, 0 and ""
 * are left out, because providers use them for one another.
 */
export interface Facts {
  readonly known: ReadonlyMap<string, string>;
  readonly unknown: ReadonlySet<string>;
}

const DEEPEST = 64;
// Google takes a name, an id or a link for a network or disk, and stores the link. A bucket it stores as `b/NAME`.
const COMPUTE_LINK = /^(https:[\w./]+\/)?projects\/[^/]+\/(global|(regions|zones)\/[^/]+)\/\w+\//;

/** Takes each attribute under the path that it is to have. */
export function factsOf(attributes: Iterable<readonly [string, Json | undefined]>): Facts {
  const known = new Map<string, string>();
  const unknown = new Set<string>();
  const several = new Map<string, string[]>();
  const add = (path: string, text: string): void => {
    if (known.has(path)) appendTo(several, path, text);
    else known.set(path, text);
  };
  const collect = (value: Json | undefined, path: string, depth: number): void => {
    if (!value || depth > DEEPEST) return;
    if (value === UNKNOWN) unknown.add(path);
    else if (Array.isArray(value)) for (const item of value) collect(item, path, depth + 1);
    else if (isJsonObject(value))
      for (const key of Object.keys(value)) collect(value[key], `${path}.${key}`, depth + 1);
    else if (typeof value !== 'string') add(path, String(value));
    else {
      const document = parseDocument(value);
      if (document) collect(document, path, depth + 1);
      else if (path.endsWith('bucket')) add(path, value.replace(/^b\//, ''));
      else add(path, value.includes('projects/') ? value.replace(COMPUTE_LINK, '') : value);
    }
  };
  for (const [path, value] of attributes) collect(value, path, 0);

  for (const [path, others] of several) known.set(path, [known.get(path), ...others].sort().join('\0'));
  for (const path of unknown) known.delete(path);
  return { known, unknown };
}

export function isUnknownAt({ unknown }: Facts, path: string): boolean {
  for (let end = path.length; end > 0 && unknown.size > 0; end = path.lastIndexOf('.', end - 1)) {
    if (unknown.has(path.slice(0, end))) return true;
  }
  return false;
}

export function attributeOf(path: string): string {
  const end = path.indexOf('.');
  return end < 0 ? path : path.slice(0, end);
}

/** The object or array that a string holds as JSON. */
export function parseDocument(text: string): Json | undefined {
  if (!/^\s*[{[]/.test(text)) return undefined;
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

/** `after`, with `UNKNOWN` wherever the plan has no value yet. */
export function plannedValues(resource: Resource): JsonObject {
  const values = withUnknowns(resource.after, resource.afterUnknown);
  return isJsonObject(values) ? values : {};
}

function withUnknowns(value: Json | undefined, mask: Json | undefined): Json {
  if (mask === true) return UNKNOWN;
  if (!flagsAnything(mask)) return value ?? null;
  if (Array.isArray(mask)) return mask.map((inner, index) => withUnknowns(child(value, index), inner));
  const copy: Record<string, Json | undefined> = isJsonObject(value) ? { ...value } : {};
  for (const [key, inner] of Object.entries(mask as JsonObject)) {
    // Assigning to `__proto__`, a legal key of a map, would not set it.
    if (key !== '__proto__' && flagsAnything(inner)) copy[key] = withUnknowns(child(value, key), inner);
  }
  return copy;
}

/** Every string in a value that is not empty, at any depth. */
export function stringsIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return value === '' ? [] : [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
