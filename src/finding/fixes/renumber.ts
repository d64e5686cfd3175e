import { keyAt, type Family } from '../../analysis/moves/families.js';
import type { Shift } from '../../analysis/moves/shifts.js';
import type { Move } from '../../analysis/moves/widen.js';

/** For `state mv`: parks each removed row beyond the end, where the plan destroys it, and moves the others only onto free indexes. */
export function renumbering({ family, newIndexes, removed }: Shift): Move[] {
  const address = addressInState(family);
  const moves: Move[] = [];
  const move = (from: number, to: number): void => {
    moves.push({ from: address + keyAt(family, from), to: address + keyAt(family, to) });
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
  return moves;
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
