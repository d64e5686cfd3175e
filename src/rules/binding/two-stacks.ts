import { conflictsIn, type Conflict } from '../../analysis/stacks/conflicts.js';
import { claimedIn } from '../../analysis/stacks/holdings.js';
import { locateBlock } from '../../analysis/moves/blocks.js';
import { handOverTo } from '../../finding/fixes/two-stacks.js';
import type { Rule } from '../rule.js';

export const twoStacks: Rule = {
  id: 'binding/two-stacks',
  severity: 'error',
  summary:
    'One stack destroys an object that another imports, keeps or creates again, or two stacks come to manage one.',
  explanation:
    'Each plan looks right alone, but whichever stack is applied last decides whether the object exists. To hand an ' +
    'object over, forget it in the old stack with a removed block and destroy = false, and import it in the new one. ' +
    'Only the plans of one run are compared.',

  /** Each is only a candidate until the other plans are known. */
  check({ trace, hasOtherPlans }) {
    return (hasOtherPlans ? claimedIn(trace) : []).map(({ address }) => ({
      address,
      message: '',
      help: '',
      members: [],
      location: trace.instance(address)?.locate() ?? locateBlock(trace, address),
      isNew: true,
    }));
  },

  settle(finding, { stacks, checkout }) {
    const conflicts = conflictsIn(stacks).get(finding.plan);
    const conflict = conflicts?.get(finding.address);
    if (!conflicts || !conflict) return undefined;
    const losses = conflict.claim.role === 'imports' ? undefined : [finding.address];
    return { ...finding, message: describe(conflict), ...handOverTo(conflict, conflicts, checkout), losses };
  },
};

function describe({ owner, claim, other, role, address }: Conflict): string {
  const name = other.stack === owner.stack ? other.plan : other.stack;
  const doing = {
    keeps: 'still manages',
    imports: `imports as ${address ?? ''}`,
    creates: `creates again as ${address ?? ''}`,
  }[role];
  if (claim.role === 'imports')
    return `This apply imports ${claim.address}, which ${name} ${doing}. The two stacks will undo each other's changes, and either can destroy it.`;
  const consequence =
    role === 'creates'
      ? 'Either that creation fails, or this apply then deletes the object from under it.'
      : 'That stack is left with an object that no longer exists.';
  return `This apply ${claim.role} ${claim.address}, which ${name} ${doing}. ${consequence}${claim.holdsData ? ' It holds data.' : ''}`;
}
