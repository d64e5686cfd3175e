import { sortedEntries } from '../values/text.js';
import { isMapping, isSequence, type Value } from '../values/value.js';
import type { CallContext } from './context.js';
import { exactDigits } from './json.js';
import { giveUp, spendOnText } from './limits.js';

const WIDTH = 80;
const LONGEST_SIMPLE_KEY = 128;
const UNPRINTABLE = /[^\n -~\u00a0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const ESCAPES = new Map(
  Array.from('\0\x07\b\t\n\v\f\r\x1b"\\\x85\u2028\u2029', (character, index) => [
    character,
    '0abtnvfre"\\NLP'.charAt(index),
  ]),
);

/** Writes what `yamlencode` writes, byte for byte, for a wholly known value. */
export function writeYaml(document: Value, context: CallContext): string {
  let length = 0;

  /** `column` is where the value starts, and `indent` where its further lines do. Ends with a line break. */
  function write(value: Value, column: number, indent: number): string {
    context.spend(1);
    const size = indent + (value.kind === 'string' ? value.value.length : 0);
    spendOnText(context, size, (length += size));
    const margin = ' '.repeat(indent);
    if (isSequence(value) && value.items.length > 0) {
      return value.items.map((item) => `- ${write(item, indent + 2, indent + 2)}`).join(margin);
    }
    if (isMapping(value) && value.entries.size > 0) {
      return sortedEntries(value)
        .map(([key, item]) => writeEntry(key, item, indent))
        .join(margin);
    }
    if (value.kind !== 'string') return `${plain(value)}\n`;
    const inner = Math.max(2, indent);
    if (fitsBlock(value.value)) {
      const margins = inner * value.value.split('\n').length;
      spendOnText(context, margins, (length += margins));
      return block(value.value, inner);
    }
    return `${quoted(value.value, column, inner)}\n`;
  }

  function writeEntry(key: string, item: Value, indent: number): string {
    if (Buffer.byteLength(key) > LONGEST_SIMPLE_KEY || /[\n\r\x85\u2028\u2029]/.test(key)) {
      giveUp('yamlencode() has a key of several lines or great length');
    }
    const head = `${quoted(key, -Infinity, 0)}:`;
    const isList = isSequence(item) && item.items.length > 0;
    if (!isList && !(isMapping(item) && item.entries.size > 0)) {
      return `${head} ${write(item, indent + Array.from(head).length + 1, indent + 2)}`;
    }
    const inner = isList ? indent : indent + 2;
    return `${head}\n${' '.repeat(inner)}${write(item, inner, inner)}`;
  }

  const isBare = document.kind === 'null' || document.kind === 'bool' || document.kind === 'number';
  return write(document, 0, 0) + (isBare ? '...\n' : '');
}

function plain(value: Value): string {
  if (value.kind === 'number') return exactDigits(value);
  if (value.kind === 'bool') return String(value.value);
  return isSequence(value) ? '[]' : isMapping(value) ? '{}' : 'null';
}

function fitsBlock(text: string): boolean {
  if (/[\u2028\u2029]/.test(text) && text.includes('\n')) giveUp('yamlencode() has a string with unusual line breaks');
  return text.includes('\n') && !UNPRINTABLE.test(text) && !/ (?:\n|$)/.test(text);
}

function block(text: string, indent: number): string {
  const chomping = !text.endsWith('\n') ? '-' : text === '\n' || text.endsWith('\n\n') ? '+' : '';
  const lines = text.replace(/^(?=.)/gm, ' '.repeat(indent));
  return `|${/^[ \n]/.test(text) ? '2' : ''}${chomping}\n${lines}${chomping === '-' ? '\n' : ''}`;
}

function escape(character: string): string {
  const short = ESCAPES.get(character);
  if (short) return `\\${short}`;
  if (!UNPRINTABLE.test(character)) return character;
  const code = character.codePointAt(0) ?? 0;
  const [letter, width] = code <= 0xff ? ['x', 2] : code <= 0xffff ? ['u', 4] : ['U', 8];
  return `\\${letter}${code.toString(16).toUpperCase().padStart(width, '0')}`;
}

/** In double quotes, folded at the first space beyond the width. */
function quoted(text: string, start: number, indent: number): string {
  const characters = Array.from(text);
  let column = start + 1;
  const written = characters.map((character, index) => {
    const inside = index > 0 && index < characters.length - 1;
    if (character === ' ' && column > WIDTH && inside && characters[index - 1] !== ' ') {
      const guard = characters[index + 1] === ' ' ? '\\' : '';
      column = indent + guard.length;
      return `\n${' '.repeat(indent)}${guard}`;
    }
    const escaped = escape(character);
    column += escaped.length;
    return escaped;
  });
  return `"${written.join('')}"`;
}
