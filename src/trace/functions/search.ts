import { groupBy, once } from '../../base/collections.js';
import { areIdsOfOneType, equals, identityKey } from '../values/compare.js';
import { isWhollyKnown } from '../values/derive.js';
import type { Sequence, Value } from '../values/value.js';
import type { CallContext } from './context.js';

interface Index {
  readonly positions: ReadonlyMap<string | undefined, readonly number[]>;
  readonly known: boolean;
  readonly ids: boolean;
}

const WORTH_INDEXING = 16;

const indexOf = once((items: Sequence['items']): Index => {
  const positions = groupBy(items.keys(), (position) => identityKey(items[position] as Value));
  const keyed = !positions.has(undefined);
  return { positions, known: keyed && items.every(isWhollyKnown), ids: keyed && areIdsOfOneType(items) };
});

/** The positions at which `wanted` can be. Long lists are indexed, because every instance may search the same one. */
function candidates(list: Sequence, wanted: Value): Iterable<number> {
  const key = list.items.length < WORTH_INDEXING ? undefined : identityKey(wanted);
  if (key === undefined) return list.items.keys();
  const { positions, known, ids } = indexOf(list.items);
  const keysDecide = (known && isWhollyKnown(wanted)) || (ids && areIdsOfOneType([wanted, list.items[0] ?? wanted]));
  return keysDecide ? (positions.get(key) ?? []) : list.items.keys();
}

/** The first item that surely equals `wanted`, and whether one before it might. */
export function search(list: Sequence, wanted: Value, context: CallContext): { position?: number; open: boolean } {
  let open = false;
  for (const position of candidates(list, wanted)) {
    context.spend(1);
    const equal = equals(list.items[position] ?? wanted, wanted);
    if (equal) return { position, open };
    open ||= equal === undefined;
  }
  return { open };
}

export function isMember(list: Sequence, wanted: Value, context: CallContext): boolean | undefined {
  const { position, open } = search(list, wanted, context);
  return position !== undefined || (open ? undefined : false);
}
