import { listNames, plural } from '../../base/wording.js';

/** A list under a heading. It is shown with as many of its first items as fit, or not at all. */
export interface Section {
  readonly opening: string;
  readonly closing: string;
  /** What one item is, to say how many were left out. */
  readonly noun: string;
  readonly size: number;
  /** Called only for items that have a chance to be shown. */
  item(index: number): string;
}

export function section<Item>(
  frame: Pick<Section, 'opening' | 'closing' | 'noun'>,
  items: readonly Item[],
  render: (item: Item, index: number) => string,
): Section {
  return { ...frame, size: items.length, item: (index) => render(items[index] as Item, index) };
}

/** Every section gets a few items before any gets many, so that one flooding rule cannot hide the others. */
const ROUNDS = [1, 5, 50, Infinity];

/** The lead, then the sections, in at most `budget` bytes of UTF-8. The lead and the word on omissions always stay. */
export function fit(lead: string, sections: readonly Section[], budget: number): string {
  const parts = sections.map((source) => ({ source, shown: [] as string[], full: false }));
  const longestOmission = omission(sections.map(({ noun, size }) => [noun, size]));
  let room = budget - Buffer.byteLength(lead + longestOmission);

  for (const quota of ROUNDS) {
    for (const part of parts) {
      const { source, shown } = part;
      while (!part.full && shown.length < Math.min(quota, source.size)) {
        const item = source.item(shown.length);
        const cost = Buffer.byteLength(shown.length === 0 ? source.opening + item + source.closing : item);
        part.full = cost > room;
        if (part.full) break;
        room -= cost;
        shown.push(item);
      }
    }
  }

  const body = parts.map(({ source, shown }) => (shown.length ? source.opening + shown.join('') + source.closing : ''));
  const leftOut = omission(parts.map(({ source, shown }) => [source.noun, source.size - shown.length]));
  return `${(lead + leftOut + body.join('')).trimEnd()}\n`;
}

function omission(counts: readonly (readonly [noun: string, count: number])[]): string {
  const totals = new Map<string, number>();
  for (const [noun, count] of counts) if (count > 0) totals.set(noun, (totals.get(noun) ?? 0) + count);
  if (totals.size === 0) return '';
  const names = listNames(Array.from(totals, ([noun, count]) => plural(count, noun)));
  return `_Left out to fit the size limit: ${names}. The log and the JSON report have everything._\n\n`;
}
