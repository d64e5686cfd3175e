import { groupBy } from '../../base/collections.js';

export type Pair = readonly [base: number, head: number];

/** The positions at which two lists hold equal keys in the same order. Keys that stand once on each side lead the way. */
export function commonRun(base: readonly string[], head: readonly string[]): Pair[] {
  const pairs: Pair[] = [];
  const stretches = [[0, base.length, 0, head.length]];
  for (let stretch = stretches.pop(); stretch; stretch = stretches.pop()) {
    let [from = 0, to = 0, start = 0, end = 0] = stretch;
    while (from < to && start < end && base[from] === head[start]) pairs.push([from++, start++]);
    while (from < to && start < end && base[to - 1] === head[end - 1]) pairs.push([--to, --end]);
    if (from === to || start === end) continue;
    const [old, current] = [positionsIn(base, from, to), positionsIn(head, start, end)];
    const unique = [...old].flatMap(([key, [at = 0, ...again]]): Pair[] => {
      const [there, ...alsoThere] = current.get(key) ?? [];
      return there === undefined || again.length + alsoThere.length > 0 ? [] : [[at, there]];
    });
    const anchors = longestInOrder(unique);
    for (const anchor of anchors) {
      pairs.push(anchor);
      stretches.push([from, anchor[0], start, anchor[1]]);
      [from, start] = [anchor[0] + 1, anchor[1] + 1];
    }
    if (anchors.length > 0) stretches.push([from, to, start, end]);
  }
  return pairs.sort(byBase);
}

export function byBase(a: Pair, b: Pair): number {
  return a[0] - b[0];
}

function positionsIn(keys: readonly string[], from: number, to: number): Map<string | undefined, number[]> {
  return groupBy(range(from, to), (at) => keys[at]);
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}

/** Of pairs in the base's order, the most that are in the head's order too. */
export function longestInOrder(pairs: readonly Pair[]): Pair[] {
  interface Chain {
    readonly pair: Pair;
    readonly previous: Chain | undefined;
  }
  const ends: Chain[] = [];
  for (const pair of pairs) {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle]?.pair[1] ?? 0) < pair[1]) low = middle + 1;
      else high = middle;
    }
    ends[low] = { pair, previous: ends[low - 1] };
  }
  const longest: Pair[] = [];
  for (let chain = ends.at(-1); chain; chain = chain.previous) longest.push(chain.pair);
  return longest.reverse();
}

/** The stretches of both lists that lie before each pair, and after the last. */
export function gapsAround(
  pairs: readonly Pair[],
  ends: Pair,
): { base: number[]; head: number[]; next: Pair | undefined }[] {
  return [...pairs, ends].map((next, index) => {
    const [from, start] = pairs[index - 1] ?? [-1, -1];
    return { base: range(from + 1, next[0]), head: range(start + 1, next[1]), next: pairs[index] };
  });
}

/** The line of the head at which each line of the base stands, or stood. Both count from 1. */
export function lineMap(base: string, head: string): (line: number) => number {
  const linesOf = (text: string): string[] =>
    text
      .replace(/\n$/, '')
      .split('\n')
      .map((line) => line.trim());
  const [old, current] = [linesOf(base), linesOf(head)];
  const places = new Map(commonRun(old, current));
  let next = 0;
  const lines = old.map((_, at) => {
    const place = places.get(at);
    if (place !== undefined) next = place + 1;
    return Math.min(place ?? next, current.length - 1) + 1;
  });
  return (line) => lines[line - 1] ?? 1;
}
