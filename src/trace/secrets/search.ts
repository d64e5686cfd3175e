import { SHORTEST_SEARCHED, spellingsOf } from './spellings.js';

export interface Occurrence {
  readonly secret: string;
  readonly start: number;
  readonly end: number;
}

/** At each position where a secret starts, in any spelling: the longest such secret. In order of position. */
export type Search = (text: string) => readonly Occurrence[];

interface Spelling {
  readonly text: string;
  readonly secret: string;
  /** The longest other spelling that this one starts with. */
  readonly prefix: Spelling | undefined;
}

const NOWHERE: readonly Occurrence[] = [];
/** A table this much larger than the list of spellings is nearly empty, and for a few of them still fits a cache. */
const SPARE_BITS = 10;
const MOST_BITS = 20;
const BASE = 0x9e3779b1;
const OUTGOING_WEIGHT = Array.from({ length: SHORTEST_SEARCHED }).reduce<number>((power) => Math.imul(power, BASE), 1);

/**
 * One pass over a text, however many secrets there are. A rolling hash of the first characters rules out nearly every
 * position, and a binary search among the sorted spellings settles the rest, so a shared prefix costs no more.
 */
export function createSearch(secrets: Iterable<string>): Search {
  const spellings = sortedSpellings(secrets);
  if (spellings.length === 0) return () => NOWHERE;
  const bits = Math.min(MOST_BITS, Math.ceil(Math.log2(spellings.length)) + SPARE_BITS);
  const openings = new Uint8Array(2 ** bits);
  for (const { text } of spellings) openings[bucketOf(openingHash(text), bits)] = 1;
  const shortest = spellings.reduce((least, { text }) => Math.min(least, text.length), Infinity);

  return (text) => {
    if (text.length < shortest) return NOWHERE;
    let found: Occurrence[] | undefined;
    for (let start = 0, hash = openingHash(text); ; start++) {
      const spelling = openings[bucketOf(hash, bits)] ? longestPrefix(spellings, text.slice(start)) : undefined;
      if (spelling) (found ??= []).push({ secret: spelling.secret, start, end: start + spelling.text.length });
      const next = start + SHORTEST_SEARCHED;
      if (start + shortest === text.length) return found ?? NOWHERE;
      hash = (Math.imul(hash, BASE) + text.charCodeAt(next) - Math.imul(text.charCodeAt(start), OUTGOING_WEIGHT)) | 0;
    }
  };
}

function openingHash(text: string): number {
  let hash = 0;
  for (let at = 0; at < SHORTEST_SEARCHED; at++) hash = (Math.imul(hash, BASE) + text.charCodeAt(at)) | 0;
  return hash;
}

function bucketOf(hash: number, bits: number): number {
  return Math.imul(hash, BASE) >>> (32 - bits);
}

function sortedSpellings(secrets: Iterable<string>): Spelling[] {
  const secretOf = new Map<string, string>();
  for (const secret of new Set(secrets)) {
    for (const text of spellingsOf(secret)) if (text === secret || !secretOf.has(text)) secretOf.set(text, secret);
  }
  const spellings: Spelling[] = [];
  for (const text of [...secretOf.keys()].sort()) {
    spellings.push({ text, secret: secretOf.get(text) ?? text, prefix: firstThatStarts(text, spellings.at(-1)) });
  }
  return spellings;
}

/** A spelling that starts the text also starts the last spelling that sorts before the text. */
function longestPrefix(spellings: readonly Spelling[], text: string): Spelling | undefined {
  let low = 0;
  for (let high = spellings.length; low < high;) {
    const middle = (low + high) >>> 1;
    if ((spellings[middle]?.text ?? '') <= text) low = middle + 1;
    else high = middle;
  }
  return firstThatStarts(text, spellings[low - 1]);
}

function firstThatStarts(text: string, longest: Spelling | undefined): Spelling | undefined {
  let spelling = longest;
  while (spelling && !text.startsWith(spelling.text)) spelling = spelling.prefix;
  return spelling;
}
