import { appendTo } from '../../base/collections.js';
import { getIndex, someKeyOf, somePartOf, sortedEntries, underKey } from '../values/access.js';
import type { Text } from '../values/concatenate.js';
import { convert } from '../values/convert.js';
import { deepTrail, isWhollyKnown, withMarks } from '../values/derive.js';
import { byPosition, eitherOf } from '../values/either.js';
import { idEntriesOf, itemUnderId, withIdEntries } from '../values/id-maps.js';
import { staysDistinct, withoutDuplicates } from '../values/sets.js';
import { entriesOf, sketchOf, withSketch } from '../values/sketches.js';
import { compareText } from '../values/text.js';
import { joinMarks } from '../values/trail.js';
import { collectionType, STRING, typeOf } from '../values/unify.js';
import {
  attempt,
  EvaluationError,
  fail,
  isMapping,
  mapping,
  NULL,
  number,
  sequence,
  string,
  type Mapping,
  type SketchEntry,
  type StringValue,
  type UnknownValue,
  type Value,
} from '../values/value.js';
import type { CallContext } from './context.js';
import { elementType, gather } from './gather.js';
import {
  allKnown,
  anyMapping,
  anySequence,
  listOf,
  markedWhole,
  nullable,
  ordered,
  outerMarks,
  takes,
  takesMore,
  text,
  type Family,
  type Items,
} from './signature.js';

type Entries = Mapping | UnknownValue;

/** Remembered, so that `keys(local.huge)[count.index]` sorts once and not for every instance. */
function listing(list: (map: Mapping) => Value[]): (map: Mapping, context: CallContext) => Value {
  const results = new WeakMap<Mapping['entries'], Value[]>();
  return (map, context) => {
    let items = results.get(map.entries);
    if (!items) {
      context.spend(map.entries.size);
      results.set(map.entries, (items = list(map)));
    }
    return withMarks(sequence(map.kind === 'map' ? 'list' : 'tuple', items), map.trail.marks);
  };
}

const keysOf = listing((map) => [...map.entries.keys()].sort(compareText).map((key) => string(key)));
const valuesOf = listing((map) => sortedEntries(map).map(([, item]) => item));

/** The keys or the items of a map that is keyed by ids. */
function idColumn(map: UnknownValue, column: 0 | 1): Value | undefined {
  const items = idEntriesOf(map)?.map((entry) => entry[column]);
  return items && withMarks(sequence('tuple', items, true), map.trail.marks);
}

/** A mismatch is no error where an unknown member may have hidden the map's true type. */
function asElementOf(map: Mapping, value: Value): Value {
  const converted = attempt(() => convert(value, elementType(map)));
  if (!(converted instanceof EvaluationError)) return converted;
  return map.entries.size > 0 && isWhollyKnown(map) ? fail(converted.message) : value;
}

function lookup([map, key]: readonly [Entries, Text], defaults: readonly Value[]): Value {
  if (defaults.length > 1) fail('there are too many arguments');
  const [given] = defaults;
  const fallback = given && map.kind === 'map' ? asElementOf(map, given) : given;
  const marks = outerMarks([map, key]);
  if (!fallback) return withMarks(getIndex(map, key), marks);
  if (map.kind === 'unknown' && !sketchOf(map)) {
    const item = itemUnderId(map, key);
    if (item === 'absent') return withMarks(fallback, marks);
    return item ? getIndex(map, key) : eitherOf([getIndex(map, key), fallback]);
  }
  if (key.kind === 'string' && map.kind !== 'unknown') return withMarks(map.entries.get(key.value) ?? fallback, marks);
  return underKey(map, key, fallback);
}

function merge(args: readonly Value[], context: CallContext): Value {
  const given = args.filter((arg) => arg.kind !== 'null').map(anyMapping);
  const entries = new Map<string, Value>();
  for (const map of given.filter(isMapping)) {
    context.spend(map.entries.size);
    for (const [key, item] of map.entries) entries.set(key, item);
  }
  const [first = NULL] = args;
  const allMaps = given.every((map) => map.kind === 'map') && args.every((arg) => typeOf(arg) === typeOf(first));
  const merged = withMarks(
    mapping(allMaps && typeOf(first).kind === 'map' ? 'map' : 'object', entries),
    outerMarks(given),
  );
  if (allKnown<Mapping>(given)) return merged;
  const sketch = given.flatMap((map) => entriesOf(map) ?? anyEntriesOf(map as UnknownValue));
  context.spend(sketch.length);
  return withSketch(gather([merged, ...given.filter((map) => map.kind === 'unknown')]), sketch);
}

function anyEntriesOf(map: UnknownValue): SketchEntry[] {
  const byId = idEntriesOf(map)?.map(([key, item]) => ({ key, item, sure: true }));
  return byId ?? [{ key: someKeyOf(map), item: somePartOf(map), sure: false }];
}

function zipmap([keys, values]: readonly [Items, Items], context: CallContext): Value {
  if (keys.kind === 'unknown') return gather([], [values, keys]);
  if (keys.items.some((key) => key.kind === 'null')) fail('a key is null');
  if (values.kind !== 'unknown' && keys.items.length !== values.items.length && !keys.mayShrink && !values.mayShrink) {
    fail('the keys and the values differ in length');
  }
  const names = keys.items as readonly Text[];
  if (keys.shuffled || !allKnown<StringValue>(names)) {
    const keepsAll = withoutDuplicates(names).length === names.length && staysDistinct(names);
    if (!keepsAll) return gather([], [values, keys]);
    const map = gather([values], [keys]);
    return keys.shuffled || values.kind === 'unknown' ? map : withIdEntries(map, names, byPosition(values));
  }
  context.spend(names.length);
  const items = values.kind === 'unknown' ? [] : byPosition(values);
  const entries = new Map(names.map((name, index) => [name.value, items[index] ?? getIndex(values, number(index))]));
  const marks = joinMarks(deepTrail(keys).marks, values.trail.marks);
  return withMarks(mapping(values.kind === 'list' ? 'map' : 'object', entries), marks);
}

function transpose([map]: readonly [Entries], context: CallContext): Value {
  if (map.kind === 'unknown') return gather([], [map]);
  const groups = new Map<string, Value[]>();
  for (const [key, entry] of sortedEntries(map)) {
    const list = anySequence(entry);
    if (list.kind === 'unknown') return gather([], [map]);
    context.spend(list.items.length);
    for (const item of list.items.map(text)) {
      if (item.kind === 'unknown') return gather([], [map]);
      appendTo(groups, item.value, string(key));
    }
  }
  return mapping('map', new Map([...groups].map(([key, items]) => [key, sequence('list', items)])));
}

const MAP_OF_LISTS = collectionType('map', collectionType('list', STRING));

export const MAPS: Family = {
  keys: takes([anyMapping], ([map], context) =>
    isMapping(map) ? keysOf(map, context) : (idColumn(map, 0) ?? someKeyOf(map)),
  ),
  lookup: takesMore([anyMapping, text], nullable, lookup),
  merge: takesMore([], nullable, (_, args, context) => merge(args, context)),
  transpose: markedWhole(takes([(value) => anyMapping(convert(value, MAP_OF_LISTS))], transpose)),
  values: takes([anyMapping], ([map], context) =>
    isMapping(map) ? valuesOf(map, context) : (idColumn(map, 1) ?? gather([map])),
  ),
  zipmap: takes([listOf(STRING), ordered], zipmap),
};
