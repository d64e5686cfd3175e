import { child, isJsonObject, type Json } from '../base/json.js';
import type { Path } from '../base/path.js';

/** A value of an output, with its type in Terraform's JSON notation where that is recorded. */
export interface Typed {
  readonly value: Json | undefined;
  readonly type: Json | undefined;
}

export interface TypeChange {
  readonly path: Path;
  readonly from: string;
  readonly to: string;
}

/** What JSON can tell of a collection without its type. */
const ANY_SEQUENCE = 'list, set or tuple';
const ANY_MAPPING = 'map or object';

/** The outermost place where the type changes. Members that come or go, and what is null or unknown, change nothing. */
export function typeChange(before: Typed, after: Typed, path: Path = []): TypeChange | undefined {
  const [from, to] = [kindOf(before), kindOf(after)];
  if (from === undefined || to === undefined) return undefined;
  if (!from.includes(to) && !to.includes(from) && !isFilledOrEmptied(before, after)) return { path, from, to };
  for (const step of comparableSteps(before.value, after.value)) {
    const change = typeChange(partOf(before, step), partOf(after, step), [...path, step]);
    if (change) return change;
  }
  return undefined;
}

function kindOf({ value, type }: Typed): string | undefined {
  if (value === null || value === undefined) return undefined;
  const kind = Array.isArray(type) ? type[0] : type;
  if (typeof kind === 'string' && kind !== 'dynamic') return kind;
  if (Array.isArray(value)) return ANY_SEQUENCE;
  return isJsonObject(value) ? ANY_MAPPING : typeof value === 'boolean' ? 'bool' : typeof value;
}

/** `[]` and `{}` are how any empty collection is written, whatever type it has once it is filled. */
function isFilledOrEmptied(before: Typed, after: Typed): boolean {
  const isEmptyLiteral = (side: Typed): boolean =>
    sizeOf(side.value) === 0 && ['tuple', 'object'].includes(kindOf(side) ?? '');
  return (
    Array.isArray(before.value) === Array.isArray(after.value) &&
    ((isEmptyLiteral(before) && sizeOf(after.value) > 0) || (isEmptyLiteral(after) && sizeOf(before.value) > 0))
  );
}

function sizeOf(value: Json | undefined): number {
  return typeof value === 'object' && value !== null ? Object.keys(value).length : -1;
}

function comparableSteps(before: Json | undefined, after: Json | undefined): Path {
  if (isJsonObject(before) && isJsonObject(after)) return Object.keys(before);
  if (!Array.isArray(before) || !Array.isArray(after)) return [];
  if (before.length === after.length) return [...before.keys()];
  // Items may have shifted, so the first stands for all only where all are alike.
  const isUniform = (items: Json[]): boolean =>
    new Set(items.map((value) => kindOf({ value, type: undefined }))).size === 1;
  return isUniform(before) && isUniform(after) ? [0] : [];
}

export function partOf({ value, type }: Typed, step: string | number): Typed {
  const [kind, parts] = Array.isArray(type) ? type : [];
  return { value: child(value, step), type: kind === 'tuple' || kind === 'object' ? child(parts, step) : parts };
}
