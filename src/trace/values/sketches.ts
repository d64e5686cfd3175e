import { groupBy, once } from '../../base/collections.js';
import { equals } from './compare.js';
import { sortedEntries } from './text.js';
import type { Trail } from './trail.js';
import { isMapping, string, type SketchEntry, type UnknownValue, type Value } from './value.js';

// One key that is optional or unknown makes a whole map unknown to Terraform. What the other keys hold is still clear.

export function withSketch(map: UnknownValue, entries: readonly SketchEntry[]): UnknownValue {
  return { ...map, sketch: { entries, trail: map.trail } };
}

export function sketchOf(value: Value): readonly SketchEntry[] | undefined {
  return value.kind === 'unknown' && value.sketch && isAsNoted(value, value.sketch) ? value.sketch.entries : undefined;
}

/** What a map has since gained or lost as a whole, other than a mark that is put on it, is not in the entries that were noted for it. */
export function isAsNoted({ trail: now }: UnknownValue, { trail: then }: { readonly trail: Trail }): boolean {
  // A secret's way grows as the map is handed on.
  const hasSameSecrets =
    now.secrets.length === then.secrets.length &&
    now.secrets.every(({ source }, at) => source === then.secrets[at]?.source);
  const keepsMark = now.marks.sensitive || !then.marks.sensitive;
  return now.origins === then.origins && now.doubts === then.doubts && hasSameSecrets && keepsMark;
}

/** Of a known map, or a sketched one. */
export function entriesOf(value: Value): readonly SketchEntry[] | undefined {
  return isMapping(value)
    ? sortedEntries(value).map(([key, item]) => ({ key: string(key), item, sure: true }))
    : sketchOf(value);
}

const positionsByKey = once((entries: readonly SketchEntry[]) =>
  groupBy(entries.keys(), (at) => {
    const key = entries[at]?.key;
    return key?.kind === 'string' ? key.value : undefined;
  }),
);

/** What may stand under a key, and whether one of those surely does. */
export function itemsUnder(entries: readonly SketchEntry[], key: Value): { items: Value[]; sure: boolean } {
  const byKey = positionsByKey(entries);
  const positions =
    key.kind === 'string' ? [...(byKey.get(key.value) ?? []), ...(byKey.get(undefined) ?? [])] : [...entries.keys()];
  const items: Value[] = [];
  for (const at of positions.sort((a, b) => b - a)) {
    const entry = entries[at] as SketchEntry;
    const isSame = equals(entry.key, key);
    if (isSame !== false) items.push(entry.item);
    if (isSame && entry.sure) return { items, sure: true };
  }
  return { items, sure: false };
}

/** Whether reading a key cannot fail, although the map is unknown. */
export function surelyHas(map: Value, key: Value): boolean {
  const entries = sketchOf(map);
  return entries !== undefined && itemsUnder(entries, key).sure;
}
