import type { BinaryOperator, Expression, ObjectConstructor } from './ast.js';
import { numberLiteral, stringLiteral } from './literals.js';
import { readLoopHeader } from './loop-header.js';
import type { Scanner, Token } from './scanner.js';
import { readHeredoc, readQuoted } from './templates.js';

/** Loosest first. All group to the left. */
const OPERATOR_LEVELS: readonly (readonly BinaryOperator[])[] = [
  ['||'],
  ['&&'],
  ['==', '!='],
  ['<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
];

const OPERATORS = new Map<Token, { readonly operator: BinaryOperator; readonly level: number }>(
  OPERATOR_LEVELS.flatMap((operators, level) => operators.map((operator) => [operator, { operator, level }] as const)),
);

export function readExpression(scanner: Scanner): Expression {
  const { start, line } = scanner;
  const first = readOperations(scanner, 0);
  return scanner.token === '?' ? readConditional(scanner, first, start, line) : first;
}

/** `a ? b : c ? d : e` groups to the right. People write long ladders of these, so a loop reads them. */
function readConditional(scanner: Scanner, first: Expression, start: number, line: number): Expression {
  const rungs = [];
  let last = first;
  while (scanner.accept('?')) {
    const outer = scanner.enter();
    rungs.push({ condition: last, whenTrue: readExpression(scanner), start, line });
    scanner.leave(outer);
    scanner.expect(':', 'and the second result of the conditional');
    ({ start, line } = scanner);
    last = readOperations(scanner, 0);
  }
  return rungs.reduceRight<Expression>(
    (whenFalse, { condition, whenTrue, ...rung }) => ({
      kind: 'conditional',
      condition,
      whenTrue,
      whenFalse,
      range: scanner.rangeFrom(rung.start, rung.line),
    }),
    last,
  );
}

function readOperations(scanner: Scanner, loosestLevel: number): Expression {
  const { start, line } = scanner;
  let left = readOperand(scanner);
  for (;;) {
    const next = OPERATORS.get(scanner.token);
    if (!next || next.level < loosestLevel) return left;
    const outer = scanner.enter();
    scanner.advance();
    const right = readOperations(scanner, next.level + 1);
    scanner.leave(outer);
    left = { kind: 'binary', operator: next.operator, left, right, range: scanner.rangeFrom(start, line) };
  }
}

function readOperand(scanner: Scanner): Expression {
  const { start, line, token } = scanner;
  if (token !== '-' && token !== '!') return readSteps(scanner, readTerm(scanner), start, line);
  const outer = scanner.enter();
  scanner.advance();
  const operand = readOperand(scanner);
  scanner.leave(outer);
  return { kind: 'unary', operator: token, operand, range: scanner.rangeFrom(start, line) };
}

/** The attributes, indexes and splats after a term. */
function readSteps(scanner: Scanner, term: Expression, start: number, line: number): Expression {
  let source = term;
  for (;;) {
    const { start: stepStart, line: stepLine } = scanner;
    if (scanner.accept('.')) {
      if (!scanner.accept('*')) {
        source = readDotStep(scanner, source, start, line);
        continue;
      }
      // The older splat takes only dotted steps: a bracket after it applies to the whole result.
      let each: Expression = { kind: 'splat-item', range: scanner.rangeFrom(stepStart, stepLine) };
      while (scanner.accept('.')) each = readDotStep(scanner, each, stepStart, stepLine);
      source = { kind: 'splat', source, each, range: scanner.rangeFrom(start, line) };
    } else if (scanner.accept('[')) {
      if (!scanner.accept('*')) {
        source = { kind: 'index', source, key: readIndexKey(scanner), range: scanner.rangeFrom(start, line) };
        continue;
      }
      scanner.expect(']', 'to close the splat');
      const item: Expression = { kind: 'splat-item', range: scanner.rangeFrom(stepStart, stepLine) };
      const outer = scanner.enter();
      const each = readSteps(scanner, item, stepStart, stepLine);
      scanner.leave(outer);
      source = { kind: 'splat', source, each, range: scanner.rangeFrom(start, line) };
    } else return source;
  }
}

function readIndexKey(scanner: Scanner): Expression {
  const outer = scanner.enter(false);
  const key = readExpression(scanner);
  close(scanner, outer, ']', 'to close the index');
  return key;
}

function readDotStep(scanner: Scanner, source: Expression, start: number, line: number): Expression {
  if (scanner.token !== 'number') {
    const name = scanner.expectName('an attribute name after the dot');
    return { kind: 'attribute', source, name, range: scanner.rangeFrom(start, line) };
  }
  if (scanner.tokenText.includes('.')) scanner.fail('Indexes after dots cannot be chained: write them in brackets.');
  const key = readNumber(scanner);
  return { kind: 'index', source, key, range: scanner.rangeFrom(start, line) };
}

function readTerm(scanner: Scanner): Expression {
  switch (scanner.token) {
    case 'name':
      return readNamed(scanner);
    case '"':
      return readQuoted(scanner, readExpression);
    case 'heredoc':
      return readHeredoc(scanner, readExpression);
    case 'number':
      return readNumber(scanner);
    case '[':
      return readTuple(scanner);
    case '{':
      return readObject(scanner);
    case '(': {
      const outer = open(scanner);
      const inner = readExpression(scanner);
      close(scanner, outer, ')', 'to close the parenthesis');
      return inner;
    }
    default:
      return scanner.expected('an expression');
  }
}

function readNumber(scanner: Scanner): Expression {
  const { start, line, tokenText, text, position } = scanner;
  if (/^\.\d/.test(text.slice(position, position + 2))) scanner.fail('A number has a point too many.');
  scanner.advance();
  return numberLiteral(tokenText, scanner.rangeFrom(start, line));
}

function readNamed(scanner: Scanner): Expression {
  const { start, line, tokenText: name } = scanner;
  scanner.advance();
  if (scanner.token === '(' || scanner.token === '::') return readCall(scanner, name, start, line);
  const range = scanner.rangeFrom(start, line);
  if (name === 'true' || name === 'false') return { kind: 'literal', value: name === 'true', range };
  return name === 'null' ? { kind: 'literal', value: null, range } : { kind: 'variable', name, range };
}

function readCall(scanner: Scanner, firstName: string, start: number, line: number): Expression {
  let name = firstName;
  while (scanner.accept('::')) name += `::${scanner.expectName('a function name after "::"')}`;
  scanner.expect('(', 'after the function name');
  const outer = scanner.enter(false);
  const items: Expression[] = [];
  let expandsLast = false;
  while (scanner.token !== ')') {
    items.push(readExpression(scanner));
    expandsLast = scanner.accept('...');
    if (expandsLast || !scanner.accept(',')) break;
  }
  close(scanner, outer, ')', 'after the last argument');
  return { kind: 'call', name, arguments: items, expandsLast, range: scanner.rangeFrom(start, line) };
}

function readTuple(scanner: Scanner): Expression {
  const { start, line } = scanner;
  const outer = open(scanner);
  if (scanner.acceptKeyword('for')) return readFor(scanner, outer, ']', start, line);
  const items: Expression[] = [];
  while (scanner.token !== ']') {
    items.push(readExpression(scanner));
    if (!scanner.accept(',')) break;
  }
  close(scanner, outer, ']', 'or a comma after the item');
  return { kind: 'tuple', items, range: scanner.rangeFrom(start, line) };
}

function readObject(scanner: Scanner): Expression {
  const { start, line } = scanner;
  const outer = open(scanner);
  if (scanner.acceptKeyword('for')) return readFor(scanner, outer, '}', start, line);
  scanner.leave(outer);
  scanner.enter(true);
  scanner.accept('newline');
  const entries: ObjectConstructor['entries'][number][] = [];
  while (scanner.token !== '}') {
    const key = readKey(scanner);
    if (!scanner.accept(':')) scanner.expect('=', 'after the key');
    entries.push({ key, value: readExpression(scanner) });
    const hasComma = scanner.accept(',');
    if (!scanner.accept('newline') && !hasComma) break;
  }
  close(scanner, outer, '}', 'or a comma or newline after the item');
  return { kind: 'object', entries, range: scanner.rangeFrom(start, line) };
}

/** A bare name, `null` and `true` included, stands for itself. In parentheses it is an expression. */
function readKey(scanner: Scanner): Expression {
  const name = scanner.token === 'name' ? scanner.tokenText : undefined;
  const key = readExpression(scanner);
  const isBare = name !== undefined && (key.kind === 'variable' || key.kind === 'literal');
  return isBare ? stringLiteral(name, key.range) : key;
}

function readFor(scanner: Scanner, outer: boolean, closer: ']' | '}', start: number, line: number): Expression {
  const header = readLoopHeader(scanner, readExpression);
  scanner.expect(':', 'after the collection');
  const key = closer === '}' ? readExpression(scanner) : undefined;
  if (key) scanner.expect('=>', 'after the key');
  const value = readExpression(scanner);
  const groups = key !== undefined && scanner.accept('...');
  const condition = scanner.acceptKeyword('if') ? readExpression(scanner) : undefined;
  close(scanner, outer, closer, 'to close the "for" expression');
  return { kind: 'for', ...header, key, value, condition, groups, range: scanner.rangeFrom(start, line) };
}

/** Takes an opening bracket, after which newlines are blanks. */
function open(scanner: Scanner): boolean {
  const outer = scanner.enter(false);
  scanner.advance();
  return outer;
}

function close(scanner: Scanner, outer: boolean, closer: Token, purpose: string): void {
  scanner.expect(closer, purpose);
  scanner.leave(outer);
}
