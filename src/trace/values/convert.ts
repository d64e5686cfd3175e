import { deepTrail, opaque, remembering, withMarks, withoutMarks } from './derive.js';
import { idEntriesOf, withIdEntries } from './id-maps.js';
import { formatNumber, parseNumber, tooPrecise } from './numbers.js';
import { inSetOrder, staysDistinct, withoutDuplicates } from './sets.js';
import { sketchOf, withSketch } from './sketches.js';
import { NO_MARKS, NO_TRAIL } from './trail.js';
import type { Type } from './types.js';
import { ANY, collectionType, typeOf, unify } from './unify.js';
import {
  attempt,
  bool,
  EvaluationError,
  fail,
  isMapping,
  isSequence,
  NULL,
  string,
  type BoolValue,
  type Mapping,
  type NumberValue,
  type Sequence,
  type StringValue,
  type UnknownValue,
  type Value,
} from './value.js';

type CollectionType = Extract<Type, { element: Type }>;

const WORTH_REMEMBERING = 16;
/** By type: what the contents convert to, or undefined if they stay as they are. */
const conversionsOf = remembering(() => new WeakMap<Type, Value | undefined>());

function mismatch(value: Value, wanted: string): never {
  return fail(`a value of type ${value.kind} cannot be converted to ${wanted}`);
}

function inRowOf<Result extends Value>(source: Value, result: Result): Result {
  return source.row ? { ...result, row: source.row } : result;
}

export function toText(value: Value): StringValue | UnknownValue {
  if (value.kind === 'string' || value.kind === 'unknown') return value;
  if (value.kind === 'bool') return inRowOf(value, string(String(value.value), value.trail));
  if (value.kind !== 'number') return mismatch(value, 'string');
  return inRowOf(value, value.approximate ? tooPrecise([value]) : string(formatNumber(value.value), value.trail));
}

export function toBool(value: Value): BoolValue | UnknownValue {
  if (value.kind === 'bool' || value.kind === 'unknown') return value;
  if (value.kind !== 'string' || !['true', '1', 'false', '0'].includes(value.value)) return mismatch(value, 'bool');
  return inRowOf(value, bool(value.value === 'true' || value.value === '1', value.trail));
}

export function toNumber(value: Value): NumberValue | UnknownValue {
  if (value.kind === 'number') return value;
  if (value.kind === 'unknown') {
    // A string that is not empty may still spell zero.
    const wasText = value.parts !== undefined || value.trail.origins.length > 0;
    return value.present && wasText ? { ...value, present: false, parts: undefined } : value;
  }
  const parsed = value.kind === 'string' ? parseNumber(value.value, value.trail) : undefined;
  return parsed ? inRowOf(value, parsed) : mismatch(value, 'number');
}

export function toSet(value: Value): Value {
  return convert(value, collectionType('set', ANY));
}

/** Converts as a variable's type constraint does. Returns the same object when nothing changes. */
export function convert(value: Value, type: Type): Value {
  return convertTo(value, type, true);
}

/** Converts the values to the one type that Terraform would choose for them. */
export function toCommonType(values: readonly Value[]): readonly Value[] {
  const types = values.map(typeOf);
  const common = unify(types) ?? fail('the values have no type in common');
  return values.map((value, index) => (types[index] === common ? value : convertTo(value, common, false)));
}

function convertTo(value: Value, type: Type, unifies: boolean): Value {
  if (type.kind === 'any') return value;
  if (value.kind === 'null') return value.type === type ? value : { ...value, type };
  if (type.kind === 'string') return toText(value);
  if (type.kind === 'number') return toNumber(value);
  if (type.kind === 'bool') return toBool(value);
  if (value.kind === 'unknown') return convertUnknown(value, type, unifies);
  if (!isSequence(value) && !isMapping(value)) return mismatch(value, type.kind);

  const size = isSequence(value) ? value.items.length : value.entries.size;
  if (size < WORTH_REMEMBERING) return convertCollection(value, type, unifies);
  const conversions = conversionsOf(value);
  if (!conversions.has(type)) {
    const bare = { ...value, trail: NO_TRAIL, row: undefined };
    const converted = convertCollection(bare, type, unifies);
    conversions.set(type, converted === bare ? undefined : converted);
  }
  const converted = conversions.get(type);
  return converted ? inRowOf(value, withMarks(converted, value.trail.marks)) : value;
}

