import { once } from '../base/collections.js';
import type { Span } from '../base/span.js';
import type { Body, Expression, HclFile } from '../hcl/ast.js';
import type { Trace } from '../trace/model.js';

const BLANK = '…';
const MOST_CHARACTERS = 160;

/** By line, the offset at which the first block, argument, entry or item on it starts; a block is its finished header. */
type Starts = Map<number, number | string>;

/**
 * A source line with its literals blanked and its comment dropped, since either can hold a secret. Only a line on which
 * the parser saw something start qualifies: any other could be the inside of a heredoc, a comment or a data file.
 */
export function excerptAt(trace: Trace, { file, line }: Span): string | undefined {
  const source = file.endsWith('.json') ? undefined : trace.files.get(file);
  if (!source) return undefined;
  const start = startsIn(source.syntax).get(line);
  if (typeof start !== 'number') return start;
  return blankLiterals(source.text.slice(start, start + MOST_CHARACTERS).split(/[\r\n]/, 1)[0] ?? '');
}

const startsIn = once(({ body }: HclFile) => noteBody(body, new Map()));

function noteBody({ attributes, blocks }: Body, starts: Starts): Starts {
  for (const { range, value } of attributes) {
    if (!starts.has(range.line)) starts.set(range.line, range.start);
    noteItems(value, starts);
  }
  for (const { type, labels, range, body } of blocks) {
    starts.set(range.line, [type, ...labels.map((label) => JSON.stringify(label)), '{'].join(' '));
    noteBody(body, starts);
  }
  return starts;
}

function noteItems(expression: Expression, starts: Starts): void {
  for (const item of itemsOf(expression)) {
    if (!starts.has(item.range.line)) starts.set(item.range.line, item.range.start);
    noteItems(item, starts);
  }
}

// Only what is plainly written as a collection or call. `"${[…]}"` arrives as one too, but its items start in code.
function itemsOf(expression: Expression): readonly Expression[] {
  if (expression.kind === 'object') return expression.entries.flatMap(({ key, value }) => [key, value]);
  if (expression.kind === 'tuple') return expression.items;
  return expression.kind === 'call' ? expression.arguments : [];
}

const CODE_TOKEN = /^(?:#|\/\/|\/\*|[\p{L}_][\p{L}\p{N}_-]*|\d[\d.eE+-]*|.)/su;
const STRING_TEXT = /^(?:\\.?|\$\$\{|%%\{|(?![$%]\{)[^"])+/su;

/** `url = "db://${var.user}:hunter2@host"` becomes `url = "…${var.user}…"`. */
function blankLiterals(line: string): string {
  const open: ('"' | '{')[] = [];
  let shown = '';
  for (let rest = line; rest !== '';) {
    const inString = open.at(-1) === '"';
    const text = inString ? STRING_TEXT.exec(rest)?.[0] : undefined;
    const token =
      text ?? (inString ? rest.slice(0, rest.startsWith('"') ? 1 : 2) : (CODE_TOKEN.exec(rest)?.[0] ?? rest));
    rest = rest.slice(token.length);
    if (text !== undefined || /^\d/.test(token)) {
      shown += BLANK;
      continue;
    }
    if (token === '#' || token === '//' || token === '/*') break;
    shown += token;
    if (token === '"' && !inString) open.push('"');
    else if (token.endsWith('{')) open.push('{');
    // What follows a brace that was opened on an earlier line may be the text of a template.
    else if ((token === '"' || token === '}') && !open.pop()) break;
  }
  const isCut = line.length === MOST_CHARACTERS && !shown.endsWith(BLANK);
  return shown.trimEnd().replace(/\s+/g, ' ') + (isCut ? BLANK : '');
}
