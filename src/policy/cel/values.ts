import { child, childMask, flagsAnything, isJsonObject, type Json } from '../../base/json.js';
import { formatPath, type Path } from '../../base/path.js';
import type { Span } from '../../base/span.js';

/** Anything that is none of the kinds here, such as bytes or a timestamp, is the CEL library's. */
export type Value = null | boolean | bigint | number | string | readonly Value[] | ReadonlyMap<Value, Value> | object;

/** CEL's third truth value, for what is unknown and for errors alike. Its texts never hold a value from the plan. */
export class Undecided {
  constructor(
    /** Completes "because …". */
    readonly because: string,
    readonly help: string,
    /** For a count, what is known of it. */
    readonly range?: readonly [least: number, most: number],
    readonly location?: Span,
  ) {}

  /** For whatever is computed from this, which does not lie in its range. */
  passedOn(): Undecided {
    return this.range ? new Undecided(this.because, this.help) : this;
  }
}

/** A list that is only partly known. */
export class OpenList {
  constructor(
    readonly certain: readonly Value[],
    /** Each may or may not be in it. */
    readonly possible: readonly Value[],
    /** Whether it may also hold anything else. */
    readonly unbounded: boolean,
    readonly why: Undecided,
  ) {}
}

/** A map whose entries are made when they are asked for, so that a check is known to involve only what it reads. */
export class LazyMap {
  constructor(
    readonly keys: () => Iterable<string>,
    readonly get: (key: string) => Value | undefined,
  ) {}
}

export function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

export function isMap(value: Value): value is ReadonlyMap<Value, Value> {
  return value instanceof Map;
}

export function settled(value: Value): Value {
  return value instanceof LazyMap ? new Map([...value.keys()].map((key) => [key, value.get(key) ?? null])) : value;
}

interface Masks {
  readonly unknown?: Json | undefined;
  readonly sensitive?: Json | undefined;
}

/** Whole numbers become CEL's ints, and what is unknown becomes undecided under its own name. */
export function fromJson(json: Json | undefined, masks: Masks = {}, address = '', path: Path = []): Value {
  if (masks.unknown === true) {
    const help = 'Check it again after the apply. To learn what an unknown id points at, use references().';
    return new Undecided(`${formatPath(path)} of ${address} is unknown until apply`, help);
  }
  if (typeof json === 'number') return Number.isInteger(json) ? BigInt(json) : json;
  const inner = (step: string | number): Value => {
    const innerMasks = { unknown: childMask(masks.unknown, step), sensitive: childMask(masks.sensitive, step) };
    // The keys of a marked map are marked too.
    return fromJson(child(json, step), innerMasks, address, masks.sensitive === true ? path : [...path, step]);
  };
  const shape = json ?? (flagsAnything(masks.unknown) ? masks.unknown : null);
  if (Array.isArray(shape)) return shape.map((_, index) => inner(index));
  return isJsonObject(shape)
    ? new Map([...keysOf(json, masks.unknown)].map((key) => [key, inner(key)]))
    : (shape ?? null);
}

/** The plan leaves an unknown entry out of an object, and has it only in the mask. */
export function keysOf(json: Json | undefined, unknown: Json | undefined): Set<string> {
  const unknownKeys = isJsonObject(unknown) ? Object.keys(unknown).filter((key) => flagsAnything(unknown[key])) : [];
  return new Set([...(isJsonObject(json) ? Object.keys(json) : []), ...unknownKeys]);
}
