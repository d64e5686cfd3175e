import { kept, lazy } from '../../base/collections.js';
import type { Mapping, Value } from './value.js';

const BEYOND_LATIN = /[\u0300-\uffff]/;

/** Terraform keeps every string in Unicode's composed form. */
export function normalize(text: string): string {
  return BEYOND_LATIN.test(text) ? text.normalize('NFC') : text;
}

/** By code point, as Go compares UTF-8. JavaScript's own order puts emoji before U+E000. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  if (BEYOND_LATIN.test(a) && BEYOND_LATIN.test(b)) return Buffer.compare(Buffer.from(a), Buffer.from(b));
  return a < b ? -1 : 1;
}

const sorted = new WeakMap<Mapping['entries'], [string, Value][]>();

/** In the order in which Terraform iterates. The array is shared: do not change it. */
export function sortedEntries({ entries }: Mapping): [string, Value][] {
  return kept(sorted, entries, () => [...entries].sort(([a], [b]) => compareText(a, b)));
}

const ESCAPES = new Map(
  Object.entries({ '\x07': 'a', '\b': 'b', '\f': 'f', '\n': 'n', '\r': 'r', '\t': 't', '\v': 'v' }),
);

/** As Go's `%q` writes it, without the quotes. */
export function escapeAsGo(text: string): string {
  return text.replace(/["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (character) => {
    if (character === '"' || character === '\\') return `\\${character}`;
    const code = character.codePointAt(0) ?? 0;
    const [letter, width] = code < 0x80 ? ['x', 2] : code < 0x10000 ? ['u', 4] : ['U', 8];
    return `\\${ESCAPES.get(character) ?? letter + code.toString(16).padStart(width, '0')}`;
  });
}

const segmenter = lazy(() => new Intl.Segmenter());
const SEGMENTED_AT_ONCE = 1000;

/** What Terraform counts as characters. */
export function graphemes(text: string): string[] {
  if (!BEYOND_LATIN.test(text)) return text.match(/\r\n|[^]/g) ?? [];
  const found: string[] = [];
  // In stretches, because the segmenter takes quadratic time. The end of each may be cut, so it is redone.
  for (let start = 0, size = SEGMENTED_AT_ONCE; start < text.length;) {
    const stretch = Array.from(segmenter().segment(text.slice(start, start + size)), ({ segment }) => segment);
    const whole = start + size < text.length ? stretch.slice(0, -2) : stretch;
    size = whole.length === 0 ? size * 2 : SEGMENTED_AT_ONCE;
    for (const character of whole) found.push(character);
    start += whole.join('').length;
  }
  return found;
}
