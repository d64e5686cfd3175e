import type { Rival, WholeSet } from '../../providers/whole-sets.js';
import { isMapping, NULL, string, type Value } from '../../trace/values/value.js';
import { openDocument } from './documents.js';
import { attributesOf, itemsAt, leavesAt, placesAt, textAt, textOf, type Attributes, type Place } from './fields.js';
import { firewallParts } from './firewall.js';
import { MAP_KEY, type Member, type Part } from './member.js';
import { canonicalNetwork } from './networks.js';
import { statementPart } from './statements.js';
import type { Survey } from './survey.js';

/** The members that an instance of the set's own type has. */
export function readSet(set: WholeSet, attributes: Attributes, found: Survey): Member[] {
  const ownId = textAt(attributes, 'id');
  return placesAt(attributes, set.path).flatMap((place) => {
    const opened = { ...place, value: openDocument(set.format, place.value, found) };
    return membersAt(set, opened, set.identity, ownId);
  });
}

/** The members that an instance of a rival's type puts into the set. */
export function readRival(set: WholeSet, rival: Rival, attributes: Attributes, found: Survey): Member[] {
  if (rival.type === set.type) return readSet(set, attributes, found);
  const identity = rival.identity ?? set.identity;
  const parentId = textAt(attributes, rival.join.at(-1) ?? 'id');
  if (rival.path === undefined) return blockMembers(set, attributes, WHOLE_INSTANCE, identity ?? ['name'], parentId);
  return placesAt(attributes, rival.path).flatMap((place) =>
    membersAt(
      set,
      { ...place, value: openDocument(rival.format ?? set.format, place.value, found) },
      identity,
      parentId,
    ),
  );
}

const WHOLE_INSTANCE: Place = { value: NULL, path: [], holder: undefined };

function membersAt(
  set: WholeSet,
  place: Place,
  identity: WholeSet['identity'],
  parentId: string | undefined,
): Member[] {
  const { value, path, holder } = place;
  const member = (parts: Part[], fields: Attributes): Member => ({ set, parts, path, holder, fields });
  if (value.kind === 'null') return [];
  if (value.kind === 'unknown') return [member([], attributesOf(value))];
  if (set.format === 'policy-statements') {
    return itemsAt(place).map((item) => member([statementPart(item)], attributesOf(item.value)));
  }
  if (identity) {
    return itemsAt(place)
      .flatMap((item) => blockMembers(set, attributesOf(item.value), item, identity, parentId))
      .map((one) => ({ ...one, path }));
  }
  if (isMapping(value)) {
    return [...value.entries]
      .filter(([, entry]) => entry.kind !== 'null')
      .map(([key, entry]) => member([part(set, MAP_KEY, { ...place, value: string(key) })], entryFields(set, entry)));
  }
  // A switch such as `eventbridge = true` is a set of one member, or none.
  const items = value.kind === 'bool' && value.value ? [{ ...place, value: string(set.path) }] : itemsAt(place);
  return items
    .filter((item) => textOf(item.value) !== '')
    .map((item) => member([part(set, '', item)], attributesOf(NULL)));
}

function entryFields({ target }: WholeSet, entry: Value): Attributes {
  return isMapping(entry) ? attributesOf(entry) : (name) => (name === target?.[0] ? entry : NULL);
}

/** One member for each combination of the values that the block gives the fields of its identity. */
function blockMembers(
  set: WholeSet,
  fields: Attributes,
  block: Place,
  identity: readonly string[],
  parentId: string | undefined,
): Member[] {
  const { path, holder } = block;
  if (block.value.kind === 'unknown') return [{ set, parts: [], path, holder, fields }];
  let combinations: Part[][] = [[]];
  for (const alternatives of [...identity, ...(set.within ?? [])]) {
    const given = alternatives
      .split('|')
      .flatMap((field) => leavesAt(fields, field, path).map((leaf) => part(set, field, leaf)));
    const choices = given.length > 0 ? given : [part(set, alternatives, { ...block, value: NULL })];
    combinations = combinations.flatMap((parts) => choices.map((choice) => [...parts, choice]));
  }
  return combinations
    .filter((parts) => parts.some(({ value }) => value.kind !== 'null'))
    .map((parts) => (set.format === 'firewall-rules' ? firewallParts(parts, parentId) : parts))
    .filter((parts) => parts.length > 0)
    .map((parts) => ({ set, parts, path, holder, fields }));
}

function part({ spelling, format }: WholeSet, field: string, { value, path }: Place): Part {
  const written = textOf(value);
  if (written === undefined) return { field, text: undefined, shown: '', value, path };
  const text = format === 'networks' ? canonicalNetwork(written) : (spelling?.(written, field) ?? written);
  return { field, text, shown: written, value, path };
}
