import { appendTo, groupBy } from '../../base/collections.js';
import { child, childMask, flagsAnything, isJsonObject, type Json } from '../../base/json.js';
import { listNames } from '../../base/wording.js';
import type { DirectReading } from '../model.js';
import { isInexactNumber, put } from '../saved/msgpack.js';
import { EACH, mark, type Pattern, type Side } from './masks.js';
import type { Entry } from './objects.js';
import type { Release } from './release.js';
import { loadSchema, type TypeSchema } from './schema.js';

/** Each is tried on every item of a list. Beyond these, the whole attribute is marked. */
const MOST_PATTERNS = 100;

/** Adds what `show` takes from providers' schemas: marks, and which strings are numbers. Gives what stays in doubt. */
export async function complete(entries: readonly Entry[], release: Release): Promise<DirectReading> {
  const marksInDoubt = new Map<string, string[]>();
  const hiddenValues = new Set<Json>();
  const types = new Set<string>();
  const lacking = entries.filter((entry) => entry.mayHoldNumbers || unsureSides(entry).length > 0);
  for (const [provider, own] of groupBy(lacking, ({ identity }) => identity.provider)) {
    const schemaOf = await loadSchema(provider);
    for (const entry of own) {
      const { address, mode, type } = entry.identity;
      const schema = schemaOf(mode === 'managed' ? type : `${mode}.${type}`);
      if (schema && entry.mayHoldNumbers)
        for (const side of [entry.before, entry.after]) restoreNumbers(side?.value, '', true, schema);

      const doubted = completeMarks(entry, schema, release);
      if (doubted.length === 0) continue;
      types.add(type);
      if (entry.kind !== 'drift') for (const name of doubted) appendTo(marksInDoubt, address, name);
      const values = doubted.flatMap((name) => [child(entry.before?.value, name), child(entry.after?.value, name)]);
      for (const leaf of values.flatMap(leavesOf)) hiddenValues.add(leaf);
    }
  }
  const doubt = `the plan was read directly and does not say all that is sensitive in ${listNames([...types].sort(), 5)}: those values are hidden, and \`read: show\` would decide`;
  return { marksInDoubt, hiddenValues: [...hiddenValues], doubt: types.size > 0 ? doubt : undefined };
}

function unsureSides({ before, after, hasAllMarks }: Entry): Side[] {
  return [before, hasAllMarks ? undefined : after].filter((side): side is Side => isJsonObject(side?.value));
}

/** Gives the attributes that may have more marks than these. */
function completeMarks(entry: Entry, schema: TypeSchema | undefined, release: Release): string[] {
  const sides = unsureSides(entry);
  for (const side of sides) for (const pattern of schema?.marks ?? []) mark(side, pattern);
  const unknowns = new Set(sides.flatMap((side) => unknownAttributes(side, schema)));
  if (unknowns.size === 0) return [];

  // One side may have been recorded with the schema's marks. It cannot tell them from the configuration's, so whatever
  // it adds to the other side is in doubt.
  const { before, after, hasAllMarks } = entry;
  const [giver, taker] = hasAllMarks ? [after, before] : [before, after];
  if (!giver || !taker) return [...unknowns];
  const had = structuredClone(taker.mask);
  const given = giver.recorded.filter(([name]) => unknowns.has(String(name))).map(forEveryItem);
  const patterns = new Map(given.map((pattern) => [pattern.map(String).join('\0'), pattern]));
  for (const pattern of patterns.values()) mark(taker, patterns.size > MOST_PATTERNS ? pattern.slice(0, 1) : pattern);
  const isAdded = (name: string): boolean =>
    JSON.stringify(child(had, name)) !== JSON.stringify(child(taker.mask, name));
  const added = [...unknowns].filter(isAdded);
  if (hasAllMarks) return added;
  // A state that marks more than the configuration does has the schema's marks, in the blocks that it holds.
  const isCovered = release.minor >= 8 && giver.recorded.some(([name]) => !flagsAnything(childMask(had, String(name))));
  const hasBlocks = (name: string): boolean => JSON.stringify(child(taker.value, name) ?? '').includes('{');
  return isCovered && isJsonObject(taker.value)
    ? [...unknowns].filter((name) => isAdded(name) || hasBlocks(name))
    : [...unknowns];
}

function forEveryItem(path: Pattern): Pattern {
  return path.map((step) => (typeof step === 'number' ? EACH : step));
}

/** Those that hold anything, and are not all in the schema. */
function unknownAttributes({ value, unknown }: Side, schema: TypeSchema | undefined): string[] {
  const isKnown = (name: string, item: Json | undefined): boolean => {
    if (item === null || item === '' || (Array.isArray(item) && item.length === 0)) return true;
    if (!schema?.knows(name)) return false;
    // The objects in a list are blocks. Any other may be a map, with keys of the user's.
    if (Array.isArray(item)) {
      for (const block of item)
        if (isJsonObject(block)) for (const key in block) if (!isKnown(key, block[key])) return false;
    }
    return true;
  };
  const names: string[] = [];
  if (isJsonObject(value)) for (const name in value) if (!isKnown(name, value[name])) names.push(name);
  if (isJsonObject(unknown)) for (const name in unknown) if (!schema?.knows(name)) names.push(name);
  return names;
}

/** `name` is the nearest attribute around the value. An object that is no block is taken for a map. */
function restoreNumbers(value: Json | undefined, name: string, isBlock: boolean, schema: TypeSchema): Json {
  if (typeof value === 'string') return isInexactNumber(value) && schema.holdsNumbers(name) ? Number(value) : value;
  if (Array.isArray(value))
    value.forEach((item, index) => (value[index] = restoreNumbers(item, name, isBlock, schema)));
  else if (isJsonObject(value)) {
    for (const [key, item] of Object.entries(value))
      put(value, key, restoreNumbers(item, isBlock ? key : name, isBlock && Array.isArray(item), schema));
  }
  return value ?? null;
}

function leavesOf(value: Json | undefined): Json[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(leavesOf);
  return typeof value === 'string' || typeof value === 'number' ? [value] : [];
}
