import { once, remembered } from '../base/collections.js';
import type { Span } from '../base/span.js';
import type { Body, Expression, HclFile } from '../hcl/ast.js';
import { startsReference } from '../plan/log/references.js';
import { FUNCTIONS } from '../trace/functions/index.js';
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
  return remembered(excerpts, trace, `${line} ${file}`, () => [excerptOf(trace, file, line)])[0];
}

// Every instance of a block has its finding on the same line.
const excerpts = new WeakMap<Trace, Map<string, (string | undefined)[]>>();

function excerptOf(trace: Trace, file: string, line: number): string | undefined {
  const source = file.endsWith('.json') ? undefined : trace.files.get(file);
  if (!source) return undefined;
  const start = startsIn(source.syntax).get(line);
  if (typeof start !== 'number') return start;
  const text = source.text.slice(start, start + MOST_CHARACTERS).split(/[\r\n]/, 1)[0] ?? '';
  // In a plan that was made, every word is known to be a name.
  return blankLiterals(text, (word, rest) => !trace.plan.failure || isName(word, rest, source.text));
}

const KEYWORDS =
  /^(true|false|null|for|in|if|else|endif|endfor|try|can|sensitive|string|number|bool|any|list|map|set|object|tuple|optional)$/;

/** Whether a word, with the rest of its line, is sure to be no password that lacks its quotes. */
function isName(word: string, rest: string, source: string): boolean {
  if (KEYWORDS.test(word) || /^\s*=(?![=>])/.test(rest)) return true;
  if (rest.startsWith('(')) return FUNCTIONS.has(word);
  const binding = new RegExp(String.raw`\b(for\s+([\w-]+\s*,\s*)?${word}\s*(,|\sin\b)|dynamic\s+"${word}")`);
  return (rest.startsWith('.') && startsReference(word, source)) || binding.test(source);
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
function blankLiterals(line: string, isShown: (word: string, rest: string) => boolean): string {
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
    if (/^[\p{L}_]/u.test(token) && !/[\w\])*]\.$/.test(shown) && !isShown(token, rest))
      return (shown + BLANK).replace(/\s+/g, ' ');
    shown += token;
    if (token === '"' && !inString) open.push('"');
    else if (token.endsWith('{')) open.push('{');
    // What follows a brace that was opened on an earlier line may be the text of a template.
    else if ((token === '"' || token === '}') && !open.pop()) break;
  }
  const isCut = line.length === MOST_CHARACTERS && !shown.endsWith(BLANK);
  return shown.trimEnd().replace(/\s+/g, ' ') + (isCut ? BLANK : '');
}
