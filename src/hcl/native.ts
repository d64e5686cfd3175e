import type { Attribute, Block, Body, Expression, HclFile } from './ast.js';
import { readExpression } from './expressions.js';
import { checkHeight } from './limits.js';
import { Scanner } from './scanner.js';
import { PieceReader } from './template-pieces.js';
import { readBareTemplate } from './templates.js';

// These throw an HclSyntaxError at the first fault. Heredocs and templates keep CRLF line ends, as in Terraform.

export function parseNative(text: string): HclFile {
  const scanner = new Scanner(text);
  scanner.enter(true);
  scanner.advance();
  const body = readBody(scanner);
  if (scanner.token !== 'end') scanner.expected('an argument or a block');
  return { body, comments: scanner.comments };
}

/** One expression, which may span lines. */
export function parseExpression(text: string): Expression {
  const scanner = new Scanner(text);
  scanner.advance();
  const expression = readExpression(scanner);
  if (scanner.token !== 'end') scanner.expected('nothing more after the expression');
  return checkHeight(expression, text.length);
}

/** A template without quotes around it, such as a file for `templatefile`. */
export function parseTemplate(text: string): Expression {
  return checkHeight(readBareTemplate(new Scanner(text), readExpression), text.length);
}

/** Stops at the first token that cannot start an item. */
function readBody(scanner: Scanner): Body {
  const attributes: Attribute[] = [];
  const blocks: Block[] = [];
  const names = new Set<string>();
  scanner.accept('newline');
  while (scanner.token === 'name') {
    const { start, line, tokenText: name } = scanner;
    scanner.advance();
    if (scanner.accept('=')) {
      if (names.has(name)) scanner.fail('An argument is set twice in the same block.', line);
      names.add(name);
      attributes.push(readAttribute(scanner, name, start, line));
    } else blocks.push(readBlock(scanner, name, start, line));
    if (!scanner.accept('newline') && !scanner.accept('end')) scanner.expected('a newline after the argument or block');
  }
  return { attributes, blocks };
}

function readAttribute(scanner: Scanner, name: string, start: number, line: number): Attribute {
  const value = readExpression(scanner);
  const range = scanner.rangeFrom(start, line);
  return { name, value: checkHeight(value, range.end - start), range };
}

function readBlock(scanner: Scanner, type: string, start: number, line: number): Block {
  const labels: string[] = [];
  while (scanner.token === '"' || scanner.token === 'name') labels.push(readLabel(scanner));
  if (!scanner.accept('{'))
    scanner.expected(labels.length === 0 ? '"=" or "{" after the name' : '"{" after the labels');
  const outer = scanner.enter();
  const body = readBlockBody(scanner);
  if (scanner.token === 'end') scanner.fail('A block is never closed with "}".', line);
  scanner.expect('}', 'to close the block');
  scanner.leave(outer);
  return { type, labels, body, range: scanner.rangeFrom(start, line) };
}

/** A block on one line holds at most one argument. */
function readBlockBody(scanner: Scanner): Body {
  if (scanner.token !== 'name') return readBody(scanner);
  const { start, line, tokenText: name } = scanner;
  scanner.advance();
  scanner.expect('=', 'in a block on one line');
  return { attributes: [readAttribute(scanner, name, start, line)], blocks: [] };
}

/** Unlike a string value, a label keeps its Unicode form: it becomes part of an address as written. */
function readLabel(scanner: Scanner): string {
  if (scanner.token === 'name') return scanner.expectName('a label');
  const pieces = new PieceReader(scanner, readExpression).quoted();
  const texts = pieces.map((piece) =>
    piece.kind === 'text' ? piece.text : scanner.fail('A block label cannot hold a template sequence.'),
  );
  scanner.advance();
  return texts.join('');
}
