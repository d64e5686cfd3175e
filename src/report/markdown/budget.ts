import { listNames, plural } from '../../base/wording.js';

/** A list under a heading. It is shown with as many of its first items as fit, or not at all. */
export interface Section {
  readonly opening: string;
  readonly closing: string;
  /** What its items stand for, to say how many were left out. */
  readonly noun: string;
  /** How many of those each item stands for. */
  readonly counts: readonly number[];
  /** Beyond its first items, it gets only the room that the others leave. */
  readonly isMinor?: boolean | undefined;
  /** Called only for items that have a chance to be shown. */
  item(index: number): string;
}

export type Frame = Pick<Section, 'opening' | 'closing' | 'noun' | 'isMinor'>;

export function section<Item>(
  frame: Frame,
  items: readonly Item[],
  render: (item: Item, index: number) => string,
  countOf: (item: Item) => number = () => 1,
): Section {
  return { ...frame, counts: items.map(countOf), item: (index) => render(items[index] as Item, index) };
}

/** `summary` is HTML, and holds none of users' text. */
export function folded(summary: string, noun: string): Frame {
  return { opening: `<details><summary>${summary}</summary>\n\n`, closing: '\n</details>\n\n', noun, isMinor: true };
}

/** Every section gets a few items before any gets many, so that one flooding rule cannot hide the others. */
const ROUNDS = [
  { major: 1, minor: 1 },
  { major: 5, minor: 5 },
  { major: 50, minor: 50 },
  { major: Infinity, minor: 50 },
  { major: Infinity, minor: Infinity },
];

/** The lead, then the sections, in at most `budget` bytes of UTF-8. The lead and the word on omissions always stay. */
export function fit(lead: string, sections: readonly Section[], budget: number): string {
  const parts = sections.map((source) => ({ source, shown: [] as string[], full: false }));
  const leftOut = (): string =>
    omission(parts.map(({ source, shown }) => [source.noun, sum(source.counts.slice(shown.length))]));
  let room = budget - Buffer.byteLength(lead + leftOut());

  for (const { major, minor } of ROUNDS) {
    for (const part of parts) {
      const { source, shown } = part;
      while (!part.full && shown.length < Math.min(source.isMinor ? minor : major, source.counts.length)) {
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
  return `${(lead + leftOut() + body.join('')).trimEnd()}\n`;
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

function omission(counts: readonly (readonly [noun: string, count: number])[]): string {
  const totals = new Map<string, number>();
  for (const [noun, count] of counts) if (count > 0) totals.set(noun, (totals.get(noun) ?? 0) + count);
  if (totals.size === 0) return '';
  const names = listNames(Array.from(totals, ([noun, count]) => plural(count, noun)));
  return `_Left out to fit the size limit: ${names}. The JSON report has everything._\n\n`;
}
