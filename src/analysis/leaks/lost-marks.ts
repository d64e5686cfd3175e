import { child, childMask, flagsAnything, type Json } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import { leavesOf, stepsOf, type Leaf } from '../../trace/secrets/leaves.js';
import { searchable } from '../../trace/secrets/spellings.js';
import { deepTrail } from '../../trace/values/derive.js';
import { isMapping, isSequence, type Value } from '../../trace/values/value.js';
import type { IsRotation } from './rotation.js';

/** One attribute or output, before and after the apply. */
export interface Sides {
  readonly before: Json | undefined;
  readonly beforeMask: Json | undefined;
  readonly after: Json | undefined;
  readonly afterMask: Json | undefined;
  readonly unknownMask: Json | undefined;
  /** The value after the apply, as traced. */
  readonly traced: () => Value | undefined;
  /** The mark may have been there for a single part of it, as that of a set or an output is. */
  readonly isMarkedForAnyPart?: boolean;
}

/** The paths that lose their mark while their value stays, or is only rotated. A mark that goes with its value is not lost. */
export function lostMarks(name: string, attribute: Sides, isRotation: IsRotation): Path[] {
  const stillMarked = new Set(leavesOf(attribute.after, attribute.afterMask ?? false));
  const present = new Set(leavesOf(attribute.after));
  const formerly = new Set<Json | undefined>(leavesOf(attribute.before));

  const walk = (sides: Sides, path: Path): Path[] => {
    if (!flagsAnything(sides.beforeMask) || sides.afterMask === true) return [];
    if (sides.beforeMask !== true) {
      return [...stepsOf(sides.beforeMask)].flatMap((step) => walk(stepInto(sides, step), [...path, step]));
    }
    const { before, after } = sides;
    const old = leavesOf(before).filter((leaf) => leaf !== '');
    if (old.length === 0 || flagsAnything(sides.afterMask)) return [];
    // In a list, the value may only have moved, with or without its mark, or its neighbour may have moved up.
    const isInList = path.some((step) => typeof step === 'number');
    if (isInList && old.some((leaf) => stillMarked.has(leaf))) return [];
    if (stays(sides, old) || (isInList && old.every((leaf) => searchable(leaf) && present.has(leaf)))) return [path];
    if (formerly.has(after)) return [];
    const traced = sides.traced();
    // Terraform can lose the mark of an unknown value until the apply.
    if (traced && flagsAnything(sides.unknownMask) && deepTrail(traced).marks.sensitive) return [];
    return isRotation({ path, before, after, traced }) ? [path] : [];
  };
  return walk(attribute, [name]);
}

function stays({ before, after, isMarkedForAnyPart }: Sides, old: readonly Leaf[]): boolean {
  const now = leavesOf(after);
  const kept = new Set(now);
  const [only] = old;
  if (typeof before !== 'object') {
    const text = searchable(only);
    return now.some((leaf) => String(leaf) === String(only) || (text !== undefined && String(leaf).includes(text)));
  }
  if (isMarkedForAnyPart === true || Array.isArray(before)) return old.every((leaf) => kept.has(leaf));
  return old.some((leaf) => kept.has(leaf));
}

function stepInto(sides: Sides, step: string | number): Sides {
  return {
    before: child(sides.before, step),
    beforeMask: childMask(sides.beforeMask, step),
    after: child(sides.after, step),
    afterMask: childMask(sides.afterMask, step),
    unknownMask: childMask(sides.unknownMask, step),
    traced: () => {
      const value = sides.traced();
      if (value && isSequence(value)) return value.items[Number(step)];
      return value && isMapping(value) ? value.entries.get(String(step)) : undefined;
    },
  };
}
