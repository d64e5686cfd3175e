import { allOf, countOf, isLess, not, someItem, type Truth } from './logic.js';
import { OpenList, Undecided, type Value } from './values.js';

type Items = readonly Value[] | OpenList;

interface Body {
  readonly test: (item: Value) => Truth;
  readonly transform: (item: Value) => Value;
}

export const COMPREHENSIONS = new Map<string, (items: Items, body: Body) => Value>([
  ['all', (items, { test }) => not(someItem(items, (item) => not(test(item))))],
  ['exists', (items, { test }) => someItem(items, test)],
  ['exists_one', (items, { test }) => isOne(countOf(filter(items, test)))],
  ['filter', (items, { test }) => filter(items, test)],
  ['map', (items, { test, transform }) => map(filter(items, test), transform)],
]);

function isOne(count: Value): Truth {
  return allOf([isLess(0n, count) ?? false, isLess(count, 2n) ?? false]);
}

/** An item whose test is undecided may or may not be in the result. */
function filter(items: Items, test: Body['test']): Items {
  const open = items instanceof OpenList ? items : undefined;
  const certain: Value[] = [];
  const possible = open?.possible.filter((item) => test(item) !== false) ?? [];
  let why = open?.why;
  for (const item of items instanceof OpenList ? items.certain : items) {
    const truth = test(item);
    if (truth !== false) (truth === true ? certain : possible).push(item);
    if (truth instanceof Undecided) why ??= truth;
  }
  const unbounded = open?.unbounded ?? false;
  return why && (unbounded || possible.length > 0) ? new OpenList(certain, possible, unbounded, why) : certain;
}

function map(items: Items, transform: Body['transform']): Items {
  if (!(items instanceof OpenList)) return items.map(transform);
  return new OpenList(items.certain.map(transform), items.possible.map(transform), items.unbounded, items.why);
}
