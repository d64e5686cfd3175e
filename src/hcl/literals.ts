import { HclSyntaxError, type Literal, type Range } from './ast.js';

const MAY_COMPOSE = /[\u0300-\uffff]/;
const LONG_RUN_OF_MARKS = /\p{M}{30}(?=\p{M})/gu;

/** Terraform keeps every string in Unicode form NFC. */
export function stringLiteral(text: string, range: Range): Literal {
  // Go breaks a run of 30 combining marks with a joiner. Without that, sorting the run takes quadratic time.
  const value = MAY_COMPOSE.test(text) ? text.replace(LONG_RUN_OF_MARKS, '$&\u034f').normalize() : text;
  return { kind: 'literal', value, range };
}

export function numberLiteral(digits: string, range: Range): Literal {
  const value = Number(digits);
  const isExact =
    Number.isFinite(value) && (String(value) === digits || significand(digits) === significand(value.toExponential()));
  return isExact ? { kind: 'literal', value, range } : { kind: 'literal', value, digits, range };
}

/** The digits without sign, point, exponent and outer zeros. */
function significand(number: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(number.replace(/\.|[eE].*/g, ''))?.[0] ?? '';
}

const TEMPLATE_ESCAPE = /\$\$\{|%%\{/g;
const QUOTED_ESCAPE = /\$\$\{|%%\{|\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^])/g;
const BACKSLASH_ESCAPES = new Map([
  ['\\n', '\n'],
  ['\\r', '\r'],
  ['\\t', '\t'],
  ['\\"', '"'],
  ['\\\\', '\\'],
]);

/** In heredocs and template files, a backslash is an ordinary character. */
export function unescapeUnquoted(source: string): string {
  return source.replace(TEMPLATE_ESCAPE, (escape) => escape.slice(1));
}

export function unescapeQuoted(source: string, line: number): string {
  return source.replace(QUOTED_ESCAPE, (escape) => {
    if (!escape.startsWith('\\')) return escape.slice(1);
    const character = BACKSLASH_ESCAPES.get(escape) ?? unicodeCharacter(Number.parseInt(escape.slice(2), 16));
    if (character === undefined) throw new HclSyntaxError('A string holds an invalid backslash escape.', line);
    return character;
  });
}

function unicodeCharacter(codePoint: number): string | undefined {
  const isScalar = codePoint < 0xd800 || (codePoint > 0xdfff && codePoint <= 0x10ffff);
  return isScalar ? String.fromCodePoint(codePoint) : undefined;
}
