import type { Path } from '../../base/path.js';
import { LazyEntries } from './lazy-entries.js';
import {
  embedded,
  joinMarks,
  joinTrails,
  NO_MARKS,
  NO_TRAIL,
  observed,
  uncertain,
  type Doubt,
  type Marks,
  type Trail,
} from './trail.js';
import { isMapping, isSequence, unknown, type Mapping, type Sequence, type UnknownValue, type Value } from './value.js';

const WALKED_AGAIN = 8;

export function withTrail<Kind extends Value>(value: Kind, trail: Trail): Kind {
  return trail === value.trail ? value : { ...value, trail };
}

export function withMarks<Kind extends Value>(value: Kind, marks: Marks): Kind {
  const joined = joinMarks(value.trail.marks, marks);
  return joined === value.trail.marks ? value : { ...value, trail: { ...value.trail, marks: joined } };
}

export function withoutMarks(value: Value): Value {
  if (deepTrail(value).marks === NO_MARKS) return value;
  const trail = { ...value.trail, marks: NO_MARKS };
  if (isSequence(value)) return { ...value, trail, items: value.items.map(withoutMarks) };
  if (!isMapping(value)) return { ...value, trail };
  return { ...value, trail, entries: new Map([...value.entries].map(([key, item]) => [key, withoutMarks(item)])) };
}

export function childrenOf(value: Value): readonly Value[] {
  if (isSequence(value)) return value.items;
  return isMapping(value) ? [...value.entries.values()] : [];
}

/**
 * Remembers what was computed from the contents of a collection, so that a huge local that every instance reads is
 * walked once. The result must not depend on the collection's own trail or row, which vary around the same contents.
 */
export function remembering<Result>(
  compute: (collection: Sequence | Mapping) => Result,
): (collection: Sequence | Mapping) => Result {
  const results: Partial<Record<Value['kind'], WeakMap<object, Result>>> = {};
  return (collection) => {
    const contents = isSequence(collection) ? collection.items : collection.entries;
    if (isSmallAndFlat(contents)) return compute(collection);
    const known = (results[collection.kind] ??= new WeakMap());
    if (!known.has(contents)) known.set(contents, compute(collection));
    return known.get(contents) as Result;
  };
}

function isSmallAndFlat(contents: Sequence['items'] | Mapping['entries']): boolean {
  if (contents instanceof LazyEntries || ('size' in contents ? contents.size : contents.length) > WALKED_AGAIN)
    return false;
  for (const item of contents.values()) if (isSequence(item) || isMapping(item)) return false;
  return true;
}

const trailOfContents = remembering((collection) => joinTrails(childrenOf(collection).map(deepTrail)));
const contentsAreKnown = remembering((collection) => childrenOf(collection).every(isWhollyKnown));

/** The trails of a value and of everything in it. */
export function deepTrail(value: Value): Trail {
  if (!isSequence(value) && !isMapping(value)) return value.trail;
  return value.trail === NO_TRAIL ? trailOfContents(value) : joinTrails([value.trail, trailOfContents(value)]);
}

export function isWhollyKnown(value: Value): boolean {
  if (isSequence(value)) return !value.shuffled && contentsAreKnown(value);
  return isMapping(value) ? contentsAreKnown(value) : value.kind !== 'unknown';
}

/** The trail of a string that has these values written into it. */
export function embedding(inputs: readonly Value[]): Trail {
  return embedded(joinTrails(inputs.map(deepTrail)));
}

/** The trail of a test, length or digest of these values. */
export function observing(inputs: readonly Value[]): Trail {
  return joinTrails(inputs.map((input) => observed(deepTrail(input))));
}

/** An unknown value that may hold any of the inputs. Give a doubt when the trace, not the plan, is what falls short. */
export function opaque(inputs: readonly Value[], doubt?: Doubt): UnknownValue {
  const trail = uncertain(embedding(inputs));
  return unknown(doubt ? joinTrails([{ ...NO_TRAIL, doubts: [doubt] }, trail]) : trail);
}

/** Rebuilds a value with each leaf changed, and keeps every part in which nothing changes. */
export function mapLeaves(value: Value, change: (leaf: Value) => Value): Value {
  if (isSequence(value)) {
    const items = value.items.map((item) => mapLeaves(item, change));
    return items.every((item, index) => item === value.items[index]) ? value : { ...value, items };
  }
  if (isMapping(value)) {
    const entries = new Map([...value.entries].map(([key, item]) => [key, mapLeaves(item, change)]));
    return [...entries].every(([key, item]) => item === value.entries.get(key)) ? value : { ...value, entries };
  }
  return change(value);
}

/** Calls `visit` for each leaf, with the marks of the collections around it added to its own. */
export function forEachLeaf(value: Value, visit: (leaf: Value, path: Path) => void, path: Path = []): void {
  const { marks } = value.trail;
  if (isSequence(value)) {
    for (const [index, item] of value.items.entries()) forEachLeaf(withMarks(item, marks), visit, [...path, index]);
  } else if (isMapping(value)) {
    for (const [key, item] of value.entries) forEachLeaf(withMarks(item, marks), visit, [...path, key]);
  } else {
    visit(value, path);
  }
}
