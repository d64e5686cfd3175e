import { groupBy, kept } from '../../base/collections.js';
import type { Span } from '../../base/span.js';
import { PANICS, type Panic } from '../../providers/panics.js';
import { childrenOf } from '../values/derive.js';
import type { Hazard } from '../values/trail.js';
import { isMapping, isSequence, type Value } from '../values/value.js';

const PANICS_BY_OPERATION = groupBy(PANICS, (panic) => panic.operation);
const NO_HAZARDS: readonly Hazard[] = [];

// Marks tell hazards apart by identity, so a call that is evaluated a thousand times must yield one object.
const hazards = new Map<string, Hazard>();

/** The panics that this operation would meet, on any release, with these operands. */
export function hazardsOf(
  operation: string,
  operands: readonly Value[],
  location: () => Span | undefined,
): readonly Hazard[] {
  const panics = PANICS_BY_OPERATION.get(operation);
  if (!panics) return NO_HAZARDS;
  return panics.filter((panic) => isMetBy(panic, operands)).map((panic) => hazardAt(panic, location()));
}

function isMetBy(panic: Panic, operands: readonly Value[]): boolean {
  if (panic.on && operands[0]?.kind !== panic.on) return false;
  const mark = panic.releases[0].startsWith('0.14.') ? 'sensitiveOnOldReleases' : 'sensitive';
  const isMarked = (value: Value): boolean => value.trail.marks[mark];
  const holdsMarkedList = (value: Value): boolean =>
    isSequence(value) && (isMarked(value) || value.items.some(holdsMarkedList));
  const suspects = panic.operand === 'any' ? operands : operands.slice(panic.operand, panic.operand + 1);
  return suspects.some((operand) => {
    switch (panic.depth) {
      case 'itself':
        return isMarked(operand);
      case 'collection':
        return isMarked(operand) && (isSequence(operand) || isMapping(operand));
      case 'element':
        return !isMarked(operand) && childrenOf(operand).some(isMarked);
      case 'inner-list':
        return !isMarked(operand) && holdsMarkedList(operand);
    }
  });
}

function hazardAt(panic: Panic, location: Span | undefined): Hazard {
  const key = JSON.stringify([panic.id, location?.file, location?.line]);
  return kept(hazards, key, () => ({ panic: panic.id, location }));
}
