import type { Edit } from '../../trace/edits/edit.js';
import type { Reading } from '../../trace/variants/reading.js';
import { groupBy, once } from '../../base/collections.js';

/** A variant: the head without some edits, or the base with them. */
export interface Trial {
  readonly from: 'head' | 'base';
  readonly edits: readonly Edit[];
}

export interface Verdict {
  readonly edits: readonly Edit[];
  /** Why there may be more. */
  readonly doubt?: string | undefined;
}

/** Asks for trials, and is told what each of them gives. */
export type Search<Result = Verdict> = Generator<readonly Trial[], Result, readonly Reading[]>;

/** Up to this many, every combination is tried. */
const FEW = 5;
/** Beyond this many, no combination is. */
const MANY = 24;
const UNTANGLED = 'its edits cannot be told apart';

const without = (edits: readonly Edit[]): Trial => ({ from: 'head', edits });
const only = (edits: readonly Edit[]): Trial => ({ from: 'base', edits });
const eachLeftOut = once((edits: readonly Edit[]) => edits.map((edit) => without([edit])));

/** Which of the suspects make the head read otherwise than the base. */
export function* findEdits(suspects: readonly Edit[], head: Reading, base: Reading): Search {
  const isSound = ({ doubt }: Reading): boolean => doubt === undefined || head.doubt !== undefined;
  const isHead = (reading: Reading | undefined): boolean => reading?.text === head.text && isSound(reading);

  const narrowed = suspects.length > MANY ? yield* narrow(suspects, isHead, base) : suspects;
  if ('edits' in narrowed) return narrowed;
  const readings = yield eachLeftOut(narrowed);
  // Without these the head reads otherwise, or cannot be evaluated.
  const relevant = narrowed.filter((_, at) => !isHead(readings[at]));
  const needed = narrowed.filter((_, at) => !isHead(readings[at]) && isSound(readings[at] ?? head));
  if (relevant.length === 1 && readings.some(({ text }) => text === base.text)) return { edits: relevant };
  if (relevant.length > MANY || (suspects.length > MANY && needed.length > 0 && needed.length === relevant.length))
    return { edits: needed, doubt: needed.length < relevant.length ? UNTANGLED : undefined };

  // The parts of a refactoring need each other, but the base gets to the head's value without any of them.
  const enough = yield* fewest(relevant, needed, isHead, base);
  if (enough) return enough;

  // Several edits would each do it alone, so leaving out one changes nothing.
  const rest = suspects.filter((edit) => !relevant.includes(edit));
  const [ground = base, ...added] = yield [only(needed), ...rest.map((edit) => only([...needed, edit]))];
  const effective = rest.filter((_, at) => isSound(added[at] ?? head) && added[at]?.text !== ground.text);
  const sufficient = effective.filter((edit) => isHead(added[rest.indexOf(edit)]));
  if (sufficient.length > 0) return { edits: [...needed, ...sufficient] };
  return suspects.length > MANY ? { edits: needed, doubt: UNTANGLED } : yield* whittle(suspects, isHead);
}

function* fewest(
  relevant: readonly Edit[],
  needed: readonly Edit[],
  isHead: (reading: Reading | undefined) => boolean,
  base: Reading,
): Search<Verdict | undefined> {
  const firstEnough = function* (choices: readonly (readonly Edit[])[]): Search<readonly Edit[] | undefined> {
    const readings = choices.length > 0 ? yield choices.map(only) : [];
    return choices.find((_, at) => isHead(readings[at]));
  };
  if (relevant.length <= FEW) {
    for (let size = 1; size <= relevant.length; size++) {
      const edits = yield* firstEnough(subsets(relevant, size));
      if (edits) return { edits };
    }
    return undefined;
  }
  const alone = yield needed.map((edit) => only([edit]));
  const effective = needed.filter((_, at) => alone[at]?.doubt === undefined && alone[at]?.text !== base.text);
  const entangled = relevant.filter((edit) => !needed.includes(edit));
  let edits = yield* firstEnough([effective, needed, [...effective, ...entangled], relevant]);
  if (!edits) return undefined;
  // Two edits may cancel out, as when a number moves from minutes to seconds.
  for (let size = 1; size <= 2 && edits.length <= 2 * FEW;) {
    const current: readonly Edit[] = edits;
    const fewer: readonly Edit[] | undefined = yield* firstEnough(
      subsets(current, size).map((dropped) => current.filter((edit) => !dropped.includes(edit))),
    );
    if (fewer) edits = fewer;
    else size++;
  }
  if (edits.length <= FEW || edits.every((edit) => needed.includes(edit))) return { edits };
  return { edits: edits.filter((edit) => needed.includes(edit)), doubt: UNTANGLED };
}

