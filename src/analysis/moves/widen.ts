import { isKey, isModuleStep, stepsOf } from '../../base/address.js';
import type { Resource } from '../../plan/model.js';
import type { RuleContext } from '../context.js';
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
      const names = resource.address[prefix.length] === '.' ? [prefix, `${prefix}.`] : [prefix];
      if (resource.after) for (const name of names) surviving.add(name);
      if (resource.before) for (const name of names) existing.add(name);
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
    // With a key on either side, Terraform moves one instance of a module; with none, the call and all its instances.
    const dot = from.endsWith(']') || to.endsWith(']') ? '.' : '';
    const isGone = !context.trace.block(from) || (dot !== '' && emptied.has(from));
    const agreeing = tally.get(`${from}\0${to}`);
    const isUnanimous = agreeing === tally.get(`${from}\0`) && agreeing === tally.get(`\0${to}`);
    return isGone && isUnanimous && !surviving.has(from + dot) && !existing.has(to + dot);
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
