import type { Span } from '../../base/span.js';
import { listNames } from '../../base/wording.js';
import type { Trace } from '../../trace/model.js';
import { rowNamer, type Side } from './row-names.js';
import type { Shift } from './shifts.js';

const MOST_ROWS_NAMED = 5;

/** The edit that set a shift off, and the row at which the shift starts. */
export function causeOf(trace: Trace, shift: Shift): { text: string; location: Span | undefined } {
  const { family, newIndexes, removed, inserted, leader } = shift;
  const rows = trace.rowsOf(family.address) ?? [];
  if (leader && !rows.some(Boolean)) {
    return { text: `It follows the shift of ${leader.family.address}`, location: undefined };
  }
  const nameOf = rowNamer(trace, shift);
  const describe = (indexes: readonly number[], side: Side, verb: string): string[] => {
    if (indexes.length === 0) return [];
    const names = indexes.slice(0, MOST_ROWS_NAMED).map((index) => nameOf(index, side));
    const isNamed = !names.includes(undefined);
    const list = listNames(
      indexes.map((index, at) => (isNamed ? names[at] : undefined) ?? String(index)),
      MOST_ROWS_NAMED,
    );
    if (indexes.length === 1) return [`the row ${isNamed ? '' : 'at index '}${list} was ${verb}`];
    return [`the rows ${isNamed ? '' : 'at indexes '}${list} were ${verb}`];
  };
  const edits = [...describe(removed, 'before', 'removed'), ...describe(inserted, 'after', 'inserted')];
  const location = rows[[...family.slots.keys()].find((index) => newIndexes.get(index) !== index) ?? 0];
  const list = location ? `the list in ${location.file}` : listName(trace, shift);
  return { text: `In ${list}, ${edits.join(' and ') || 'the rows were reordered'}`, location };
}

function listName(trace: Trace, { family }: Shift): string {
  const references = trace.block(family.address)?.repeatedOver ?? [];
  // Each reference is followed by the shorter ones that it starts with.
  const [first = ''] = references;
  return first !== '' && references.every((name) => first.startsWith(name)) ? first : 'the counted list';
}
