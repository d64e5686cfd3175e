import { groupBy } from '../../base/collections.js';
import { byBase, commonRun, gapsAround, longestInOrder, range, type Pair } from './align.js';
import type { Blend, Edit, Side } from './edit.js';

/** How the items of one kind of list are compared. */
export interface Items<Item> {
  /** Equal for items that mean the same. */
  key(item: Item): string;
  text(item: Item): string;
  /** Whether an item that takes this one's place is an edit of it, although they have little in common. */
  standsFor(base: Item, head: Item): boolean;
  canPair?(base: Item, head: Item): boolean;
  /** Undefined if they mean the same. */
  blend(base: Item, head: Item): Blend<Item> | undefined;
  /** The edit that adds, removes or moves an item. `previous` does so to the item before it. */
  editOf(item: Item, side: Side, previous: Edit | undefined): Edit;
}

const ALIKE = 0.5;
const MOST_COMPARISONS = 40_000;

/** Each item that is added, removed, moved or edited can be so on its own. Undefined if the lists mean the same. */
export function blendSequence<Item>(
  base: readonly Item[],
  head: readonly Item[],
  items: Items<Item>,
): Blend<Item[]> | undefined {
  const pairs = pairUp(base, head, items);
  const inPlace = longestInOrder(pairs);
  const partners = { base: new Map(pairs), head: new Map(pairs.map(([from, to]) => [to, from])) };
  const contents = new Map(pairs.map(([from, to]) => [to, items.blend(base[from] as Item, head[to] as Item)]));
  const isUnmoved = inPlace.length === base.length && inPlace.length === head.length;
  if (isUnmoved && ![...contents.values()].some(Boolean)) return undefined;

  const slots: { item: Item; content?: Blend<Item> | undefined; edit?: Edit; side?: Side }[] = [];
  const atHead = (to: number): (typeof slots)[number] => ({ item: head[to] as Item, content: contents.get(to) });
  for (const gap of gapsAround(inPlace, [base.length, head.length])) {
    for (const side of ['base', 'head'] as const) {
      let previous: Edit | undefined;
      for (const at of gap[side]) {
        const partner = partners[side].get(at);
        const to = side === 'head' ? at : partner;
        const slot = to === undefined ? { item: base[at] as Item } : atHead(to);
        const edit = items.editOf(
          slot.item,
          to === undefined ? 'base' : 'head',
          partner === undefined ? previous : undefined,
        );
        previous = partner === undefined ? edit : undefined;
        slots.push({ ...slot, edit, side });
      }
    }
    if (gap.next) slots.push(atHead(gap.next[1]));
  }
  return (has) =>
    slots
      .filter(({ edit, side }) => !edit || has(edit) === (side === 'head'))
      .map(({ item, content }) => (content ? content(has) : item));
}

/** Which item became which: those that are equal, then those that look alike, then those that took a place. */
function pairUp<Item>(base: readonly Item[], head: readonly Item[], items: Items<Item>): Pair[] {
  const [oldKeys, newKeys] = [base.map((item) => items.key(item)), head.map((item) => items.key(item))];
  const pairs = commonRun(oldKeys, newKeys);
  const [old, current] = [new Set(range(0, base.length)), new Set(range(0, head.length))];
  for (const [from, to] of pairs) {
    old.delete(from);
    current.delete(to);
  }
  if (old.size === 0 || current.size === 0) return pairs;
  const join = (from: number | undefined, to: number | undefined): void => {
    if (from === undefined || to === undefined || !old.has(from) || !current.has(to)) return;
    if (items.canPair?.(base[from] as Item, head[to] as Item) === false) return;
    old.delete(from);
    current.delete(to);
    pairs.push([from, to]);
  };

  const byKey = groupBy(current, (to) => newKeys[to]);
  for (const from of old) join(from, byKey.get(oldKeys[from])?.pop());

  const [oldWords, newWords] = [base, head].map((side) => ownWords(side.map((item) => items.text(item))));
  const byName = new Map([...current].map((to) => [newWords?.[to]?.[0], to]));
  byName.delete(undefined);
  for (const from of old) join(from, byName.get(oldWords?.[from]?.[0]));

  if (old.size * current.size <= MOST_COMPARISONS) {
    const scored = [...old].flatMap((from) =>
      [...current].map((to) => ({ from, to, score: likeness(oldWords?.[from] ?? [], newWords?.[to] ?? []) })),
    );
    for (const { from, to } of scored.filter(({ score }) => score > ALIKE).sort((a, b) => b.score - a.score))
      join(from, to);
  }

  for (const gap of gapsAround(longestInOrder(pairs.sort(byBase)), [base.length, head.length])) {
    const [gone, come] = [gap.base.filter((from) => old.has(from)), gap.head.filter((to) => current.has(to))];
    const [from = 0, to = 0] = [gone[0], come[0]];
    if (gone.length === 1 && come.length === 1 && items.standsFor(base[from] as Item, head[to] as Item)) join(from, to);
  }
  return pairs.sort(byBase);
}

export function wordsIn(text: string): string[] {
  return text.match(/[^\s,;"'=:()[\]{}]+/g) ?? [];
}

/** The words of each text that no other has. The first is as a rule the item's name. */
function ownWords(texts: readonly string[]): string[][] {
  const words = texts.map((text) => [...new Set(wordsIn(text))]);
  const counts = new Map<string, number>();
  for (const word of words.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  return words.map((own) => own.filter((word) => counts.get(word) === 1));
}

/** From 0 for no word in common to 1 for the same words. */
export function likeness(some: readonly string[], others: readonly string[]): number {
  const [a, b] = [new Set(some), new Set(others)];
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);
}
