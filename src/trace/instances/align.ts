import { childMask, flagsAnything, isJsonObject, valueAt, type Json } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import { childrenOf, deepTrail, isWhollyKnown, opaque, withMarks } from '../values/derive.js';
import { fromJson } from '../values/json.js';
import { NO_MARKS, NO_TRAIL, SENSITIVE, type Origin, type Trail } from '../values/trail.js';
import { isMapping, isPrimitive, isSequence, mapping, NULL, sequence, unknown, type Value } from '../values/value.js';
import { pairItems } from './pairing.js';

/** A value in plan JSON, with its parts of `after_unknown` and `after_sensitive`. */
export interface Planned {
  readonly json: Json | undefined;
  readonly unknown: Json | undefined;
  readonly sensitive: Json | undefined;
}

export interface Aligner {
  /** Whether the source has no say at this path. */
  overruled(path: Path): boolean;
  /** Sees each leaf that the provider, not the source, is behind. */
  computed(leaf: Value, path: Path, marked: boolean): Value;
}

const SHORTEST_TELLING_TEXT = 6;

/** The plan's value, with what the traced value remembers. A known planned value overrules the source. */
export function align(planned: Planned, source: Value | undefined, path: Path, aligner: Aligner): Value {
  const traced = source?.kind === 'null' || (source && aligner.overruled(path)) ? undefined : source;
  const { json, sensitive } = planned;
  let value: Value;
  if (planned.unknown === true) {
    value = traced ?? aligner.computed(unknown(), path, flagsAnything(sensitive));
  } else if (Array.isArray(json)) {
    value = alignItems(planned, json, traced, path, aligner);
  } else if (isJsonObject(json)) {
    value = alignEntries(planned, Object.keys(json), traced, path, aligner);
  } else if (json === null || json === undefined) {
    value = NULL;
  } else {
    value = traced ? alignLeaf(json, traced) : aligner.computed(fromJson(json), path, sensitive === true);
  }
  return sensitive === true ? withMarks(value, SENSITIVE) : value;
}

export function plannedChild(planned: Planned, step: string | number): Planned {
  return {
    json: valueAt(planned.json, [step]),
    unknown: childMask(planned.unknown, step),
    sensitive: childMask(planned.sensitive, step),
  };
}

function alignEntries(
  planned: Planned,
  known: string[],
  source: Value | undefined,
  path: Path,
  aligner: Aligner,
): Value {
  // A nested block that may stand only once is an object in the plan.
  const traced = source && isSequence(source) && source.items.length === 1 ? source.items[0] : source;
  const names = isJsonObject(planned.unknown) ? new Set([...known, ...Object.keys(planned.unknown)]) : known;
  const spread = traced?.kind === 'unknown' ? spreadOver(traced, [...names].length) : undefined;
  const entries = new Map<string, Value>();
  for (const name of names) {
    const entry = traced && isMapping(traced) ? traced.entries.get(name) : spread;
    entries.set(name, align(plannedChild(planned, name), entry, [...path, name], aligner));
  }
  return mapping('object', entries);
}

function alignItems(planned: Planned, json: Json[], source: Value | undefined, path: Path, aligner: Aligner): Value {
  // JSON syntax writes a nested block as an object.
  const traced = source && isMapping(source) ? sequence('list', [source]) : source;
  const spread = traced?.kind === 'unknown' ? spreadOver(traced, json.length) : undefined;
  const candidates = traced && isSequence(traced) ? traced.items : [];
  const paired = candidates.length > 0 ? pairItems(json, candidates) : [];
  const items = json.map((_, index) =>
    align(plannedChild(planned, index), spread ?? paired[index], [...path, index], aligner),
  );
  // Blocks that differ only in unknown values are one item of a set until the apply.
  if (candidates.length > json.length && flagsAnything(planned.unknown)) {
    const used = new Set(paired);
    for (const item of candidates) if (!used.has(item) && !isWhollyKnown(item)) items.push(item);
  }
  return sequence(
    'tuple',
    items,
    traced !== undefined && isSequence(traced) && traced.shuffled && !isWhollyKnown(traced),
  );
}

/** The plan knows the shape of a collection that the trace does not: any part of it may be behind any item. */
function spreadOver(traced: Value, parts: number): Value {
  if (parts < 2 || traced.trail === NO_TRAIL) return traced;
  return unknown({ ...opaque([traced]).trail, secrets: [] });
}

function alignLeaf(json: string | number | boolean, traced: Value): Value {
  const leaf = fromJson(json);
  const text = String(json);
  if (isPrimitive(traced) && String(traced.value) === text) {
    // The plan's marks are put on afterwards. What a string was built from goes with it.
    const same = traced.kind === leaf.kind ? traced : { ...leaf, trail: traced.trail };
    return same.trail.marks === NO_MARKS ? same : { ...same, trail: { ...same.trail, marks: NO_MARKS } };
  }
  const { origins, secrets, doubts } = deepTrail(traced);
  if (origins.length === 0 && secrets.length === 0) return leaf;
  // Providers rewrite JSON documents, but one that stores a digest of its argument no longer holds the secret.
  const isRewritten = traced.kind === 'unknown' || /^\s*[[{]/.test(text);
  const holdsSecrets = isRewritten && doubts.length === 0;
  const trail: Trail = { ...NO_TRAIL, origins: foundIn(text, origins, traced), secrets: holdsSecrets ? secrets : [] };
  const document = isRewritten && 'document' in traced && childrenOf(traced).length === 0 ? traced.document : undefined;
  return leaf.kind === 'string' ? { ...leaf, trail, document } : { ...leaf, trail };
}

const MOST_ORIGINS_CHECKED = 1000;

/** The origins whose own planned value stands in the text. That settles which of several candidates it was. */
function foundIn(text: string, origins: readonly Origin[], traced: Value): Origin[] {
  if (traced.kind === 'unknown' && origins.length > MOST_ORIGINS_CHECKED) return [];
  return origins.flatMap((origin) => {
    const own = valueAt(origin.resource.after, origin.path);
    if (typeof own !== 'string' || own === '' || !text.includes(own)) return [];
    const certain = origin.certain || (own === text && own.length >= SHORTEST_TELLING_TEXT);
    return [{ ...origin, certain, whole: own === text }];
  });
}
