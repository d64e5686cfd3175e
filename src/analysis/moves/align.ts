import { groupBy } from '../../base/collections.js';
import { isUnknownAt, type Facts } from './facts.js';
import { mapRows, type Rows } from './families.js';
import { withoutIndexes } from './numbering.js';

export interface Slide {
  readonly from: number;
  readonly to: number;
  /** No other row had these values. */
  readonly unique: boolean;
}

export interface Alignment {
  /** The paths whose values pass from one index to another. */
  readonly moving: ReadonlySet<string>;
  /** The old index of each planned row that is not new. */
  readonly oldIndexes: ReadonlyMap<number, number>;
  /** The rows that turn up at another index unedited or by name, and cannot be taken for another row that moves. */
  readonly slides: readonly Slide[];
  /** The moving path that holds each row's own name, if there is one. */
  readonly name: string | undefined;
}

interface Resemblance {
  readonly from: number;
  readonly to: number;
  readonly shared: number;
  readonly edited: boolean;
}

/** Finds each planned row among the old ones, by hashing. `mayMove` rules out what does not vary with the index. */
export function align(written: Rows, mayMove: (path: string) => boolean, isName: (path: string) => boolean): Alignment {
  const changed = new Set([...changedPaths(written)].filter(mayMove));
  const rows = withoutIndexes(project(written, changed));
  const moving = movingPaths(rows);
  const oldIndexes = new Map<number, number>();
  if (moving.size === 0) return { moving, oldIndexes, slides: [], name: undefined };

  const { old, planned } = project(rows, moving);
  const [oldKeys, plannedKeys] = [keysOf(old), keysOf(planned)];
  const [freeOld, freePlanned] = [new Map(old), new Map(planned)];
  const pair = (from: number, to: number): void => {
    oldIndexes.set(to, from);
    freeOld.delete(from);
    freePlanned.delete(to);
  };
  for (const [index, key] of plannedKeys) if (oldKeys.get(index) === key) pair(index, index);

  const slides: Slide[] = [];
  const twins = groupBy(old.keys(), (index) => oldKeys.get(index));
  const arrivals = groupBy(freePlanned.keys(), (index) => plannedKeys.get(index));
  for (const [key, sources] of groupBy(freeOld.keys(), (index) => oldKeys.get(index))) {
    const targets = key ? (arrivals.get(key) ?? []) : [];
    for (const [position, to] of targets.entries()) {
      const from = sources[position];
      if (from === undefined) break;
      pair(from, to);
      if (sources.length === 1 && targets.length === 1) slides.push({ from, to, unique: twins.get(key)?.length === 1 });
    }
  }

  // A row that keeps a name which no other row has is that row, however much of it is edited.
  const names = [...moving].filter((path) => isName(path) && isDistinct(old, path) && isDistinct(planned, path));
  const name = names.find((path) => /name$/i.test(path)) ?? names[0];
  const holders = name === undefined ? undefined : holdersOf(freeOld).get(name);
  for (const [to, row] of holders ? freePlanned : []) {
    const from = holders?.get(row.known.get(name ?? '') ?? '') ?? undefined;
    if (from === undefined) continue;
    pair(from, to);
    if (from !== to) slides.push({ from, to, unique: true });
  }

  for (const { from, to, edited } of resemblances({ old: freeOld, planned: freePlanned }, oldIndexes)) {
    if (!freeOld.has(from) || !freePlanned.has(to)) continue;
    pair(from, to);
    if (from !== to && !edited) slides.push({ from, to, unique: true });
  }
  for (const index of freePlanned.keys()) if (freeOld.has(index)) pair(index, index);
  return { moving, oldIndexes, slides, name };
}

function isDistinct(rows: ReadonlyMap<number, Facts>, path: string): boolean {
  const values = new Set([...rows.values()].map(({ known }) => known.get(path)));
  return values.size === rows.size && !values.has(undefined);
}

function changedPaths({ old, planned }: Rows): Set<string> {
  const changed = new Set<string>();
  for (const [index, after] of planned) {
    const before = old.get(index);
    if (!before) continue;
    for (const [path, text] of after.known) if (before.known.get(path) !== text) changed.add(path);
    for (const path of before.known.keys()) if (!after.known.has(path) && !isUnknownAt(after, path)) changed.add(path);
  }
  return changed;
}

function movingPaths({ old, planned }: Rows): Set<string> {
  const holders = holdersOf(old);
  const moving = new Set<string>();
  for (const [index, after] of planned) {
    for (const [path, text] of after.known) {
      if (moving.has(path) || old.get(index)?.known.get(path) === text) continue;
      if (holders.get(path)?.has(text)) moving.add(path);
    }
  }
  return moving;
}

/** For rows that were edited as they moved, or are partly unknown: the old rows that they may be, the closest first. */
function resemblances({ old, planned }: Rows, paired: ReadonlyMap<number, number>): Resemblance[] {
  const holders = holdersOf(old);
  const found: Resemblance[] = [];
  for (const [to, row] of planned) {
    const soleHolders = [...row.known].flatMap(([path, text]) => holders.get(path)?.get(text) ?? []);
    for (const from of new Set(soleHolders)) {
      const { shared, differing } = compareRows(old.get(from), row);
      // A row that is both edited and out of its order is more likely a new one, unless it swapped places.
      const isInOrder = from > (paired.get(to - 1) ?? -1) && from < (paired.get(to + 1) ?? Infinity);
      if (differing === 0 || (shared >= differing && (isInOrder || paired.get(from) === to)))
        found.push({ from, to, shared, edited: differing > 0 });
    }
  }
  const isInLine = ({ from, to }: Resemblance): number => Number(paired.get(to + 1) === from + 1);
  return found.sort((a, b) => b.shared - a.shared || isInLine(b) - isInLine(a));
}

/** Counts values, not paths: one port that fills both `from_port` and `to_port` is one sign. */
function compareRows(before: Facts | undefined, after: Facts): { shared: number; differing: number } {
  const [shared, differing] = [new Set<string | undefined>(), new Set<string | undefined>()];
  for (const path of [...(before?.known.keys() ?? []), ...after.known.keys()]) {
    const [was, is] = [before?.known.get(path), after.known.get(path)];
    if (!isUnknownAt(after, path)) (was === is ? shared : differing).add(is ?? was);
  }
  return { shared: shared.size, differing: differing.size };
}

/** By path and value: the one row that has it, or null where several do. */
function holdersOf(rows: ReadonlyMap<number, Facts>): Map<string, Map<string, number | null>> {
  const holders = new Map<string, Map<string, number | null>>();
  for (const [index, row] of rows) {
    for (const [path, text] of row.known) {
      const byText = holders.get(path) ?? new Map<string, number | null>();
      holders.set(path, byText.set(text, byText.has(text) ? null : index));
    }
  }
  return holders;
}

function keysOf(rows: ReadonlyMap<number, Facts>): Map<number, string> {
  const keyOf = ({ known }: Facts): string =>
    Array.from(known, ([path, text]) => `${path}\0${text}`)
      .sort()
      .join('\0\0');
  return new Map([...rows].map(([index, row]) => [index, keyOf(row)]));
}

function project(rows: Rows, paths: ReadonlySet<string>): Rows {
  return mapRows(rows, (row) => {
    if ([...row.known.keys()].every((path) => paths.has(path))) return row;
    return { ...row, known: new Map([...row.known].filter(([path]) => paths.has(path))) };
  });
}
