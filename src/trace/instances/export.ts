import type { Path } from '../../base/path.js';
import type { Resource } from '../../plan/model.js';
import { shapeOf } from '../../providers/id-shapes.js';
import { namesItself } from '../../providers/identity.js';
import { deepTrail } from '../values/derive.js';
import { NO_MARKS, SENSITIVE, type Marks, type Origin } from '../values/trail.js';
import { ANY } from '../values/unify.js';
import { isMapping, isSequence, type Value } from '../values/value.js';

/** An attribute as another block reads it: each leaf remembers that it was born here, or that it came through. */
export function exportValue(value: Value, resource: Resource, path: Path): Value {
  // Hazards end at the resource that consumes them.
  const marks = value.trail.marks.sensitive ? exportedMarks(value) : NO_MARKS;
  if (isMapping(value)) {
    const entries = new Map<string, Value>();
    for (const [name, item] of value.entries) entries.set(name, exportValue(item, resource, [...path, name]));
    return { ...value, entries, trail: { ...value.trail, marks } };
  }
  if (isSequence(value)) {
    const items = value.items.map((item, index) => exportValue(item, resource, [...path, index]));
    // Without its schema, a provider's list of unknown values may as well be a set, in an order that only the apply shows.
    const mayBeSet =
      resource.type !== 'terraform_data' && items.length > 1 && items.some((item) => item.kind === 'unknown');
    return { ...value, items, shuffled: value.shuffled === true || mayBeSet, trail: { ...value.trail, marks } };
  }
  // Its schema gives it a type, though the plan does not say which.
  if (value.kind === 'null') return { ...value, type: value.type ?? ANY };

  let { origins } = value.trail;
  const isName = path.length === 1 && resource.mode === 'managed' && namesItself(resource.type, String(path[0]));
  // A name that is built from other values is a new thing: who uses it points at this object, not at those.
  if (isName) origins = origins.map((origin) => (origin.whole ? origin : { ...origin, carrier: true }));
  const carrier = !isName && origins.some((origin) => !origin.carrier);
  const own: Origin = { resource, path, certain: true, whole: true, carrier };
  const trail = { ...value.trail, origins: [...nearest(origins), own], marks };
  if (value.kind === 'unknown' && origins.length === 0 && shapeOf(resource, path))
    return { ...value, present: true, trail };
  return isName && 'parts' in value ? { ...value, parts: undefined, trail } : { ...value, trail };
}

const MOST_CARRIERS = 16;

/** Down a long chain, a value keeps where it was born and the last that handed it on, so that memory stays linear. */
function nearest(origins: readonly Origin[]): readonly Origin[] {
  const handedOn = origins.filter(({ carrier, whole }) => carrier && whole);
  if (handedOn.length <= MOST_CARRIERS) return origins;
  const forgotten = new Set(handedOn.slice(MOST_CARRIERS / 2, -MOST_CARRIERS / 2));
  return origins.filter((origin) => !forgotten.has(origin));
}

const MARKED_BY_SCHEMA: Marks = { ...SENSITIVE, sensitiveOnOldReleases: false };

/** Before 0.15, only a variable's mark came through a resource; what the provider marks did not spread. */
function exportedMarks(value: Value): Marks {
  return deepTrail(value).secrets.some(({ source }) => /(^|\.)var\./.test(source)) ? SENSITIVE : MARKED_BY_SCHEMA;
}
