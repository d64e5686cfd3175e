// Backslashes do not stop GitHub from making mentions, issue links, emoji or formulas out of text. Code does: so whatever
// is not an ordinary word is set as code, which also suits the addresses and attribute names that messages are made of.
import { inertLine, inertLines } from '../inert.js';

/** Words of mere letters are skipped, for speed. */
const WORD_START = /(?<!\S)(?![a-zA-Z]+[.,]?(?!\S| (?:[=!<>]?=|=>) ))\S/g;
const OPERATOR = /(?<=[\w)\]"]) (?:[=!<>]?=|=>) (?=\S)/y;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}', '"': '"', '`': '`' };
const LONGEST_BRACKETS = 200;
const ORDINARY = /^(?!gh-\d)[\da-z\xa0-\uffff]+(?:(?:[-',]|(?<=\d)\.(?=\d))[\da-z\xa0-\uffff]+)*$/i;

/** Plain text as one line of Markdown, safe at the start of a line and in a table's cell. */
export function prose(text: string): string {
  const line = inertLine(text.trim().replace(/\s{2,}|[^\S ]/g, ' '));
  let set = '';
  let copiedTo = 0;
  for (let match; (WORD_START.lastIndex = copiedTo), (match = WORD_START.exec(line));) {
    const { start, end, next } = wordAt(line, match.index);
    const word = line.slice(start, end);
    const isOrdinary = word === '' || ORDINARY.test(word);
    set += line.slice(copiedTo, start) + (isOrdinary ? word : code(word.replace(/^`([^`]+)`$/, '$1')));
    set += line.slice(end, next);
    copiedTo = next;
  }
  return (set + line.slice(copiedTo)).replace(/^(\d+)([.)])/, '$1\\$2').replace(/^:/, '\\:');
}

/**
 * A piece of code holds together across the spaces in its brackets and strings, and around its operators. It lies from
 * `start` to `end`, between the sentence's own punctuation, which stops at `next`.
 */
function wordAt(line: string, from: number): Record<'start' | 'end' | 'next', number> {
  const start = from + (/^[("']{0,3}/.exec(line.slice(from, from + 3))?.[0].length ?? 0);
  let [next, closedAt] = [start, start];
  while (next < line.length) {
    OPERATOR.lastIndex = next;
    if (line[next] === ' ' && !OPERATOR.test(line)) break;
    const closer = line[next] === ' ' ? undefined : closerOf(line, next);
    if (closer !== undefined) next = closedAt = closer + 1;
    else next = line[next] === ' ' ? OPERATOR.lastIndex : next + 1;
  }
  const tail = line.slice(Math.max(closedAt, next - 4), next);
  return { start, end: next - (/[.,;:!?)"']*$/.exec(tail)?.[0].length ?? 0), next };
}

/** Where the bracket or string that opens here closes, if it does. A quote opens one only after a sign. */
function closerOf(line: string, from: number): number | undefined {
  if (line[from] === '"' && !/[=> ]/.test(line[from - 1] ?? '')) return undefined;
  const open: string[] = [];
  for (let at = from; at < Math.min(line.length, from + LONGEST_BRACKETS); at++) {
    const [character = '', awaited] = [line[at], open.at(-1)];
    const closer = CLOSERS[character];
    if (character === awaited) open.pop();
    else if (awaited === '"' && character === '\\') at++;
    else if (closer !== undefined && awaited !== '"' && awaited !== '`') open.push(closer);
    if (open.length === 0) return at === from ? undefined : at;
  }
  return undefined;
}

export function code(text: string): string {
  const line = inertLine(text);
  if (!/[`|<]|\]\(|\B@|^$/.test(line)) return `\`${line}\``;
  // Backticks cannot hold a backtick or a table's bar, and entities leave nothing for a laxer renderer to misread.
  const entities = line.replace(/[^\da-z \xa0-\uffff]/gi, (character) => `&#${character.charCodeAt(0)};`);
  return `<code>${entities.replaceAll('&#64;', '&#64;&#8288;')}</code>`;
}

export function codeBlock(language: string, text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}${language}\n${inertLines(text).join('\n')}\n${fence}`;
}

/** A relative path for a URL, without the parentheses that would end a Markdown link. */
export function encodePath(path: string): string {
  const wellFormed = path.replace(/\p{Surrogate}/gu, '\ufffd');
  return encodeURIComponent(wellFormed).replaceAll('%2F', '/').replaceAll('(', '%28').replaceAll(')', '%29');
}
