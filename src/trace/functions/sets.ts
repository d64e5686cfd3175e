import { convert, toCommonType, toSet } from '../values/convert.js';
import { withMarks } from '../values/derive.js';
import { ANY, collectionType } from '../values/unify.js';
import { fail, isSequence, sequence, type Sequence, type Value } from '../values/value.js';
import type { CallContext } from './context.js';
import { gather, madeFrom } from './gather.js';
import { isMember } from './search.js';
import {
  allKnown,
  anySequence,
  markedWhole,
  outerMarks,
  takes,
  takesMore,
  type Family,
  type Items,
} from './signature.js';

function anySet(value: Value): Items {
  return anySequence(toSet(value));
}

function union(sets: readonly Items[], context: CallContext): Value {
  if (!allKnown<Sequence>(sets)) return gather(sets);
  context.spend(sets.reduce((sum, set) => sum + set.items.length, 0));
  const unified = toCommonType(sets).filter(isSequence);
  const items = unified.flatMap((set) => set.items);
  return toSet(madeFrom(unified, 'list', items));
}

/** The items of `first` that are in all of the others if `wanted`, and otherwise those that are in none. */
function filterBy(first: Items, others: readonly Items[], wanted: boolean, context: CallContext): Value {
  const sets = [first, ...others];
  if (!allKnown<Sequence>(sets)) return gather([], wanted ? sets : [first], others);
  const [ours = sequence('set', []), ...theirs] = toCommonType(sets).filter(isSequence);
  context.spend(ours.items.length);
  const kept: Value[] = [];
  const possible: Value[] = [];
  for (const item of ours.items) {
    const memberships = theirs.map((set) => isMember(set, item, context));
    if (!memberships.includes(!wanted)) (memberships.includes(undefined) ? possible : kept).push(item);
  }
  return possible.length > 0 ? gather(kept, possible, others) : madeFrom([ours], 'set', kept);
}

function product(args: readonly Items[], context: CallContext): Value {
  if (args.length < 2) fail('at least two arguments are required');
  if (!allKnown<Sequence>(args)) return gather([], args);
  const lists = args.map((arg) => convert(arg, collectionType('list', ANY))).filter(isSequence);
  const count = lists.some((list) => list.items.length === 0)
    ? 0
    : lists.reduce((all, list) => all * list.items.length, 1);
  context.spend(count * lists.length);
  const rows = Array.from({ length: count }, (_, position) => {
    let stride = count;
    const items = lists.flatMap((list) => {
      stride /= list.items.length;
      return list.items[Math.floor(position / stride) % list.items.length] ?? [];
    });
    return sequence('tuple', items);
  });
  const result = { ...madeFrom(lists, 'list', rows), element: undefined };
  return withMarks(args.some((arg) => arg.kind === 'set') ? toSet(result) : result, outerMarks(args));
}

export const SETS: Family = {
  setintersection: markedWhole(
    takesMore([anySet], anySet, ([first], rest, context) => filterBy(first, rest, true, context)),
  ),
  setproduct: takesMore([], anySequence, (_, args, context) => product(args, context)),
  setsubtract: markedWhole(
    takes([anySet, anySet], ([first, other], context) => filterBy(first, [other], false, context)),
  ),
  setunion: markedWhole(takesMore([anySet], anySet, ([first], rest, context) => union([first, ...rest], context))),
};
