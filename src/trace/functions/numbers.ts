import type { Text } from '../values/concatenate.js';
import { toNumber } from '../values/convert.js';
import { eitherOf } from '../values/either.js';
import { approximately, calculate, isHeldExactly, tooClose, tooPrecise } from '../values/numbers.js';
import { computedFrom } from '../values/operators.js';
import { fail, number, unknown, type NumberValue, type Value } from '../values/value.js';
import type { TerraformFunction } from './context.js';
import {
  allKnown,
  allMarkedWhole,
  anySequence,
  integer,
  numeric,
  takes,
  takesMore,
  text,
  type Family,
  type Items,
  type Numeric,
} from './signature.js';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

function rounding(round: (value: number) => number): TerraformFunction {
  return takes([numeric], ([amount]) => {
    if (amount.kind === 'unknown') return unknown(computedFrom([amount]));
    if (tooClose(amount, number(Math.round(amount.value)))) return tooPrecise([amount]);
    // Plus zero, because JavaScript rounds -0.5 up to -0.
    return number(round(amount.value) + 0, computedFrom([amount]));
  });
}

/** Terraform computes these in doubles too, but the last digit may differ unless the result is a round one. */
function inDoubles(compute: (a: number, b: number) => number): TerraformFunction {
  return takes([numeric, numeric], ([a, b]) => {
    const trail = computedFrom([a, b]);
    if (a.kind === 'unknown' || b.kind === 'unknown') return unknown(trail);
    const result = compute(a.value, b.value);
    if (Number.isNaN(result)) fail('the result is not a number');
    return isHeldExactly(result) && !a.approximate && !b.approximate
      ? number(result, trail)
      : approximately(result, trail);
  });
}

/** Gives the chosen argument itself, so that `max(length(a), length(b))` still knows which rows it counted. */
function extreme(beats: (a: number, b: number) => boolean): TerraformFunction {
  return takesMore([numeric], numeric, ([first], rest) => {
    const amounts: readonly Numeric[] = [first, ...rest];
    if (!allKnown<NumberValue>(amounts)) return eitherOf(amounts);
    return amounts.reduce((best, amount) => (beats(amount.value, best.value) ? amount : best));
  });
}

function sum([list]: readonly [Items]): Value {
  const trail = computedFrom([list]);
  if (list.kind === 'unknown' || list.mayShrink) return unknown(trail);
  if (list.items.length === 0) fail('the list is empty');
  return list.items
    .map(toNumber)
    .reduce<Numeric>(
      (total, item) =>
        total.kind === 'unknown'
          ? total
          : item.kind === 'unknown'
            ? unknown(trail)
            : calculate('+', total, item, trail),
      number(0),
    );
}

function parseint([written, base]: readonly [Text, Numeric]): Value {
  const trail = computedFrom([written, base]);
  if (written.kind === 'unknown' || base.kind === 'unknown') return unknown(trail);
  if (base.value < 2 || base.value > DIGITS.length) fail('the base must be between 2 and 62');
  const digits = written.value.replace(/^[+-]/, '');
  let magnitude = digits === '' ? NaN : 0;
  for (const character of base.value <= 36 ? digits.toLowerCase() : digits) {
    const digit = DIGITS.indexOf(character);
    magnitude = digit < 0 || digit >= base.value ? NaN : magnitude * base.value + digit;
  }
  if (Number.isNaN(magnitude)) fail('the text is no number in that base');
  const value = written.value.startsWith('-') ? 0 - magnitude : magnitude;
  return Number.isSafeInteger(value) ? number(value, trail) : approximately(value, trail);
}

export const NUMBERS: Family = allMarkedWhole({
  abs: takes([numeric], ([amount]) => {
    const trail = computedFrom([amount]);
    return amount.kind === 'unknown' ? unknown(trail) : { ...amount, value: Math.abs(amount.value), trail };
  }),
  ceil: rounding(Math.ceil),
  floor: rounding(Math.floor),
  log: inDoubles((value, base) => Math.log(value) / Math.log(base)),
  max: extreme((a, b) => a > b),
  min: extreme((a, b) => a < b),
  parseint: takes(
    [(value) => (value.kind === 'number' ? fail('a string is required') : text(value)), integer],
    parseint,
  ),
  pow: inDoubles(Math.pow),
  signum: (args, context) => rounding(Math.sign)(args.map(integer), context),
  sum: takes([anySequence], sum),
});
