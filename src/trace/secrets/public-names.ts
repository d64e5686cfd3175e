import { groupBy } from '../../base/collections.js';
import { child, isJsonObject, type Json } from '../../base/json.js';
import { parseAddress } from '../../plan/address.js';
import type { Resource } from '../../plan/model.js';
import { WHOLE_SETS, type WholeSet } from '../../providers/whole-sets.js';

const SETS_BY_TYPE = groupBy(WHOLE_SETS, (set) => set.type);

/** What findings need in order to be understood: members' names and kinds, and the keys of the instances that stay. */
export function publicNames(resources: readonly Resource[]): Set<Json | undefined> {
  const names = new Set<Json | undefined>();
  const modules = new Set<string>();
  for (const { address, moduleAddress, type, index, before, after, drift } of resources) {
    if (after) names.add(index);
    if (after && moduleAddress.includes('["') && !modules.has(moduleAddress)) {
      modules.add(moduleAddress);
      for (const { key } of parseAddress(address)?.modules ?? []) names.add(key);
    }
    for (const set of SETS_BY_TYPE.get(type) ?? []) {
      const members = set.path.split('.').reduce(stepInto, [before, after, drift?.before]);
      for (const member of members) for (const name of namesOf(member, set)) names.add(name);
    }
  }
  return names;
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
