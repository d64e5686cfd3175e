import { toNumber, toText } from './convert.js';
import { mapLeaves, withMarks, withTrail } from './derive.js';
import { anyItem, eitherOf } from './either.js';
import { joinTrails, NO_MARKS, NO_TRAIL, observed, uncertain, type Marks } from './trail.js';
import { fail, isMapping, isSequence, unknown, type Mapping, type UnknownValue, type Value } from './value.js';

export { sortedEntries } from './text.js';

export function getAttribute(value: Value, name: string): Value {
  if (value.kind === 'unknown') return stepInto(value, name);
  if (!isMapping(value)) return fail(`a value of type ${value.kind} has no attributes`);
  return withMarks(value.entries.get(name) ?? fail('the value has no such attribute or key'), value.trail.marks);
}

export function getIndex(value: Value, key: Value): Value {
  if (value.kind === 'unknown') return indexUnknown(value, key);
  if (isMapping(value)) {
    const name = toText(key);
    if (name.kind === 'unknown') return chosenBy(name, withMarks(anyEntry(value), value.trail.marks));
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
  if (doubts.length === 0) return withMarks(result, marks);
  const doubted = (leaf: Value): Value =>
    leaf.kind === 'unknown' ? withTrail(leaf, joinTrails([leaf.trail, { ...NO_TRAIL, doubts }])) : leaf;
  return withMarks(mapLeaves(result, doubted), marks);
}

const anyEntries = new WeakMap<Mapping['entries'], Value>();

/** What may stand under any one key. */
export function anyEntry({ entries }: Mapping): Value {
  if (entries.size === 0) fail('the value has no such attribute or key');
  let entry = anyEntries.get(entries);
  if (!entry) anyEntries.set(entries, (entry = eitherOf([...entries.values()])));
  return entry;
}

function indexUnknown(value: UnknownValue, key: Value): Value {
  if (key.kind === 'unknown') return unknown(joinTrails([somePartOf(value).trail, observed(key.trail)]));
  const step = key.kind === 'number' ? key : toText(key);
  return withMarks(step.kind === 'unknown' ? somePartOf(value) : stepInto(value, step.value), key.trail.marks);
}

/** Something from inside an unknown collection. If that is one attribute, the part surely comes from it. */
export function somePartOf({ trail }: UnknownValue): UnknownValue {
  if (trail.origins.length === 0) return unknown(trail);
  const origins = trail.origins.map((origin) => ({ ...origin, whole: false, certain: origin.certain && origin.whole }));
  return unknown({ ...trail, origins });
}

/** A key of an unknown map. If the configuration built the map, ids that went into it may have become its keys. */
export function someKeyOf({ trail }: UnknownValue): UnknownValue {
  const origins = uncertain(trail).origins.filter((origin) => !origin.whole);
  return unknown(origins.length === 0 ? observed(trail) : { ...observed(trail), origins });
}

function stepInto({ trail }: UnknownValue, step: string | number): UnknownValue {
  if (!trail.origins.some((origin) => origin.whole)) return unknown(uncertain(trail));
  const origins = trail.origins.map((origin) =>
    origin.whole ? { ...origin, path: [...origin.path, step] } : { ...origin, certain: false },
  );
  return unknown({ ...trail, origins });
}
