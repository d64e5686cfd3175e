import { appendTo } from '../../base/collections.js';
import type { Rival, WholeSet } from '../../providers/whole-sets.js';
import type { Instance, Trace } from '../../trace/model.js';
import { isWritten } from './ownership.js';
import { keysAfter, keysBefore, parentAttributes } from './parents.js';
import { appliesTo } from './survey.js';

/** Another instance that puts members into an owner's set. */
export interface Claim {
  readonly rival: Rival;
  readonly instance: Instance;
}

type Index = Map<string, Instance[]>;

/** A hash join: each rival type is indexed once for a plan, when an owner first asks. */
function rivalsBy(
  keysOf: typeof keysAfter,
  isThere: (instance: Instance) => boolean,
): (trace: Trace, set: WholeSet, owner: Instance, mostPeers?: number) => Claim[] {
  const indexes = new WeakMap<Trace, Map<WholeSet, Index[]>>();

  function indexRival(trace: Trace, set: WholeSet, rival: Rival): Index {
    const index: Index = new Map();
    for (const instance of trace.ofType(rival.type)) {
      if (!isThere(instance) || !appliesTo(rival, instance)) continue;
      // An attribute that is not written only mirrors the set.
      if (rival.path !== undefined && instance.survives && !isWritten(trace, instance, rival.path)) continue;
      const keys = rival.join.length > 0 ? keysOf(trace, joinedAs(set, rival), instance, rival.join) : [''];
      for (const key of new Set(keys)) appendTo(index, key, instance);
    }
    return index;
  }

  return (trace, set, owner, mostPeers) => {
    const { rivals = [] } = set;
    if (!hasRivalTypes(trace, set)) return [];
    const bySet = indexes.get(trace) ?? new Map<WholeSet, Index[]>();
    const byRival = bySet.get(set) ?? rivals.map((rival) => indexRival(trace, set, rival));
    indexes.set(trace, bySet.set(set, byRival));
    const keysAs = (joined: WholeSet): string[] => ['', ...keysOf(trace, joined, owner, parentAttributes(set))];
    const ownKeys = keysAs(set);
    return rivals.flatMap((rival, position) => {
      if (byRival[position]?.size === 0) return [];
      const keys = rival.format ? keysAs(joinedAs(set, rival)) : ownKeys;
      const most = rival.type === set.type ? mostPeers : undefined;
      return [...new Set(keys.flatMap((key) => byRival[position]?.get(key)?.slice(0, most) ?? []))]
        .filter((instance) => instance !== owner)
        .map((instance) => ({ rival, instance }));
    });
  };
}

function joinedAs(set: WholeSet, { format }: Rival): WholeSet {
  return format ? { ...set, part: [] } : set;
}

export function hasRivalTypes(trace: Trace, { type, rivals = [] }: WholeSet): boolean {
  return rivals.some((rival) => trace.ofType(rival.type).length > (rival.type === type ? 1 : 0));
}

/** Those that share the set after the apply. */
export const presentRivals = rivalsBy(keysAfter, ({ survives }) => survives);

/** Those that share it today. One that is forgotten leaves its member behind with no owner. */
export const formerRivals = rivalsBy(
  keysBefore,
  ({ resource }) => resource.before !== undefined && resource.action !== 'forget',
);
