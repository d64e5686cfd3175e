import { groupBy } from '../../base/collections.js';
import type { JsonObject } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import type { Trace } from '../../trace/model.js';
import { isUnknownAt, type Facts } from './facts.js';
import { occupantsOf, rowsOf, type Family, type Rows } from './families.js';
import { feedFinder } from './feeds.js';
import { foresee, type Predecessors } from './foresee.js';

/** The planned index of each old row that lives on. */
export type NewIndexes = ReadonlyMap<number, number>;

/** A family's rows as they would be planned once the objects that they refer to are moved. */
export class ForeseenRows {
  readonly rows: Rows;
  private readonly feedOf: ReturnType<typeof feedFinder>;

  constructor(trace: Trace, family: Family, predecessors: Predecessors) {
    const planned = new Map<Resource, JsonObject>();
    for (const resource of occupantsOf(family)) {
      const instance = resource.after && trace.instance(resource.address);
      if (instance) planned.set(resource, foresee(instance, predecessors));
    }
    this.rows = rowsOf(family, planned);
    this.feedOf = feedFinder(trace, family);
  }

  /** The written values that change for the object at one index, if it is moved to another. */
  changes(from: number, to: number): string[] {
    const [before, after] = [this.rows.old.get(from), this.rows.planned.get(to)];
    if (!before || !after) return [];
    return [...new Set([...before.known.keys(), ...after.known.keys()])].filter(
      (path) => !agree(before, after, path) && !isUnknownAt(after, path) && this.feedOf(path)?.indexed,
    );
  }

  /** Whether a value that changes for a row stays at the index instead. */
  staysBehind(from: number, to: number, path: string): boolean {
    const { old, planned } = this.rows;
    const index = old.has(to) ? to : from;
    return agree(old.get(index), planned.get(index), path);
  }

  /** Whether any index that is kept gets another value. */
  varies(path: string): boolean {
    const { old, planned } = this.rows;
    return [...planned].some(([index, row]) => old.has(index) && !agree(old.get(index), row, path));
  }

  /** Whether every row is to have the same value, so that its change has nothing to do with any one row. */
  isUniform(path: string): boolean {
    return groupBy(this.rows.planned.values(), ({ known }) => known.get(path)).size === 1;
  }
}

function agree(a: Facts | undefined, b: Facts | undefined, path: string): boolean {
  return a !== undefined && b !== undefined && a.known.get(path) === b.known.get(path);
}

/** For each planned instance whose index changes hands: the object that belongs there. */
export function* predecessorsIn(family: Family, newIndexes: NewIndexes): Iterable<[Resource, Resource | null]> {
  const oldIndexes = new Map([...newIndexes].map(([from, to]) => [to, from]));
  for (const [index, slot] of family.slots) {
    const from = oldIndexes.get(index);
    if (from === index) continue;
    const old = new Map(family.slots.get(from ?? -1)?.map(({ rest, resource }) => [rest, resource]));
    for (const { rest, resource } of slot) if (resource.after) yield [resource, old.get(rest) ?? null];
  }
}
