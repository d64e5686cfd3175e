import { idShapeOf } from '../values/compare.js';
import { concatenate, partsOf, type Text } from '../values/concatenate.js';
import { embedded } from '../values/trail.js';
import { STRING } from '../values/unify.js';
import { sequence, string, unknown, type Sequence, type UnknownValue, type Value } from '../values/value.js';
import type { CallContext } from './context.js';
import { gather } from './gather.js';
import { assemble, cutter, interleave, splitText } from './pieces.js';
import { allKnown, allMarkedWhole, listOf, takes, takesMore, text, type Family, type Items } from './signature.js';

/** What people put between the items of a list, and providers do not put into an id. */
const LIST_SEPARATOR = /[,;|\s]/;

function join(separator: Text, lists: readonly Items[], context: CallContext): Value {
  if (!allKnown<Sequence>(lists)) return gather(lists, [separator]);
  const joined = assemble(
    interleave(
      lists.flatMap((list) => list.items),
      separator,
    ),
    context,
  );
  if (lists.some((list) => list.shuffled)) {
    return { ...gather([joined]), present: joined.kind === 'unknown' ? joined.present : joined.value !== '' };
  }
  // A list of one item must be recognised by `split` too.
  return joined.kind === 'unknown' && !joined.parts ? { ...joined, parts: [joined] } : joined;
}

function split([separator, whole]: readonly [Text, Text], context: CallContext): Value {
  if (separator.kind === 'unknown') return gather([], [whole], [separator]);
  if (whole.kind === 'string') return listOfTexts(splitText(whole, separator.value, cutter(whole, 'cut'), context));
  let parts = partsOf(whole);
  const unknowns = parts.filter((part) => part.kind === 'unknown');
  if (!/[^\w-]/.test(separator.value) || !unknowns.every((part) => idShapeOf(part)?.rest)) {
    if (!LIST_SEPARATOR.test(separator.value)) return gather([], [whole]);
    if (!whole.parts || !unknowns.every(isIdentifier)) return gather([whole]);
  } else parts = parts.flatMap((part) => apartFromPrefix(part, separator.value));

  const pieces: Text[][] = [[]];
  for (const run of joinKnownRuns(parts)) {
    const [first, ...rest] =
      run.kind === 'unknown' ? [run] : splitText(run, separator.value, cutter(run, 'cut'), context);
    if (first) pieces.at(-1)?.push(first);
    for (const piece of rest) pieces.push([piece]);
  }
  return listOfTexts(pieces.map(concatenate));
}

/** The separator may be in the known start of an id, as in `folders/123`. */
function apartFromPrefix(part: Text, separator: string): Text[] {
  const prefix = (part.kind === 'unknown' && idShapeOf(part)?.prefix) || '';
  return prefix.includes(separator) ? [string(prefix), unknown(embedded(part.trail), true)] : [part];
}

function listOfTexts(items: readonly Text[]): Value {
  return { ...sequence('list', items), element: items.length === 0 ? STRING : undefined };
}

function isIdentifier({ present, trail }: UnknownValue): boolean {
  return present && trail.origins.some((origin) => origin.whole);
}

/** So that a separator is found even where it spans two known parts. */
function joinKnownRuns(parts: readonly Text[]): Text[] {
  const runs: Text[] = [];
  let known: Text[] = [string('')];
  for (const part of parts) {
    if (part.kind === 'string') {
      known.push(part);
    } else {
      runs.push(concatenate(known), part);
      known = [];
    }
  }
  return [...runs, concatenate(known)];
}

export const JOINING: Family = allMarkedWhole({
  join: takesMore([text, listOf(STRING)], listOf(STRING), ([separator, first], rest, context) =>
    join(separator, [first, ...rest], context),
  ),
  split: takes([text, text], split),
});
