import { parseAddress } from '../../base/address.js';
import { groupBy } from '../../base/collections.js';
import { child, isJsonObject, type Json } from '../../base/json.js';
import { parsePath, walk, type Tree } from '../../base/path.js';
import type { Resource } from '../../plan/model.js';
import { WHOLE_SETS, type WholeSet } from '../../providers/whole-sets.js';

const SETS_BY_TYPE = groupBy(WHOLE_SETS, (set) => set.type);

/** The names and kinds of the members of every whole set, before and after the apply. */
export function memberNames(resources: readonly Resource[]): Set<Json | undefined> {
  const names = new Set<Json | undefined>();
  for (const { type, before, after, drift } of resources) {
    for (const set of SETS_BY_TYPE.get(type) ?? []) {
      const members = valuesAt([before, after, drift?.before], set.path);
      for (const member of members) for (const name of namesOf(member, set)) names.add(name);
    }
  }
  return names;
}

/** The keys of the instances that stay, and of their modules. */
export function instanceKeys(resources: readonly Resource[]): Set<Json | undefined> {
  const keys = new Set<Json | undefined>();
  const modules = new Set<string>();
  for (const { address, moduleAddress, index, after } of resources) {
    if (!after) continue;
    keys.add(index);
    if (!moduleAddress.includes('["') || modules.has(moduleAddress)) continue;
    modules.add(moduleAddress);
    for (const { key } of parseAddress(address)?.modules ?? []) keys.add(key);
  }
  return keys;
}

const JSON_TREE: Tree<Json | undefined> = {
  items: (json) => (Array.isArray(json) ? json : undefined),
  entries: (json, name) => [child(json, name)],
};

function valuesAt(holders: readonly (Json | undefined)[], path: string): (Json | undefined)[] {
  return holders.flatMap((holder) => walk(JSON_TREE, holder, parsePath(path))).flatMap((value) => value);
}

function namesOf(member: Json | undefined, { identity, kindField }: WholeSet): (Json | undefined)[] {
  if (!isJsonObject(member)) return [member];
  const kinds = kindField ? valuesAt([member, ...Object.values(member)], kindField) : [];
  if (!identity) return [...Object.keys(member), ...kinds];
  const fields = identity.flatMap((choices) => choices.split('|'));
  return [...fields.flatMap((field) => valuesAt([member], field)), ...kinds];
}
