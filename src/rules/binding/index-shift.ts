import { groupBy } from '../../base/collections.js';
import { child, childMask, flagsAnything } from '../../base/json.js';
import type { Location } from '../../base/location.js';
import { listNames, plural } from '../../base/wording.js';
import { namesItself } from '../../providers/identity.js';
import type { Trace } from '../../trace/model.js';
import { deepTrail } from '../../trace/values/derive.js';
import type { Finding, Rule, RuleContext } from '../rule.js';
import { locateBlock } from './moves/blocks.js';
import { isChanged, isKept, keyAt, occupantsOf, type Family } from './moves/families.js';
import { repairOf } from './moves/shift-fix.js';
import { findShifts, isHarmful, type Shift } from './shifts.js';

const MOST_ROWS_NAMED = 5;

export const indexShift: Rule = {
  id: 'binding/index-shift',
  severity: 'error',
  summary: "Instances of a count slide onto their neighbours' rows.",
  explanation:
    'With count, an instance is known by its position. Removing, inserting or reordering a row of the list gives every later instance the settings of its neighbour, so Terraform rebuilds or rewrites objects that nobody edited, and destroys the last one instead of the one that was removed. A moved block cannot renumber one resource: rename the block or switch to for_each, with a moved block for each row, or use state mv. No plan shows a shift among rows that are alike in every argument.',
  *check(context) {
    const unchanged = findShifts(context).filter((shift) => !isHarmful(shift));
    const companions = groupBy(unchanged, harmfulLeader);
    for (const shift of findShifts(context).filter(isHarmful))
      yield report(context, shift, companions.get(shift) ?? []);
  },
};

function harmfulLeader(shift: Shift): Shift {
  return shift.leader && !isHarmful(shift) ? harmfulLeader(shift.leader) : shift;
}

function report(context: RuleContext, shift: Shift, companions: readonly Shift[]): Finding {
  const { trace } = context;
  const { address } = shift.family;
  const slid = [...shift.newIndexes].filter(([from, to]) => from !== to);
  const downloaded = trace.declarationsOf(address)[0]?.downloaded ?? false;
  const cause = causeOf(trace, shift);
  const { help, fix } = repairOf(context, [shift, ...companions], downloaded);
  return {
    address,
    message: `${cause.text}, so ${effectOf(shift, slid.length)}.`,
    help: shift.positional.length > 0 ? `${help} ${caveatOf(shift.positional)}` : help,
    fix,
    members: slid.map(([from, to]) => `${from}>${to}`),
    location: cause.location ?? locateBlock(trace, address),
    isNew: true,
    atMost: downloaded ? 'warning' : undefined,
    moves: slid.map(([from, to]) => ({
      from: address + keyAt(shift.family, from),
      to: address + keyAt(shift.family, to),
    })),
  };
}

function caveatOf(attributes: readonly string[]): string {
  return `Also tie ${listNames(attributes)} to the row, or edit the list behind it in step: what goes by the index still changes after the fix.`;
}

function causeOf(trace: Trace, shift: Shift): { text: string; location: Location | undefined } {
  const { family, newIndexes, removed, inserted, leader } = shift;
  const rows = trace.rowsOf(family.address) ?? [];
  if (leader && !rows.some(Boolean))
    return { text: `It follows the shift of ${leader.family.address}`, location: undefined };

  const first = [...family.slots.keys()].find((index) => newIndexes.get(index) !== index) ?? 0;
  const at = (word: string, row: Location | undefined): string => (row ? ` ${word} ${row.file}:${row.line}` : '');
  const describe = (indexes: readonly number[], label: (index: number) => string, verb: string): string => {
    const labels = indexes.map((index, position) => (position < MOST_ROWS_NAMED ? label(index) : ''));
    const [noun, be] = indexes.length === 1 ? ['row', 'was'] : ['rows', 'were'];
    return `${noun} ${listNames(labels, MOST_ROWS_NAMED)} ${be} ${verb}`;
  };
  const causes = [];
  if (removed.length > 0) {
    const label = (index: number): string => `${index}${nameOf(trace, family, index, 'before')}`;
    const isOwnLine = rows[first]?.line !== rows[first - 1]?.line && rows[first]?.line !== rows[first + 1]?.line;
    const place = at(
      isOwnLine && removed.length === 1 && removed[0] === first ? 'just before' : 'from the list at',
      rows[first],
    );
    causes.push(describe(removed, label, `removed${place}`));
  }
  if (inserted.length > 0) {
    const label = (index: number): string => `${index}${nameOf(trace, family, index, 'after')}${at('at', rows[index])}`;
    causes.push(describe(inserted, label, 'inserted'));
  }
  let text = causes.length > 0 ? causes.join(' and ') : 'the rows were reordered';
  if (rows[first] && !text.includes(rows[first].file)) text += at('in the list at', rows[first]);
  return { text: text.charAt(0).toUpperCase() + text.slice(1), location: rows[first] };
}

/** The name of a row's object, in brackets, unless it could be a secret. Other values are never shown. */
function nameOf(trace: Trace, family: Family, index: number, side: 'before' | 'after'): string {
  for (const { resource } of family.slots.get(index) ?? []) {
    const attribute = Object.keys(resource[side] ?? {}).find((name) => namesItself(resource.type, name));
    const name = attribute === undefined ? undefined : child(resource[side], attribute);
    if (attribute === undefined || typeof name !== 'string' || !/^[\w./@-]{1,64}$/.test(name)) continue;
    // A removed row is not in the source any more, so the rows that are speak for it.
    const isClean = occupantsOf(family).every(({ address, beforeSensitive, afterSensitive }) => {
      if ([beforeSensitive, afterSensitive].some((mask) => flagsAnything(childMask(mask, attribute)))) return false;
      const written = trace.instance(address)?.argument(attribute);
      const trail = written && deepTrail(written);
      return !trail || (trail.secrets.length === 0 && trail.doubts.length === 0);
    });
    return isClean && trace.source !== 'plan-json' ? ` (${name})` : '';
  }
  return '';
}

function effectOf({ family, newIndexes }: Shift, slid: number): string {
  const slots = [...family.slots].filter(([index]) => newIndexes.get(index) !== index).map(([, slot]) => slot);
  const rewritten = slots.filter((slot) => isKept(slot) && isChanged(slot));
  const replaced = rewritten.filter((slot) => slot.some(({ resource }) => resource.destroys)).length;
  const harms = [
    replaced > 0 && `replaces ${plural(replaced, 'instance')}`,
    rewritten.length > replaced && `rewrites ${plural(rewritten.length - replaced, 'instance')} in place`,
  ].filter((harm) => harm !== false);
  const last = [...family.slots].find(([index, slot]) => !isKept(slot) && newIndexes.has(index));
  if (last) harms.push(`destroys the one at index ${last[0]}, whose row is still wanted`);
  const rows = slid === 1 ? '1 row slides' : `${slid} rows slide`;
  return `${rows} to another index. The apply ${listNames(harms)}`;
}
