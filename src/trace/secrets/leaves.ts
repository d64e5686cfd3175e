import { child, childMask, isJsonObject, type Json, type Path } from '../../base/json.js';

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

export function stepsOf(value: Json | undefined): Iterable<string | number> {
  if (Array.isArray(value)) return value.keys();
  return isJsonObject(value) ? Object.keys(value) : [];
}
