import { lazy } from '../../base/collections.js';
import { createSearch } from './search.js';

export type Redact = (text: string) => string;

export const REDACTED = '(sensitive)';

/** Quoted text, which is never a name, or words joined by dots and slashes. */
export const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[\p{L}\p{N}_-]+(?:[./][\p{L}\p{N}_-]+)*/gsu;
/** The start of a reference, as far as it is sure to be names. What follows may be the key of a map, which is data. */
const NAMED_START = /^(module\.[\w-]+\.?)*((var|local)\.[\w-]+|[a-z\d]+_\w+(?=\.))?/;

const NAME_SIGN = /[\p{L}\p{N}_-]/u;
const LONGEST_NAME = 200;

/**
 * Hides each secret of 8 characters or more, in any spelling. Secrets that overlap are hidden as one. It does not cut into
 * one of the `names`.
 */
export function createRedactor(secrets: Iterable<string>, names: Iterable<string> = []): Redact {
  const distinct = new Set(secrets);
  const readable = new Set(names);
  const search = lazy(() => createSearch(distinct));
  return (text) => {
    let redacted = '';
    let copiedTo = 0;
    for (const { start, end } of search()(text)) {
      if (readable.size > 0 && readable.has(wordAround(text, start, end))) continue;
      if (start >= copiedTo) redacted += text.slice(copiedTo, start) + REDACTED;
      copiedTo = Math.max(copiedTo, end);
    }
    return redacted + text.slice(copiedTo);
  };
}

function wordAround(text: string, start: number, end: number): string {
  let [from, to] = [start, end];
  while (to - from < LONGEST_NAME && NAME_SIGN.test(text.charAt(from - 1))) from--;
  while (to - from < LONGEST_NAME && NAME_SIGN.test(text.charAt(to))) to++;
  return text.slice(from, to);
}

/** A name is public. If the password is `password`, hiding it in `var.db_password` would only give it away. */
export function redactAroundNames(text: string, redact: Redact, names: ReadonlySet<string>): string {
  let redacted = '';
  let copiedTo = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const hidden = redact(token);
    if (hidden === token) continue;
    const name = names.has(token) ? token : (NAMED_START.exec(token)?.[0] ?? '');
    // A secret that runs on beyond the name only looks like a reference.
    if (name === '' || redact(name) + redact(token.slice(name.length)) !== hidden) continue;
    redacted += redact(text.slice(copiedTo, index)) + name;
    copiedTo = index + name.length;
  }
  return redacted + redact(text.slice(copiedTo));
}

/** For an address: only its instance keys are data. */
export function redactKeys(address: string, redact: Redact): string {
  return address.replace(TOKEN, (token) => (token.startsWith('"') ? redact(token) : token));
}
