import type { Path } from './path.js';

export type Json = null | boolean | number | string | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json | undefined;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Own properties only, because `__proto__` and `constructor` are legal keys in Terraform. */
export function child(value: Json | undefined, step: string | number): Json | undefined {
  if (Array.isArray(value)) return typeof step === 'number' ? value[step] : undefined;
  return isJsonObject(value) && Object.hasOwn(value, step) ? value[step] : undefined;
}

export function valueAt(value: Json | undefined, path: Path): Json | undefined {
  return path.reduce(child, value);
}

/** Steps into an `after_unknown` or `*_sensitive` mask, where `true` covers everything beneath it. */
export function childMask(mask: Json | undefined, step: string | number): Json | undefined {
  return mask === true ? true : child(mask, step);
}

export function maskAt(mask: Json | undefined, path: Path): Json | undefined {
  return path.reduce(childMask, mask);
}

/** Whether a mask flags anything, at any depth. */
export function flagsAnything(mask: Json | undefined): boolean {
  if (typeof mask !== 'object' || mask === null) return mask === true;
  return (Array.isArray(mask) ? mask : Object.values(mask)).some(flagsAnything);
}
