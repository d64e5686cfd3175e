import { remembered } from '../../base/collections.js';
import { fitsShape } from '../../providers/id-shapes.js';
import { isHarmlessName } from '../../providers/secrets.js';
import { idShapeOf, knownEnds } from './compare.js';
import { toNumber, toText } from './convert.js';
import { embedding, withMarks, withTrail } from './derive.js';
import { anyItem, eitherOf } from './either.js';
import { itemUnderId } from './id-maps.js';
import { LazyEntries } from './lazy-entries.js';
import { itemsUnder, sketchOf } from './sketches.js';
import {
  changingOrigins,
  embedded,
  joinTrails,
  NO_MARKS,
  NO_TRAIL,
  observed,
  originKey,
  type Marks,
  type Trail,
} from './trail.js';
import { fail, isMapping, isSequence, string, unknown, type Mapping, type UnknownValue, type Value } from './value.js';

export { sortedEntries } from './text.js';

export function getAttribute(value: Value, name: string): Value {
  if (value.kind === 'unknown' && !value.present)
    return sketchOf(value) ? getIndex(value, string(name)) : stepInto(value, name);
  if (!isMapping(value)) return fail('only an object or a map has attributes');
  return withMarks(value.entries.get(name) ?? fail('the value has no such attribute or key'), value.trail.marks);
}

export function getIndex(value: Value, key: Value): Value {
  if (value.kind === 'unknown' && !value.present && !sketchOf(value)) return indexUnknown(value, key);
  if (isMapping(value) || sketchOf(value)) {
    const name = toText(key);
    if (name.kind === 'unknown' || value.kind === 'unknown') return underKey(value, name);
    return withMarks(getAttribute(value, name.value), value.kind === 'map' ? key.trail.marks : hazardsOf(key));
  }
  if (!isSequence(value) || value.kind === 'set') return fail(`a value of type ${value.kind} cannot be indexed`);
  const index = toNumber(key);
  const item = value.items[index.kind === 'unknown' ? 0 : index.value] ?? fail('the index is not in the list');
  const result = withMarks(index.kind === 'unknown' || value.shuffled ? anyItem(value) : item, value.trail.marks);
  return chosenBy(index, result);
}

/** An object drops the mark of its key. */
function hazardsOf(key: Value): Marks {
  const { hazards } = key.trail.marks;
  return hazards.length === 0 ? NO_MARKS : { ...NO_MARKS, hazards };
}

/** A key lends the result its marks, and its doubts to whatever it leaves open, but not its origins. */
export function chosenBy(key: Value, result: Value): Value {
  const { marks, doubts } = key.trail;
  return withMarks(doubts.length === 0 ? result : withDoubts(result, { ...NO_TRAIL, doubts }), marks);
}

function withDoubts(value: Value, doubts: Trail): Value {
  if (value.kind === 'unknown') return withTrail(value, joinTrails([value.trail, doubts]));
  if (isSequence(value)) return { ...value, items: value.items.map((item) => withDoubts(item, doubts)) };
  if (!isMapping(value)) return value;
  const doubted = (name: string): Value | undefined => {
    const item = value.entries.get(name);
    return item && withDoubts(item, doubts);
  };
  return { ...value, entries: new LazyEntries(() => value.entries.keys(), doubted) };
}

const anyEntries = new WeakMap<Mapping['entries'], Map<string, Value[]>>();

/** Of a sketched map, or for a key that is unknown. That can only be one of the keys which look as it will. */
export function underKey(map: Value, key: Value, fallback?: Value): Value {
  const { items, sure } = isMapping(map)
    ? { items: anyEntry(map, key), sure: false }
    : itemsUnder(sketchOf(map) ?? [], key);
  const candidates = fallback && !sure ? [...items, fallback] : items;
  if (candidates.length === 0) fail('the value has no such attribute or key');
  return chosenBy(key, withMarks(eitherOf(candidates), map.trail.marks));
}

function anyEntry({ entries }: Mapping, key: Value): Value[] {
  const { start, end } = knownEnds(key);
  const shape = idShapeOf(key);
  return remembered(anyEntries, entries, JSON.stringify([start, end, shape?.rest?.source]), () => {
    const names = [...entries.keys()].filter(
      (name) => name.startsWith(start) && name.endsWith(end) && (!shape || fitsShape(name, shape)),
    );
    return names.length === 0 ? [] : [eitherOf(names.flatMap((name) => entries.get(name) ?? []))];
  });
}

function indexUnknown(value: UnknownValue, key: Value): Value {
  const item = itemUnderId(value, key);
  if (item === 'absent') fail('the value has no such attribute or key');
  if (item) return chosenBy(key, withMarks(item, value.trail.marks));
  if (key.kind === 'unknown') return unknown(joinTrails([somePartOf(value).trail, observed(key.trail)]));
  const step = key.kind === 'number' ? key : toText(key);
  return withMarks(step.kind === 'unknown' ? somePartOf(value) : stepInto(value, step.value), key.trail.marks);
}

const ofSomePart = changingOrigins((origin) =>
  origin.whole || origin.member ? { ...origin, whole: false, member: true } : { ...origin, certain: false },
);

/** Something from inside an unknown collection. If that is one attribute, the part surely comes from it. */
export function somePartOf({ trail }: UnknownValue): UnknownValue {
  return unknown(ofSomePart(trail));
}

const ofEachItem = changingOrigins((origin) => (origin.whole ? { ...origin, whole: false, member: true } : origin));

/** Stands for all the items of an unknown collection in turn. What is made from it goes through `acrossItems`. */
export function eachItemOf({ trail }: UnknownValue): UnknownValue {
  return unknown(ofEachItem(trail));
}

/** The results of a loop over an unknown collection. That may be empty, so only what came out of it stays certain. */
export function acrossItems(collection: UnknownValue, results: readonly Value[]): UnknownValue {
  let trail = embedding(results);
  if (trail.origins !== embedded(ofEachItem(collection.trail)).origins) {
    const held = new Set(collection.trail.origins.filter((origin) => origin.certain).map(originKey));
    const origins = trail.origins.map((origin) => ({
      ...origin,
      certain: origin.certain && held.has(originKey(origin)),
    }));
    trail = { ...trail, origins };
  }
  return unknown(joinTrails([trail, observed(collection.trail)]));
}

const ofSomeKey = changingOrigins((origin) =>
  origin.whole || origin.member ? undefined : { ...origin, certain: false },
);

/** A key of an unknown map. If the configuration built the map, ids that went into it may have become its keys. */
export function someKeyOf({ trail }: UnknownValue): UnknownValue {
  const { origins } = ofSomeKey(trail);
  return unknown(origins.length === 0 ? observed(trail) : { ...observed(trail), origins });
}

const steppers = new Map<string | number, (trail: Trail) => Trail>();

function stepInto({ trail }: UnknownValue, step: string | number): UnknownValue {
  let stepper = steppers.get(step);
  if (!stepper) {
    stepper = changingOrigins((origin) =>
      origin.whole
        ? { ...origin, path: [...origin.path, step] }
        : origin.member
          ? origin
          : { ...origin, certain: false },
    );
    steppers.set(step, stepper);
  }
  // The host beside a password is no secret, although an unknown object cannot say which of its fields is.
  const spared = trail.secrets.length > 0 && typeof step === 'string' && isHarmlessName(step);
  return unknown(stepper(spared ? { ...trail, secrets: [] } : trail));
}
