import { groupBy } from '../../base/collections.js';
import { child, isJsonObject, type Json } from '../../base/json.js';
import { canonical } from './sameness.js';

const LABELS = ['name', 'key', 'id'];
const MOST_COMPARISONS = 40_000;

/**
 * For items of one list, the index of the item in another that each became: an equal one, else one of the same name, else
 * the block that is most like it. `isFree` limits the search to some of the other list's items.
 */
export function pairItems(
  from: readonly (Json | undefined)[],
  to: readonly Json[],
  isFree: (index: number) => boolean = () => true,
): Map<number, number> {
  const pairs = new Map<number, number>();
  const free = new Set([...to.keys()].filter(isFree));
  const unpaired = (): number[] => [...from.keys()].filter((index) => from[index] !== undefined && !pairs.has(index));
  const pair = (index: number, partner: number | undefined): void => {
    if (partner !== undefined && free.delete(partner)) pairs.set(index, partner);
  };
  for (const keyOf of [canonical, labelOf]) {
    const candidates = groupBy([...free].reverse(), (index) => keyOf(to[index]));
    candidates.delete(undefined);
    for (const index of unpaired()) pair(index, candidates.get(keyOf(from[index]))?.pop());
  }

  const rest = unpaired();
  if (rest.length * free.size > MOST_COMPARISONS) return pairs;
  const others = [...free].map((index) => ({ index, fields: fieldsOf(to[index]) }));
  const scored = rest.flatMap((index) => {
    const own = fieldsOf(from[index]);
    return others.map((other) => ({ index, partner: other.index, score: likeness(own, other.fields) }));
  });
  for (const { index, partner } of scored.filter(({ score }) => score >= 0.5).sort((a, b) => b.score - a.score))
    if (!pairs.has(index)) pair(index, partner);
  return pairs;
}

function labelOf(item: Json | undefined): string | undefined {
  return LABELS.map((name) => canonical(child(item, name))).find(Boolean);
}

function fieldsOf(item: Json | undefined): Map<string, string> {
  const entries = isJsonObject(item) ? Object.entries(item) : [];
  return new Map(entries.map(([name, value]) => [name, canonical(value)] as const).filter(([, text]) => text));
}

/** The share of the fields that both set which are equal. Blocks of different names are different blocks. */
function likeness(one: ReadonlyMap<string, string>, other: ReadonlyMap<string, string>): number {
  const shared = [...one.keys()].filter((name) => other.has(name));
  const differing = shared.filter((name) => one.get(name) !== other.get(name));
  return shared.length === 0 || differing.some((name) => LABELS.includes(name))
    ? 0
    : 1 - differing.length / shared.length;
}
