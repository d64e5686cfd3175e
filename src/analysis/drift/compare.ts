import { child, childMask, flagsAnything, isJsonObject, type Json } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import type { Resource } from '../../plan/model.js';
import { differs } from '../changes.js';
import { pairItems } from './pairing.js';
import { canonical } from './sameness.js';

/** What the apply does with a drifted value. It is `overwritten` where the configuration now asks for a third one. */
type Fate = 'restored' | 'deleted' | 'overwritten' | 'kept' | 'unknown';

/** One difference between the state and what the refresh found. */
export interface Drifted {
  /** With the indexes of the refreshed object. */
  readonly path: Path;
  readonly fate: Fate;
  readonly old: Json | undefined;
  readonly found: Json | undefined;
  /** It is an item that came or went, and the path is that of its list. */
  readonly isItem?: boolean;
}

/** One place in the state, in the refreshed object and in the plan. */
interface Views {
  readonly path: Path;
  readonly old: Json | undefined;
  readonly found: Json | undefined;
  readonly planned: Json | undefined;
  readonly unknown: Json | undefined;
  /** The configuration gives up the block around it. */
  readonly isRetired?: boolean | undefined;
}

export function driftIn({ drift, after, afterUnknown, listed }: Resource): Drifted[] {
  if (!drift || drift.deleted) return [];
  // A refresh-only or targeted plan does not say what an apply would do.
  const unknown = listed ? afterUnknown : true;
  return compare({ path: [], old: drift.before, found: drift.after, planned: after, unknown, isRetired: !after });
}

function compare(views: Views): Drifted[] {
  const { path, old, found } = views;
  if (!differs(old, found)) return [];
  const sides = [old, found].filter((side) => side !== undefined && side !== null);
  if (sides.every(isJsonObject)) return compareEntries(views);
  if (sides.every(Array.isArray)) return compareItems(views);
  return canonical(old) === canonical(found) ? [] : [{ path, old, found, fate: fateOf(views) }];
}

function fateOf({ old, found, planned, unknown, isRetired }: Views): Fate {
  if (flagsAnything(unknown)) return 'unknown';
  const next = canonical(planned);
  if (next === canonical(found)) return 'kept';
  if (isRetired) return 'overwritten';
  if (next === '')
    return planned === false || planned === 0 ? (canonical(old) ? 'overwritten' : 'restored') : 'deleted';
  return next === canonical(old) ? 'restored' : 'overwritten';
}

function compareEntries(views: Views): Drifted[] {
  const keys = Object.keys({ ...(views.old as object), ...(views.found as object) });
  return keys.flatMap((key) => {
    const [old, found, planned] = [child(views.old, key), child(views.found, key), child(views.planned, key)];
    const entry = { ...views, path: [...views.path, key], old, found, planned, unknown: childMask(views.unknown, key) };
    // A block always has all of its keys, so this is a tag or label that has no value.
    if (isJsonObject(views.old) && old === undefined && found === '')
      return {
        path: entry.path,
        old,
        found,
        fate: fateOf({ ...entry, found: true, planned: planned === '' || planned }),
      };
    return compare(entry);
  });
}

function compareItems(views: Views): Drifted[] {
  const [old, found, planned] = [views.old, views.found, views.planned].map((list) =>
    Array.isArray(list) ? list : [],
  ) as [Json[], Json[], Json[]];
  const within = (index: number, was: Json | undefined, next: number | undefined): Drifted[] =>
    compare({
      path: [...views.path, index],
      old: was,
      found: found[index],
      planned: planned[next ?? -1],
      unknown: childMask(views.unknown, next ?? -1),
      isRetired: views.isRetired === true || (was !== undefined && planned[next ?? -1] === undefined),
    });
  if ([old, found, planned].every((list) => list.length < 2 && list.every(isJsonObject))) return within(0, old[0], 0);

  const origins = pairItems(found, old);
  const futures = pairItems(found, planned);
  const [claimed, stayed] = [new Set(futures.values()), new Set(origins.values())];
  const stranded = new Set([...origins].flatMap(([index, origin]) => (futures.has(index) ? [] : origin)));
  const candidates = old.map((item, index) => (stranded.has(index) || !stayed.has(index) ? item : undefined));
  const returns = pairItems(candidates, planned, (index) => !claimed.has(index));
  const gone = [...old.keys()].filter((index) => !stayed.has(index));
  const known = new Set([...claimed, ...returns.values()]);
  const fresh = [...planned.keys()].filter((index) => !known.has(index));
  // The list was changed one way by hand, and another way in the configuration.
  const isThird = fresh.length > 0 && gone.length > 0 && !gone.some((index) => returns.has(index));
  const isOpen = views.unknown === true || fresh.some((index) => childMask(views.unknown, index) === true);
  const lost = isOpen ? 'unknown' : isThird || views.isRetired ? 'overwritten' : 'deleted';

  const item = (was: Json | undefined, now: Json | undefined, fate: Fate): Drifted[] =>
    canonical([was ?? now ?? null]) ? [{ path: views.path, old: was, found: now, fate, isItem: true }] : [];
  return [
    ...found.flatMap((now, index) => {
      const origin = origins.get(index);
      if (origin === undefined) return item(undefined, now, futures.has(index) ? 'kept' : lost);
      return within(index, old[origin], futures.get(index) ?? returns.get(origin));
    }),
    ...gone.flatMap((index) =>
      item(old[index], undefined, returns.has(index) ? 'restored' : isOpen ? 'unknown' : 'kept'),
    ),
  ];
}

export function isReverted({ fate }: Drifted): boolean {
  return fate === 'restored' || fate === 'deleted';
}
