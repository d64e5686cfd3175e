import { areIdsOfOneType, equals, identityKey, knownEnds } from './compare.js';
import { isWhollyKnown, withTrail } from './derive.js';
import { compareText, escapeAsGo, sortedEntries } from './text.js';
import { joinTrails } from './trail.js';
import { isMapping, isSequence, type Value } from './value.js';

const MOST_COMPARED_IN_PAIRS = 40;

/** The first of each group of items that are known to be equal, with the trails of the whole group. */
export function withoutDuplicates(items: readonly Value[]): Value[] {
  const groups = new Map<string | number, [Value, ...Value[]]>();
  for (const [index, item] of items.entries()) {
    const key = identityKey(item) ?? index;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()].map((group) => mergeEqual(group[0], group));
}

function mergeEqual(first: Value, group: readonly Value[]): Value {
  if (group.every((item) => item === first)) return first;
  const merged = withTrail(first, joinTrails(group.map((item) => item.trail)));
  const within = (item: Value, pick: (other: Value) => Value | undefined): Value =>
    mergeEqual(
      item,
      group.map((other) => pick(other) ?? item),
    );
  if (isSequence(merged) && !merged.shuffled) {
    const items = merged.items.map((item, index) =>
      within(item, (other) => (isSequence(other) ? other.items[index] : item)),
    );
    return { ...merged, items };
  }
  if (!isMapping(merged)) return merged;
  const entries = new Map<string, Value>();
  for (const [key, item] of merged.entries) {
    entries.set(
      key,
      within(item, (other) => (isMapping(other) ? other.entries.get(key) : item)),
    );
  }
  return { ...merged, entries };
}

/** For items without known duplicates: whether the apply cannot reveal any either. */
export function staysDistinct(items: readonly Value[]): boolean {
  if (items.every(isWhollyKnown) || areIdsOfOneType(items)) return true;
  if (items.length > MOST_COMPARED_IN_PAIRS) return false;
  return items.every((item, index) => items.slice(0, index).every((other) => equals(item, other) === false));
}

/** As much of what Terraform sorts a value by as the plan tells. */
interface SortKey {
  text: string;
  complete: boolean;
}

/** In the order of a set, which is also that of `sort`. `shuffled` if unknown values may change it. */
export function inSetOrder(items: readonly Value[]): { items: Value[]; shuffled: boolean } {
  const keyed = items.filter((item) => item.kind !== 'null').map((item) => ({ item, ...sortKey(item) }));
  keyed.sort((a, b) =>
    a.item.kind === 'number' && b.item.kind === 'number' ? a.item.value - b.item.value : compareText(a.text, b.text),
  );
  const undecided = keyed.some((key, index) => {
    const next = keyed[index + 1];
    return next && next.text.startsWith(key.text) && (!key.complete || (!next.complete && next.text === key.text));
  });
  const nulls = items.filter((item) => item.kind === 'null');
  return { items: [...keyed.map(({ item }) => item), ...nulls], shuffled: undecided };
}

function sortKey(value: Value): SortKey {
  if (value.kind === 'string' || value.kind === 'unknown') {
    return { text: knownEnds(value).start, complete: value.kind === 'string' };
  }
  const key = { text: '', complete: true };
  appendHash(key, value);
  return key;
}

/** Sets of collections are ordered by the text that Terraform hashes for each. */
function appendHash(key: SortKey, value: Value): void {
  const write = (text: string): void => {
    if (key.complete) key.text += text;
  };
  if (!key.complete) return;
  if (value.kind === 'null') write('~');
  else if (value.kind === 'bool') write(value.value ? 'T' : 'F');
  else if (value.kind === 'number') write(tenDigits(value.value));
  else if (value.kind === 'string') write(`"${escapeAsGo(value.value)}"`);
  else if (value.kind === 'unknown' || (isSequence(value) && value.shuffled)) key.complete = false;
  else {
    const brackets = value.kind === 'map' ? '{}' : value.kind === 'list' || value.kind === 'set' ? '[]' : '<>';
    write(brackets.charAt(0));
    for (const [name, item] of isMapping(value) ? sortedEntries(value) : value.items.entries()) {
      if (value.kind === 'map') write(`"${escapeAsGo(String(name))}":`);
      appendHash(key, item);
      write(';');
    }
    write(brackets.charAt(1));
  }
}

function tenDigits(value: number): string {
  const rounded = Number(value.toPrecision(10));
  const plain = rounded === 0 || (Math.abs(rounded) >= 1e-4 && Math.abs(rounded) < 1e10);
  return plain ? String(rounded) : rounded.toExponential().replace(/(?<=e[+-])(?=\d$)/, '0');
}
