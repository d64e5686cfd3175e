import { appendTo } from '../../base/collections.js';
import type { Span } from '../../base/span.js';
import type { For, Splat, TemplateJoin } from '../../hcl/ast.js';
import { madeFrom } from '../functions/gather.js';
import { acrossItems, eachItemOf, someKeyOf, sortedEntries } from '../values/access.js';
import { toBool, toText } from '../values/convert.js';
import { embedding, observing, opaque, withMarks } from '../values/derive.js';
import { distinctEntries } from '../values/either.js';
import { idEntriesOf, withIdEntries } from '../values/id-maps.js';
import { withSketch } from '../values/sketches.js';
import { joinMarks, joinTrails, NO_MARKS, NO_TRAIL } from '../values/trail.js';
import {
  EvaluationError,
  isMapping,
  isSequence,
  mapping,
  number,
  sequence,
  string,
  unknown,
  type SketchEntry,
  type UnknownValue,
  type Value,
} from '../values/value.js';
import { attempt, evaluate, joinText } from './expression.js';
import { withHazards } from './hazards.js';
import { bind, SPLAT_ITEM, type Scope } from './scope.js';

export function withRow(value: Value, row: Span | undefined): Value {
  return row === undefined || row === value.row ? value : { ...value, row };
}

/** Keys and items in Terraform's order. An open collection gives one stand-in for all of its items. */
export function iterate(collection: Value): (readonly [Value, Value])[] {
  if (isMapping(collection)) return sortedEntries(collection).map(([key, item]) => [string(key), item]);
  if (collection.kind === 'unknown')
    return idEntriesOf(collection) ?? [[someKeyOf(collection), eachItemOf(collection)]];
  if (!isSequence(collection)) throw new EvaluationError(`a ${collection.kind} cannot be iterated`);
  if (collection.kind === 'set') return collection.items.map((item) => [item, item]);
  return collection.items.map((item, index) => [collection.shuffled ? unknown() : number(index), item]);
}

/** Whether not even the number of its items is known. */
export function isOpen(collection: Value): collection is UnknownValue {
  return collection.kind === 'unknown' && idEntriesOf(collection) === undefined;
}

export function isShuffled(collection: Value): boolean {
  return collection.kind === 'unknown' || (isSequence(collection) && collection.shuffled === true);
}

export function evaluateFor(loop: For, scope: Scope): Value {
  return evaluateLoop(loop, evaluate(loop.collection, scope), scope);
}

function evaluateLoop(loop: For, collection: Value, scope: Scope): Value {
  const items: Value[] = [];
  const keys: Value[] = [];
  // What may or may not be in the result. One of these makes the result as a whole unknown.
  const possible: Value[] = [];
  let { marks } = collection.trail;
  const given = distinctEntries(collection);
  const open = !given && isOpen(collection);
  const sketch: SketchEntry[] = [];

  for (const [position, item, sure = true] of given?.map(({ key, item, sure }) => [key, item, sure] as const) ??
    iterate(collection)) {
    const inner = bind(loop.keyName === undefined ? scope : bind(scope, loop.keyName, position), loop.valueName, item);
    let included: boolean | undefined = true;
    if (loop.condition) {
      const written = toBool(evaluate(loop.condition, inner));
      const condition = withHazards(written, 'for-filter', [written], loop.condition, scope);
      marks = joinMarks(marks, condition.trail.marks);
      included = condition.kind === 'bool' ? condition.value : undefined;
      if (included === undefined) possible.push(unknown(observing([condition])));
    }
    if (included === false) continue;
    if (!sure) included = undefined;
    if (included === undefined || open) {
      // The filter may be what keeps the expression from failing.
      const value = attempt(loop.value, inner);
      if (value instanceof EvaluationError) possible.push(item);
      else (included ? items : possible).push(value);
      const key = loop.key && attempt(loop.key, inner);
      if (key && !(key instanceof EvaluationError)) possible.push(key);
      const isText = key && !(key instanceof EvaluationError) && (key.kind === 'string' || key.kind === 'unknown');
      sketch.push({
        key: isText ? key : unknown(),
        item: value instanceof EvaluationError ? opaque([item]) : value,
        sure: false,
      });
      continue;
    }
    if (loop.key) keys.push(toText(evaluate(loop.key, inner)));
    items.push(withRow(evaluate(loop.value, inner), item.row));
    if (loop.key) sketch.push({ key: keys.at(-1) as Value, item: items.at(-1) as Value, sure: true });
  }

  for (const key of keys) marks = joinMarks(marks, key.trail.marks);
  if (possible.length > 0 || open || given || keys.some((key) => key.kind === 'unknown')) {
    const kept = collection.kind === 'unknown' && open ? acrossItems(collection, items).trail : embedding(items);
    const trail = joinTrails([kept, opaque([...keys, ...possible]).trail, observing([collection])]);
    const isComplete = possible.length === 0 && !open && !given && !loop.groups;
    const result = isComplete ? withIdEntries(unknown(trail), keys, items) : unknown(trail);
    return withMarks(loop.key && !loop.groups && !result.idEntries ? withSketch(result, sketch) : result, marks);
  }
  const result = loop.key
    ? collect(keys, items, loop.groups, isShuffled(collection))
    : isSequence(collection)
      ? madeFrom([collection], 'tuple', items)
      : sequence('tuple', items, isShuffled(collection));
  return scope.environment.meter.weigh(withMarks(result, marks));
}

function collect(keys: readonly Value[], items: readonly Value[], groups: boolean, shuffled: boolean): Value {
  const grouped = new Map<string, Value[]>();
  for (const [index, item] of items.entries()) {
    const key = keys[index];
    if (key?.kind === 'string') appendTo(grouped, key.value, item);
  }
  if (!groups && grouped.size < items.length) throw new EvaluationError('two items give the same key');
  const entries = new Map<string, Value>();
  for (const [key, group] of grouped)
    entries.set(key, (groups ? undefined : group[0]) ?? sequence('tuple', group, shuffled));
  return mapping('object', entries);
}

export function evaluateSplat(splat: Splat, scope: Scope): Value {
  const source = evaluate(splat.source, scope);
  const each = (item: Value): Value => withRow(evaluate(splat.each, bind(scope, SPLAT_ITEM, item)), item.row);
  let result: Value;
  if (source.kind === 'null') {
    if (['list', 'set', 'tuple'].includes(source.type?.kind ?? ''))
      throw new EvaluationError('a null list has no items');
    result = sequence('tuple', []);
  } else if (isSequence(source)) {
    result = {
      ...madeFrom([source], source.kind === 'tuple' ? 'tuple' : 'list', source.items.map(each)),
      element: undefined,
    };
  } else if (source.kind === 'unknown' && !source.present) {
    result = acrossItems(source, [each(eachItemOf(source))]);
  } else {
    result = sequence('tuple', [each(source)]);
  }
  if (source.trail.marks === NO_MARKS) return result;
  return withHazards(withMarks(result, source.trail.marks), 'splat', [source], splat, scope);
}

export function evaluateTemplateJoin({ loop }: TemplateJoin, scope: Scope): Value {
  const collection = evaluate(loop.collection, scope);
  const pieces = evaluateLoop(loop, collection, scope);
  let text: Value = pieces;
  if (isSequence(pieces)) {
    text = pieces.shuffled ? unknown(embedding([pieces])) : joinText(pieces.items, scope);
    if (pieces.trail !== NO_TRAIL) text = withMarks(text, pieces.trail.marks);
  }
  return withHazards(text, 'template-for', [collection], loop, scope);
}
