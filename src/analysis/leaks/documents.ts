import type { Json } from '../../base/json.js';
import { walk, type Path, type Tree } from '../../base/path.js';
import { concatenate } from '../../trace/values/concatenate.js';
import { mapLeaves, withMarks } from '../../trace/values/derive.js';
import { fromJson } from '../../trace/values/json.js';
import type { SecretStep } from '../../trace/values/trail.js';
import { isMapping, isSequence, string, type Mapping, type Value } from '../../trace/values/value.js';

/** A value that a dotted path leads to. */
export interface Spot {
  readonly value: Value;
  readonly path: Path;
  /** The object that has it as a field. */
  readonly parent: Mapping | undefined;
  /** The string that it is written in, if it is part of a JSON document. */
  readonly text: Value | undefined;
}

// From the private use area, so that no document has it.
const HOLE = '\uF8F0';
const HOLES = /\uF8F0(\d+)\uF8F0/;

const SPOTS: Tree<Spot> = {
  items: ({ value, path, ...rest }) =>
    isSequence(value)
      ? value.items.map((item, index) => ({
          ...rest,
          value: withMarks(item, value.trail.marks),
          path: [...path, index],
        }))
      : undefined,
  entries({ value, path, parent, text }, name) {
    const { marks } = value.trail;
    if (!isMapping(value)) {
      const document = documentIn(value);
      return document
        ? spotsAlong({ value: withMarks(document, marks), path, parent, text: text ?? value }, [name])
        : [];
    }
    // Go reads the keys of a JSON document in any case.
    const isWanted = (key: string): boolean =>
      name === '*' || key === name || (text !== undefined && key.toLowerCase() === name.toLowerCase());
    return [...value.entries].flatMap(([key, item]) =>
      isWanted(key) ? { value: withMarks(item, marks), path: [...path, key], parent: value, text } : [],
    );
  },
};

/** Follows names into JSON documents too. `*` takes every key. */
export function spotsAlong(from: Spot, names: readonly string[]): Spot[] {
  return walk(SPOTS, from, names);
}

/** A leaf of a document knows a secret's way only as far as the encoding; the string around it knows the rest. */
export function wholeWay(step: SecretStep, { text }: Spot): SecretStep {
  return text?.trail.secrets.find(({ source }) => source === step.source) ?? step;
}

function documentIn(value: Value): Value | undefined {
  if (value.kind !== 'string' && value.kind !== 'unknown') return undefined;
  const document = value.document ?? parseParts(value.parts ?? [value]);
  return document && (isSequence(document) || isMapping(document)) ? document : undefined;
}

/** Reads a template as JSON, with a hole for each part that is unknown or secret, and puts those parts back. */
function parseParts(parts: readonly Value[]): Value | undefined {
  let isInString = false;
  const written = parts.map((part, index) => {
    const isHole = part.kind !== 'string' || (parts.length > 1 && part.trail.secrets.length > 0);
    if (isHole) return isInString ? `${HOLE}${index}${HOLE}` : `"${HOLE}${index}${HOLE}"`;
    for (const [token] of part.value.matchAll(/\\.|"/gs)) if (token === '"') isInString = !isInString;
    return part.value;
  });
  let json: Json;
  try {
    json = JSON.parse(written.join('')) as Json;
  } catch {
    return undefined;
  }
  return mapLeaves(fromJson(json), (leaf) => {
    if (leaf.kind !== 'string' || !leaf.value.includes(HOLE)) return leaf;
    const pieces = leaf.value.split(HOLES).map((piece, at) => (at % 2 === 1 && parts[Number(piece)]) || string(piece));
    const filled = concatenate(pieces);
    return filled.document ?? filled;
  });
}
