import { groupBy, lazy } from '../../base/collections.js';
import type { JsonObject } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { perPlan, type RuleContext } from '../context.js';
import { align } from './align.js';
import { plannedValues, stringsIn } from './facts.js';
import {
  changedAttributes,
  familiesOf,
  hasIndex,
  isRewritten,
  isTouched,
  occupantsOf,
  rowsOf,
  type Family,
} from './families.js';
import { feedFinder } from './feeds.js';
import { foresee, targetsOf, type Predecessors } from './foresee.js';
import { confirmShift } from './verdict.js';

export interface Shift {
  readonly family: Family;
  /** The planned index of each old row that lives on, unshifted ones too, in the old order. */
  readonly newIndexes: ReadonlyMap<number, number>;
  /** Old indexes. */
  readonly removed: readonly number[];
  /** Planned indexes. */
  readonly inserted: readonly number[];
  /** The paths whose values go with the row. */
  readonly moving: ReadonlySet<string>;
  /** The attributes that go by the index, not by the row. */
  readonly positional: readonly string[];
  /** The shift that this one was recognised by, through its references. */
  readonly leader: Shift | undefined;
}

/** Every `count` whose instances slide, each after those that it follows. */
export const findShifts = perPlan((context): readonly Shift[] => {
  const { resources } = context.trace.plan;
  if (!resources.some((resource) => resource.action !== 'no-op' && resource.before && hasIndex(resource))) return [];

  const shifts: Shift[] = [];
  const shiftOf = new Map<Resource, Shift>();
  const predecessors = new Map<Resource, Resource | null>();
  const open = new Set(familiesOf(resources));
  const examine = (family: Family, leader?: Shift): Shift[] => {
    // What is counted inside a module that slides goes along with it.
    const outer = occupantsOf(family).flatMap((resource) => shiftOf.get(resource) ?? [])[0];
    if (outer && family.address.startsWith(`${outer.family.address}[`)) return [];

    const shift = analyse(context, family, leader && { leader, predecessors });
    if (!shift) return [];
    shifts.push(shift);
    open.delete(family);
    for (const resource of displaced(shift)) shiftOf.set(resource, shift);
    for (const [resource, predecessor] of predecessorsIn(shift)) predecessors.set(resource, predecessor);
    return [shift];
  };
  const leaderOf = (family: Family): Shift | undefined => {
    const targets = occupantsOf(family).flatMap((resource) => targetsOf(context.trace, resource));
    return targets.flatMap((target) => shiftOf.get(target) ?? [])[0];
  };

  const holders = lazy(() => holdersByValue(open));
  const changing = [...open].filter((family) => [...family.slots.values()].filter(isTouched).length > 1);
  for (let found = changing.flatMap((family) => examine(family)); found.length > 0 && open.size > 0;) {
    const values = new Set(found.flatMap(distinguishingValues));
    const holding = new Set([...values].flatMap((value) => [...(holders().get(value) ?? [])]));
    found = [...new Set([...holding, ...changing])]
      .sort((a, b) => a.address.length - b.address.length)
      .flatMap((family) => {
        const leader = open.has(family) ? leaderOf(family) : undefined;
        return leader ? examine(family, leader) : [];
      });
  }
  return shifts;
});

/** The instances whose changes `binding/index-shift` accounts for. */
export const shiftedAddresses = perPlan(
  (context): ReadonlySet<string> =>
    new Set(
      findShifts(context)
        .flatMap(displaced)
        .map(({ address }) => address),
    ),
);

function analyse(
  context: RuleContext,
  family: Family,
  following: { leader: Shift; predecessors: Predecessors } | undefined,
): Shift | undefined {
  if (!following && ![...family.slots.values()].some(isRewritten)) return undefined;
  const planned = new Map<Resource, JsonObject>();
  for (const resource of occupantsOf(family)) {
    if (!resource.after) continue;
    const instance = following && context.trace.instance(resource.address);
    if (instance) planned.set(resource, foresee(instance, following.predecessors));
    else planned.set(resource, resource.action === 'no-op' ? resource.after : plannedValues(resource));
  }
  const changed = changedAttributes(family, planned);
  if (changed.size === 0) return undefined;

  const feedOf = feedFinder(context.trace, family);
  const alignment = align(rowsOf(family, planned, changed), (path) => feedOf(path)?.indexed ?? true);
  if (alignment.slides.length === 0) return undefined;

  const rows = rowsOf(family, planned);
  const counted = context.trace.block(family.address)?.repeatedOver ?? [];
  const confirmed = confirmShift({ family, rows, alignment, feedOf, counted, follows: following !== undefined });
  if (!confirmed) return undefined;

  const pairs = [...alignment.oldIndexes].map(([to, from]) => [from, to] as const);
  const newIndexes = new Map(pairs.sort(([a], [b]) => a - b));
  return {
    family,
    newIndexes,
    removed: [...rows.old.keys()].filter((index) => !newIndexes.has(index)),
    inserted: [...rows.planned.keys()].filter((index) => !alignment.oldIndexes.has(index)),
    moving: alignment.moving,
    positional: confirmed.positional,
    leader: following?.leader,
  };
}

/** Whether the plan rebuilds or rewrites anything for it. A dependant of rows that slide in place may not change. */
export function isHarmful({ family, newIndexes }: Shift): boolean {
  return [...family.slots].some(([index, slot]) => newIndexes.get(index) !== index && isRewritten(slot));
}

function displaced({ family, newIndexes }: Shift): Resource[] {
  return [...family.slots].flatMap(([index, slot]) =>
    newIndexes.get(index) === index ? [] : slot.map(({ resource }) => resource),
  );
}

function* predecessorsIn({ family, newIndexes, inserted }: Shift): Iterable<[Resource, Resource | null]> {
  for (const index of inserted) for (const { resource } of family.slots.get(index) ?? []) yield [resource, null];
  for (const [from, to] of newIndexes) {
    if (from === to) continue;
    const old = new Map(family.slots.get(from)?.map(({ rest, resource }) => [rest, resource]));
    for (const { rest, resource } of family.slots.get(to) ?? []) yield [resource, old.get(rest) ?? null];
  }
}

/** The strings, such as ids, by which something could refer to just one of the rows. */
function distinguishingValues(shift: Shift): string[] {
  const values = displaced(shift).flatMap(({ before }) => [...new Set(stringsIn(before))]);
  return [...groupBy(values, (value) => value)].flatMap(([value, copies]) => (copies.length === 1 ? [value] : []));
}

/** The families whose state holds each string, so that only those that can follow a shift are traced. */
function holdersByValue(families: Iterable<Family>): Map<string, Set<Family>> {
  const holders = new Map<string, Set<Family>>();
  for (const family of families) {
    for (const text of occupantsOf(family).flatMap(({ before }) => stringsIn(before))) {
      holders.set(text, (holders.get(text) ?? new Set()).add(family));
    }
  }
  return holders;
}
