import { ERROR_WORDS } from './words.js';

const ELLIPSIS = '…';
const MOST_WORDS = 30;
const QUOTED = /"[^"]*"?|`[^`]*`?|(?<!\w)'[^']*'?|\([^)]*\)?|\[[^\]]*\]?|\{[^}]*\}?/g;

/**
 * Providers put ids, names and rejected values into summaries, and a log does not say which are secret.
 * So only ordinary words of error messages stay, and names that the source line uses outside its strings.
 */
export function withoutValues(summary: string, code: string): string {
  const names = new Set(code.replace(/"(?:[^"\\]|\\.)*"/g, ' ').match(/[A-Za-z_][\w-]*/g));
  const words: string[] = [];
  const unquoted = summary.replace(QUOTED, (span) => (names.has(span.slice(1, -1)) ? span.slice(1, -1) : ELLIPSIS));
  for (const token of unquoted.split(/\s+/).filter(Boolean)) {
    const word = token.replace(/[:,.;]$/, '');
    if (names.has(word) || ERROR_WORDS.has(word.toLowerCase())) words.push(token);
    else if (words.at(-1) !== ELLIPSIS) words.push(ELLIPSIS);
  }
  return [...words.slice(0, MOST_WORDS), ...(words.length > MOST_WORDS ? [ELLIPSIS] : [])]
    .join(' ')
    .replace(/[:,.;]$/, '');
}
