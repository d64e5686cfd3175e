import type { RuleContext } from '../../analysis/context.js';
import { configOf } from '../../analysis/moves/modules.js';
import { repeatOf } from '../../analysis/moves/repeats.js';
import { listOf, type ShiftGroup } from '../../analysis/moves/shift-groups.js';
import { isModuleStep } from '../../base/address.js';
import { groupBy } from '../../base/collections.js';
import { listNames } from '../../base/wording.js';
import { toEdits } from '../edits.js';
import { Cohort } from './cohort.js';
import type { KeyedList } from './keyed-list.js';
import { isAtLeast, stateMove } from './moved-blocks.js';
import { keyedListOf, rekey } from './rekey.js';
import { rename } from './rename.js';
import { renumbering } from './renumber.js';
import type { Repair } from './repair.js';

const MOST_NAMED = 3;

/** The first of these that is safe: keys in place of positions, a new name for the block, or `state mv` by hand. */
export function repairShifts(context: RuleContext, group: ShiftGroup): Repair {
  const { trace } = context;
  const shifts = [...group.shifts.values()];
  const cohorts = [...groupBy(shifts, (shift) => listOf(trace, shift)).values()].map((own) => new Cohort(context, own));
  const lists = new Map(cohorts.map((cohort) => [cohort, keyedListOf(cohort)]));
  const keepsValues = group.positional.size === 0 && group.disturbed.length === 0;
  const written =
    keepsValues && isAtLeast(trace.plan, '1.1')
      ? (write(lists) ?? write(new Map(cohorts.map((cohort) => [cohort, undefined]))))
      : undefined;
  if (written) return written;

  const commands = shifts.flatMap(renumbering).map((move) => stateMove(trace.plan, move));
  const isDownloaded = cohorts.every(({ module }) => module.config?.downloaded);
  const help = [
    ...caveatsOf(group),
    'Just before the apply, renumber the instances with these commands, in this order, and plan again.',
    isDownloaded ? 'In future, change this list only at its end.' : preventionOf(cohorts),
  ];
  const lasting = isDownloaded ? [] : [...lists].flatMap(([cohort, list]) => lastingFix(cohort, list));
  return { help: help.join(' '), fix: [...commands, ...lasting].join('\n') };
}

function write(lists: ReadonlyMap<Cohort, KeyedList | undefined>): Repair | undefined {
  const renamed: string[] = [];
  const rewrites = [...lists].map(([cohort, list]) => {
    const rekeyed = list && rekey(cohort, list);
    if (!rekeyed) renamed.push(...cohort.blocks);
    return rekeyed ?? rename(cohort);
  });
  if (!rewrites.every((rewrite) => rewrite !== undefined)) return undefined;
  const edits = toEdits(rewrites.flatMap(({ drafts }) => drafts));
  const help =
    renamed.length === 0
      ? 'Key the instances by their rows with for_each, and move each one to its key. No later edit of the list can shift them then.'
      : `Rename ${listNames(renamed, MOST_NAMED)} and add these moved blocks${renamed.some(isModuleStep) ? ', then run init' : ''}: Terraform cannot move rows within one block. To end such shifts for good, give each row a name that is unique and not sensitive, and use for_each on it.`;
  return edits && { help, fix: rewrites.map(({ text }) => text).join('\n\n'), edits };
}

function caveatsOf({ positional, disturbed }: ShiftGroup): string[] {
  const attributes = [...positional].map(([address, names]) => `${listNames(names)} of ${address}`);
  const readers = disturbed.map(({ address }) => address);
  return [
    attributes.length > 0 &&
      `First take from the row what is now made from the index, since no move can keep it: ${attributes.slice(0, MOST_NAMED).join('; ')}.`,
    readers.length > 0 &&
      `First check which row is meant in ${listNames(readers, MOST_NAMED)}: once the rows are moved, its index gives another object.`,
  ].filter((caveat) => caveat !== false);
}

function preventionOf(cohorts: readonly Cohort[]): string {
  const others = cohorts.flatMap((cohort) =>
    cohort.blocks.flatMap((block) => {
      const config = configOf(cohort.module.config, block);
      const repetition = config?.count ?? config?.forEach;
      return (repetition && cohort.otherUser(block, [repetition])) ?? [];
    }),
  );
  return others[0] === undefined
    ? 'To end such shifts, use for_each on a stable key, with a moved block from each index to its key.'
    : `The block is also used by ${others[0]}, which may have other rows: for_each would end such shifts, but each state then needs moves of its own.`;
}

/** As comments, so that the commands can be pasted with them. */
function lastingFix({ module, blocks }: Cohort, list: KeyedList | undefined): string[] {
  return blocks.flatMap((block) => {
    const repeat = repeatOf(module.config, block);
    if (!list || !repeat || repeat.takesKeysOf) return [];
    return `# The lasting fix for ${block}: for_each = ${list.forEach(repeat)}`;
  });
}
