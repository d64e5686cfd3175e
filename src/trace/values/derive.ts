import type { Path } from '../../base/json.js';
import { embedded, joinMarks, joinTrails, NO_TRAIL, observed, uncertain } from './trail.js';
import type { Doubt, Marks, Trail } from './trail.js';
import { isMapping, isSequence, unknown, type UnknownValue, type Value } from './value.js';

export function withTrail<Kind extends Value>(value: Kind, trail: Trail): Kind {
  return trail === value.trail ? value : { ...value, trail };
}

export function withMarks<Kind extends Value>(value: Kind, marks: Marks): Kind {
  const joined = joinMarks(value.trail.marks, marks);
  return joined === value.trail.marks ? value : { ...value, trail: { ...value.trail, marks: joined } };
}

export function childrenOf(value: Value): readonly Value[] {
  if (isSequence(value)) return value.items;
  return isMapping(value) ? [...value.entries.values()] : [];
}

// Remembered, so that a huge local that every instance reads is walked once.
const deepTrails = new WeakMap<Value, Trail>();
const whollyKnown = new WeakMap<Value, boolean>();

/** The trails of a value and of everything in it. */
export function deepTrail(value: Value): Trail {
  if (!isSequence(value) && !isMapping(value)) return value.trail;
  let trail = deepTrails.get(value);
  if (!trail) deepTrails.set(value, (trail = joinTrails([value.trail, ...childrenOf(value).map(deepTrail)])));
  return trail;
}

export function isWhollyKnown(value: Value): boolean {
  if (isSequence(value) && value.shuffled) return false;
  if (!isSequence(value) && !isMapping(value)) return value.kind !== 'unknown';
  let known = whollyKnown.get(value);
  if (known === undefined) whollyKnown.set(value, (known = childrenOf(value).every(isWhollyKnown)));
  return known;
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
