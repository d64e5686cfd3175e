import { isDeepStrictEqual } from 'node:util';
import { appendTo, groupBy, once } from '../../base/collections.js';
import { child } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import type { Trace } from '../../trace/model.js';
import { applyChanges } from '../changes.js';
import type { RuleContext } from '../context.js';
import { ForeseenRows, predecessorsIn } from './changed-rows.js';
import { extentOf } from './companions.js';
import { occupantsOf } from './families.js';
import { foresee, targetsOf, type Predecessors } from './foresee.js';
import { placeOf } from './modules.js';
import { positionalAttributes } from './positional.js';
import { repeatOf } from './repeats.js';
import { findShifts, type Shift } from './shifts.js';

/** Shifts that have one fix: moving some of them without the others would mix up what belongs to which row. */
export interface ShiftGroup {
  /** By each shift as it was found: the same with the indexes that the whole group bears out. */
  readonly shifts: ReadonlyMap<Shift, Shift>;
  /** By the address of a family: the attributes that no move can keep. */
  readonly positional: ReadonlyMap<string, readonly string[]>;
  /** Instances that the plan leaves alone, but that take a row by its position and would change with the moves. */
  readonly disturbed: readonly Resource[];
}

export function groupShifts(context: RuleContext): ShiftGroup[] {
  const { trace } = context;
  const found = findShifts(context);
  if (found.length === 0) return [];
  const agreed = reconciled(trace, found);
  const predecessors = predecessorsOf([...agreed.values()]);
  const moving = new Set(found.map(({ family }) => family.address));
  const owners = new Map(found.flatMap((shift) => occupantsOf(shift.family).map((resource) => [resource, shift])));
  const shiftsBehind = (resource: Resource): Shift[] =>
    targetsOf(trace, resource).flatMap((target) => owners.get(target) ?? []);

  const positional = new Map(
    [...agreed].map(([shift, own]) => [shift, positionalAttributes(trace, own, moving, predecessors)]),
  );
  const disturbed = new Map<Shift, Resource[]>();
  for (const resource of trace.plan.resources) {
    if (owners.has(resource) || !isDisturbed(trace, resource, predecessors)) continue;
    for (const shift of new Set(shiftsBehind(resource))) appendTo(disturbed, shift, resource);
  }

  const groups = new Unions<Shift>();
  const blockOf = ({ family }: Shift): string => {
    const { module, block } = placeOf(trace, family.address);
    return module.config?.files.length ? `${module.config.directory}\0${block}` : family.address;
  };
  for (const same of groupBy(found, blockOf).values()) groups.join(same);
  for (const shift of found)
    groups.join([shift, shift.leader ?? shift, ...occupantsOf(shift.family).flatMap(shiftsBehind)]);
  // Blocks over one list are rekeyed in one go. Those that cannot be must not hold back the others.
  const hindered = new Set(
    found.filter((shift) => positional.get(shift)?.length || disturbed.has(shift)).map((shift) => groups.rootOf(shift)),
  );
  const free = found.filter((shift) => !hindered.has(groups.rootOf(shift)));
  for (const same of groupBy(free, (shift) => listOf(trace, shift)).values()) groups.join(same);

  return [...groupBy(found, (shift) => groups.rootOf(shift)).values()].map((shifts) => ({
    shifts: new Map(shifts.map((shift) => [shift, agreed.get(shift) ?? shift])),
    positional: new Map(
      shifts
        .map((shift) => [shift.family.address, positional.get(shift) ?? []] as const)
        .filter(([, names]) => names.length > 0),
    ),
    disturbed: [...new Set(shifts.flatMap((shift) => disturbed.get(shift) ?? []))],
  }));
}

/** Equal for the shifts that one edit of the source would rekey, in whichever instance of the module. */
export function listOf(trace: Trace, { family }: Shift): string {
  const { module, block } = placeOf(trace, family.address);
  if (!module.config?.files.length) return family.address;
  return `${module.config.directory}\0${repeatOf(module.config, block)?.over ?? block}`;
}

class Unions<Item> {
  private readonly parents = new Map<Item, Item>();

  rootOf(item: Item): Item {
    let root = item;
    for (let parent; (parent = this.parents.get(root)) !== undefined;) root = parent;
    return root;
  }

  join(items: readonly Item[]): void {
    const [root, ...others] = new Set(items.map((item) => this.rootOf(item)));
    for (const other of others) this.parents.set(other, root as Item);
  }
}

/** A block that uses only some columns may take an edited row for a new one, or one row for its twin. Its siblings know better. */
function reconciled(trace: Trace, shifts: readonly Shift[]): Map<Shift, Shift> {
  const result = new Map(shifts.map((shift) => [shift, shift]));
  const predecessors = predecessorsOf(shifts);
  const rowsKey = (shift: Shift): string =>
    `${placeOf(trace, shift.family.address).module.prefix}\0${listOf(trace, shift)}\0${extentOf(shift.family)}`;
  for (const siblings of groupBy(shifts, rowsKey).values()) {
    if (siblings.every(({ newIndexes }) => isDeepStrictEqual(newIndexes, siblings[0]?.newIndexes))) continue;
    const witnesses = siblings
      .filter(({ isCompanion, leader }) => !isCompanion && !leader)
      .map((shift) => {
        const foreseen = new ForeseenRows(trace, shift.family, predecessors);
        const intact = [...shift.newIndexes].filter(([from, to]) => foreseen.changes(from, to).length === 0);
        return { foreseen, intact: new Set(intact.map(([, to]) => to)) };
      });
    const spoiled = ({ newIndexes }: Shift): number =>
      witnesses.flatMap(({ foreseen, intact }) =>
        [...newIndexes].filter(([from, to]) => intact.has(to) && foreseen.changes(from, to).length > 0),
      ).length;
    const [best] = siblings.toSorted((a, b) => spoiled(a) - spoiled(b) || b.newIndexes.size - a.newIndexes.size);
    if (!best || spoiled(best) > 0) continue;
    const { newIndexes, removed, inserted } = best;
    for (const shift of siblings) result.set(shift, { ...shift, newIndexes, removed, inserted });
  }
  return result;
}

function predecessorsOf(shifts: readonly Shift[]): Predecessors {
  return new Map(shifts.flatMap(({ family, newIndexes }) => [...predecessorsIn(family, newIndexes)]));
}

function isDisturbed(trace: Trace, resource: Resource, predecessors: Predecessors): boolean {
  const { mode, before, after, destroys, address } = resource;
  const instance = mode === 'managed' && before && after && !destroys ? trace.instance(address) : undefined;
  if (!instance || !targetsOf(trace, resource).some((target) => predecessors.has(target))) return false;
  const [moved, unmoved] = [foresee(instance, predecessors), foresee(instance, identityOn(predecessors))];
  return instance
    .argumentNames()
    .some(
      (name) =>
        !applyChanges(trace.plan, resource, [name]) && !isDeepStrictEqual(child(moved, name), child(unmoved, name)),
    );
}

const identityOn = once(
  (predecessors: Predecessors): Predecessors =>
    new Map([...predecessors.keys()].map((resource) => [resource, resource])),
);
