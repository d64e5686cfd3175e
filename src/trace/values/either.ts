import { kept, lazy } from '../../base/collections.js';
import { equals } from './compare.js';
import { deepTrail, withMarks } from './derive.js';
import { LazyEntries } from './lazy-entries.js';
import { entriesOf, itemsUnder, sketchOf, withSketch } from './sketches.js';
import { embedded, joinTrails, NO_TRAIL, observed, originKey, uncertain, type Origin, type Trail } from './trail.js';
import {
  isMapping,
  isSequence,
  mapping,
  sequence,
  string,
  unknown,
  type Sequence,
  type SketchEntry,
  type Value,
} from './value.js';

const MOST_SKETCHED = 8;

/**
 * One of the candidates, but the plan does not tell which. What they agree on stays known, and an origin stays certain
 * only if each has it. `cause` is the trail of the unknown value that decides.
 */
export function eitherOf(candidates: readonly Value[], cause: Trail = NO_TRAIL): Value {
  const distinct = [...new Set(candidates)];
  const [first] = distinct;
  const reason = observed(cause);
  if (!first) return unknown(reason);
  if (distinct.length === 1) return withMarks(first, reason.marks);
  const alike = alikeCollection(first, distinct, { ...NO_TRAIL, doubts: reason.doubts });
  if (alike) return withMarks(alike, joinTrails([reason, ...distinct.map((value) => value.trail)]).marks);

  const trail = joinTrails([commonTrail(distinct), reason]);
  const isLeaf = !isSequence(first) && !isMapping(first);
  if (isLeaf && distinct.every((value) => equals(value, first))) return { ...first, trail };
  const value = unknown(trail, distinct.every(isPresent));
  const sketches = distinct.length > MOST_SKETCHED ? [undefined] : distinct.map(entriesOf);
  return sketches.every((entries) => entries !== undefined)
    ? withSketch(value, eitherEntries(sketches, reason))
    : value;
}

/** A key is sure if each candidate surely has it. */
function eitherEntries(sketches: readonly (readonly SketchEntry[])[], cause: Trail): SketchEntry[] {
  const all = sketches.flat();
  const keys = new Set(all.flatMap(({ key }) => (key.kind === 'string' ? key.value : [])));
  const known = Array.from(keys, (name) => {
    const found = sketches.map((entries) => itemsUnder(entries, string(name)));
    return {
      key: string(name),
      item: eitherOf(
        found.flatMap(({ items }) => items),
        cause,
      ),
      sure: found.every(({ sure }) => sure),
    };
  });
  return [...all.filter(({ key }) => key.kind !== 'string').map((entry) => ({ ...entry, sure: false })), ...known];
}

function isPresent(value: Value): boolean {
  if (value.kind === 'unknown') return value.present;
  if (value.kind === 'number') return value.value >= 1;
  return value.kind === 'string' && value.value !== '';
}

/** Candidates of one shape are merged member by member, so that taking one member leaves the others' trails behind. */
function alikeCollection(first: Value, candidates: readonly Value[], cause: Trail): Value | undefined {
  if (isSequence(first) && candidates.every(isSequence)) {
    if (candidates.some((other) => other.items.length !== first.items.length || other.shuffled)) return undefined;
    const column = (index: number): Value[] => candidates.flatMap((other) => other.items[index] ?? []);
    return sequence(
      first.kind,
      first.items.map((_, index) => eitherOf(column(index), cause)),
    );
  }
  if (!isMapping(first) || !candidates.every(isMapping)) return undefined;
  const keys = [...first.entries.keys()];
  const alike = candidates.every(
    ({ entries }) => entries.size === keys.length && keys.every((key) => entries.has(key)),
  );
  if (!alike) return undefined;
  const member = (key: string): Value =>
    eitherOf(
      candidates.flatMap((other) => other.entries.get(key) ?? []),
      cause,
    );
  const members = new Map(keys.map((key) => [key, lazy(() => member(key))]));
  return mapping(
    first.kind,
    new LazyEntries(
      () => keys,
      (key) => members.get(key)?.(),
    ),
  );
}

function commonTrail(candidates: readonly Value[]): Trail {
  const trails = candidates.map((value) =>
    isSequence(value) || isMapping(value) ? embedded(deepTrail(value)) : value.trail,
  );
  const joined = joinTrails(trails);
  if (trails.some((trail) => trail.origins.length === 0) && trails.some((trail) => trail.origins === joined.origins)) {
    return uncertain(joined);
  }
  const tally = new Map<string, { origin: Origin; votes: number; whole: boolean }>();
  for (const trail of trails) {
    for (const origin of trail.origins) {
      const key = originKey(origin);
      const entry = tally.get(key) ?? { origin, votes: 0, whole: true };
      tally.set(key, entry);
      if (origin.certain) entry.votes++;
      entry.whole &&= origin.whole;
    }
  }
  const origins = [...tally.values()].map(({ origin, votes, whole }) => ({
    ...origin,
    whole,
    member: false,
    certain: votes >= trails.length,
  }));
  return { ...joined, origins };
}

/** A sketched map's entries for a loop: each known key once. */
export function distinctEntries(map: Value): SketchEntry[] | undefined {
  const entries = sketchOf(map);
  return entries && eitherEntries([entries], NO_TRAIL);
}

const anyItems = new WeakMap<Sequence['items'], Value>();

/** What may stand at any one position of the list. */
export function anyItem({ items }: Sequence): Value {
  return kept(anyItems, items, eitherOf);
}

/** The items by position: in a shuffled list, each may be any of them. */
export function byPosition(list: Sequence, start?: number, end?: number): readonly Value[] {
  const items = list.items.slice(start, end);
  return list.shuffled ? items.map(() => anyItem(list)) : items;
}
