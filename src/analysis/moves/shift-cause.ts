import { childMask, flagsAnything } from '../../base/json.js';
import type { Span } from '../../base/span.js';
import { listNames } from '../../base/wording.js';
import type { Resource } from '../../plan/model.js';
import { namesItself } from '../../providers/identity.js';
import type { Trace } from '../../trace/model.js';
import { deepTrail } from '../../trace/values/derive.js';
import { attributesIn, textAt } from '../sets/fields.js';
import { occupantsOf, splitPath } from './families.js';
import type { Shift } from './shifts.js';

const MOST_ROWS_NAMED = 5;

/** What people call a row by, where its object has no name of its own. No other value is ever shown. */
const LABELS = /^((metadata|input|triggers)\.name|tags\.Name|display_name|description|cidr_block)$/;

/** The edit that set a shift off, and the row at which the shift starts. */
export function causeOf(trace: Trace, shift: Shift): { text: string; location: Span | undefined } {
  const { family, newIndexes, removed, inserted, leader } = shift;
  const rows = trace.rowsOf(family.address) ?? [];
  if (leader && !rows.some(Boolean)) {
    return { text: `It follows the shift of ${leader.family.address}`, location: undefined };
  }
  const labelOf = labeller(trace, shift);
  const describe = (indexes: readonly number[], side: 'before' | 'after', verb: string): string[] => {
    if (indexes.length === 0) return [];
    const named = indexes.map((index, position) => `${index}${position < MOST_ROWS_NAMED ? labelOf(index, side) : ''}`);
    const list = listNames(named, MOST_ROWS_NAMED);
    return [indexes.length === 1 ? `the row at index ${list} was ${verb}` : `the rows at indexes ${list} were ${verb}`];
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

/** Gives a row's label in brackets, if it has one that goes with the row and cannot be a secret. */
function labeller(trace: Trace, { family, moving }: Shift): (index: number, side: 'before' | 'after') => string {
  const [slot = []] = family.slots.values();
  const candidates = [...moving].map(splitPath).flatMap((path) => {
    const isName = slot.some(({ rest, resource }) => rest === path.rest && namesItself(resource.type, path.inner));
    return isName || LABELS.test(path.inner) ? { ...path, isName } : [];
  });
  const label = candidates.find(({ isName }) => isName) ?? candidates[0];
  // A removed row is not in the source any more, so the rows that are speak for it.
  if (!label || occupantsOf(family).some((resource) => mayBeSecret(trace, resource, label.attribute))) return () => '';
  return (index, side) => {
    const occupant = family.slots.get(index)?.find(({ rest }) => rest === label.rest);
    const text = textAt(attributesIn(occupant?.resource[side]), label.inner) ?? '';
    return /^[\w ./@-]{1,64}$/.test(text) ? ` (${text})` : '';
  };
}

function mayBeSecret(trace: Trace, resource: Resource, attribute: string): boolean {
  const masks = [resource.beforeSensitive, resource.afterSensitive];
  if (trace.source === 'plan-json' || masks.some((mask) => flagsAnything(childMask(mask, attribute)))) return true;
  const written = trace.instance(resource.address)?.argument(attribute);
  const trail = written && deepTrail(written);
  return trail !== undefined && trail.secrets.length + trail.doubts.length > 0;
}
