import type { Span } from '../base/span.js';
import { listNames } from '../base/wording.js';

/** How a format sets the parts of a phrase. `name`, `words` and `place` take users' text, and make it inert. */
export interface Style {
  readonly name: (text: string) => string;
  readonly words: (text: string) => string;
  /** A link leads to `target`, which is by default the line itself. */
  readonly place: (span: Partial<Span>, target?: number | false) => string;
  readonly strong: (set: string) => string;
}

/** For text that is made inert later, as a whole. */
export const PLAIN: Style = {
  name: (text) => text,
  words: (text) => text,
  place: (span) => placeOf(span) ?? '',
  strong: (set) => set,
};

export function placeOf({ file, line }: Partial<Span>): string | undefined {
  return file === undefined || line === undefined ? file : `${file}:${line}`;
}

/** "a, b and 7 more". Only the items that are named are set. */
export function listSome<Item>(items: readonly Item[], set: (item: Item) => string, most = 6): string {
  const more = items.length > most + 1 ? [`${items.length - most} more`] : [];
  return listNames([...items.slice(0, more.length > 0 ? most : undefined).map(set), ...more], Infinity);
}