/** Drops one edit after another, for as long as the rest give the head's value. */
function* whittle(suspects: readonly Edit[], isHead: (reading: Reading | undefined) => boolean): Search {
  if (!isHead((yield [only(suspects)])[0])) return { edits: [], doubt: UNTANGLED };
  let edits = suspects;
  for (const edit of suspects) {
    const fewer = edits.filter((other) => other !== edit);
    if (isHead((yield [only(fewer)])[0])) edits = fewer;
  }
  for (const pair of edits.length <= 2 * FEW ? subsets(edits, 2) : []) {
    const fewer = edits.filter((other) => !pair.includes(other));
    if (fewer.length === edits.length - 2 && isHead((yield [only(fewer)])[0])) edits = fewer;
  }
  return edits.length <= FEW ? { edits } : { edits: [], doubt: UNTANGLED };
}

function subsets<Item>(items: readonly Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

/** For each file with many edits, and each bit of an edit's number: the half in which it is clear, and the half in which it is set. */
const halvesOf = once((suspects: readonly Edit[]) => {
  const files = [...groupBy(suspects, ({ file }) => file).values()];
  const crowded = files.filter(({ length }) => length > MANY / 2);
  const bits = (edits: readonly Edit[]): number[] =>
    Array.from({ length: Math.ceil(Math.log2(edits.length)) }, (_, bit) => bit);
  const trials = crowded.flatMap((edits) =>
    bits(edits).flatMap((bit) => [0, 1].map((half) => without(edits.filter((_, at) => ((at >> bit) & 1) === half)))),
  );
  return {
    others: files.filter((edits) => !crowded.includes(edits)).flat(),
    crowded: crowded.map((edits) => ({ edits, bits: bits(edits) })),
    trials,
  };
});

/**
 * Leaves out half of a file's edits at a time, so that a thousand edited rows take twenty variants. An edit is cleared by
 * any half that it is in and that changes nothing.
 */
function* narrow(
  suspects: readonly Edit[],
  isHead: (reading: Reading | undefined) => boolean,
  base: Reading,
): Search<readonly Edit[] | Verdict> {
  const { others, crowded, trials } = halvesOf(suspects);
  if (crowded.length === 0) return suspects;
  const readings = yield [...trials, ...eachLeftOut(others)];
  let next = 0;
  const left = crowded.flatMap(({ edits, bits }) => {
    let numbers = [0];
    for (const bit of bits) {
      const halves = [0, 1].filter(() => !isHead(readings[next++]));
      numbers = numbers.flatMap((number) => halves.map((half) => number | (half << bit)));
    }
    return numbers.flatMap((number) => edits[number] ?? []);
  });
  const isOnePerFile = new Set(left.map(({ file }) => file)).size === left.length;
  const all = [...left, ...others.filter((_, at) => !isHead(readings[next + at]))];
  const isClear = all.length > 0 && isOnePerFile && readings.every(({ doubt }) => doubt === undefined);
  return isClear && (all.length <= 2 || readings.some(({ text }) => text === base.text)) ? { edits: all } : all;
}
