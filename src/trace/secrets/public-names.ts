import { groupBy } from '../../base/collections.js';
import { child, isJsonObject, type Json } from '../../base/json.js';
import { parseAddress } from '../../plan/address.js';
import type { Resource } from '../../plan/model.js';
import { WHOLE_SETS, type WholeSet } from '../../providers/whole-sets.js';

const SETS_BY_TYPE = groupBy(WHOLE_SETS, (set) => set.type);

/** The names and kinds of the members of every whole set, before and after the apply. */
export function memberNames(resources: readonly Resource[]): Set<Json | undefined> {
  const names = new Set<Json | undefined>();
  for (const { type, before, after, drift } of resources) {
    for (const set of SETS_BY_TYPE.get(type) ?? []) {
      const members = set.path.split('.').reduce(stepInto, [before, after, drift?.before]);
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

function stepInto(values: readonly (Json | undefined)[], name: string): (Json | undefined)[] {
  return values.flatMap((value) => child(value, name));
}

function namesOf(member: Json | undefined, { identity, kindField }: WholeSet): (Json | undefined)[] {
  if (!isJsonObject(member)) return [member];
  const kinds = kindField ? stepInto([member, ...Object.values(member)], kindField) : [];
  if (!identity) return [...Object.keys(member), ...kinds];
  const fields = identity.flatMap((choices) => choices.split('|'));
  return [...fields.flatMap((field) => field.split('.').reduce(stepInto, [member])), ...kinds];
}
