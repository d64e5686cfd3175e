import { once } from '../../base/collections.js';
import { child, childMask, isJsonObject, type Json } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import type { Plan } from '../../plan/model.js';
import { identityKey } from '../../trace/values/compare.js';
import { convert, toSet } from '../../trace/values/convert.js';
import { fromJson } from '../../trace/values/json.js';
import type { Type } from '../../trace/values/types.js';
import {
  attempt,
  EvaluationError,
  isMapping,
  isPrimitive,
  isSequence,
  mapping,
  sequence,
  unknown,
  type Value,
} from '../../trace/values/value.js';
import { partOf, type Typed } from '../output-types.js';

/** A root output as another stack gets it. */
export interface Published {
  readonly value: Value;
  readonly isSensitive: boolean;
}

/** What a state holds. A null output is not in it. */
export type Outputs = ReadonlyMap<string, Published>;

/** The outputs in the plan's state, with their types, before and after the apply. */
export const publishedOutputs = once(({ outputs, archive }: Plan): { before: Outputs; after: Outputs } => {
  const [before, after] = [new Map<string, Published>(), new Map<string, Published>()];
  const previous = archive?.previousOutputs();
  // A targeted plan lists only some.
  for (const [name, { value, type, sensitive = false }] of previous ?? []) {
    for (const side of [before, after]) side.set(name, { value: typedValue({ value, type }), isSensitive: sensitive });
  }
  for (const [name, change] of outputs) {
    const type = archive?.outputType(name) ?? change.type;
    if (!previous && (change.before ?? null) !== null) {
      before.set(name, {
        value: typedValue({ value: change.before, type }),
        isSensitive: change.beforeSensitive === true,
      });
    }
    const old = before.get(name);
    const value = typedValue({ value: change.after, type }, change.afterUnknown, change.before);
    if (change.action === 'no-op' && old) after.set(name, old);
    else if (value.kind === 'null') after.delete(name);
    else after.set(name, { value, isSensitive: change.afterSensitive === true });
  }
  return { before, after };
});

/** A collection that is not known yet is taken to have as many members as the `old` one, since its type still counts. */
function typedValue({ value, type }: Typed, unknowns?: Json, old?: Json): Value {
  const [kind, parts] = Array.isArray(type) ? type : [type];
  const content = unknowns === true ? outline(kind, parts, old) : value;
  if (unknowns === true && content === undefined) return unknown(undefined, kind === 'string');
  const part = (step: string | number): Value =>
    typedValue(partOf({ value: content, type }, step), childMask(unknowns, step), child(old, step));
  if (Array.isArray(content)) {
    const items = content.map((_, index) => part(index));
    const isOpen = kind === 'set' && items.some((item) => item.kind === 'unknown');
    const made = sequence(kind === 'set' || kind === 'list' ? kind : 'tuple', items, isOpen);
    return items.length === 0 && made.kind !== 'tuple' ? { ...made, element: typeFrom(parts) } : made;
  }
  if (!isJsonObject(content)) return fromJson(content);
  // Plan JSON leaves out the keys whose values are unknown.
  const keys = new Set([...Object.keys(content), ...Object.keys(isJsonObject(unknowns) ? unknowns : {})]);
  const made = mapping(kind === 'map' ? kind : 'object', new Map([...keys].map((key) => [key, part(key)])));
  return keys.size === 0 && kind === 'map' ? { ...made, element: typeFrom(parts) } : made;
}

/** Something with the members of an unknown collection, where those can be told or taken from the old value. */
function outline(kind: Json | undefined, parts: Json | undefined, old: Json | undefined): Json | undefined {
  if (kind === 'tuple' || kind === 'object') return parts;
  if (kind === 'map') return isJsonObject(old) && Object.keys(old).length > 0 ? old : undefined;
  if (kind !== 'list' && kind !== 'set') return undefined;
  return Array.isArray(old) && old.length > 0 ? old : undefined;
}

function typeFrom(type: Json | undefined): Type {
  const [kind, parts] = Array.isArray(type) ? type : [type];
  if (kind === 'string' || kind === 'number' || kind === 'bool') return { kind };
  if (kind === 'list' || kind === 'set' || kind === 'map') return { kind, element: typeFrom(parts) };
  if (kind === 'tuple' && Array.isArray(parts)) return { kind, elements: parts.map(typeFrom) };
  if (kind !== 'object' || !isJsonObject(parts)) return { kind: 'any' };
  return { kind, attributes: new Map(Object.entries(parts).map(([name, part]) => [name, { type: typeFrom(part) }])) };
}

/** How an output's shape changes at one place. */
export interface Reshaping {
  readonly path: Path;
  /** A kind of value, or `nothing` for a key that is lost. */
  readonly from: string;
  readonly to: string;
}

/**
 * The old content in the new shape: with the new types and nulls, and without the lost keys that `matters` picks. A new
 * value is what outputs are for, so this is what tells a reader that is tripped up from one that merely follows.
 */
export function reshaped(
  old: Value,
  next: Value,
  matters: (key: string) => boolean,
): { value: Value; changes: Reshaping[] } {
  const changes: Reshaping[] = [];
  function visit(from: Value, to: Value, path: Path): Value {
    if (to.kind === 'unknown' || from.kind === 'null') return from;
    if (from.kind !== to.kind) changes.push({ path, from: from.kind, to: to.kind });
    if (isPrimitive(from) && isPrimitive(to)) return orElse(() => convert(from, { kind: to.kind }), to);
    if (isSequence(from) && isSequence(to)) {
      if (from.kind !== to.kind && membersOf(from.items) === membersOf(to.items)) return to;
      const sample = to.items.find(({ kind }) => kind !== 'null');
      const isParallel = from.items.length === to.items.length;
      // Of a sequence that grows or shrinks, one item stands for the others only if all are alike.
      const isUniform = [from, to].every(({ items }) => new Set(items.map(({ kind }) => kind)).size === 1);
      const items = from.items.map((item, at) =>
        visit(item, (isParallel ? to.items[at] : isUniform ? sample : undefined) ?? item, [...path, at]),
      );
      // Items that are wrapped in one more list, or taken out of it, cannot be paired.
      if (!isParallel && isUniform && sample && from.items.some((item) => isSequence(item) !== isSequence(sample)))
        return to;
      const made = { ...from, kind: to.kind, items, element: to.element ?? from.element };
      return to.kind === 'set' ? orElse(() => toSet(sequence('tuple', items)), to) : made;
    }
    if (!isMapping(from) || !isMapping(to)) return to;
    const entries = new Map<string, Value>();
    for (const [key, item] of from.entries) {
      const counterpart = to.entries.get(key);
      if (counterpart || !matters(key)) entries.set(key, visit(item, counterpart ?? item, [...path, key]));
      else changes.push({ path: [...path, key], from: item.kind, to: 'nothing' });
    }
    return mapping(to.kind, entries);
  }
  return { value: visit(old, next, []), changes };
}

function membersOf(items: readonly Value[]): string {
  return JSON.stringify([...new Set(items.map(identityKey))].sort());
}

function orElse(compute: () => Value, fallback: Value): Value {
  const value = attempt(compute);
  return value instanceof EvaluationError ? fallback : value;
}
