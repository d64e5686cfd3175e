import type { Doubt } from '../values/trail.js';
import type { CallContext } from './context.js';

const CHARACTERS_PER_STEP = 100;
const LONGEST_RESULT = 2 ** 26;
export const DEEPEST_DOCUMENT = 200;

/** Terraform has an answer, but the trace cannot give it exactly. */
class BeyondTheTrace extends Error {}

/** Ends the call with a doubt. The reason completes "because …", and never holds a value. */
export function giveUp(reason: string): never {
  throw new BeyondTheTrace(reason);
}

export function unlessItGivesUp<Result>(compute: () => Result, context: CallContext): Result | Doubt {
  try {
    return compute();
  } catch (error) {
    if (!(error instanceof BeyondTheTrace)) throw error;
    return { reason: error.message, location: context.location() };
  }
}

/** Call it before reading or building so many characters, of a string that has grown to `total`. */
export function spendOnText(context: CallContext, characters: number, total = characters): void {
  if (total > LONGEST_RESULT) giveUp('a string is longer than the trace allows');
  context.spend(characters / CHARACTERS_PER_STEP);
}
