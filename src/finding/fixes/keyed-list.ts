import { sourceOf } from '../../analysis/moves/positions.js';
import type { Repeat } from '../../analysis/moves/repeats.js';
import { KEY_SEPARATOR, type RowKey } from '../../analysis/moves/row-keys.js';
import { formatKey } from '../../base/address.js';
import type { Argument } from '../../trace/source/config.js';

const WHOLE_TERMS = new Set(['variable', 'attribute', 'index', 'call', 'tuple', 'for']);

/** Writes the HCL that goes between a list's positions and its keys. No loop of ours encloses a name that a user's loop binds. */
export class KeyedList {
  /** As it can stand before an index. */
  readonly source: string;

  constructor(
    readonly list: Argument,
    readonly key: RowKey,
  ) {
    this.source = termOf(list);
  }

  keyOf(row: string): string {
    const cells = this.key.columns.map((column) => {
      if (column === undefined) return row;
      return typeof column === 'string' && /^[A-Za-z_][\w-]*$/.test(column)
        ? `${row}.${column}`
        : row + formatKey(column);
    });
    if (cells.length > 1) return `"${cells.map((cell) => `\${${cell}}`).join(KEY_SEPARATOR)}"`;
    return this.key.isNumeric ? `tostring(${cells.join()})` : cells.join();
  }

  /** The keys, in the list's order. */
  keys(): string {
    const key = this.keyOf('row');
    if (key === 'row') return this.source;
    if (key.startsWith(`row.`)) return `${this.source}[*]${key.slice('row'.length)}`;
    return `[for row ${after('in', this.source)} : ${key}]`;
  }

  /** What goes before and after a position to make it that row's key. */
  keyAround(): [string, string] {
    const [opening = '', closing = '', ...more] = this.keyOf('\0').split('\0');
    return more.length > 0 ? [`${this.keys()}[`, ']'] : [`${opening}${this.source}[`, `]${closing}`];
  }

  /** What `count.index` was. */
  ownPosition(): string {
    return `index(${this.keys()}, each.key)`;
  }

  /** For a block that had a `count`. Each row is its `each.value`. */
  forEach(repeat: Repeat): string {
    const [header, filter] = this.loop(repeat);
    const key = this.keyOf('row');
    return key === 'row' && filter === '' && repeat.conditions.length === 0
      ? `toset(${this.source})`
      : `{ ${header} : ${key} => row${filter} }`;
  }

  /** For a `for_each` that was this map by position. */
  forEachFrom(byPosition: string): string {
    return `{ for position, row ${after('in', this.source)} : ${this.keyOf('row')} => ${byPosition}[position] }`;
  }

  /** What a reference to the whole block gave, with the same type and order: `steps` of each instance. */
  allOf(block: string, repeat: Repeat, steps = ''): string {
    const instance = `${block}[${this.keyOf('row')}]${steps}`;
    if (repeat.loop ?? repeat.takesKeysOf)
      return `{ for position, row ${after('in', this.source)} : position => ${instance} }`;
    const [header, filter] = this.loop(repeat);
    return `[${header} : ${instance}${filter}]`;
  }

  private loop({ conditions, limit }: Repeat): [header: string, filter: string] {
    if (limit) return [`for position, row ${after('in', this.source)}`, ` if position < ${termOf(limit)}`];
    const tests = conditions.map(({ test, outcome }) => {
      const { expression } = test;
      if (outcome) return conditions.length === 1 ? sourceOf(test) : termOf(test);
      return expression.kind === 'unary' ? termOf({ ...test, expression: expression.operand }) : `!${termOf(test)}`;
    });
    const test = tests.join(' && ');
    // A loop fails on a null list before it gets to its filter.
    if (this.key.isTyped && /\bnull\b/.test(test)) return [`for row in(${test} ? ${this.source} : [])`, ''];
    return [`for row ${after('in', this.source)}`, test && ` ${after('if', test)}`];
  }
}

/** `fmt` puts no space between a keyword and a parenthesis. */
function after(keyword: string, expression: string): string {
  return expression.startsWith('(') ? keyword + expression : `${keyword} ${expression}`;
}

function termOf(written: Argument): string {
  const { kind } = written.expression;
  return WHOLE_TERMS.has(kind) || kind === 'literal' ? sourceOf(written) : `(${sourceOf(written)})`;
}
