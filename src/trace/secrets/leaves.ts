import { child, childMask, isJsonObject, type Json } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import type { Resource } from '../../plan/model.js';
import { carrierNames } from '../../providers/carriers.js';
import { searchable, SHORTEST_SEARCHED } from './spellings.js';

export type Leaf = string | number | boolean;

/** `itself` is false for a leaf that is only flagged with a collection around it. */
type Visit = (leaf: Leaf, path: Path, itself: boolean) => void;

/** Visits the leaves, other than null, that a `*_sensitive` mask flags. It follows the mask, so no marks cost nothing. */
export function forEachMarked(value: Json | undefined, mask: Json | undefined, visit: Visit): void {
  const path: (string | number)[] = [];
  const walk = (node: Json | undefined, flags: Json | undefined, flaggedHere: boolean): void => {
    if (node === null || node === undefined || !flags) return;
    if (typeof node !== 'object') {
      if (flags === true) visit(node, [...path], flaggedHere);
      return;
    }
    for (const step of stepsOf(flags === true ? node : flags)) {
      path.push(step);
      walk(child(node, step), childMask(flags, step), flags !== true);
      path.pop();
    }
  };
  walk(value, mask, true);
}

/** The leaves other than null; with a mask, only those that it flags. */
export function leavesOf(value: Json | undefined, mask: Json = true): Leaf[] {
  const leaves: Leaf[] = [];
  forEachMarked(value, mask, (leaf) => leaves.push(leaf));
  return leaves;
}

const NO_NAMES: readonly string[] = [];

/** The attributes that hold a mark, at any depth, after the apply. It allocates nothing for a resource without any. */
export function markedAttributes({ afterSensitive }: Resource): readonly string[] {
  if (!isJsonObject(afterSensitive) || !holdsTrue(afterSensitive)) return NO_NAMES;
  return Object.keys(afterSensitive).filter((name) => holdsTrue(afterSensitive[name]));
}

/** The attributes in which the provider hands on this instance's arguments. */
export function carriersOf(resource: Resource): string[] {
  const { type, after = {}, afterUnknown } = resource;
  return carrierNames(type).filter((name) => name in after || child(afterUnknown, name) !== undefined);
}

function holdsTrue(mask: Json | undefined): boolean {
  if (Array.isArray(mask)) return mask.some(holdsTrue);
  if (isJsonObject(mask)) for (const name in mask) if (holdsTrue(mask[name])) return true;
  return mask === true;
}

/** Visits each string, number and key that is long enough to search. The path is only valid during the visit. */
export function forEachText(
  value: Json | undefined,
  visit: (text: string, path: Path) => void,
  path: (string | number)[] = [],
): void {
  if (typeof value !== 'object' || value === null) {
    const text = searchable(value);
    if (text !== undefined) visit(text, path);
    return;
  }
  for (const step of stepsOf(value)) {
    path.push(step);
    // The keys at the top are attribute names.
    if (path.length > 1 && typeof step === 'string' && searchable(step)) visit(step, path);
    forEachText((value as Record<string | number, Json>)[step], visit, path);
    path.pop();
  }
}

/** Whether the test holds for any number, or any string or key that is long enough to search. */
export function someText(value: Json | undefined, test: (text: string) => boolean, isTop = true): boolean {
  if (typeof value === 'string') return value.length >= SHORTEST_SEARCHED && test(value);
  if (typeof value !== 'object' || value === null) return typeof value === 'number' && test(String(value));
  if (Array.isArray(value)) return value.some((item) => someText(item, test, false));
  for (const key in value) if ((!isTop && someText(key, test)) || someText(value[key], test, false)) return true;
  return false;
}

export function stepsOf(value: Json | undefined): Iterable<string | number> {
  if (Array.isArray(value)) return value.keys();
  return isJsonObject(value) ? Object.keys(value) : [];
}
