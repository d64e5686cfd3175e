import type { Span } from '../../base/span.js';
import { NO_TRAIL, type Trail } from './trail.js';
import type { Type } from './types.js';

// Values are immutable, and stand for what holds *after the apply*. So `compact([aws_vpc.a.id])` is a list of one
// unknown id here, although Terraform gives up on it during the plan.

interface Common {
  readonly trail: Trail;
  /** The line of the list literal, CSV or YAML file that made this value as an item of a list. */
  readonly row?: Span | undefined;
}

/** What a string remembers of how it was built, whether or not its text is known. */
interface Built {
  /** The known strings and unknown values that it is the concatenation of. Never nested. */
  readonly parts?: readonly Value[] | undefined;
  /** The value that it is the JSON or YAML encoding of. */
  readonly document?: Value | undefined;
  /** Whether `document` was written as YAML. */
  readonly yaml?: boolean | undefined;
  /** The absolute path of the file that it was read from, unchanged. */
  readonly file?: string | undefined;
}

export interface NullValue extends Common {
  readonly kind: 'null';
  /** The type that it was converted to, which still counts in a conditional. */
  readonly type?: Type | undefined;
}

export interface BoolValue extends Common {
  readonly kind: 'bool';
  readonly value: boolean;
}

export interface NumberValue extends Common {
  readonly kind: 'number';
  readonly value: number;
  /** Only close to Terraform's number, which has 512 bits: good for `ceil` and `<`, but not for its digits. */
  readonly approximate?: boolean | undefined;
  /** Set by `length`, so that a `count` can name the rows behind its instances. */
  readonly counted?: Sequence | undefined;
}

export interface StringValue extends Common, Built {
  readonly kind: 'string';
  readonly value: string;
}

export interface Sequence extends Common {
  readonly kind: 'tuple' | 'list' | 'set';
  /** A set's items are distinct and in Terraform's order, as far as either can be told. */
  readonly items: readonly Value[];
  /** The items are right, but their order hangs on unknown values, as after `sort` or `toset` of unknown ids. */
  readonly shuffled?: boolean | undefined;
  /** Some of its unknown items may turn out equal and merge, so its length is open too. */
  readonly mayShrink?: boolean | undefined;
  /** Of an empty list or set: the type of the items that it lacks. */
  readonly element?: Type | undefined;
}

export interface Mapping extends Common {
  readonly kind: 'object' | 'map';
  /** In no particular order: iterate with `sortedEntries`. */
  readonly entries: ReadonlyMap<string, Value>;
  /** Of an empty map: the type of the items that it lacks. */
  readonly element?: Type | undefined;
}

export interface UnknownValue extends Common, Built {
  readonly kind: 'unknown';
  /** A string that is neither null nor empty, as an id is, or a number that is at least 1. Never a collection. */
  readonly present: boolean;
  readonly idEntries?: IdEntries | undefined;
  readonly sketch?: Sketch | undefined;
}

/** All that an unknown map can hold. Of two entries with one key, the later counts. See `sketches.ts`. */
export interface Sketch {
  readonly entries: readonly SketchEntry[];
  /** The map's trail when they were noted. */
  readonly trail: Trail;
}

export interface SketchEntry {
  readonly key: Value;
  readonly item: Value;
  /** False if it may be absent, or may stand for any number of entries. */
  readonly sure: boolean;
}

/** The entries of a map whose keys are ids that are not known yet. See `id-maps.ts`. */
export interface IdEntries {
  readonly byIdentity: ReadonlyMap<string | undefined, readonly [key: Value, item: Value]>;
  /** The map's trail when they were noted. */
  readonly trail: Trail;
}

export type Primitive = BoolValue | NumberValue | StringValue;
export type Value = NullValue | Primitive | Sequence | Mapping | UnknownValue;

export const NULL: NullValue = { kind: 'null', trail: NO_TRAIL };

export function bool(value: boolean, trail: Trail = NO_TRAIL): BoolValue {
  return { kind: 'bool', trail, value };
}

export function number(value: number, trail: Trail = NO_TRAIL): NumberValue {
  return { kind: 'number', trail, value };
}

export function string(value: string, trail: Trail = NO_TRAIL): StringValue {
  return { kind: 'string', trail, value };
}

export function sequence(kind: Sequence['kind'], items: readonly Value[], shuffled = false): Sequence {
  return { kind, trail: NO_TRAIL, items, shuffled: shuffled && items.length > 1 };
}

export function mapping(kind: Mapping['kind'], entries: ReadonlyMap<string, Value>): Mapping {
  return { kind, trail: NO_TRAIL, entries };
}

export function unknown(trail: Trail = NO_TRAIL, present = false): UnknownValue {
  return { kind: 'unknown', trail, present };
}

export function isSequence(value: Value): value is Sequence {
  return value.kind === 'tuple' || value.kind === 'list' || value.kind === 'set';
}

export function isMapping(value: Value): value is Mapping {
  return value.kind === 'object' || value.kind === 'map';
}

export function isPrimitive(value: Value): value is Primitive {
  return value.kind === 'string' || value.kind === 'number' || value.kind === 'bool';
}

/**
 * Terraform would refuse this too, so `try` and `can` catch it. The message never holds a value.
 * It is no `Error`, because modules throw these by the thousand and a stack trace costs more than the evaluation.
 */
export class EvaluationError {
  constructor(readonly message: string) {}
}

export function fail(message: string): never {
  throw new EvaluationError(message);
}

/** The result, or the error that Terraform would have given instead. */
export function attempt<Result>(compute: () => Result): Result | EvaluationError {
  try {
    return compute();
  } catch (error) {
    if (error instanceof EvaluationError) return error;
    throw error;
  }
}
