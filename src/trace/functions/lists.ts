import { somePartOf } from '../values/access.js';
import { toCommonType } from '../values/convert.js';
import { withMarks } from '../values/derive.js';
import { byPosition } from '../values/either.js';
import { calculate, tooPrecise } from '../values/numbers.js';
import { computedFrom } from '../values/operators.js';
import { inSetOrder, staysDistinct, withoutDuplicates } from '../values/sets.js';
import { STRING } from '../values/unify.js';
import {
  attempt,
  EvaluationError,
  fail,
  isSequence,
  number,
  sequence,
  unknown,
  type NumberValue,
  type Sequence,
  type Value,
} from '../values/value.js';
import type { CallContext } from './context.js';
import { gather, madeFrom, mayBeList } from './gather.js';
import {
  allKnown,
  anySequence,
  integer,
  listOf,
  markedWhole,
  numeric,
  ordered,
  outerMarks,
  takes,
  takesMore,
  type Family,
  type Items,
  type Numeric,
} from './signature.js';

const LONGEST_RANGE = 1024;

function concat(lists: readonly Items[], context: CallContext): Value {
  if (!allKnown<Sequence>(lists)) return gather(lists);
  context.spend(lists.reduce((sum, list) => sum + list.items.length, 0));
  const common = lists.every((list) => list.kind === 'list') ? attempt(() => toCommonType(lists)) : undefined;
  const unified = common === undefined || common instanceof EvaluationError ? undefined : common.filter(isSequence);
  const items = (unified ?? lists).flatMap((list) => list.items);
  return withMarks(madeFrom(unified ?? lists, unified ? 'list' : 'tuple', items), outerMarks(lists));
}

function flatten([outer]: readonly [Items], context: CallContext): Value {
  if (outer.kind === 'unknown') return gather([outer]);
  const lists: Sequence[] = [];
  const items: Value[] = [];
  const unpack = (list: Sequence): void => {
    context.spend(list.items.length);
    lists.push(list);
    for (const item of list.items) {
      if (isSequence(item)) unpack(item);
      else items.push(item);
    }
  };
  unpack(outer);
  return items.some(mayBeList) ? gather([outer]) : withMarks(madeFrom(lists, 'tuple', items), outerMarks(lists));
}

function compact([list]: readonly [Items], context: CallContext): Value {
  if (list.kind === 'unknown') return gather([list]);
  context.spend(list.items.length);
  const items = list.items.filter((item) => item.kind === 'unknown' || (item.kind === 'string' && item.value !== ''));
  const mayBeEmpty = (item: Value): boolean => item.kind === 'unknown' && !item.present;
  if (!items.some(mayBeEmpty)) return madeFrom([list], 'list', items);
  return gather(
    items.filter((item) => !mayBeEmpty(item)),
    items.filter(mayBeEmpty),
  );
}

function distinct([list]: readonly [Items], context: CallContext): Value {
  if (list.kind === 'unknown') return gather([list]);
  context.spend(list.items.length);
  const result = madeFrom([list], 'list', withoutDuplicates(list.items));
  return staysDistinct(result.items) ? result : { ...result, shuffled: true, mayShrink: true };
}

function sort([list]: readonly [Items], context: CallContext): Value {
  if (list.kind === 'unknown') return gather([list]);
  if (list.items.some((item) => item.kind === 'null')) fail('null cannot be sorted');
  context.spend(list.items.length);
  return { ...madeFrom([list], 'list', list.items), ...inSetOrder(list.items) };
}

function reverse([list]: readonly [Items], context: CallContext): Value {
  if (list.kind === 'unknown') return gather([list]);
  context.spend(list.items.length);
  const reversed = madeFrom([list], list.kind === 'tuple' ? 'tuple' : 'list', list.items.toReversed());
  return withMarks(reversed, list.trail.marks);
}

/** The items from `start` up to `end`. Which those are is open in a shuffled list, unless it is all of them. */
function section(list: Sequence, start: number, end: number): Sequence {
  if (start === 0 && end >= list.items.length) return madeFrom([list], list.kind, list.items);
  return { ...madeFrom([list], list.kind, byPosition(list, start, end)), shuffled: false };
}

function slice([list, start, end]: readonly [Items, Numeric, Numeric], context: CallContext): Value {
  if (list.kind === 'unknown') return withMarks(somePartOf(list), outerMarks([start, end]));
  if (start.kind === 'unknown' || end.kind === 'unknown') return gather([], [list], [start, end]);
  if (start.value < 0 || start.value > end.value || end.value > list.items.length) fail('the slice is out of range');
  context.spend(end.value - start.value);
  return withMarks(section(list, start.value, end.value), outerMarks([list, start, end]));
}

function chunklist([list, size]: readonly [Items, Numeric], context: CallContext): Value {
  if (list.kind === 'unknown' || size.kind === 'unknown') return gather([list], [], [size]);
  if (size.value < 0) fail('the size must not be negative');
  context.spend(list.items.length);
  const step = size.value || list.items.length;
  const chunks: Value[] = [];
  for (let start = 0; start < list.items.length; start += step) chunks.push(section(list, start, start + step));
  return withMarks(sequence('list', chunks), outerMarks([list, size]));
}

function range(args: readonly Numeric[], context: CallContext): Value {
  if (!allKnown<NumberValue>(args)) return unknown(computedFrom(args));
  const [start, end, given] = args.length === 1 ? [number(0), ...args] : args;
  if (!start || !end || args.length > 3) return fail('one, two or three arguments are required');
  const step = given ?? number(end.value < start.value ? -1 : 1);
  if (step.value < 0 ? end.value > start.value : end.value < start.value) fail('the step leads away from the end');
  const items: Value[] = [];
  let current: Numeric = { ...number(start.value), approximate: start.approximate };
  while (current.kind === 'number' && !current.approximate) {
    if (step.value < 0 ? current.value <= end.value : current.value >= end.value) return sequence('list', items);
    if (items.length === LONGEST_RANGE) fail(`more than ${LONGEST_RANGE} values would be generated`);
    context.spend(1);
    items.push(current);
    current = calculate('+', current, step, current.trail);
  }
  return tooPrecise(args);
}

/** Functions that build or reshape a list. */
export const LISTS: Family = {
  chunklist: takes([listOf(), integer], chunklist),
  compact: markedWhole(takes([listOf(STRING)], compact)),
  concat: takesMore([ordered], ordered, ([first], rest, context) => concat([first, ...rest], context)),
  distinct: markedWhole(takes([listOf()], distinct)),
  flatten: takes([anySequence], flatten),
  range: markedWhole(takesMore([], numeric, (_, args, context) => range(args, context))),
  reverse: takes([anySequence], reverse),
  slice: takes([ordered, integer, integer], slice),
  sort: markedWhole(takes([listOf(STRING)], sort)),
};
