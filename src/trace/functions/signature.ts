import type { Text } from '../values/concatenate.js';
import { convert, toNumber, toText } from '../values/convert.js';
import { deepTrail, withMarks, withoutMarks } from '../values/derive.js';
import { tooClose, tooPrecise } from '../values/numbers.js';
import { joinMarks, NO_MARKS, type Marks } from '../values/trail.js';
import type { Type } from '../values/types.js';
import { ANY, collectionType } from '../values/unify.js';
import {
  fail,
  isMapping,
  isSequence,
  number,
  type Mapping,
  type NumberValue,
  type Sequence,
  type UnknownValue,
  type Value,
} from '../values/value.js';
import type { CallContext, TerraformFunction } from './context.js';

/** Checks and converts one argument. */
export type Parameter<Result extends Value> = (value: Value) => Result;
export type Parameters<Args extends readonly Value[]> = { readonly [Index in keyof Args]: Parameter<Args[Index]> };
export type Numeric = NumberValue | UnknownValue;
export type Items = Sequence | UnknownValue;
export type Family = Readonly<Record<string, TerraformFunction>>;

export const text: Parameter<Text> = toText;
export const numeric: Parameter<Numeric> = toNumber;

export function nullable(value: Value): Value {
  return value;
}

export function anything(value: Value): Value {
  return value.kind === 'null' ? fail('an argument is null') : value;
}

export function integer(value: Value): Numeric {
  const amount = toNumber(value);
  if (amount.kind === 'unknown') return amount;
  if (tooClose(amount, number(Math.round(amount.value)))) return tooPrecise([amount]);
  return Number.isInteger(amount.value) ? amount : fail('a whole number is required');
}

export function anySequence(value: Value): Items {
  return isSequence(value) || value.kind === 'unknown' ? value : fail('a list, set or tuple is required');
}

export function ordered(value: Value): Items {
  return value.kind === 'set' ? fail('a list or tuple is required') : anySequence(value);
}

export function anyMapping(value: Value): Mapping | UnknownValue {
  return isMapping(value) || value.kind === 'unknown' ? value : fail('a map or object is required');
}

export function listOf(element: Type = ANY): Parameter<Items> {
  const type = collectionType('list', element);
  return (value) => anySequence(convert(value, type));
}

/** A function with these parameters. Its body decides which marks the result gets. */
export function takes<const Args extends readonly Value[]>(
  parameters: Parameters<Args>,
  body: (args: Args, context: CallContext) => Value,
): TerraformFunction {
  return takesMore(
    parameters,
    () => fail('there are too many arguments'),
    (args, _, context) => body(args, context),
  );
}

/** The same, followed by any number of `rest`. */
export function takesMore<const Args extends readonly Value[], Rest extends Value>(
  parameters: Parameters<Args>,
  rest: Parameter<Rest>,
  body: (args: Args, rest: readonly Rest[], context: CallContext) => Value,
): TerraformFunction {
  const fixed: readonly Parameter<Value>[] = parameters;
  return (args, context) => {
    const first: readonly Value[] = fixed.map((read, index) =>
      read(args[index] ?? fail('there are too few arguments')),
    );
    return body(first as Args, args.slice(fixed.length).map(rest), context);
  };
}

/** Terraform's default: a mark anywhere in an argument marks the whole result. */
export function markedWhole(call: TerraformFunction): TerraformFunction {
  return (args, context) => {
    const result = call(args, context);
    const marks = args.reduce((joined, arg) => joinMarks(joined, deepTrail(arg).marks), NO_MARKS);
    return marks === NO_MARKS ? result : withMarks(withoutMarks(result), joinMarks(marks, deepTrail(result).marks));
  };
}

export function allMarkedWhole(family: Family): Family {
  return Object.fromEntries(Object.entries(family).map(([name, call]) => [name, markedWhole(call)]));
}

/** The marks on the values themselves, not on what is in them. */
export function outerMarks(values: readonly Value[]): Marks {
  return values.reduce((marks, value) => joinMarks(marks, value.trail.marks), NO_MARKS);
}

export function allKnown<Kind extends Value>(values: readonly (Kind | UnknownValue)[]): values is readonly Kind[] {
  return values.every((value) => value.kind !== 'unknown');
}