function convertUnknown(value: UnknownValue, type: Type, unifies: boolean): Value {
  const sketch = sketchOf(value);
  if (sketch && type.kind === 'map') {
    // An entry that does not fit need be no error, since it may be absent.
    const convertItem = (item: Value): Value => {
      const converted = attempt(() => convertTo(item, type.element, unifies));
      return converted instanceof EvaluationError ? opaque([item]) : converted;
    };
    return withSketch(
      value,
      sketch.map((entry) => ({ ...entry, item: convertItem(entry.item) })),
    );
  }
  if (value.sketch) return convertUnknown({ ...value, sketch: undefined }, type, unifies);
  if (!value.idEntries) return value;
  const [entries, bare] = [idEntriesOf(value), { ...value, idEntries: undefined }];
  if (!entries || type.kind !== 'map') return bare;
  const items = convertElements(
    entries.map(([, item]) => item),
    type.element,
    unifies,
  );
  return withIdEntries(
    bare,
    entries.map(([key]) => key),
    items,
  );
}

function convertCollection(value: Sequence | Mapping, type: Type, unifies: boolean): Value {
  if (isMapping(value)) {
    if (type.kind === 'object') return toObject(value, type, unifies);
    if (type.kind === 'map') return toMap(value, type, unifies);
  } else if (type.kind === 'list' || type.kind === 'set') {
    return toListOrSet(value, type.kind, type.element, unifies);
  } else if (type.kind === 'tuple' && type.elements.length === value.items.length) {
    const items = value.items.map((item, index) => convertTo(item, type.elements[index] ?? ANY, unifies));
    return value.kind === 'tuple' && same(items, value.items) ? value : { ...value, kind: 'tuple', items };
  }
  return mismatch(value, type.kind);
}

function same(a: readonly Value[], b: readonly Value[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

function hasAny(type: Type): boolean {
  if (type.kind === 'tuple') return type.elements.some(hasAny);
  if (type.kind === 'object') return [...type.attributes.values()].some((attribute) => hasAny(attribute.type));
  return 'element' in type ? hasAny(type.element) : type.kind === 'any';
}

function convertElements(items: readonly Value[], element: Type, unifies: boolean): readonly Value[] {
  const converted = items.map((item) => convertTo(item, element, unifies));
  return unifies && items.length > 1 && hasAny(element) ? toCommonType(converted) : converted;
}

function emptyOf(value: Sequence | Mapping, kind: CollectionType['kind'], wanted: Type): Value {
  const element = wanted.kind === 'any' ? (value.element ?? wanted) : wanted;
  return value.kind === kind && value.element === element ? value : ({ ...value, kind, element } as Value);
}

function toListOrSet(value: Sequence, kind: 'list' | 'set', element: Type, unifies: boolean): Value {
  if (value.items.length === 0) return emptyOf(value, kind, element);
  const items = convertElements(value.items, element, unifies);
  if (value.kind === kind && same(items, value.items)) return value;
  if (kind === 'list') return { ...value, kind, items };
  const ordered = inSetOrder(withoutDuplicates(items));
  const set: Sequence = { ...value, kind, ...ordered, mayShrink: ordered.shuffled && !staysDistinct(ordered.items) };
  // Members of a set cannot be marked, so the set takes their marks.
  const { marks } = deepTrail(set);
  return marks === NO_MARKS ? set : withMarks({ ...set, items: set.items.map(withoutMarks) }, marks);
}

function toMap(value: Mapping, type: CollectionType, unifies: boolean): Value {
  if (value.entries.size === 0) return emptyOf(value, 'map', type.element);
  const before = [...value.entries.values()];
  const after = convertElements(before, type.element, unifies);
  if (same(before, after)) return value.kind === 'map' ? value : { ...value, kind: 'map' };
  const entries = new Map([...value.entries.keys()].map((key, index) => [key, after[index] ?? NULL]));
  return { ...value, kind: 'map', entries };
}

function toObject(value: Mapping, type: Extract<Type, { kind: 'object' }>, unifies: boolean): Value {
  const entries = new Map<string, Value>();
  let changed = value.kind !== 'object' || value.entries.size !== type.attributes.size;
  for (const [name, attribute] of type.attributes) {
    const given = value.entries.get(name);
    const { fallback } = attribute;
    const defaulted = given?.kind === 'null' && fallback && fallback.kind !== 'null';
    const item = defaulted ? withMarks(fallback, given.trail.marks) : (given ?? fallback);
    const converted = convertTo(item ?? fail(`the attribute ${name} is required`), attribute.type, unifies);
    entries.set(name, converted);
    changed ||= converted !== given;
  }
  return changed ? { ...value, kind: 'object', entries, element: undefined } : value;
}
