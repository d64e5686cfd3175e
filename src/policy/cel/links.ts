import { applyChanges } from '../../analysis/changes.js';
import { whyOpen } from '../../analysis/references/pointers.js';
import { Referrers, referrersThrough } from '../../analysis/references/referrers.js';
import { placesAt } from '../../analysis/sets/fields.js';
import { appendTo, lazy, remembered } from '../../base/collections.js';
import { rootOf } from '../../base/path.js';
import { suggestsType } from '../../providers/identity.js';
import type { Instance, Reference, Trace } from '../../trace/model.js';
import { deepTrail, forEachLeaf } from '../../trace/values/derive.js';
import type { Doubt } from '../../trace/values/trail.js';
import type { Value } from '../../trace/values/value.js';
import { Undecided } from './values.js';

/** The instances at the other end of some references. */
export interface Links {
  readonly certain: readonly Instance[];
  readonly possible: readonly Instance[];
  /** Whether there may be others still. */
  readonly unbounded: boolean;
  /** Set unless `certain` is all of them. */
  readonly why: Undecided | undefined;
  readonly isChanged?: () => boolean;
}

const GIVE_SOURCE =
  'Refer to the instance by a key that is known during the plan. If tftether has only plan JSON, give it the saved plan.';

// An expression can compute the path that it asks for, so only the first step, which is checked to exist, is printed.
export function doubtful(instance: Instance, attribute: string, { reason, location }: Doubt): Undecided {
  return new Undecided(
    `${rootOf(attribute)} of ${instance.address} cannot be traced: ${reason}`,
    GIVE_SOURCE,
    undefined,
    location,
  );
}

function uncertain({ from, path, to }: Reference): Undecided {
  return new Undecided(`${String(path[0])} of ${from.address} may or may not point at ${to.address}`, GIVE_SOURCE);
}

export function valuesAlong(instance: Instance, attribute: string): Value[] {
  return placesAt((name) => instance.value(name), attribute).map(({ value }) => value);
}

function doubtAbout(instance: Instance, attribute: string): Undecided | undefined {
  const [doubt] = valuesAlong(instance, attribute).flatMap((value) => deepTrail(value).doubts);
  return doubt && doubtful(instance, attribute, doubt);
}

/** What an attribute points at. */
export function targetsOf(instance: Instance, attribute: string): Links {
  const references = meantTargets(instance.references(attribute));
  const certain = new Set(references.filter((reference) => reference.certain).map(({ to }) => to));
  const open = references.filter(({ to }) => !certain.has(to));
  const doubt = doubtAbout(instance, attribute);
  return {
    certain: [...certain],
    possible: [...new Set(open.map(({ to }) => to))],
    unbounded: doubt !== undefined,
    why: doubt ?? (open[0] && uncertain(open[0])),
  };
}

/**
 * Where each value is born, as in the graph. But `bucket = aws_s3_bucket.b.bucket` means that bucket even where its
 * name is built from a random suffix, so a resource that hands on the whole value wins over the parts of it.
 */
function meantTargets(references: readonly Reference[]): Reference[] {
  const byPath = new Map<string, Reference[]>();
  for (const reference of references) appendTo(byPath, JSON.stringify(reference.path), reference);
  return [...byPath.values()].flatMap((group) => {
    const births = group.filter(({ carrier }) => !carrier);
    if (births.some(({ whole }) => whole)) return births;
    const named = group.filter(
      ({ whole, to }) => whole && to.resource.mode === 'managed' && to.resource.type !== 'terraform_data',
    );
    return named.length > 0 ? named : births;
  });
}

/** Listing more for each target would be quadratic. */
const MOST_UNTRACED_LISTED = 100;
const untracedByIndex = new WeakMap<Referrers, Map<string, Map<Instance, Undecided>>>();

/** The surviving instances that point at this one. `from` is `TYPE` or `TYPE.ATTRIBUTE`. */
export function referrersOf(instance: Instance, from: string, trace: Trace): Links {
  const { type } = instance.resource;
  const index = referrersThrough(trace, from);
  const doubts = remembered(untracedByIndex, index, type, () => untracedAmong(index, type));
  const references = index.pointingAt(instance);
  const certain = new Set(references.filter((reference) => reference.certain).map((reference) => reference.from));
  const open = references.filter((reference) => !certain.has(reference.from));
  const unbounded = doubts.size > MOST_UNTRACED_LISTED;
  const untraced = unbounded ? [] : [...doubts.keys()].filter((other) => !certain.has(other));
  const [suspect] = unbounded ? doubts.keys() : untraced;
  const changes = ({ from, path }: Reference): boolean => applyChanges(trace.plan, from.resource, [String(path[0])]);
  return {
    certain: [...certain],
    possible: [...new Set([...open.map((reference) => reference.from), ...untraced])],
    unbounded,
    why: open[0] ? uncertain(open[0]) : suspect && doubts.get(suspect),
    isChanged: lazy(() => references.some(changes) || index.releasing(instance).length > 0),
  };
}

/** Those that could point at any instance of the target's type. */
function untracedAmong({ attribute, survivors }: Referrers, targetType: string): Map<Instance, Undecided> {
  const untraced = new Map<Instance, Undecided>();
  for (const instance of survivors) {
    const { before, after } = instance.resource;
    const names = new Set([...Object.keys({ ...before, ...after }), ...instance.argumentNames()]);
    for (const name of attribute === undefined ? names : [rootOf(attribute)].filter((first) => names.has(first))) {
      // Where no attribute is named, a password that is unknown must not count as a possible pointer.
      const mayPoint = attribute !== undefined || suggestsType(name, targetType);
      const path = attribute ?? name;
      const why = doubtAbout(instance, path) ?? (mayPoint ? unsettled(instance, path, targetType) : undefined);
      if (why) untraced.set(instance, why);
    }
  }
  return untraced;
}

/** For an argument that only the apply will fill, perhaps with the id of any instance of a type. */
function unsettled(instance: Instance, attribute: string, targetType: string): Undecided | undefined {
  if ((instance.argument(rootOf(attribute))?.kind ?? 'null') === 'null') return undefined;
  let reason: string | undefined;
  for (const value of valuesAlong(instance, attribute)) {
    forEachLeaf(value, (leaf) => {
      if (leaf.kind === 'unknown') reason ??= whyOpen(leaf, targetType);
    });
  }
  if (reason === undefined) return undefined;
  const because = `${rootOf(attribute)} of ${instance.address} may point at any ${targetType}: ${reason}`;
  return new Undecided(because, 'Refer to the instance itself, or check again after the apply.');
}
