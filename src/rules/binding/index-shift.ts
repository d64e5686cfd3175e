import type { RuleContext } from '../../analysis/context.js';
import { holdsData } from '../../analysis/data.js';
import { locateBlock } from '../../analysis/moves/blocks.js';
import { isKept, isRewritten, keyAt } from '../../analysis/moves/families.js';
import { rowNamer } from '../../analysis/moves/row-names.js';
import { causeOf } from '../../analysis/moves/shift-cause.js';
import { displaced, findShifts, isHarmful, type Shift } from '../../analysis/moves/shifts.js';
import { groupBy } from '../../base/collections.js';
import { listNames, plural } from '../../base/wording.js';
import { relate, type Finding } from '../../finding/finding.js';
import type { Rule } from '../rule.js';

const MOST_NAMED = 3;
const MOST_REPEATED_TEXT = 1_000_000;

export const indexShift: Rule = {
  id: 'binding/index-shift',
  severity: 'error',
  summary: "Instances of a count slide onto their neighbours' rows.",
  explanation:
    'With count, an instance is known by its position. Removing, inserting or reordering a row of the list gives every later instance the settings of its neighbour, so Terraform rebuilds or rewrites objects that nobody edited, and destroys the last one instead of the one that was removed. The lasting fix is for_each on a key from the row, with a moved block for each instance; tftether fix writes it where that is safe. Otherwise, rename the block or use state mv. No plan shows a shift among rows that are alike in every argument.',
  async check(context) {
    if (findShifts(context).length === 0) return [];
    const { groupShifts } = await import('../../analysis/moves/shift-groups.js');
    const { repairShifts } = await import('../../finding/fixes/index-shift.js');
    return groupShifts(context).flatMap((group) => {
      const shifts = [...group.shifts.keys()];
      const repair = repairShifts(context, group);
      const followers = groupBy(
        shifts.filter((shift) => !isHarmful(shift)),
        harmfulLeader,
      );
      const harmful = shifts.filter(isHarmful);
      // One fix for a thousand module instances must not be repeated in each of their findings.
      const isRepeated = harmful.length * (repair.fix?.length ?? 0) <= MOST_REPEATED_TEXT;
      const pointer = { help: `The fix for ${harmful[0]?.family.address ?? ''} covers this too.` };
      return harmful.map((shift, at) => ({
        ...describe(context, shift, followers.get(shift) ?? []),
        ...(at === 0 || isRepeated ? repair : pointer),
      }));
    });
  },
};

function harmfulLeader(shift: Shift): Shift {
  return shift.leader && !isHarmful(shift) ? harmfulLeader(shift.leader) : shift;
}

/** `followers` go with the same rows, but the plan leaves them at their indexes. */
function describe(context: RuleContext, shift: Shift, followers: readonly Shift[]): Omit<Finding, 'help'> {
  const { trace } = context;
  const { address } = shift.family;
  const slid = [...shift.newIndexes].filter(([from, to]) => from !== to);
  const cause = causeOf(trace, shift);
  const losses = [shift, ...followers].flatMap(displaced).filter(({ destroys }) => destroys);
  const holders = losses.filter((resource) => holdsData(context, resource)).length;
  const others = followers.map(({ family }) => family.address);
  const sentences = [
    `${cause.text}, so ${effectOf(context, shift, slid.length)}.`,
    holders > 0 && `${plural(holders, 'object')} that it destroys ${holders === 1 ? 'holds' : 'hold'} data.`,
    others.length > 0 &&
      `The instances of ${listNames(others, MOST_NAMED)} stay at their indexes, so each of these rows gets its neighbour's.`,
  ];
  return {
    address,
    message: sentences.filter(Boolean).join(' '),
    members: slid.map(([from, to]) => `${from}>${to}`),
    location: cause.location ?? locateBlock(trace, address),
    related:
      others.length > 0
        ? relate(others.map((other) => [`${other} goes with the rows`, locateBlock(trace, other)]))
        : undefined,
    isNew: true,
    involves: displaced(shift).map((resource) => ({ address: resource.address })),
    losses: losses.map((resource) => resource.address),
    atMost: trace.declarationsOf(address)[0]?.downloaded ? 'warning' : undefined,
    moves: slid.map(([from, to]) => ({
      from: address + keyAt(shift.family, from),
      to: address + keyAt(shift.family, to),
    })),
  };
}

function effectOf({ trace }: RuleContext, shift: Shift, slid: number): string {
  const { family, newIndexes } = shift;
  const slots = [...family.slots].filter(([index]) => newIndexes.get(index) !== index).map(([, slot]) => slot);
  const rewritten = slots.filter(isRewritten);
  const replaced = rewritten.filter((slot) => slot.some(({ resource }) => resource.destroys)).length;
  const harms = [
    replaced > 0 && `replaces ${plural(replaced, 'instance')}`,
    rewritten.length > replaced && `rewrites ${plural(rewritten.length - replaced, 'instance')} in place`,
  ].filter((harm) => harm !== false);
  const wanted = [...family.slots].flatMap(([index, slot]) => (!isKept(slot) && newIndexes.has(index) ? [index] : []));
  if (wanted.length > 0) {
    const nameOf = rowNamer(trace, shift);
    const names = wanted.map(
      (index, at) => (at < MOST_NAMED && nameOf(index, 'before')) || `the one at index ${index}`,
    );
    harms.push(
      `destroys ${listNames(names, MOST_NAMED)}, whose ${wanted.length === 1 ? 'row is' : 'rows are'} still wanted`,
    );
  }
  const rows = slid === 1 ? '1 row slides' : `${slid} rows slide`;
  return `${rows} to another index. The apply ${listNames(harms)}`;
}
