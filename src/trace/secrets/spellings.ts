import { formatKey } from '../../base/address.js';
import type { Json } from '../../base/json.js';

/** A shorter value occurs by chance, so it is neither searched for nor redacted. */
export const SHORTEST_SEARCHED = 8;

/** The text of a string or number that is long enough to search for. */
export function searchable(value: Json | undefined): string | undefined {
  const text = typeof value === 'number' ? String(value) : value;
  return typeof text === 'string' && text.length >= SHORTEST_SEARCHED ? text : undefined;
}

/** Every way in which Terraform, a provider or a report may write the secret. Some come twice. */
export function spellingsOf(secret: string): string[] {
  if (secret.length < SHORTEST_SEARCHED) return [];
  const trimmed = secret.trim();
  return [
    secret,
    ...base64Spellings(secret),
    ...escapedSpellings(secret),
    ...(trimmed === secret ? [] : spellingsOf(trimmed)),
  ];
}

function escapedSpellings(text: string): string[] {
  if (/^[\w.-]*$/.test(text)) return [];
  const quoted = [inJson(text), inGoJson(text), inHcl(text)];
  const url = percentEncoded(text, /[^\w.~-]/g);
  return [
    ...quoted,
    // An address or a JSON document that is itself written into JSON
    ...quoted.flatMap((once) => [inJson(once), inGoJson(once)]),
    url,
    url.replaceAll('%20', '+'),
    percentEncoded(text, /[^\w.~!*'()-]/g),
    percentEncoded(text, /[^\w.*-]/g).replaceAll('%20', '+'),
  ];
}

function inJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

function inGoJson(text: string): string {
  return inJson(text).replace(/[<>&\u2028\u2029]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function inHcl(text: string): string {
  return formatKey(text).slice(2, -2);
}

function percentEncoded(text: string, escaped: RegExp): string {
  const bytes = Buffer.from(text).toString('latin1');
  return bytes.replace(escaped, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`);
}

/** Alone, and at each of the three alignments inside a longer text, less the characters that its neighbours share. */
function base64Spellings(text: string): string[] {
  const padded = Buffer.from(`\0\0${text}`);
  const length = padded.length - 2;
  const inside = [0, 1, 2].map((before) =>
    padded.toString('base64', 2 - before).slice(Math.ceil((before * 4) / 3), Math.floor(((before + length) * 4) / 3)),
  );
  const urlSafe = inside
    .filter((spelling) => /[+/]/.test(spelling))
    .map((spelling) => spelling.replaceAll('+', '-').replaceAll('/', '_'));
  return [padded.toString('base64', 2), ...inside, ...urlSafe];
}
