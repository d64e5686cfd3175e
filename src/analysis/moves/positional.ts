import { parsePath } from '../../base/path.js';
import type { Trace } from '../../trace/model.js';
import type { Argument } from '../../trace/source/config.js';
import { ForeseenRows } from './changed-rows.js';
import { splitPath } from './families.js';
import type { Predecessors } from './foresee.js';
import { configOf, placeOf } from './modules.js';
import { argumentsIn, nameIn, partAt, positionUses, spellingOf, withoutSplat } from './positions.js';
import { repeatOf } from './repeats.js';
import type { Shift } from './shifts.js';

/**
 * The attributes that go by the index and not by the row, and so change for a row even once it is moved properly.
 * `moving` holds the addresses of the families that are moved with it.
 */
export function positionalAttributes(
  trace: Trace,
  { family, newIndexes }: Shift,
  moving: ReadonlySet<string>,
  predecessors: Predecessors,
): string[] {
  const foreseen = new ForeseenRows(trace, family, predecessors);
  const { module, block } = placeOf(trace, family.address);
  const rowLists = new Set(repeatOf(module.config, block)?.lists.map(spellingOf));
  const changes = [...newIndexes].map(([from, to]) => ({ from, to, paths: foreseen.changes(from, to) }));
  const [slid, unslid] = [changes.filter(({ from, to }) => from !== to), changes.filter(({ from, to }) => from === to)];

  const isPositional = (path: string): boolean => {
    const uses = positionUses(writtenAt(trace, family.address, path));
    const changed = slid.filter(({ paths }) => paths.includes(path));
    if (changed.some(({ from, to }) => foreseen.staysBehind(from, to, path))) {
      // A digest of a password that moves has no origin, so it cannot be foreseen.
      const others = uses.filter((list) => !list || !rowLists.has(spellingOf(list)));
      const isMoved = (list: Argument | undefined): boolean =>
        list !== undefined && moving.has(module.prefix + (nameIn(withoutSplat(list.expression)) ?? ''));
      // A row can also be edited to the value that its index had.
      if (others.length === 0) return !foreseen.varies(path);
      return !others.every(isMoved);
    }
    if (foreseen.isUniform(path)) return false;
    if (uses.includes(undefined)) return true;
    // An edit is made to one row or to all. What changes in just the rows that slide is made from their positions.
    return changed.length === slid.length && !(unslid.length > 0 && unslid.every(({ paths }) => paths.includes(path)));
  };
  const paths = [...new Set(slid.flatMap((change) => change.paths))].filter(isPositional);
  return [...new Set(paths.map((path) => splitPath(path).attribute))].sort();
}

/** The expressions behind a path of a family's rows. Of a module call, that is all of its arguments. */
function writtenAt(trace: Trace, address: string, path: string): Argument[] {
  const { module, block } = placeOf(trace, address);
  const body = configOf(module.config, block)?.body;
  const { rest, inner, attribute } = splitPath(path);
  if (!body || rest !== '') return body ? argumentsIn(body) : [];
  const steps = body.arguments.has(attribute) ? parsePath(inner).slice(1) : [];
  return argumentsIn(body, attribute).map((argument) => ({
    ...argument,
    expression: partAt(argument.expression, steps)[0],
  }));
}
