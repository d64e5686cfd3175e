import { concatenate, partsOf, type Text } from '../values/concatenate.js';
import { embedded, NO_TRAIL, uncertain } from '../values/trail.js';
import { string, type StringValue, type Value } from '../values/value.js';
import type { CallContext } from './context.js';
import { spendOnText } from './limits.js';

export type Cutter = (start: number, end?: number) => Text;

export function isTraced({ trail }: Value): boolean {
  return trail.origins.length > 0 || trail.secrets.length > 0;
}

/**
 * Takes stretches of a known string, each with only the origins and secrets that can be in it.
 * An origin that is cut through becomes uncertain, unless the stretch is what an edit leaves of the string.
 */
export function cutter(text: StringValue, purpose: 'cut' | 'edit'): Cutter {
  if (!isTraced(text)) return (start, end) => string(text.value.slice(start, end));
  const spans = spansOf(text);
  return (start, end = text.value.length) => {
    const pieces: Text[] = [];
    for (let index = firstEndingAfter(spans, start); start < end; index++) {
      const span = spans[index];
      if (!span || span.start >= end) break;
      const trail = purpose === 'cut' ? uncertain(span.part.trail) : span.part.trail;
      const stretch = text.value.slice(Math.max(start, span.start), Math.min(end, span.end));
      pieces.push(start <= span.start && span.end <= end ? span.part : string(stretch, embedded(trail)));
    }
    return pieces.length === 0 ? string('', NO_TRAIL) : concatenate(pieces);
  };
}

interface Span {
  readonly part: Text;
  readonly start: number;
  readonly end: number;
}

function spansOf(text: StringValue): Span[] {
  let end = 0;
  const spans = partsOf(text).map((part) => ({ part, start: end, end: (end += lengthOf(part)) }));
  // Parts may have merged into one character where they met.
  return end === text.value.length ? spans : [{ part: text, start: 0, end: text.value.length }];
}

function firstEndingAfter(spans: readonly Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle]?.end ?? 0) > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

function lengthOf(value: Value): number {
  return value.kind === 'string' ? value.value.length : 0;
}

/** `concatenate`, charged against the limit. */
export function assemble(pieces: readonly Value[], context: CallContext): Text {
  context.spend(pieces.reduce((sum, piece) => sum + ('parts' in piece ? (piece.parts?.length ?? 1) : 1), 0));
  spendOnText(
    context,
    pieces.reduce((sum, piece) => sum + lengthOf(piece), 0),
  );
  return concatenate(pieces);
}

export function interleave(pieces: readonly Value[], separator: Value): Value[] {
  return pieces.flatMap((piece, index) => (index === 0 ? [piece] : [separator, piece]));
}

/** The stretches between the occurrences of `separator`. An empty one stands between code points. */
export function splitText(text: StringValue, separator: string, cut: Cutter, context: CallContext): Text[] {
  const pieces: Text[] = [];
  const { value } = text;
  spendOnText(context, value.length);
  for (let start = 0; separator === '' ? start < value.length : start <= value.length;) {
    context.spend(1);
    const found =
      separator === '' ? start + ((value.codePointAt(start) ?? 0) > 0xffff ? 2 : 1) : value.indexOf(separator, start);
    const end = found < 0 ? value.length : found;
    pieces.push(cut(start, end));
    start = end + separator.length;
  }
  return pieces;
}
