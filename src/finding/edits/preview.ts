import { appendTo, once } from '../../base/collections.js';
import type { Body, Expression, HclFile } from '../../hcl/ast.js';
import { childExpressions } from '../../hcl/walk.js';
import { inOrder, spliced, type Splice } from './alignment.js';
import { linesOf } from './lines.js';

interface File {
  readonly text: string;
  readonly syntax: HclFile;
}

/**
 * The lines that the splices take away and add, as in a diff, on the first splice of each stretch of lines. The file's own
 * literals and comments are left out, since either can hold a secret.
 */
export function previewsOf(file: File, splices: readonly Splice[]): Map<Splice, string> {
  const lines = linesOf(file);
  const stretches: { start: number; end: number; own: Splice[] }[] = [];
  for (const splice of splices) {
    const [start, end] = [lines.start(lines.position(splice.start).line), lines.end(lines.position(splice.end).line)];
    const last = stretches.at(-1);
    if (!last || start > last.end + 2) stretches.push({ start, end, own: [splice] });
    else Object.assign(last, { end }).own.push(splice);
  }
  return new Map(
    stretches.map(({ start, end, own }) => {
      const kept = own.map((splice, at) => blanked(file, own[at - 1]?.end ?? start, splice.start) + splice.text);
      const after = kept.join('') + blanked(file, own.at(-1)?.end ?? start, end);
      return [own[0] as Splice, asDiff(blanked(file, start, end).split(/\r?\n/), after.split(/\r?\n/))];
    }),
  );
}

function asDiff(before: readonly string[], after: readonly string[]): string {
  const shared = before.findIndex((line, at) => line !== after[at]);
  const context = shared < 0 ? before.length : shared;
  const marked = (mark: string, lines: readonly string[]): string[] => lines.map((line) => (mark + line).trimEnd());
  return [
    ...marked(' ', before.slice(0, context)),
    ...marked('-', before.slice(context)),
    ...marked('+', after.slice(context)),
  ].join('\n');
}

function blanked(file: File, from: number, to: number): string {
  const [first, last] = [from, to].map((offset) => linesOf(file).position(offset).line) as [number, number];
  const near = Array.from({ length: last - first + 1 }, (_, at) => blanksByLine(file).get(first + at) ?? []);
  const blanks = [...new Set(near.flat())]
    .filter(({ start, end }) => start < to && end > from)
    .map(({ start, end, text }) => ({ start: Math.max(start, from) - from, end: Math.min(end, to) - from, text }));
  return spliced(file.text.slice(from, to), blanks);
}

/** A blank stands under each line that it covers. */
const blanksByLine = once((file: File): ReadonlyMap<number, readonly Splice[]> => {
  const [lines, byLine] = [linesOf(file), new Map<number, Splice[]>()];
  for (const blank of blanksOf(file)) {
    const last = lines.position(blank.end).line;
    for (let { line } = lines.position(blank.start); line <= last; line++) appendTo(byLine, line, blank);
  }
  return byLine;
});

function blanksOf({ text, syntax }: File): Splice[] {
  const blanks: Splice[] = syntax.comments.map(({ range }) => ({ ...range, text: '# …' }));
  const visit = (expression: Expression, isKey: boolean): void => {
    const written = text.slice(expression.range.start, Math.min(expression.range.end, expression.range.start + 64));
    if (expression.kind === 'literal') {
      const isName = isKey && /^"?[\w-]{1,32}"?$/.test(written);
      const isPlain =
        typeof expression.value === 'string' ? /^"?\W?"?$/.test(written) : /^(true|false|null|\d\d?)$/.test(written);
      if (!isName && !isPlain)
        blanks.push({
          ...expression.range,
          text: written.startsWith('"') && text[expression.range.end - 1] === '"' ? '"…"' : '…',
        });
    }
    const keys = expression.kind === 'object' ? expression.entries.map(({ key }) => key) : [];
    for (const child of childExpressions(expression))
      visit(child, keys.includes(child) || (expression.kind === 'index' && child === expression.key));
  };
  const visitBody = ({ attributes, blocks }: Body): void => {
    for (const { value } of attributes) visit(value, false);
    for (const { body } of blocks) visitBody(body);
  };
  visitBody(syntax.body);
  return inOrder(blanks);
}
