import { embedding, observing, opaque } from '../values/derive.js';
import { computedFrom } from '../values/operators.js';
import { normalize } from '../values/text.js';
import type { Trail } from '../values/trail.js';
import { bool, isPrimitive, string, unknown, type Primitive, type UnknownValue, type Value } from '../values/value.js';
import type { CallContext, TerraformFunction } from './context.js';
import { giveUp, spendOnText } from './limits.js';
import { takes, type Parameters } from './signature.js';

/** What the result of a function keeps of its arguments. */
export interface Flow {
  readonly trail: (args: readonly Value[]) => Trail;
  /** Whether an unknown result is sure to be neither null nor empty. */
  readonly present?: (args: readonly Value[]) => boolean;
}

export const REWRITES: Flow = {
  trail: embedding,
  present: ([first]) => (first?.kind === 'unknown' ? first.present : first?.kind === 'string' && first.value !== ''),
};
export const CUTS: Flow = { trail: (args) => opaque(args).trail };
export const COMPUTES: Flow = { trail: computedFrom, present: () => true };
export const DIGESTS: Flow = { trail: observing, present: () => true };
export const TESTS: Flow = { trail: observing };

type Plain<Args> = { [Index in keyof Args]: Extract<Args[Index], Primitive>['value'] };

/** A function from strings and numbers to a string or bool, which is computed once all of them are known. */
export function scalar<const Args extends readonly (Primitive | UnknownValue)[]>(
  parameters: Parameters<Args>,
  flow: Flow,
  compute: (args: Plain<Args>, context: CallContext) => string | boolean,
): TerraformFunction {
  return takes(parameters, (args, context) => {
    const values: readonly Value[] = args;
    const trail = flow.trail(values);
    if (!values.every(isPrimitive)) return unknown(trail, flow.present?.(values));
    for (const value of values) {
      if (value.kind === 'string') spendOnText(context, value.value.length);
      if (value.kind === 'number' && value.approximate) giveUp('a number has more digits than the trace keeps');
    }
    const result = compute(values.map((value) => value.value) as Plain<Args>, context);
    return typeof result === 'string' ? string(normalize(result), trail) : bool(result, trail);
  });
}
