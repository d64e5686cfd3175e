// Backslashes do not stop GitHub from making mentions, issue links, emoji or formulas out of text. Code does: so whatever
// is not an ordinary word is set as code, which also suits the addresses and attribute names that messages are made of.
import { inertLine, inertLines } from '../inert.js';

/**
 * A run without spaces, apart from those in an instance key (`v["eu west"]`), between backticks, or around the sign of an
 * assignment. Words of mere letters are skipped, for speed.
 */
const WORD = /(?<!\S)(?![a-zA-Z]+[.,]?(?!\S| = ))(?:\["(?:[^"\\]|\\.){0,200}"\]|`[^`]{1,200}`|(?<=\w) = |\S)+/g;
const PUNCTUATED = /^([("']{0,3})(.*?)([.,;:!?)"']{0,4})$/s;
const ORDINARY = /^(?!gh-\d)[\da-z\xa0-\uffff]+(?:(?:[-',]|(?<=\d)\.(?=\d))[\da-z\xa0-\uffff]+)*$/i;

/** Plain text as one line of Markdown, safe at the start of a line and in a table's cell. */
export function prose(text: string): string {
  return inertLine(text.trim().replace(/\s{2,}|[^\S ]/g, ' '))
    .replace(WORD, (word) => {
      const [, opening = '', core = '', closing = ''] = PUNCTUATED.exec(word) ?? [];
      if (core === '' || ORDINARY.test(core)) return word;
      if (/^`[^`]+`$/.test(core)) return opening + code(core.slice(1, -1)) + closing;
      // The parenthesis of a call, such as nonsensitive(), belongs to the code.
      if (core.includes('(') && closing.startsWith(')')) return opening + code(`${core})`) + closing.slice(1);
      return opening + code(core) + closing;
    })
    .replace(/^(\d+)([.)])/, '$1\\$2')
    .replace(/^:/, '\\:');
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
