import type { Budget } from './budget.js';
import { callLibrary } from './library.js';
import { isList, isMap, LazyMap, OpenList, settled, Undecided, type Value } from './values.js';

// Kleene's three-valued logic: an answer is undecided only if what is unknown could change it.

export type Truth = boolean | Undecided;

export function not(truth: Truth): Truth {
  return typeof truth === 'boolean' ? !truth : truth;
}

export function allOf(truths: readonly Truth[]): Truth {
  return truths.includes(false) ? false : (truths.find((truth) => truth !== true) ?? true);
}

function anyOf(truths: readonly Truth[]): Truth {
  return not(allOf(truths.map(not)));
}

/** A list's items or a map's keys. Terraform writes an unset collection as null, so that is an empty one. */
export function itemsOf(collection: Value, budget: Budget): readonly Value[] | OpenList | undefined {
  if (collection === null) return [];
  if (isList(collection) || collection instanceof OpenList) return collection;
  const map = settled(collection);
  if (!isMap(map)) return undefined;
  budget.spend(map.size);
  return [...map.keys()];
}

/** Every item is tested, even once the answer is clear, so that what a finding involves does not hang on their order. */
export function someItem(items: readonly Value[] | OpenList, test: (item: Value) => Truth): Truth {
  if (!(items instanceof OpenList)) return anyOf(items.map(test));
  const certainly = anyOf(items.certain.map(test));
  const possibly = items.unbounded || anyOf(items.possible.map(test)) !== false;
  return anyOf([certainly, possibly && items.why]);
}

export function countOf(items: readonly Value[] | OpenList): bigint | Undecided {
  if (!(items instanceof OpenList)) return BigInt(items.length);
  const { certain, possible, unbounded, why } = items;
  return new Undecided(why.because, why.help, [
    certain.length,
    unbounded ? Infinity : certain.length + possible.length,
  ]);
}

function rangeOf(value: Value): readonly [number | bigint, number | bigint] | undefined {
  if (typeof value === 'number' || typeof value === 'bigint') return [value, value];
  return value instanceof Undecided ? value.range : undefined;
}

/** `a < b` for numbers, and for counts that are known to lie in a range. Undefined for anything else. */
export function isLess(a: Value, b: Value): Truth | undefined {
  const [left, right] = [rangeOf(a), rangeOf(b)];
  if (!left || !right) return undefined;
  if (left[1] < right[0]) return true;
  return left[0] >= right[1] ? false : [a, b].find((value) => value instanceof Undecided)?.passedOn();
}

export function equal(a: Value, b: Value, budget: Budget): Truth {
  budget.spend(1);
  const [less, greater] = [isLess(a, b), isLess(b, a)];
  if (less !== undefined && greater !== undefined) return not(anyOf([less, greater]));
  if (a instanceof Undecided) return a.passedOn();
  if (b instanceof Undecided) return b.passedOn();
  if (a === null || b === null) return a === b;
  if (a instanceof OpenList) return a.why;
  if (b instanceof OpenList) return b.why;
  if (a instanceof LazyMap || b instanceof LazyMap) return equal(settled(a), settled(b), budget);
  if (isList(a)) {
    return isList(b) && a.length === b.length && allOf(a.map((item, index) => equal(item, b[index] ?? null, budget)));
  }
  if (isMap(a)) {
    if (!isMap(b) || a.size !== b.size) return false;
    budget.spend(a.size);
    return allOf([...a].map(([key, item]) => b.has(key) && equal(item, b.get(key) ?? null, budget)));
  }
  if (typeof a === 'string') budget.spendOnText(a.length);
  if (a === b || typeof a === 'string' || typeof b === 'string' || isList(b) || isMap(b)) return a === b;
  return callLibrary('a == b', [a, b], budget) === true;
}
