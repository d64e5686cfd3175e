import { chosenBy, getIndex, somePartOf } from '../values/access.js';
import { toCommonType } from '../values/convert.js';
import { observing, withMarks } from '../values/derive.js';
import { anyItem, eitherOf } from '../values/either.js';
import { verdict } from '../values/operators.js';
import { graphemes } from '../values/text.js';
import { NO_TRAIL, observed } from '../values/trail.js';
import { BOOL, STRING, typeOf } from '../values/unify.js';
import { fail, isMapping, isSequence, NULL, number, unknown, type Value } from '../values/value.js';
import type { CallContext } from './context.js';
import { gather, madeFrom } from './gather.js';
import { isMember, search } from './search.js';
import {
  anySequence,
  anything,
  integer,
  listOf,
  markedWhole,
  nullable,
  ordered,
  takes,
  takesMore,
  type Family,
  type Items,
  type Numeric,
} from './signature.js';

function length([value]: readonly [Value]): Value {
  const { marks } = value.trail;
  if (value.kind === 'unknown') return unknown(observed(value.trail), value.present);
  if (value.kind === 'string') return withMarks(number(graphemes(value.value).length), marks);
  if (isMapping(value)) return withMarks(number(value.entries.size), marks);
  if (!isSequence(value)) return fail('a string or collection is required');
  if (value.mayShrink && value.shuffled) return withMarks(unknown(NO_TRAIL, true), marks);
  return withMarks({ ...number(value.items.length), counted: value }, marks);
}

function element([list, index]: readonly [Items, Numeric]): Value {
  if (list.kind === 'unknown') {
    return index.kind === 'number' && index.value === 0 ? getIndex(list, index) : chosenBy(index, somePartOf(list));
  }
  const { length: size } = list.items;
  if (size === 0) fail('the list is empty');
  if (index.kind === 'unknown') return getIndex(list, index);
  return getIndex(list, number(((index.value % size) + size) % size, index.trail));
}

function one([list]: readonly [Items]): Value {
  // An unknown list that has no item gives null, which copies nothing.
  if (list.kind === 'unknown') return eitherOf([getIndex(list, number(0)), NULL]);
  if (list.mayShrink && list.shuffled) return anyItem(list);
  return list.items.length > 1 ? fail('there is more than one item') : (list.items[0] ?? NULL);
}

/** The first value that is not empty, or any of those before it that may not be. */
function firstFilled(values: readonly Value[], isEmpty: (value: Value) => boolean): Value {
  const candidates: Value[] = [];
  for (const value of values) {
    if (value.kind === 'null' || isEmpty(value)) continue;
    candidates.push(value);
    if (value.kind !== 'unknown' || value.present) break;
  }
  return candidates.length > 0 ? eitherOf(candidates) : fail('every argument is null or empty');
}

function coalesce(args: readonly Value[]): Value {
  // A bare null keeps Terraform from looking for a common type of collections.
  const untyped =
    args.some((arg) => arg.kind === 'null' && !arg.type) && args.some((arg) => isSequence(arg) || isMapping(arg));
  const values = untyped ? args : toCommonType(args);
  const result = firstFilled(values, (value) => !untyped && value.kind === 'string' && value.value === '');
  const isText = !untyped && values.some((value) => typeOf(value) === STRING);
  return result.kind === 'unknown' && isText ? { ...result, present: true } : result;
}

function contains([list, wanted]: readonly [Items, Value], context: CallContext): Value {
  return verdict(list.kind === 'unknown' ? undefined : isMember(list, wanted, context), [list, wanted]);
}

function index([list, wanted]: readonly [Items, Value], context: CallContext): Value {
  if (list.kind === 'unknown') return unknown(observing([list, wanted]));
  const { position, open } = search(list, wanted, context);
  if (position === undefined && !open) fail('the item is not in the list');
  return position === undefined || open || list.shuffled ? unknown(observing([list, wanted])) : number(position);
}

function matchkeys([values, keys, wanted]: readonly [Items, Items, Items], context: CallContext): Value {
  if (values.kind === 'unknown' || keys.kind === 'unknown' || wanted.kind === 'unknown') {
    return gather([], [values], [keys, wanted]);
  }
  if (values.items.length !== keys.items.length) fail('the values and the keys differ in length');
  if (values.shuffled || keys.shuffled) return gather([], [values], [keys, wanted]);
  const [ours = keys, theirs = wanted] = toCommonType([keys, wanted]).filter(isSequence);
  const matches = ours.items.map((key) => isMember(theirs, key, context));
  const kept = values.items.filter((_, position) => matches[position]);
  const possible = values.items.filter((_, position) => matches[position] === undefined);
  return possible.length > 0 ? gather(kept, possible, [keys, wanted]) : madeFrom([values], 'list', kept);
}

/** `decisive` is the truth value of an item that settles the result by itself. Null counts as false. */
function quantify(decisive: boolean, list: Items): Value {
  if (list.kind === 'unknown') return verdict(undefined, [list]);
  const truths = list.items.map((item) => (item.kind === 'unknown' ? undefined : item.kind === 'bool' && item.value));
  if (truths.includes(decisive)) return verdict(decisive, [list]);
  return verdict(truths.includes(undefined) ? undefined : !decisive, [list]);
}

/** A bare null is no list. */
const listOrNull = (value: Value): Value => (value.kind === 'null' && value.type ? value : ordered(value));

/** Functions that pick from a collection or test it. */
export const SELECTION: Family = {
  alltrue: takes([listOf(BOOL)], ([list]) => quantify(false, list)),
  anytrue: takes([listOf(BOOL)], ([list]) => quantify(true, list)),
  coalesce: markedWhole(takesMore([], nullable, (_, args) => coalesce(args))),
  coalescelist: markedWhole(
    takesMore([], listOrNull, (_, lists) => firstFilled(lists, (list) => isSequence(list) && list.items.length === 0)),
  ),
  contains: takes([anySequence, anything], contains),
  element: takes([ordered, integer], element),
  index: markedWhole(takes([ordered, anything], index)),
  length: takes([anything], length),
  matchkeys: markedWhole(takes([listOf(), listOf(), listOf()], matchkeys)),
  one: markedWhole(takes([anySequence], one)),
};
