import type { Attribute, Tuple } from '../../hcl/ast.js';
import { replace, type Draft, type EditableFile } from '../edits.js';
import { linesOf } from '../edits/lines.js';

/** Appends to a list that is written out, in its own layout. Undefined if its last item is in parentheses or a heredoc. */
export function addToList(file: EditableFile, { items, range }: Tuple, added: readonly string[]): Draft[] | undefined {
  const lines = linesOf(file);
  const at = (offset: number, text: string): Draft => replace(file, { start: offset, end: offset }, text);
  const last = items.at(-1)?.range;
  const between = file.text
    .slice(last?.end ?? range.start + 1, range.end - 1)
    .replace(/\/\*.*?\*\/|(#|\/\/)[^\n]*/gs, '');
  if (!/^\s*,?\s*$/.test(between) || (last && file.text.startsWith('<<', last.start))) return undefined;
  if (range.endLine === (last?.endLine ?? range.line))
    return [last ? at(last.end, `, ${added.join(', ')}`) : at(range.start + 1, added.join(', '))];
  const indent = last && last.line > range.line ? lines.indent(last.line) : `${lines.indent(range.line)}  `;
  const end = lines.end(range.endLine - 1);
  const rows = added.map((item) => `\n${indent}${item},`).join('');
  if (!last || between.includes(',')) return [at(end, rows)];
  return last.end === end ? [at(end, `,${rows}`)] : [at(last.end, ','), at(end, rows)];
}

/** For a set of strings that an expression gives. Unlike `concat`, `setunion` takes lists and sets alike. */
export function uniteWith(file: EditableFile, { range }: Attribute, added: readonly string[]): Draft[] {
  const start = range.start + (/^[^=]*=\s*/.exec(file.text.slice(range.start, range.end))?.[0].length ?? 0);
  return [
    replace(file, { start, end: start }, 'setunion('),
    replace(file, { start: range.end, end: range.end }, `, [${added.join(', ')}])`),
  ];
}
