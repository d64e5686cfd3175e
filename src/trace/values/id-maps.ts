import { areIdsOfOneType, identityKey } from './compare.js';
import { deepTrail } from './derive.js';
import { isAsNoted } from './sketches.js';
import { NO_MARKS } from './trail.js';
import type { IdEntries, UnknownValue, Value } from './value.js';

// `{ for s in aws_subnet.all : s.id => s.cidr_block }` is unknown until the apply, but which id has which item is not.

/** Lets an unknown map remember its entries, if its keys are the ids of different instances. */
export function withIdEntries(map: UnknownValue, keys: readonly Value[], items: readonly Value[]): UnknownValue {
  if (!areIdsOfOneType(keys) || [...keys, ...items].some((part) => deepTrail(part).marks !== NO_MARKS)) return map;
  const byIdentity = new Map<string | undefined, readonly [Value, Value]>();
  for (const [index, key] of keys.entries()) {
    const item = items[index];
    if (item) byIdentity.set(identityKey(key), [key, item]);
  }
  const areDistinct = byIdentity.size === keys.length && !byIdentity.has(undefined);
  return areDistinct ? { ...map, idEntries: { byIdentity, trail: map.trail } } : map;
}

/** Keys and items, in an order that only the apply shows. */
export function idEntriesOf(value: Value): (readonly [Value, Value])[] | undefined {
  const entries = currentEntries(value);
  return entries && [...entries.values()];
}

/** The item under an id, `absent` if the map surely has none, and undefined where the plan cannot tell. */
export function itemUnderId(map: Value, key: Value): Value | 'absent' | undefined {
  const entries = currentEntries(map);
  const [first] = entries?.values() ?? [];
  if (!entries || !first) return undefined;
  return entries.get(identityKey(key))?.[1] ?? (areIdsOfOneType([key, first[0]]) ? 'absent' : undefined);
}

function currentEntries(value: Value): IdEntries['byIdentity'] | undefined {
  return value.kind === 'unknown' && value.idEntries && isAsNoted(value, value.idEntries)
    ? value.idEntries.byIdentity
    : undefined;
}
