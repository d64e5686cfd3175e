import { child, isJsonObject, type Json, type JsonObject } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import { PATH } from '../saved/fields.js';
import { put, type Decoded, type ValueDecoder } from '../saved/msgpack.js';
import type { Message } from '../saved/protobuf.js';

/** Every item of a list or map. */
export const EACH = Symbol();
/** Every item of a set, where a mark on any part covers the whole set. */
export const IN_SET = Symbol();

export type Pattern = readonly (string | number | typeof EACH | typeof IN_SET)[];

/** An object before or after a change, or in the state. */
export interface Side extends Pick<Decoded, 'value' | 'unknown'> {
  /** The paths that the saved plan marks. */
  readonly recorded: readonly Pattern[];
  /** As in plan JSON, but without entries for what is not marked. */
  mask: Json | undefined;
}

export function sideOf({ value, unknown }: Pick<Decoded, 'value' | 'unknown'>, recorded: readonly Pattern[]): Side {
  const side = { value, unknown, recorded, mask: undefined };
  for (const pattern of recorded) mark(side, pattern);
  return side;
}

export function readPath(path: Message, decoder: ValueDecoder): Path {
  return asPath(path.map(PATH.step, (step) => step.text(PATH.attribute) ?? decoder.decode(step.child(PATH.key)).value));
}

/** An item of a set is its own key. The path ends at the set. */
export function asPath(keys: readonly (Json | undefined)[]): Path {
  const end = keys.findIndex((key) => typeof key !== 'string' && typeof key !== 'number');
  return (end < 0 ? keys : keys.slice(0, end)) as Path;
}

/** Marks what there is at a pattern, null or unknown as it may be. */
export function mark(side: Side, pattern: Pattern): void {
  const marked = (
    mask: Json | undefined,
    value: Json | undefined,
    unknown: Json | undefined,
    at: number,
  ): Json | undefined => {
    const step = pattern[at];
    if (mask === true || step === undefined) return true;
    if (typeof value !== 'object' || value === null || unknown === true) return mask;
    // The key of an item in a set of strings.
    if (Array.isArray(value) && typeof step === 'string') return true;
    const isSet = step === IN_SET;
    const keys = isSet || step === EACH ? keysOf(value, unknown) : [step];
    for (const key of keys) {
      const [item, itemUnknown] = [child(value, key), child(unknown, key)];
      const exists = item !== undefined || itemUnknown !== undefined;
      const inner = exists && marked(child(mask, key) || undefined, item, itemUnknown, at + 1);
      if (!inner) continue;
      if (isSet) return true;
      mask ??= Array.isArray(value) ? value.map(() => false) : {};
      put(mask as JsonObject, String(key), inner);
    }
    return mask;
  };
  side.mask = marked(side.mask, side.value, side.unknown, 0);
}

function keysOf(value: Json[] | JsonObject, unknown: Json | undefined): Iterable<string | number> {
  return Array.isArray(value) ? value.keys() : Object.keys({ ...value, ...(isJsonObject(unknown) && unknown) });
}
