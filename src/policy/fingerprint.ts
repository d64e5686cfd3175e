import { lazy } from '../base/collections.js';
import { hexDigest } from '../base/hash.js';
import type { Plan } from '../plan/model.js';
import type { RaisedFinding } from './run-rules.js';

/** Hides the secrets of one plan, so that a fingerprint does not hang on which others are checked with it. */
export interface Hider {
  readonly inText: (text: string) => string;
  readonly inKeys: (address: string) => string;
}

/**
 * Twelve hex digits of plan, rule, address and members. A hash of a secret lets anyone test guesses at it, so secrets
 * are redacted first, and instances that then look alike are told apart by their position in the plan.
 */
export function fingerprinter(
  plan: Pick<Plan, 'path' | 'resources'>,
  hider: Hider,
): (finding: RaisedFinding) => string {
  const positions = lazy(() => positionsAmongLookalikes(plan, hider));
  const countRepeat = counter();
  return ({ rule, relation, address, members }) => {
    const shown = hider.inKeys(address);
    const position = shown === address ? 0 : (positions().get(address) ?? 0);
    const names = [...new Set(members)].map(hider.inText).sort();
    const identity = JSON.stringify([plan.path, rule, relation ?? '', shown, position, names]);
    return hexDigest('sha256', `${identity}${countRepeat(identity)}`).slice(0, 12);
  };
}

function positionsAmongLookalikes(plan: Pick<Plan, 'path' | 'resources'>, hider: Hider): Map<string, number> {
  const countLookalike = counter();
  const keyed = new Set(plan.resources.map(({ address }) => address).filter((address) => address.includes('"')));
  return new Map([...keyed].sort().map((address) => [address, countLookalike(hider.inKeys(address))]));
}

/** Tells how often it has been given a text before. */
function counter(): (text: string) => number {
  const counts = new Map<string, number>();
  return (text) => {
    const count = counts.get(text) ?? 0;
    counts.set(text, count + 1);
    return count;
  };
}
