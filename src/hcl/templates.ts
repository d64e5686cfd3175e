import { type Expression, HclSyntaxError, type Range } from './ast.js';
import { checkNesting } from './limits.js';
import { stringLiteral } from './literals.js';
import type { ExpressionReader, LoopHeader } from './loop-header.js';
import { span } from './ranges.js';
import type { Scanner } from './scanner.js';
import { type Piece, PieceReader } from './template-pieces.js';

const PLAIN_STRING = /[^"\\$%\r\n]*"/y;

/** The scanner stands on the opening quote. */
export function readQuoted(scanner: Scanner, readExpression: ExpressionReader): Expression {
  const { text, start, line } = scanner;
  PLAIN_STRING.lastIndex = scanner.position;
  if (PLAIN_STRING.test(text)) {
    const end = (scanner.position = PLAIN_STRING.lastIndex);
    scanner.advance();
    return stringLiteral(text.slice(start + 1, end - 1), scanner.rangeFrom(start, line));
  }
  const pieces = new PieceReader(scanner, readExpression).quoted();
  scanner.advance();
  return assemble(pieces, scanner.rangeFrom(start, line));
}

/** The scanner stands on `<<MARKER` or `<<-MARKER`. */
export function readHeredoc(scanner: Scanner, readExpression: ExpressionReader): Expression {
  const { start, line, tokenText } = scanner;
  const isIndented = tokenText.startsWith('<<-');
  const pieces = new PieceReader(scanner, readExpression).heredoc(tokenText.slice(isIndented ? 3 : 2), isIndented);
  scanner.advance();
  return assemble(pieces, scanner.rangeFrom(start, line));
}

/** All of the scanner's text, with no delimiters around it. */
export function readBareTemplate(scanner: Scanner, readExpression: ExpressionReader): Expression {
  const { position: start, line } = scanner;
  const pieces = new PieceReader(scanner, readExpression).bare();
  return assemble(pieces, scanner.rangeToHere(start, line));
}

function assemble(pieces: readonly Piece[], range: Range): Expression {
  const [first] = pieces;
  if (pieces.length === 1 && first?.kind === 'interpolation') return first.expression;
  const { parts, closer } = readSection(pieces.values(), 0);
  if (closer) throw new HclSyntaxError(`An "${closer.kind}" directive has nothing to close.`, closer.range.line);
  return join(parts, range);
}

/** The parts up to an `else`, `endif` or `endfor`, which is the `closer`, or up to the template's end. */
interface Section {
  readonly parts: readonly Expression[];
  readonly closer: Piece | undefined;
}

function readSection(pieces: Iterator<Piece, undefined>, depth: number): Section {
  const parts: Expression[] = [];
  for (;;) {
    let piece = pieces.next().value;
    let text = '';
    let range: Range | undefined;
    for (; piece?.kind === 'text'; piece = pieces.next().value) {
      text += piece.text;
      range = range ? span(range, piece.range) : piece.range;
    }
    if (range && text !== '') parts.push(stringLiteral(text, range));

    if (piece?.kind === 'interpolation') parts.push(piece.expression);
    else if (piece?.kind === 'if') parts.push(readIf(piece.expression, piece.range, pieces, depth + 1));
    else if (piece?.kind === 'for') parts.push(readFor(piece.header, piece.range, pieces, depth + 1));
    else return { parts, closer: piece };
  }
}

function readIf(condition: Expression, opener: Range, pieces: Iterator<Piece, undefined>, depth: number): Expression {
  checkNesting(depth, opener.line);
  const first = readSection(pieces, depth);
  const second = first.closer?.kind === 'else' ? readSection(pieces, depth) : { parts: [], closer: first.closer };
  if (second.closer?.kind !== 'endif') throw new HclSyntaxError('An "if" directive has no "endif".', opener.line);
  const range = span(opener, second.closer.range);
  const [whenTrue, whenFalse] = [join(first.parts, range), join(second.parts, range)];
  return { kind: 'conditional', condition, whenTrue, whenFalse, range };
}

function readFor(header: LoopHeader, opener: Range, pieces: Iterator<Piece, undefined>, depth: number): Expression {
  checkNesting(depth, opener.line);
  const { parts, closer } = readSection(pieces, depth);
  if (closer?.kind !== 'endfor') throw new HclSyntaxError('A "for" directive has no "endfor".', opener.line);
  const range = span(opener, closer.range);
  const value = join(parts, range);
  return {
    kind: 'template-join',
    loop: { kind: 'for', ...header, key: undefined, value, condition: undefined, groups: false, range },
    range,
  };
}

function join(parts: readonly Expression[], range: Range): Expression {
  const [first] = parts;
  if (!first) return stringLiteral('', range);
  const isText = parts.length === 1 && first.kind === 'literal' && typeof first.value === 'string';
  return isText ? { kind: 'literal', value: first.value, range } : { kind: 'template', parts, range };
}
