import type { RuleContext } from '../../analysis/context.js';
import { locateBlock } from '../../analysis/moves/blocks.js';
import { isKept, isRewritten, keyAt } from '../../analysis/moves/families.js';
import { causeOf } from '../../analysis/moves/shift-cause.js';
import { repairOf } from '../../analysis/moves/shift-fix.js';
import { findShifts, isHarmful, type Shift } from '../../analysis/moves/shifts.js';
import { groupBy } from '../../base/collections.js';
import { listNames, plural } from '../../base/wording.js';
import type { Finding } from '../../finding/finding.js';
import type { Rule } from '../rule.js';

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
  return `The fix cannot keep what is made from the index, here in ${listNames(attributes)}. Take that from the row too.`;
}

function effectOf({ family, newIndexes }: Shift, slid: number): string {
  const slots = [...family.slots].filter(([index]) => newIndexes.get(index) !== index).map(([, slot]) => slot);
  const rewritten = slots.filter(isRewritten);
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
