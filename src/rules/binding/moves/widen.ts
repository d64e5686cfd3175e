import type { Resource } from '../../../plan/model.js';
import type { RuleContext } from '../../rule.js';
import { blockFinder, isKey, isModuleStep, stepsOf } from './blocks.js';
import type { Pair } from './candidates.js';

export interface Move {
  readonly from: string;
  readonly to: string;
}

/**
 * For each pair, the widest move that has the same effect: one block for a renamed module or resource instead of one
 * for each instance. It also takes along what could not be paired by its values.
 */
export function widestMoves(context: RuleContext, pairs: readonly Pair[]): Map<Pair, Move> {
  const surviving = new Set<string>();
  const existing = new Set<string>();
  const emptied = new Set<string>();
  for (const resource of context.trace.plan.resources) {
    if (resource.mode !== 'managed') continue;
    for (const prefix of prefixesOf(resource.address)) {
      if (resource.after) surviving.add(prefix);
      if (resource.before) existing.add(prefix);
    }
    if (resource.reason === 'delete_because_no_module') emptied.add(resource.moduleAddress);
  }

  const options = new Map(pairs.map((pair) => [pair, widerMoves(pair.from.resource, pair.to.resource)]));
  const tally = new Map<string, number>();
  const count = (key: string): void => void tally.set(key, (tally.get(key) ?? 0) + 1);
  for (const [{ from, to }, moves] of options) {
    for (const prefix of prefixesOf(from.resource.address)) count(`${prefix}\0`);
    for (const prefix of prefixesOf(to.resource.address)) count(`\0${prefix}`);
    for (const move of moves) count(`${move.from}\0${move.to}`);
  }

  const works = ({ from, to }: Move): boolean => {
    const isGone = !blockFinder(context)(from) || emptied.has(from);
    const agreeing = tally.get(`${from}\0${to}`);
    const isUnanimous = agreeing === tally.get(`${from}\0`) && agreeing === tally.get(`\0${to}`);
    return isGone && isUnanimous && !surviving.has(from) && !existing.has(to);
  };
  return new Map(
    [...options].map(([pair, moves]) => [
      pair,
      moves.findLast(works) ?? { from: pair.from.resource.address, to: pair.to.resource.address },
    ]),
  );
}

function prefixesOf(address: string): string[] {
  let prefix = '';
  return stepsOf(address).map((step) => (prefix += step));
}

/** What is left as the steps that both addresses end in are taken off, one by one. */
function widerMoves(source: Resource, target: Resource): Move[] {
  const [from, to] = [stepsOf(source.address), stepsOf(target.address)];
  const isModule = (steps: readonly string[]): boolean => isModuleStep(steps.findLast((step) => !isKey(step)));
  const moves: Move[] = [];
  while (from.length > 1 && to.length > 1 && from.pop() === to.pop()) {
    if (isModule(from) === isModule(to)) moves.push({ from: from.join(''), to: to.join('') });
  }
  return moves;
}
