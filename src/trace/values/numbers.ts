import { opaque } from './derive.js';
import type { Doubt, Trail } from './trail.js';
import { number, type NumberValue, type UnknownValue, type Value } from './value.js';

// A number here stands for the decimal that JavaScript prints for it. Terraform holds that decimal in 512 bits.

const PRECISION = 512;
const TOO_PRECISE: Doubt = { reason: 'a number has more digits than the trace keeps', location: undefined };

type Fraction = readonly [numerator: bigint, denominator: bigint];

export function tooPrecise(inputs: readonly Value[]): UnknownValue {
  return opaque(inputs, TOO_PRECISE);
}

/** The sign, the significant digits, and how many of them stand before the point. */
export function decimalOf(text: string): { sign: string; digits: string; point: number } {
  const [, sign, whole = '', fraction = '', exponent = '0'] = /^([+-]?)(\d*)\.?(\d*)(?:e(.+))?$/i.exec(text) ?? [];
  const all = whole + fraction;
  const first = all.search(/[1-9]/);
  if (first < 0) return { sign: '', digits: '0', point: 1 };
  let end = all.length;
  while (all[end - 1] === '0') end--;
  return {
    sign: sign === '-' ? sign : '',
    digits: all.slice(first, end),
    point: whole.length - first + Number(exponent),
  };
}

/** Without an exponent, as Terraform writes numbers. */
export function formatNumber(value: number): string {
  const text = Object.is(value, -0) ? '-0' : String(value);
  if (!text.includes('e')) return text;
  const { sign, digits, point } = decimalOf(text);
  return sign + (point > 0 ? digits.padEnd(point, '0') : `0.${'0'.repeat(-point)}${digits}`);
}

/** Undefined if the text is no number. */
export function parseNumber(text: string, trail: Trail): NumberValue | UnknownValue | undefined {
  if (/^[+-]?(?:[Ii]nf|[\d.]+[pP][+-]?\d+)$/.test(text)) return tooPrecise([number(0, trail)]);
  if (!/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(text)) return undefined;
  const value = Number(text);
  const exact = Number.isFinite(value) && decimalOf(text).digits === decimalOf(String(value)).digits;
  return exact ? number(value, trail) : approximately(value, trail);
}

export function approximately(value: number, trail: Trail): NumberValue | UnknownValue {
  const result = { ...number(value, trail), approximate: true };
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? result : tooPrecise([result]);
}

/** Whether rounding errors could turn a comparison of the two around. */
export function tooClose(a: NumberValue, b: NumberValue): boolean {
  if (!a.approximate && !b.approximate) return false;
  return Math.abs(a.value - b.value) <= 1e-11 * Math.max(1, Math.abs(a.value));
}

function divideToEven(dividend: bigint, divisor: bigint): bigint {
  const quotient = dividend / divisor;
  const excess = 2n * (dividend % divisor) - divisor;
  return excess > 0n || (excess === 0n && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

function roundToPrecision([numerator, denominator]: Fraction): Fraction {
  if (numerator === 0n) return [0n, 1n];
  const sign = numerator < 0n !== denominator < 0n ? -1n : 1n;
  const top = numerator < 0n ? -numerator : numerator;
  const bottom = denominator < 0n ? -denominator : denominator;
  for (let shift = BigInt(PRECISION - top.toString(2).length + bottom.toString(2).length); ; shift--) {
    const [scaled, divisor] = shift < 0n ? [top, bottom << -shift] : [top << shift, bottom];
    if ((scaled / divisor) >> BigInt(PRECISION) > 0n) continue;
    const mantissa = divideToEven(scaled, divisor);
    return shift < 0n ? [sign * (mantissa << -shift), 1n] : [sign * mantissa, 1n << shift];
  }
}

function asTerraformHolds(value: number): Fraction {
  const { sign, digits, point } = decimalOf(String(value));
  const scale = 10n ** BigInt(Math.abs(point - digits.length));
  const significand = BigInt(sign + digits);
  return roundToPrecision(point < digits.length ? [significand, scale] : [significand * scale, 1n]);
}

/** The digits of a number's magnitude, rounded to so many places after the point. */
export function roundedDigits(value: number, places: number): string {
  const [numerator, denominator] = asTerraformHolds(Math.abs(value));
  const scale = 10n ** BigInt(Math.abs(places));
  return String(
    places < 0 ? divideToEven(numerator, denominator * scale) : divideToEven(numerator * scale, denominator),
  );
}

const OPERATIONS = {
  '+': [(a, b) => a + b, ([a, b], [c, d]) => [a * d + c * b, b * d]],
  '-': [(a, b) => a - b, ([a, b], [c, d]) => [a * d - c * b, b * d]],
  '*': [(a, b) => a * b, ([a, b], [c, d]) => [a * c, b * d]],
  '/': [(a, b) => a / b, ([a, b], [c, d]) => [a * d, b * c]],
} satisfies Record<string, [(a: number, b: number) => number, (a: Fraction, b: Fraction) => Fraction]>;

/** Whether the double is the decimal that it stands for, and not just the nearest to it. */
export function isHeldExactly(value: number): boolean {
  return Number.isSafeInteger(value) || (Math.abs(value) < 1e6 && Number.isInteger(value * 256));
}

export function calculate(
  operator: keyof typeof OPERATIONS | '%',
  left: NumberValue,
  right: NumberValue,
  trail: Trail,
): NumberValue | UnknownValue {
  const [a, b] = [left.value, right.value];
  const exactInputs = !left.approximate && !right.approximate;
  if (operator === '%') {
    if (b === 0) return { ...left, trail, counted: undefined };
    // Plus zero, because JavaScript gives -0 for -4 % 2.
    if (exactInputs && [a, b].every(isHeldExactly)) return number((a % b) + 0, trail);
    return tooPrecise([number(0, trail)]);
  }
  const [inDoubles, inFractions] = OPERATIONS[operator];
  const result = inDoubles(a, b);
  if (!exactInputs || !Number.isFinite(result)) return approximately(result, trail);
  const integers = [a, b, result].every(Number.isSafeInteger);
  if (integers && (operator !== '/' || a % b === 0)) return number(result, trail);
  const [top, bottom] = roundToPrecision(inFractions(asTerraformHolds(a), asTerraformHolds(b)));
  const exact = [Number(result.toPrecision(12)), result].find((candidate) => {
    if (!Number.isFinite(candidate)) return false;
    const [numerator, denominator] = asTerraformHolds(candidate);
    return top * denominator === numerator * bottom;
  });
  return exact === undefined ? approximately(result, trail) : number(exact, trail);
}
