import { isModuleStep, stepsOf } from '../../base/address.js';
import type { RuleContext } from '../context.js';
import { movedBlock } from './blocks.js';
import { keyAt, type Family } from './families.js';
import type { Shift } from './shifts.js';

// Terraform refuses a `moved` block whose source is still declared, so rows cannot move within one `count`.

interface Repair {
  readonly help: string;
  readonly fix: string;
}

/** For a shift and the dependants that have no finding of their own. */
export function repairOf(context: RuleContext, shifts: readonly Shift[], downloaded: boolean): Repair {
  // A block in a child module may serve other calls and other stacks, which a new name would break.
  if (shifts.every(({ family }) => stepsOf(family.address).length === 1)) {
    return {
      help: 'Rename the block and add these moved blocks, since Terraform cannot move rows within one block. To end such shifts for good, use for_each on a stable key instead, with a moved block from each old index to its key.',
      fix: shifts.map((shift) => renaming(context, shift)).join('\n\n'),
    };
  }
  const binary = context.trace.plan.engine === 'opentofu' ? 'tofu' : 'terraform';
  const prevention = downloaded
    ? 'In future, change this list only at its end.'
    : 'To end such shifts, use for_each on a stable key in the module.';
  return {
    help: `Just before the apply, renumber the instances with these commands, in this order, and plan again. ${prevention}`,
    fix: shifts.flatMap((shift) => stateMoves(shift, binary)).join('\n'),
  };
}

function renaming(context: RuleContext, { family, newIndexes }: Shift): string {
  const { address } = family;
  const [, stem = address, version = '1'] = /^(.*)_v(\d+)$/.exec(address) ?? [];
  let next = Number(version) + 1;
  while (context.trace.block(`${stem}_v${next}`)) next++;
  const renamed = `${stem}_v${next}`;
  const then = isModuleStep(address) ? 'run init, and add' : 'and add';
  const blocks = [...newIndexes].map(([from, to]) =>
    movedBlock(address + keyAt(family, from), renamed + keyAt(family, to)),
  );
  return `# Rename ${address} to ${renamed}, also where it is referred to, ${then}:\n${blocks.join('\n\n')}`;
}

/** Parks each removed row beyond the end, where the plan destroys it, and moves the others only onto free indexes. */
function stateMoves({ family, newIndexes, removed }: Shift, binary: string): string[] {
  const address = addressInState(family);
  const quoted = (index: number): string => `'${address.replaceAll("'", `'\\''`)}${keyAt(family, index)}'`;
  const commands: string[] = [];
  const move = (from: number, to: number): void => {
    commands.push(`${binary} state mv ${quoted(from)} ${quoted(to)}`);
  };

  let spare = ([...family.slots.keys()].at(-1) ?? 0) + 1;
  for (const index of removed) move(index, spare++);

  const waiting = new Map([...newIndexes].filter(([from, to]) => from !== to));
  for (const [start] of waiting) {
    // Each row waits for the one that stands at its new index.
    const chain: [number, number][] = [];
    for (let from = start, to; (to = waiting.get(from)) !== undefined; from = to) {
      chain.push([from, to]);
      waiting.delete(from);
    }
    const isCycle = chain.at(-1)?.[1] === start;
    if (isCycle) move(start, spare);
    for (const [from, to] of chain.reverse()) move(isCycle && from === start ? spare : from, to);
  }
  return commands;
}

/** A `moved` block in the same change has not reached the state yet. */
function addressInState(family: Family): string {
  for (const [index, slot] of family.slots) {
    for (const { resource, rest } of slot) {
      const tail = keyAt(family, index) + rest;
      if (resource.previousAddress?.endsWith(tail)) return resource.previousAddress.slice(0, -tail.length);
    }
  }
  return family.address;
}
