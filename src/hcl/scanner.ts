import { type Comment, HclSyntaxError, type Range } from './ast.js';
import { checkNesting } from './limits.js';

// prettier-ignore
const SYMBOLS = [
  '...', '==', '!=', '<=', '>=', '&&', '||', '=>', '::', '~}',
  '{', '}', '[', ']', '(', ')', '.', ',', '=', ':', '?', '!', '"', '<', '>', '+', '-', '*', '/', '%',
] as const;

export type Token = (typeof SYMBOLS)[number] | 'name' | 'number' | 'heredoc' | 'newline' | 'end';

/** By first character, longest first. */
const SYMBOLS_BY_CODE = Array.from({ length: 128 }, (_, code) =>
  SYMBOLS.filter((symbol) => symbol.charCodeAt(0) === code),
);
const IS_ASCII_NAME_PART = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w-]/.test(String.fromCharCode(code))),
);

const NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const NUMBER = /\d+(?:\.\d+|\.(?=[eE][+-]?\d))?(?:[eE][+-]?\d+)?/y;
const HEREDOC_OPENER = /<<-?[\p{ID_Start}_][\p{ID_Continue}-]*(?=\r?\n)/uy;

/**
 * Reads native syntax one token ahead. It stops after a token that opens or resumes a template (`"`, `<<EOT`, `}`), so
 * that the template reader can take the characters from `position` on, and then hand back with `advance`.
 */
export class Scanner {
  readonly comments: Comment[] = [];
  /** Where the current token starts. */
  start = 0;
  /** Where the current token ends. */
  position: number;
  /** The line of `position`. */
  line: number;

  private upcoming: Token = 'end';
  private followsNewline = false;
  private newlinesMatter = false;
  private previousEnd = 0;
  private previousLine: number;
  private depth = 0;

  /** A template that was decoded from a JSON string has no positions of its own: all of it stands at `fixedRange`. */
  constructor(
    readonly text: string,
    private readonly fixedRange?: Range,
  ) {
    this.position = text.startsWith('\ufeff') ? 1 : 0;
    this.line = this.previousLine = fixedRange?.line ?? 1;
  }

  get token(): Token {
    return this.followsNewline && this.newlinesMatter ? 'newline' : this.upcoming;
  }

  get tokenText(): string {
    return this.text.slice(this.start, this.position);
  }

  advance(): void {
    this.previousEnd = this.position;
    this.previousLine = this.line;
    this.followsNewline = false;
    this.skipBlanksAndComments();
    this.start = this.position;
    this.upcoming = this.readToken();
  }

  accept(token: Token): boolean {
    if (this.token !== token) return false;
    if (token === 'newline') this.followsNewline = false;
    else this.advance();
    return true;
  }

  expect(token: Token, purpose: string): void {
    if (!this.accept(token)) this.expected(`"${token}" ${purpose}`);
  }

  acceptKeyword(keyword: string): boolean {
    return this.token === 'name' && this.tokenText === keyword && this.accept('name');
  }

  expectName(description: string): string {
    const name = this.tokenText;
    if (!this.accept('name')) this.expected(description);
    return name;
  }

  /** Goes one level down, where a newline either ends an item or is a blank. Give the result to `leave`. */
  enter(newlinesMatter = this.newlinesMatter): boolean {
    checkNesting(++this.depth, this.fixedRange?.line ?? this.line);
    const outer = this.newlinesMatter;
    this.newlinesMatter = newlinesMatter;
    return outer;
  }

  leave(outer: boolean): void {
    this.depth--;
    this.newlinesMatter = outer;
  }

  /** From there to the end of the last token that was taken. */
  rangeFrom(start: number, line: number): Range {
    return this.fixedRange ?? { line, endLine: this.previousLine, start, end: this.previousEnd };
  }

  /** From there to `position`. */
  rangeToHere(start: number, line: number): Range {
    return this.fixedRange ?? { line, endLine: this.line, start, end: this.position };
  }

  expected(description: string): never {
    if (this.token === 'newline') this.fail(`Expected ${description} before the end of the line.`, this.previousLine);
    if (this.token === 'end') this.fail(`Expected ${description} before the end of the text.`, this.previousLine);
    this.fail(`Expected ${description}.`);
  }

  fail(message: string, line = this.line): never {
    throw new HclSyntaxError(message, this.fixedRange?.line ?? line);
  }

  private skipBlanksAndComments(): void {
    const { text } = this;
    while (this.position < text.length) {
      const character = text[this.position];
      if (character === ' ' || character === '\t') this.position++;
      else if (character === '\n') {
        this.position++;
        this.line++;
        this.followsNewline = true;
      } else if (character === '#') this.readLineComment(1);
      else if (character === '/' && text[this.position + 1] === '/') this.readLineComment(2);
      else if (character === '/' && text[this.position + 1] === '*') this.readBlockComment();
      else if (character === '\r' && text[this.position + 1] === '\n') this.position++;
      else return;
    }
  }

  private readLineComment(openerLength: number): void {
    const { text, position: start } = this;
    const newline = text.indexOf('\n', start);
    this.position = newline < 0 ? text.length : newline - Number(text[newline - 1] === '\r');
    this.comments.push({
      text: text.slice(start + openerLength, this.position),
      range: this.rangeToHere(start, this.line),
    });
  }

  private readBlockComment(): void {
    const { position: start, line } = this;
    const close = this.text.indexOf('*/', start + 2);
    if (close < 0) this.fail('A comment is never closed with "*/".');
    const lines = this.text.slice(start + 2, close).split(/\r?\n/);
    this.position = close + 2;
    this.line += lines.length - 1;
    this.comments.push({ text: lines.join('\n'), range: this.rangeToHere(start, line) });
  }

  private readToken(): Token {
    const { text, start } = this;
    if (start >= text.length) return 'end';
    const character = text.charAt(start);
    if (character >= '0' && character <= '9' && this.readMatch(NUMBER)) return 'number';
    if (character === '<' && this.readMatch(HEREDOC_OPENER)) return 'heredoc';
    for (const symbol of SYMBOLS_BY_CODE[text.charCodeAt(start)] ?? []) {
      if (symbol.length > 1 && !text.startsWith(symbol, start)) continue;
      this.position += symbol.length;
      return symbol;
    }
    if (this.readName()) return 'name';
    this.fail('A character here has no meaning outside a string or comment.');
  }

  private readName(): boolean {
    const { text } = this;
    let end = this.start;
    while (end < text.length && IS_ASCII_NAME_PART[text.charCodeAt(end)]) end++;
    if (text.charCodeAt(end) >= 128) return this.readMatch(NAME);
    this.position = end;
    return end > this.start;
  }

  private readMatch(pattern: RegExp): boolean {
    pattern.lastIndex = this.start;
    if (!pattern.test(this.text)) return false;
    this.position = pattern.lastIndex;
    return true;
  }
}
