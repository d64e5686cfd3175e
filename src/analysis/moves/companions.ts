import { once } from '../../base/collections.js';
import type { Resource } from '../../plan/model.js';
import type { Trace } from '../../trace/model.js';
import { ForeseenRows, type NewIndexes } from './changed-rows.js';
import { indexesOf, type Family } from './families.js';
import { targetsOf, type Predecessors } from './foresee.js';
import { placeOf } from './modules.js';
import { repeatOf } from './repeats.js';

// Generated passwords, keys and addresses are alike in every argument, so a plan leaves them where they are while their
// rows slide away. Unless they move too, each row gets its neighbour's.

/** Equal for families that have the same indexes, both before and after the apply. */
export const extentOf = once(
  (family: Family) => `${indexesOf(family, 'before').join()}>${indexesOf(family, 'after').join()}`,
);

/** Whether a family without a shift of its own has an instance for each row of one that slides, and can move with it. */
export function goesAlong(
  trace: Trace,
  family: Family,
  leader: { readonly family: Family; readonly newIndexes: NewIndexes },
  predecessors: Predecessors,
): boolean {
  const isTied =
    isOverOneList(trace, family, leader.family) ||
    refersByRow(trace, family, leader.family) ||
    refersByRow(trace, leader.family, family);
  if (!isTied) return false;
  const foreseen = new ForeseenRows(trace, family, predecessors);
  const changing = [...leader.newIndexes].flatMap(([from, to]) =>
    from === to ? [] : foreseen.changes(from, to).filter((path) => foreseen.staysBehind(from, to, path)),
  );
  return changing.length === 0;
}

/** Two blocks that only have one number as their `count` may have nothing else in common. */
export function isOverOneList(trace: Trace, a: Family, b: Family): boolean {
  const [one, other] = [placeOf(trace, a.address), placeOf(trace, b.address)];
  if (one.module !== other.module) return false;
  const [first, second] = [one, other].map(({ module, block }) => repeatOf(module.config, block));
  return first !== undefined && first.over === second?.over && !first.limit;
}

/** Whether rows refer to the other family's instance at their own index, and none to another. */
function refersByRow(trace: Trace, family: Family, other: Family): boolean {
  const indexes = indexByResource(other);
  const rows = indexesOf(family, 'after');
  const references = rows.flatMap((index) => {
    const targets = family.slots.get(index)?.flatMap(({ resource }) => targetsOf(trace, resource)) ?? [];
    return [...new Set(targets.flatMap((target) => indexes.get(target) ?? []))].map((at) => at === index);
  });
  return references.length >= Math.min(2, rows.length) && references.every(Boolean);
}

const indexByResource = once(
  ({ slots }: Family) =>
    new Map([...slots].flatMap(([index, slot]) => slot.map(({ resource }): [Resource, number] => [resource, index]))),
);
