import { decimalOf, roundedDigits } from '../values/numbers.js';
import { fail, type NumberValue } from '../values/value.js';
import { giveUp } from './limits.js';

export interface Verb {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  readonly letter: string;
}

const BASES = new Map(Object.entries({ b: 2, o: 8, d: 10, x: 16, X: 16 }));
const PREFIXES = new Map(Object.entries({ b: '0b', o: '0', x: '0x', X: '0X' }));
const MOST_PLACES = 400;
const TRUSTED_DIGITS = 10;

/** As Go's `fmt` writes big numbers. */
export function formatWithVerb(amount: NumberValue, verb: Verb): string {
  const { flags, width, precision, letter } = verb;
  if ((precision ?? 0) > MOST_PLACES) giveUp('a number has more digits than the trace keeps');
  const base = BASES.get(letter);
  const digits = base ? integerDigits(amount, base, verb) : floatDigits(Math.abs(amount.value), verb);
  if (amount.approximate && (base || decimalOf(digits).digits.length > TRUSTED_DIGITS)) {
    giveUp('a number has more digits than the trace keeps');
  }
  if (digits === '') return '';
  const negative = amount.value < 0 || (!base && Object.is(amount.value, -0));
  const sign = negative ? '-' : flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
  const head = sign + ((flags.includes('#') && PREFIXES.get(letter)) || '');
  const zeros = flags.includes('0') && !(base && (precision !== undefined || flags.includes('-')));
  if (zeros) return head + digits.padStart(width - head.length, '0');
  return flags.includes('-') ? (head + digits).padEnd(width) : (head + digits).padStart(width);
}

function integerDigits({ value }: NumberValue, base: number, { precision, letter }: Verb): string {
  if (!Number.isInteger(value)) fail('a whole number is required');
  if (value === 0 && precision === 0) return '';
  const digits = BigInt(roundedDigits(value, 0))
    .toString(base)
    .padStart(precision ?? 0, '0');
  return letter === 'X' ? digits.toUpperCase() : digits;
}

function floatDigits(magnitude: number, { precision, letter }: Verb): string {
  if (letter === 'f') return fixed(magnitude, precision ?? 6);
  const digits =
    letter === 'e' || letter === 'E' ? scientific(magnitude, precision ?? 6) : shortest(magnitude, precision);
  return letter === 'E' || letter === 'G' ? digits.toUpperCase() : digits;
}

function withPoint(digits: string, places: number): string {
  return places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

function fixed(magnitude: number, places: number): string {
  return withPoint(roundedDigits(magnitude, places).padStart(places + 1, '0'), places);
}

function scientific(magnitude: number, places: number): string {
  const { point } = decimalOf(String(magnitude));
  const digits = roundedDigits(magnitude, places + 1 - point).padEnd(places + 1, '0');
  // Rounding 9.99 up adds a digit.
  const exponent = point - 1 + digits.length - (places + 1);
  const suffix = `e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
  return withPoint(digits.slice(0, places + 1), places) + suffix;
}

/** `%g`: no trailing zeros, and an exponent only for what is very large or small. */
function shortest(magnitude: number, precision: number | undefined): string {
  const significant = precision === undefined ? undefined : Math.max(1, precision);
  const { digits, point } = decimalOf(significant ? scientific(magnitude, significant - 1) : String(magnitude));
  const limit =
    significant === undefined ? 6 : significant > digits.length && digits.length >= point ? digits.length : significant;
  if (point - 1 < -4 || point - 1 >= limit) return scientific(magnitude, digits.length - 1);
  return fixed(Number(`0.${digits}e${point}`), Math.max(0, digits.length - point));
}
