import { appendTo, groupBy } from '../../../base/collections.js';
import { isUnknownAt, type Facts } from './facts.js';
import type { Rows } from './families.js';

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
  /** The rows that turn up at another index unedited, and cannot be taken for another row that moves. */
  readonly slides: readonly Slide[];
}

/** Finds each planned row among the old ones, by hashing. `mayMove` rules out what does not vary with the index. */
export function align(written: Rows, mayMove: (path: string) => boolean): Alignment {
  const changed = new Set([...changedPaths(written)].filter(mayMove));
  const rows = withoutIndexes(project(written, changed));
  const moving = movingPaths(rows);
  const oldIndexes = new Map<number, number>();
  if (moving.size === 0) return { moving, oldIndexes, slides: [] };

  const { old, planned } = project(rows, moving);
  const [oldKeys, plannedKeys] = [mapRows(old, keyOf), mapRows(planned, keyOf)];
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

  const holders = holdersOf(freeOld);
  for (const [to, row] of freePlanned) {
    const inLine = (from: number): boolean => oldIndexes.get(to + 1) === from + 1;
    const [best, ...equals] = closestRows(row, holders, freeOld);
    const closest = best && equals.length > 0 ? [best, ...equals].find(({ index }) => inLine(index)) : best;
    if (!closest) continue;
    pair(closest.index, to);
    if (closest.index !== to && !closest.edited) slides.push({ from: closest.index, to, unique: true });
  }
  for (const index of freePlanned.keys()) if (freeOld.has(index)) pair(index, index);
  return { moving, oldIndexes, slides };
}

/** The text with the last number that equals `index` blanked out, if there is one. */
function blank(text: string, index: number): string | undefined {
  const number = [...text.matchAll(/\d+/g)].findLast(([digits]) => Number(digits) === index);
  return number && `${text.slice(0, number.index)}#${text.slice(number.index + number[0].length)}`;
}

/** For each path whose value has its row's number in it in every row: whether rows are numbered from 0 or from 1. */
export function numberedPaths({ old, planned }: Rows): Map<string, number> {
  const bases = new Map<string, { from: number[]; rows: number }>();
  for (const [index, row] of [...old, ...planned]) {
    for (const [path, text] of row.known) {
      const seen = bases.get(path) ?? { from: [0, 1], rows: 0 };
      if (seen.from.length > 0) seen.from = seen.from.filter((base) => blank(text, index + base) !== undefined);
      seen.rows += 1;
      bases.set(path, seen);
    }
  }
  const numbered = new Map<string, number>();
  for (const [
    path,
    {
      from: [base],
      rows,
    },
  ] of bases)
    if (base !== undefined && rows > 2) numbered.set(path, base);
  return numbered;
}

/** So that `"${var.names[count.index]}-${count.index}"` is the same at every index. */
function withoutIndexes(rows: Rows): Rows {
  const numbered = numberedPaths(rows);
  if (numbered.size === 0) return rows;
  return mapBoth(rows, ({ known, unknown }, index) => {
    const blanked = [...known].map(([path, text]) => {
      const base = numbered.get(path);
      return [path, base === undefined ? text : (blank(text, index + base) ?? text)] as const;
    });
    return { known: new Map(blanked), unknown };
  });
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
      if (old.get(index)?.known.get(path) !== text && holders.has(`${path}\0${text}`)) moving.add(path);
    }
  }
  return moving;
}

/** For a row that was edited as it moved, or is partly unknown: the old rows with most of its values, at least half. */
function closestRows(
  row: Facts,
  holders: ReadonlyMap<string, readonly number[]>,
  free: ReadonlyMap<number, Facts>,
): { index: number; edited: boolean }[] {
  const candidates = new Set<number>();
  for (const [path, text] of row.known) {
    const [holder, another] = holders.get(`${path}\0${text}`) ?? [];
    if (holder !== undefined && another === undefined) candidates.add(holder);
  }
  const scored = [...candidates].flatMap((index) => {
    const old = free.get(index)?.known;
    if (!old) return [];
    const paths = [...new Set([...old.keys(), ...row.known.keys()])].filter((path) => !isUnknownAt(row, path));
    const shared = paths.filter((path) => old.get(path) === row.known.get(path)).length;
    return shared * 2 >= paths.length ? [{ index, shared, edited: shared < paths.length }] : [];
  });
  const most = scored.reduce((highest, { shared }) => Math.max(highest, shared), 0);
  return scored.filter(({ shared }) => shared === most);
}

function holdersOf(rows: ReadonlyMap<number, Facts>): Map<string, number[]> {
  const holders = new Map<string, number[]>();
  for (const [index, row] of rows) for (const [path, text] of row.known) appendTo(holders, `${path}\0${text}`, index);
  return holders;
}

function keyOf(row: Facts): string {
  return [...row.known]
    .map(([path, text]) => `${path}\0${text}`)
    .sort()
    .join('\0\0');
}

function project(rows: Rows, paths: ReadonlySet<string>): Rows {
  return mapBoth(rows, ({ known, unknown }) => ({
    known: new Map([...known].filter(([path]) => paths.has(path))),
    unknown,
  }));
}

function mapBoth({ old, planned }: Rows, change: (row: Facts, index: number) => Facts): Rows {
  return { old: mapRows(old, change), planned: mapRows(planned, change) };
}

function mapRows<Result>(
  rows: ReadonlyMap<number, Facts>,
  change: (row: Facts, index: number) => Result,
): Map<number, Result> {
  return new Map([...rows].map(([index, row]) => [index, change(row, index)]));
}
