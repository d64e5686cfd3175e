import type { Expression, Range } from './ast.js';
import { unescapeQuoted, unescapeUnquoted } from './literals.js';
import { type ExpressionReader, type LoopHeader, readLoopHeader } from './loop-header.js';
import type { Scanner } from './scanner.js';

/** Never more than one line of the source: that is as far as Terraform lets a `~` strip. */
export interface TextPiece {
  readonly kind: 'text';
  readonly range: Range;
  text: string;
}

type Sequence =
  | { readonly kind: 'interpolation' | 'if'; readonly expression: Expression }
  | { readonly kind: 'for'; readonly header: LoopHeader }
  | { readonly kind: 'else' | 'endif' | 'endfor' };

/** A template before its directives are paired up. */
export type Piece = TextPiece | (Sequence & { readonly range: Range });

const SPACE = /\p{White_Space}/u;
const BLANK_THEN_LINE_END = /^[ \t\r]\r?\n/;

/** Each method starts at the scanner's position and leaves it just after the template. */
export class PieceReader {
  private readonly pieces: Piece[] = [];
  private stripsNext = false;

  constructor(
    private readonly scanner: Scanner,
    private readonly readExpression: ExpressionReader,
  ) {}

  quoted(): Piece[] {
    const { scanner } = this;
    for (;;) {
      const character = scanner.text[scanner.position];
      if (character === '"') break;
      if (character === undefined || character === '\n' || character === '\r') {
        scanner.fail('A string is not closed before the end of its line.');
      }
      this.readPiece(true);
    }
    scanner.position++;
    return this.pieces;
  }

  heredoc(marker: string, isIndented: boolean): Piece[] {
    const { scanner } = this;
    const { text, line } = scanner;
    scanner.position = text.indexOf('\n', scanner.position) + 1;
    scanner.line++;
    while (!this.acceptMarker(marker)) {
      if (scanner.position >= text.length) scanner.fail('A heredoc is never closed with its marker.', line);
      this.readPiece(false);
    }
    if (isIndented) removeIndentation(this.pieces);
    return this.pieces;
  }

  bare(): Piece[] {
    while (this.scanner.position < this.scanner.text.length) this.readPiece(false);
    return this.pieces;
  }

  private acceptMarker(marker: string): boolean {
    const { scanner } = this;
    const { text, position } = scanner;
    if (text[position - 1] !== '\n') return false;
    const start = skipSpaces(text, position);
    if (!text.startsWith(marker, start)) return false;
    const lineEnd = skipSpaces(text, start + marker.length);
    if (lineEnd < text.length && text[lineEnd] !== '\n') return false;
    scanner.position = lineEnd - Number(text[lineEnd - 1] === '\r');
    return true;
  }

  private readPiece(isQuoted: boolean): void {
    const { text, position } = this.scanner;
    const opensSequence = text[position + 1] === '{' && (text[position] === '$' || text[position] === '%');
    if (opensSequence) this.readSequence();
    else this.readText(isQuoted);
  }

  private readText(isQuoted: boolean): void {
    const { scanner } = this;
    const { position: start, line } = scanner;
    scanner.position = endOfText(scanner.text, start, isQuoted);
    const range = scanner.rangeToHere(start, line);
    const source = scanner.text.slice(start, scanner.position);
    if (source.endsWith('\n')) scanner.line++;
    const text = isQuoted ? unescapeQuoted(source, range.line) : unescapeUnquoted(source);
    this.pieces.push({ kind: 'text', range, text: this.stripsNext ? text.slice(leadingSpaces(text)) : text });
    this.stripsNext = false;
  }

  private readSequence(): void {
    const { scanner } = this;
    const { text, position: start, line } = scanner;
    scanner.position += 2;
    if (text[scanner.position] === '~') {
      scanner.position++;
      const previous = this.pieces.at(-1);
      if (previous?.kind === 'text') previous.text = withoutTrailingSpaces(previous.text);
    }
    const outer = scanner.enter(false);
    scanner.advance();
    const sequence: Sequence =
      text[start] === '$' ? { kind: 'interpolation', expression: this.readExpression(scanner) } : this.readDirective();
    if (scanner.token !== '}' && scanner.token !== '~}') scanner.expected('"}" to close the template sequence');
    this.stripsNext = scanner.token === '~}';
    scanner.leave(outer);
    this.pieces.push({ range: scanner.rangeToHere(start, line), ...sequence });
  }

  private readDirective(): Sequence {
    const { scanner, readExpression } = this;
    if (scanner.acceptKeyword('if')) return { kind: 'if', expression: readExpression(scanner) };
    if (scanner.acceptKeyword('for')) return { kind: 'for', header: readLoopHeader(scanner, readExpression) };
    const kind = (['else', 'endif', 'endfor'] as const).find((keyword) => scanner.acceptKeyword(keyword));
    return kind ? { kind } : scanner.expected('if, else, endif, for or endfor in the directive');
  }
}

/** Up to the next sequence or the closing quote; without quotes, up to and with the end of the line. */
function endOfText(text: string, start: number, isQuoted: boolean): number {
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '$' || character === '%') {
      if (text[at + 1] === '{') return at;
      if (text[at + 1] === character && text[at + 2] === '{') at += 2;
      // Terraform cuts the line here too, so a `~` on the next line strips the line end but leaves this one blank.
      else if (!isQuoted && BLANK_THEN_LINE_END.test(text.slice(at + 1, at + 4))) return at + 2;
    } else if (isQuoted) {
      if (character === '"' || character === '\n' || character === '\r') return at;
      if (character === '\\') at++;
    } else if (character === '\n') return at + 1;
    // After a lone carriage return Terraform sees neither sequences nor a heredoc's marker.
    else if (character === '\r' && text[at + 1] !== '\n') break;
  }
  return text.length;
}

/**
 * For `<<-`. As in Terraform, this runs after `~` has stripped: a line whose newline was stripped away before it keeps
 * its indentation and does not count, and one that starts with a sequence holds the common indentation at zero.
 */
function removeIndentation(pieces: readonly Piece[]): void {
  const indented: TextPiece[] = [];
  let common = Infinity;
  let startsLine = true;
  for (const piece of pieces) {
    if (startsLine) {
      if (piece.kind !== 'text') return;
      const spaces = leadingSpaces(piece.text);
      const isBlankLine = spaces === piece.text.length && piece.text.endsWith('\n');
      if (!isBlankLine) {
        indented.push(piece);
        common = Math.min(common, spaces);
      }
    }
    startsLine = piece.kind === 'text' && piece.text.endsWith('\n');
  }
  for (const piece of indented) piece.text = piece.text.slice(common);
}

// JavaScript's `trim` differs from Go's on U+0085 and U+FEFF.
function isSpace(character: string): boolean {
  return character === ' ' || SPACE.test(character);
}

/** Stays on the line. */
function skipSpaces(text: string, start: number): number {
  let at = start;
  while (text[at] !== '\n' && isSpace(text.charAt(at))) at++;
  return at;
}

function leadingSpaces(text: string): number {
  let count = 0;
  while (isSpace(text.charAt(count))) count++;
  return count;
}

function withoutTrailingSpaces(text: string): string {
  let end = text.length;
  while (isSpace(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
