import { isDeepStrictEqual } from 'node:util';
import { child, childMask, flagsAnything, isJsonObject, type Json } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import { withMarks } from '../values/derive.js';
import { fromJson } from '../values/json.js';
import { NO_TRAIL, SENSITIVE, type Origin, type Trail } from '../values/trail.js';
import { mapping, sequence, unknown, type Value } from '../values/value.js';
import { PENDING } from './unknowns.js';

/** Stands in planned JSON for what is known only after the apply. */
export const UNKNOWN = '\0unknown';

export function withUnknowns(json: Json | undefined, mask: Json | undefined): Json | undefined {
  if (mask === true) return UNKNOWN;
  if (!flagsAnything(mask)) return json;
  if (Array.isArray(mask)) return mask.map((inner, at) => withUnknowns(child(json, at), inner) ?? null);
  return Object.fromEntries(keysOf([json, mask]).map((key) => [key, withUnknowns(child(json, key), child(mask, key))]));
}

export function keysOf(values: readonly (Json | undefined)[]): string[] {
  const keys = new Set<string>();
  for (const value of values) if (isJsonObject(value)) for (const key of Object.keys(value)) keys.add(key);
  return [...keys];
}

export function isSame(a: Json | undefined, b: Json | undefined): boolean {
  return (a ?? null) === (b ?? null) || (typeof a === 'object' && isDeepStrictEqual(a, b));
}

export function isEmpty(json: Json | undefined): boolean {
  return (
    json === undefined || json === null || json === '' || (typeof json === 'object' && Object.keys(json).length === 0)
  );
}

/** Providers turn null into an empty string, list or map, which is no change. */
export function isAlike(a: Json | undefined, b: Json | undefined): boolean {
  return isSame(a, b) || (isEmpty(a) && isEmpty(b));
}

/** What a string holds, if it is a JSON document. */
export function documentIn(json: Json | undefined): Json | undefined {
  if (typeof json !== 'string' || !/^\s*[[{]/.test(json)) return undefined;
  try {
    return JSON.parse(json) as Json;
  } catch {
    return undefined;
  }
}

/** `before`, with only the part at this path as it is `after`. */
export function changedOnlyAt(
  before: Json | undefined,
  after: Json | undefined,
  [step, ...rest]: Path,
): Json | undefined {
  if (step === undefined || child(before, step) === undefined || child(after, step) === undefined) return after;
  const inner = changedOnlyAt(child(before, step), child(after, step), rest) ?? null;
  if (Array.isArray(before)) return before.length === 1 ? [inner] : after;
  return isJsonObject(before) ? { ...before, [step]: inner } : after;
}

const AWAITED: Trail = { ...NO_TRAIL, doubts: [PENDING] };

/** Each leaf in which it differs from `before` remembers the origin. */
export function plannedValue(
  json: Json | undefined,
  sensitive: Json | undefined,
  change?: { readonly before: Json | undefined; readonly origins: readonly Origin[] },
): Value {
  const inner = (step: string | number): Value =>
    plannedValue(
      child(json, step),
      childMask(sensitive, step),
      change && { ...change, before: child(change.before, step) },
    );
  let value: Value;
  if (Array.isArray(json))
    value = sequence(
      'tuple',
      json.map((_, at) => inner(at)),
    );
  else if (isJsonObject(json)) value = mapping('object', new Map(Object.keys(json).map((key) => [key, inner(key)])));
  else {
    value = json === UNKNOWN ? unknown(AWAITED) : fromJson(json);
    if (change && change.before !== json) value = { ...value, trail: { ...value.trail, origins: change.origins } };
  }
  return sensitive === true ? withMarks(value, SENSITIVE) : value;
}
