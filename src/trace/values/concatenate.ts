import { toText } from './convert.js';
import { embedding, opaque, withMarks, withTrail } from './derive.js';
import { normalize } from './text.js';
import { joinTrails, NO_TRAIL, originKey, type Doubt, type Trail } from './trail.js';
import { string, unknown, type StringValue, type UnknownValue, type Value } from './value.js';

export type Text = StringValue | UnknownValue;

const LONGEST_TEXT = 2 ** 26;
const MOST_PARTS = 2 ** 18;
const TOO_LONG: Doubt = { reason: 'a string is longer than the trace allows', location: undefined };

const trailsAsBuilt = new WeakMap<readonly Value[], Trail>();

/** Joins the parts of a template into a string that remembers them, where they have anything to remember. */
export function concatenate(values: readonly Value[]): Text {
  const texts = values.map(toText);
  const filled = texts.filter((text) => text.kind === 'unknown' || text.value !== '');
  const [only] = filled;
  if (only && filled.length === 1) {
    const { marks } = joinTrails(texts.map((text) => text.trail));
    return withMarks(only.row ? { ...only, row: undefined } : only, marks);
  }
  let length = 0;
  let count = 0;
  for (const text of filled) {
    length += text.kind === 'string' ? text.value.length : 0;
    count += text.parts?.length ?? 1;
  }
  if (length > LONGEST_TEXT) return opaque(texts, TOO_LONG);

  const trail = embedding(texts);
  const result = filled.every((text) => text.kind === 'string')
    ? string(normalize(filled.map((text) => text.value).join('')), trail)
    : unknown(
        trail,
        filled.some((text) => text.kind === 'string' || text.present),
      );
  if ((result.kind === 'string' && trail === NO_TRAIL) || count > MOST_PARTS) return result;
  const parts = filled.flatMap(partsOf);
  trailsAsBuilt.set(parts, trail);
  return { ...result, parts };
}

/** The parts of a string, or the string itself if it has none. */
export function partsOf(text: Text): readonly Text[] {
  const parts = text.parts as readonly Text[] | undefined;
  if (!parts) return [text];
  const built = trailsAsBuilt.get(parts);
  const { origins, secrets, marks } = text.trail;
  if (built?.origins === origins && built.secrets === secrets && built.marks === marks) return parts;
  return parts.map(catchUp(text.trail, joinTrails(parts.map((part) => part.trail))));
}

/**
 * A string's trail moves on after it is built: secrets take further steps or start on it, and origins are added or lose
 * their certainty. This applies the change from `then` to `now` to a leaf that went into the string.
 */
export function catchUp(now: Trail, then: Trail): <Leaf extends Value>(leaf: Leaf) => Leaf {
  const steps = new Map(now.secrets.map((step) => [step.source, step]));
  const origins = new Map(now.origins.map((origin) => [originKey(origin), origin]));
  const oldSources = new Set(then.secrets.map((step) => step.source));
  const oldOrigins = new Set(then.origins.map(originKey));
  const newSecrets = now.secrets.filter((step) => !oldSources.has(step.source));
  const newOrigins = now.origins
    .filter((origin) => !oldOrigins.has(originKey(origin)))
    .map((origin) => ({ ...origin, whole: false, member: false, certain: origin.certain && origin.carrier }));
  return (leaf) => {
    if (leaf.trail === NO_TRAIL && newSecrets.length === 0 && newOrigins.length === 0) return leaf;
    const kept = leaf.trail.origins.flatMap((origin) => {
      const current = origins.get(originKey(origin));
      return current ? { ...origin, certain: origin.certain && current.certain, carrier: current.carrier } : [];
    });
    return withTrail(leaf, {
      origins: [...kept, ...newOrigins],
      secrets: [...leaf.trail.secrets.flatMap((step) => steps.get(step.source) ?? []), ...newSecrets],
      doubts: leaf.trail.doubts,
      marks: now.marks,
    });
  };
}
