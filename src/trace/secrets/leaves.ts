import { child, childMask, flagsAnything, isJsonObject, type Json, type Path } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { searchable } from './spellings.js';

/** `itself` is false for a leaf that is only flagged with a collection around it. */
type Visit = (leaf: string | number | boolean, path: Path, itself: boolean) => void;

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

/** The attributes that hold a mark, at any depth, after the apply. */
export function markedAttributes({ afterSensitive }: Resource): string[] {
  const names = [];
  if (isJsonObject(afterSensitive))
    for (const name in afterSensitive) if (flagsAnything(afterSensitive[name])) names.push(name);
  return names;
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

export function stepsOf(value: Json | undefined): Iterable<string | number> {
  if (Array.isArray(value)) return value.keys();
  return isJsonObject(value) ? Object.keys(value) : [];
}
