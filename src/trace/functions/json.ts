import type { Text } from '../values/concatenate.js';
import { embedding, isWhollyKnown } from '../values/derive.js';
import { formatNumber, parseNumber } from '../values/numbers.js';
import { normalize, sortedEntries } from '../values/text.js';
import { NO_TRAIL } from '../values/trail.js';
import {
  bool,
  fail,
  isMapping,
  isSequence,
  mapping,
  NULL,
  sequence,
  string,
  unknown,
  type NumberValue,
  type Value,
} from '../values/value.js';
import type { CallContext } from './context.js';
import { decoder, type RowAt } from './documents.js';
import { DEEPEST_DOCUMENT, giveUp, spendOnText, unlessItGivesUp } from './limits.js';
import { nullable, takes, type Family } from './signature.js';

const TOKEN = /\n|[[\]{}]|"[^"\\]*(?:\\.[^"\\]*)*"|[\w.+-]+/g;

/** An encoding remembers what it encodes, even where its text is not known. */
export function encoded(document: Value, write: () => string, context: CallContext): Text {
  const trail = embedding([document]);
  if (!isWhollyKnown(document)) return { ...unknown(trail, true), document };
  const written = unlessItGivesUp(write, context);
  if (typeof written === 'string') return { ...string(written, trail), document };
  return { ...unknown({ ...trail, doubts: [written] }, true), document };
}

export function exactDigits({ value, approximate }: NumberValue): string {
  return approximate ? giveUp('a number has more digits than the trace keeps') : formatNumber(value);
}

export function encodeJson(document: Value, context: CallContext): Text {
  let length = 0;
  const quote = (text: string): string => {
    spendOnText(context, text.length, (length += text.length));
    return JSON.stringify(text).replace(
      /[<>&\u2028\u2029]/g,
      (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  };
  const write = (value: Value): string => {
    context.spend(1);
    if (isSequence(value)) return `[${value.items.map(write).join()}]`;
    if (isMapping(value))
      return `{${sortedEntries(value)
        .map(([key, item]) => `${quote(key)}:${write(item)}`)
        .join()}}`;
    if (value.kind === 'string') return quote(value.value);
    return value.kind === 'number' ? exactDigits(value) : value.kind === 'bool' ? String(value.value) : 'null';
  };
  return encoded(document, () => write(document), context);
}

/** `JSON.parse` checks the text. The tokens are then read again, for the lines and digits that it drops. */
function parseJson(source: string, rowAt: RowAt, context: CallContext): Value {
  try {
    JSON.parse(source);
  } catch {
    fail('the text is not valid JSON');
  }
  const tokens = source.matchAll(TOKEN);
  let line = 1;
  const next = (): string => {
    for (; ; line++) {
      const token = tokens.next().value?.[0] ?? '';
      if (token !== '\n') return token;
    }
  };
  const unquote = (token: string): string =>
    normalize(token.includes('\\') ? (JSON.parse(token) as string) : token.slice(1, -1));
  const read = (token: string, depth: number): Value => {
    context.spend(1);
    if (depth > DEEPEST_DOCUMENT) giveUp(`a JSON document nests more than ${DEEPEST_DOCUMENT} deep`);
    if (token === '[') {
      const items: Value[] = [];
      for (let first = next(); first !== ']'; first = next()) {
        const row = rowAt(line);
        const item = read(first, depth + 1);
        items.push(row ? { ...item, row } : item);
      }
      return sequence('tuple', items);
    }
    if (token === '{') {
      const entries = new Map<string, Value>();
      for (let key = next(); key !== '}'; key = next()) entries.set(unquote(key), read(next(), depth + 1));
      return mapping('object', entries);
    }
    if (token.startsWith('"')) return string(unquote(token));
    return token === 'null' ? NULL : (parseNumber(token, NO_TRAIL) ?? bool(token === 'true'));
  };
  return read(next(), 0);
}

export const JSON_FORMAT: Family = {
  jsondecode: decoder('json', parseJson),
  jsonencode: takes([nullable], ([value], context) => encodeJson(value, context)),
};
