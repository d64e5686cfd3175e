import { childMask, flagsAnything, isJsonObject, type Json } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { isCredentialName } from '../../providers/secrets.js';
import { evaluateArgument } from '../../trace/evaluate/body.js';
import type { ModuleInstance } from '../../trace/instances/module.js';
import type { Trace } from '../../trace/model.js';
import type { Argument } from '../../trace/source/config.js';
import { isWhollyKnown } from '../../trace/values/derive.js';
import { isMapping, isSequence, type Sequence, type Value } from '../../trace/values/value.js';
import { stringsIn } from './facts.js';

/** A field of a row, a place in a row that is a list, or nothing for a row that is a plain value. */
export type Column = string | number | undefined;

/** What tells the rows of a list apart. */
export interface RowKey {
  readonly columns: readonly Column[];
  /** Some of its values are numbers. */
  readonly isNumeric: boolean;
  /** The list has a type of its own, unlike a tuple. */
  readonly isTyped: boolean;
  /** In each module instance: the key of each row. */
  readonly keys: ReadonlyMap<ModuleInstance, readonly string[]>;
}

export const KEY_SEPARATOR = '/';
const LONGEST_KEY = 120;
const MOST_COLUMNS = 12;
/** The likeliest to stay as they are come first. Free text, and what may be a secret, comes last. */
const COLUMN_RANKS = [
  /^name$/i,
  /^(key|id|slug)$/i,
  /(name|[_-]id|login|email|host|domain)$/i,
  /^(?!desc|comment|value|note)/i,
];

/**
 * One column, or up to three, whose values are known, no secret, and unique in each of these module instances.
 * `instances` are those that the rows make.
 */
export function findRowKey(
  trace: Trace,
  list: Argument,
  modules: readonly ModuleInstance[],
  instances: readonly Resource[],
): RowKey | undefined {
  const lists = new Map<ModuleInstance, Sequence>();
  for (const module of modules) {
    const value = evaluateArgument(list, module.scope);
    if (!isSequence(value) || value.kind === 'set' || value.shuffled || value.trail.marks.sensitive) return undefined;
    lists.set(module, value);
  }
  const rows = [...lists.values()].flatMap(({ items }) => items);
  const hidden = new Set(instances.flatMap(({ after, afterSensitive }) => markedStrings(after, afterSensitive)));
  // Beside an unknown value, Terraform may know less of a row than the trace does. What it plans, it knows.
  const planned = rows.every(isWhollyKnown) ? undefined : instances.flatMap(({ after }) => stringsIn(after)).join('\0');
  const isUsable = (cell: Value | undefined): boolean => {
    const text = textOf(cell);
    if (text === undefined || !cell || hidden.has(text) || planned?.includes(text) === false) return false;
    return isOpenlyWritten(trace, cell);
  };
  const columns = columnsOf(rows[0])
    .filter((column) => rows.every((row) => !row.trail.marks.sensitive && isUsable(cellOf(row, column))))
    .slice(0, MOST_COLUMNS);

  for (const chosen of combinations(columns)) {
    const keyOf = (row: Value): string => chosen.map((column) => textOf(cellOf(row, column))).join(KEY_SEPARATOR);
    const keys = new Map([...lists].map(([module, { items }]) => [module, items.map(keyOf)]));
    if ([...keys.values()].some((all) => new Set(all).size < all.length)) continue;
    const isNumeric = rows.some((row) => chosen.some((column) => cellOf(row, column)?.kind === 'number'));
    return { columns: chosen, isNumeric, isTyped: [...lists.values()].every(({ kind }) => kind === 'list'), keys };
  }
  return undefined;
}

function columnsOf(row: Value | undefined): Column[] {
  if (row && isSequence(row)) return row.kind === 'set' ? [] : [...row.items.keys()];
  if (!row || !isMapping(row)) return [undefined];
  const rank = (name: string): number =>
    2 * [...COLUMN_RANKS, /^/].findIndex((pattern) => pattern.test(name)) +
    Number(row.entries.get(name)?.kind !== 'string');
  return [...row.entries.keys()].filter((name) => !isCredentialName(name)).sort((a, b) => rank(a) - rank(b));
}

function cellOf(row: Value, column: Column): Value | undefined {
  if (column === undefined) return row;
  if (typeof column === 'number') return isSequence(row) ? row.items[column] : undefined;
  return isMapping(row) ? row.entries.get(column) : undefined;
}

function textOf(cell: Value | undefined): string | undefined {
  if (cell?.kind === 'number') return Number.isSafeInteger(cell.value) ? String(cell.value) : undefined;
  const isPlain = cell?.kind === 'string' && cell.value.length <= LONGEST_KEY && /^\P{C}+$/u.test(cell.value);
  // A URL with a password in it is a secret whether or not it is marked.
  return isPlain && !/:\/\/[^/]*@/.test(cell.value) ? cell.value : undefined;
}

/** What a provider computes is unknown for a new row, and `for_each` refuses an unknown key. */
function isOpenlyWritten(trace: Trace, { trail: { marks, secrets, doubts, origins } }: Value): boolean {
  if (marks.sensitive || secrets.length + doubts.length > 0) return false;
  return origins.every(
    ({ resource, path: [name] }) =>
      resource.mode === 'data' || trace.instance(resource.address)?.argumentNames().includes(String(name)),
  );
}

function markedStrings(value: Json | undefined, mask: Json | undefined): string[] {
  if (mask === true) return stringsIn(value);
  if (!flagsAnything(mask)) return [];
  if (Array.isArray(value)) return value.flatMap((item, index) => markedStrings(item, childMask(mask, index)));
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([name, item]) => markedStrings(item, childMask(mask, name)));
}

function* combinations(columns: readonly Column[]): Iterable<Column[]> {
  function* ofSize(size: number, from: number): Iterable<Column[]> {
    if (size === 0) yield [];
    for (let at = from; size > 0 && at < columns.length; at++)
      for (const rest of ofSize(size - 1, at + 1)) yield [columns[at], ...rest];
  }
  for (const size of [1, 2, 3]) yield* ofSize(size, 0);
}
