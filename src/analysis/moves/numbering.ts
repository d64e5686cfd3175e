import { mapRows, type Rows } from './families.js';

// Values such as "private-${count.index + 1}" have the number of their row in them.

/** For each path whose value has its row's number in it in every row: whether rows are numbered from 0 or from 1. */
export function numberedPaths({ old, planned }: Rows): Map<string, number> {
  const seen = new Map<string, { bases: number[]; rows: number }>();
  for (const [index, row] of [...old, ...planned]) {
    for (const [path, text] of row.known) {
      const { bases, rows } = seen.get(path) ?? { bases: [0, 1], rows: 0 };
      if (bases.length === 0) continue;
      seen.set(path, { bases: bases.filter((base) => blank(text, index + base) !== undefined), rows: rows + 1 });
    }
  }
  const numbered = new Map<string, number>();
  for (const [path, { bases, rows }] of seen) if (bases[0] !== undefined && rows > 2) numbered.set(path, bases[0]);
  return numbered;
}

/** So that `"${var.names[count.index]}-${count.index}"` is the same at every index. */
export function withoutIndexes(rows: Rows): Rows {
  const numbered = numberedPaths(rows);
  if (numbered.size === 0) return rows;
  return mapRows(rows, ({ known, unknown }, index) => {
    const blanked = [...known].map(([path, text]) => {
      const base = numbered.get(path);
      return [path, base === undefined ? text : (blank(text, index + base) ?? text)] as const;
    });
    return { known: new Map(blanked), unknown };
  });
}

/** The text with the last number that equals `index` blanked out, if there is one. */
function blank(text: string, index: number): string | undefined {
  const number = [...text.matchAll(/\d+/g)].findLast(([digits]) => Number(digits) === index);
  return number && `${text.slice(0, number.index)}#${text.slice(number.index + number[0].length)}`;
}
