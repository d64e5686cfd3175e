import type { Path } from '../../base/path.js';
import type { Span } from '../../base/span.js';
import type { Resource } from '../../plan/model.js';

/** An attribute of an instance whose value was copied into another value. */
export interface Origin {
  readonly resource: Resource;
  readonly path: Path;
  /** False when it is one of several candidates, or went through something that the trace cannot follow. */
  readonly certain: boolean;
  /** The value is this attribute and nothing else, as opposed to a string with the attribute inside. */
  readonly whole: boolean;
  /** The value is some member of this attribute, an unknown collection, so whatever is taken from it comes from there too. */
  readonly member?: boolean;
  /** The attribute only handed the value on. It was born at another origin, so this one is no edge. */
  readonly carrier: boolean;
}

/** The way that a secret took, last step first. The step without a `previous` is where the secret starts. */
export interface SecretStep {
  /** Such as `var.db_password`, `module.db.local.url` or `random_password.admin.result`. */
  readonly name: string;
  readonly location: Span | undefined;
  readonly previous: SecretStep | undefined;
  /** The name of the first step. A value keeps one way for each source. */
  readonly source: string;
}

/** Why the trace could not compute a value. Unlike a value that is unknown until apply, it may then be anything. */
export interface Doubt {
  /** Completes "because …". Built from names, never from values. */
  readonly reason: string;
  readonly location: Span | undefined;
}

/** A marked argument met an operation that panics on some releases. */
export interface Hazard {
  /** The id of a row in the table of panics. */
  readonly panic: string;
  readonly location: Span | undefined;
}

/** What spreads from a collection to whatever is taken from it, and from an operand to any result. */
export interface Marks {
  readonly sensitive: boolean;
  /** Would be marked by the releases before 0.15.4, whose functions marked a result for a mark anywhere in an argument. */
  readonly sensitiveOnOldReleases: boolean;
  readonly hazards: readonly Hazard[];
}

/** What a value remembers. Origins, secrets and doubts stand on leaves only; marks on any node. */
export interface Trail {
  readonly origins: readonly Origin[];
  readonly secrets: readonly SecretStep[];
  readonly doubts: readonly Doubt[];
  readonly marks: Marks;
}

const NONE: readonly never[] = [];
export const NO_MARKS: Marks = { sensitive: false, sensitiveOnOldReleases: false, hazards: NONE };
export const SENSITIVE: Marks = { sensitive: true, sensitiveOnOldReleases: true, hazards: NONE };
export const NO_TRAIL: Trail = { origins: NONE, secrets: NONE, doubts: NONE, marks: NO_MARKS };

const MOST_DOUBTS = 3;
const WORTH_REMEMBERING = 8;

export function joinMarks(a: Marks, b: Marks): Marks {
  if (a === b || b === NO_MARKS) return a;
  if (a === NO_MARKS) return b;
  return {
    sensitive: a.sensitive || b.sensitive,
    sensitiveOnOldReleases: a.sensitiveOnOldReleases || b.sensitiveOnOldReleases,
    hazards: [...new Set([...a.hazards, ...b.hazards])],
  };
}

/** Everything that the trails hold, each thing once. Linear, so pass all of them at once rather than folding. */
export function joinTrails(trails: readonly Trail[]): Trail {
  const filled = trails.filter((trail) => trail !== NO_TRAIL);
  if (filled.length < 2) return filled[0] ?? NO_TRAIL;
  const distinct = [...new Set(filled)];
  return {
    origins: joinLists(
      distinct.map((trail) => trail.origins),
      originKey,
      (kept) => !kept.certain,
    ),
    secrets: joinLists(
      distinct.map((trail) => trail.secrets),
      (step) => step.source,
    ),
    doubts: joinLists(
      distinct.map((trail) => trail.doubts),
      (doubt) => doubt,
    ).slice(0, MOST_DOUBTS),
    marks: distinct.reduce((marks, trail) => joinMarks(marks, trail.marks), NO_MARKS),
  };
}

/** A list that nothing is added to stays the same object, so that what is remembered of it still applies. */
function joinLists<Item>(
  lists: readonly (readonly Item[])[],
  keyOf: (item: Item) => unknown,
  givesWay?: (kept: Item) => boolean,
): readonly Item[] {
  const first = lists.find((list) => list.length > 0) ?? NONE;
  if (lists.every((list) => list === first || list.length === 0)) return first;
  const items = new Map<unknown, Item>();
  for (const list of new Set(lists)) {
    for (const item of list) {
      const key = keyOf(item);
      const kept = items.get(key);
      if (kept === undefined || givesWay?.(kept)) items.set(key, item);
    }
  }
  return [...items.values()];
}

export function originKey(origin: Origin): string {
  return `${origin.resource.address}\0${origin.path.join('\0')}`;
}

/**
 * Applies a change to each origin of a trail; undefined drops it. Results for long lists are remembered, because every
 * instance may read one value that has an origin in every other.
 */
export function changingOrigins(change: (origin: Origin) => Origin | undefined): (trail: Trail) => Trail {
  const results = new WeakMap<readonly Origin[], readonly Origin[]>();
  return (trail) => {
    const { origins } = trail;
    if (origins.length === 0) return trail;
    let changed = results.get(origins);
    if (!changed) {
      changed = origins.map(change).filter((origin) => origin !== undefined);
      if (changed.length === origins.length && changed.every((origin, index) => origin === origins[index]))
        changed = origins;
      if (origins.length >= WORTH_REMEMBERING) results.set(origins, changed);
    }
    return changed === origins ? trail : { ...trail, origins: changed };
  };
}

/** For a value that has the trail's value inside it. */
export const embedded = changingOrigins((origin) =>
  origin.whole || origin.member ? { ...origin, whole: false, member: false } : origin,
);

/** For a value that may or may not come from the trail's value. */
export const uncertain = changingOrigins((origin) => (origin.certain ? { ...origin, certain: false } : origin));

/** For a test, length or digest, which copies nothing: it is no edge and no secret, but it stays marked. */
export function observed(trail: Trail): Trail {
  if (trail.marks === NO_MARKS && trail.doubts.length === 0) return NO_TRAIL;
  return { ...NO_TRAIL, doubts: trail.doubts, marks: trail.marks };
}
