import type { InputError } from '../base/errors.js';
import { MAX_JSON_CONTAINERS, MAX_JSON_DEPTH, MAX_JSON_DOCUMENTS, overLimit, tooDeep } from './limits.js';

/** A JSON object within a text, found but not yet parsed. */
export interface JsonDocument {
  readonly start: number;
  readonly end: number;
  /** Its own keys, which tell what it is. */
  readonly keys: readonly string[];
  /** False where it breaks off. */
  readonly closed: boolean;
}

// An object that begins a line, follows another, or is recognisably Terraform's behind a log prefix.
const OPENING = /\{(?:(?<=^[ \t]{0,80}\{|\}\{)\s*"|"(?:format_version|@level)")/gm;
const KEYS_KEPT = 64;

const QUOTE = 0x22;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
/** Setting this bit turns `[` and `]` into `{` and `}`. */
const AS_BRACE = 0x20;
const OPEN = 0x7b;
const CLOSE = 0x7d;

/** One pass that also enforces the limits, before `JSON.parse` can spend memory on a text that breaks them. */
export function findDocuments(text: string, name: string): JsonDocument[] {
  const documents = [];
  const lineEndAfter = lineEnds(text);
  OPENING.lastIndex = 0;
  for (let match; (match = OPENING.exec(text));) {
    const document = scanObject(text, match.index, lineEndAfter, name);
    OPENING.lastIndex = document.end;
    // The setup actions' wrappers repeat the output in workflow commands.
    if (!/^::[\w =-]+::(stdout: )?$/m.test(lineBefore(text, match.index))) documents.push(document);
    if (documents.length > MAX_JSON_DOCUMENTS) throw tooMany(name, MAX_JSON_DOCUMENTS, 'documents');
  }
  return documents;
}

/** The object that opens at a position, such as one inside a document. */
export function documentAt(text: string, start: number, name: string): JsonDocument {
  return scanObject(text, start, lineEnds(text), name);
}

type LineEnds = (position: number) => number;

/** For positions in rising order. It remembers its answer, since a plan is one long line. */
function lineEnds(text: string): LineEnds {
  let end = -1;
  return (position) => {
    if (end < position) end = text.indexOf('\n', position);
    return end < 0 ? (end = text.length) : end;
  };
}

function lineBefore(text: string, position: number): string {
  const near = text.slice(Math.max(0, position - 80), position);
  return near.slice(near.lastIndexOf('\n') + 1);
}

function scanObject(text: string, start: number, lineEndAfter: LineEnds, name: string): JsonDocument {
  const keys: string[] = [];
  const { length } = text;
  let depth = 0;
  let containers = 0;
  let stringStart = 0;
  let stringEnd = 0;

  for (let at = start; at < length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      stringStart = at + 1;
      do at = text.indexOf('"', at + 1);
      while (at > 0 && text.charCodeAt(at - 1) === BACKSLASH && isEscaped(text, at));
      const lineEnd = lineEndAfter(stringStart);
      if (at < 0 || at > lineEnd) return { start, end: lineEnd, keys, closed: false };
      stringEnd = at;
    } else if ((code | AS_BRACE) === OPEN) {
      if (++depth > MAX_JSON_DEPTH) throw tooDeep(name);
      if (++containers > MAX_JSON_CONTAINERS) throw tooMany(name, MAX_JSON_CONTAINERS, 'objects and arrays');
    } else if ((code | AS_BRACE) === CLOSE) {
      if (--depth === 0) return { start, end: at + 1, keys, closed: true };
    } else if (depth === 1 && code === COLON && keys.length < KEYS_KEPT) {
      // Through a buffer, because a slice would keep the whole text alive.
      keys.push(Buffer.from(text.slice(stringStart, Math.min(stringEnd, stringStart + 40))).toString());
    }
  }
  return { start, end: length, keys, closed: false };
}

function isEscaped(text: string, position: number): boolean {
  let before = position - 1;
  while (text.charCodeAt(before) === BACKSLASH) before--;
  return (position - before) % 2 === 0;
}

function tooMany(name: string, limit: number, things: string): InputError {
  return overLimit(`${name} holds more than the limit of ${limit / 1e6} million JSON ${things}.`);
}

/** Undefined where it is not JSON after all. The parser's own message is dropped: it quotes the text. */
export function parseDocument(text: string, { start, end }: JsonDocument): unknown {
  try {
    return JSON.parse(text.slice(start, end));
  } catch {
    return undefined;
  }
}
