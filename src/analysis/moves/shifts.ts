import { groupBy, lazy } from '../../base/collections.js';
import type { JsonObject } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { perPlan, type RuleContext } from '../context.js';
import { align } from './align.js';
import { predecessorsIn, type NewIndexes } from './changed-rows.js';
import { extentOf, goesAlong } from './companions.js';
import { plannedValues, stringsIn } from './facts.js';
import {
  changedAttributes,
  familiesOf,
  hasIndex,
  isRewritten,
  isTouched,
  nameTest,
  occupantsOf,
  rowsOf,
  splitPath,
  type Family,
} from './families.js';
import { countedOver, feedFinder } from './feeds.js';
import { foresee, targetsOf, type Predecessors } from './foresee.js';
import { isShift } from './verdict.js';

/** Where these differ in every row, they tell which row is which. Unlike names, they do not show that rows slide. */
const LABELS = /^(description|display_name|comment)$/;

export interface Shift {
  readonly family: Family;
  /** The planned index of each old row that lives on, unshifted ones too, in the old order. */
  readonly newIndexes: NewIndexes;
  /** Old indexes. */
  readonly removed: readonly number[];
  /** Planned indexes. */
  readonly inserted: readonly number[];
  /** The paths whose values go with the row. */
  readonly moving: ReadonlySet<string>;
  /** The shift that this one was recognised by, through its references. */
  readonly leader: Shift | undefined;
  /** Its own values show no shift. It only has an instance for each of its leader's rows. */
  readonly isCompanion: boolean;
}

/** Every `count` whose instances slide, each after those that it follows. */
export const findShifts = perPlan((context): readonly Shift[] => {
  const { resources } = context.trace.plan;
  if (!resources.some((resource) => resource.action !== 'no-op' && resource.before && hasIndex(resource))) return [];

  const shifts: Shift[] = [];
  const shiftOf = new Map<Resource, Shift>();
  const predecessors = new Map<Resource, Resource | null>();
  const open = new Set(familiesOf(context.trace.plan).filter(({ slots }) => slots.size > 1));
  const accept = (shift: Shift): Shift[] => {
    shifts.push(shift);
    open.delete(shift.family);
    for (const resource of displaced(shift)) shiftOf.set(resource, shift);
    for (const [resource, old] of predecessorsIn(shift.family, shift.newIndexes)) predecessors.set(resource, old);
    return [shift];
  };
  // What is counted inside a module that slides goes along with it.
  const isCarried = (family: Family): boolean =>
    occupantsOf(family).some((resource) =>
      family.address.startsWith(`${shiftOf.get(resource)?.family.address ?? '\0'}[`),
    );
  const examine = (family: Family, leader?: Shift): Shift[] => {
    const shift = isCarried(family) ? undefined : analyse(context, family, leader && { leader, predecessors });
    return shift ? accept(shift) : [];
  };
  const leaderOf = (family: Family): Shift | undefined => {
    const targets = occupantsOf(family).flatMap((resource) => targetsOf(context.trace, resource));
    return targets.flatMap((target) => shiftOf.get(target) ?? [])[0];
  };
  const companions = (): Shift[] => {
    const leaders = groupBy(shifts, ({ family }) => extentOf(family));
    return [...open].flatMap((family) => {
      const candidates = isCarried(family) ? [] : leaders.get(extentOf(family));
      const leader = candidates?.find((shift) => goesAlong(context.trace, family, shift, predecessors));
      return leader ? accept({ ...leader, family, moving: new Set(), leader, isCompanion: true }) : [];
    });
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
    if (found.length === 0) found = companions();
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
  const isName = nameTest(family);
  const alignment = align(
    rowsOf(family, planned, changed),
    (path) => feedOf(path)?.indexed ?? true,
    (path) => isName(path) || LABELS.test(splitPath(path).inner),
  );
  if (alignment.slides.length === 0) return undefined;

  const rows = rowsOf(family, planned);
  const counted = countedOver(context.trace, family);
  if (!isShift({ family, rows, alignment, feedOf, isName, counted, follows: following !== undefined }))
    return undefined;

  const pairs = [...alignment.oldIndexes].map(([to, from]) => [from, to] as const);
  const newIndexes = new Map(pairs.sort(([a], [b]) => a - b));
  return {
    family,
    newIndexes,
    removed: [...rows.old.keys()].filter((index) => !newIndexes.has(index)),
    inserted: [...rows.planned.keys()].filter((index) => !alignment.oldIndexes.has(index)),
    moving: alignment.moving,
    leader: following?.leader,
    isCompanion: false,
  };
}

/** Whether the plan rebuilds or rewrites anything for it. A dependant of rows that slide in place may not change. */
export function isHarmful({ family, newIndexes, isCompanion }: Shift): boolean {
  return (
    !isCompanion && [...family.slots].some(([index, slot]) => newIndexes.get(index) !== index && isRewritten(slot))
  );
}

/** The instances at each index that changes hands. */
export function displaced({ family, newIndexes }: Shift): Resource[] {
  return [...family.slots].flatMap(([index, slot]) =>
    newIndexes.get(index) === index ? [] : slot.map(({ resource }) => resource),
  );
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
