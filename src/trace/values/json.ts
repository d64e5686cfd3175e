import type { Json } from '../../base/json.js';
import { isWhollyKnown } from './derive.js';
import { sortedEntries } from './text.js';
import {
  bool,
  isMapping,
  isPrimitive,
  isSequence,
  mapping,
  NULL,
  number,
  sequence,
  string,
  type Value,
} from './value.js';

/** Arrays become tuples and objects stay objects, as JSON has no other types. */
export function fromJson(json: Json | undefined): Value {
  if (json === null || json === undefined) return NULL;
  if (typeof json === 'string') return string(json);
  if (typeof json === 'boolean') return bool(json);
  if (typeof json === 'number') {
    return Math.abs(json) > Number.MAX_SAFE_INTEGER ? { ...number(json), approximate: true } : number(json);
  }
  if (Array.isArray(json)) return sequence('tuple', json.map(fromJson));
  const entries = new Map<string, Value>();
  for (const key of Object.keys(json)) entries.set(key, fromJson(json[key]));
  return mapping('object', entries);
}

/** Undefined unless the value is wholly known. */
export function toJson(value: Value): Json | undefined {
  return isWhollyKnown(value) ? knownToJson(value) : undefined;
}

function knownToJson(value: Value): Json {
  if (isSequence(value)) return value.items.map(knownToJson);
  if (isMapping(value)) return Object.fromEntries(sortedEntries(value).map(([key, item]) => [key, knownToJson(item)]));
  return isPrimitive(value) ? value.value : null;
}
