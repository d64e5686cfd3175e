import { describe, expect, test } from '@jest/globals';
import { parseExpression } from '../../src/hcl/native.js';
import { childExpressions } from '../../src/hcl/walk.js';
import { explicit } from './explicit.js';

describe('grouping', () => {
  test.each([
    ['1 + 2 * 3 - 4', '((1 + (2 * 3)) - 4)'],
    ['10 - 3 - 2', '((10 - 3) - 2)'],
    ['8 / 4 % 3 * 2', '(((8 / 4) % 3) * 2)'],
    ['1 < 2 == true || a && b', '(((1 < 2) == true) || (a && b))'],
    ['a >= b != c <= d', '((a >= b) != (c <= d))'],
    ['(1 + 2) * 3', '((1 + 2) * 3)'],
    ['5 -2', '(5 - 2)'],
    ['a-1', 'a-1'],
    ['-a.b + 5', '((-a.b) + 5)'],
    ['!a.b && !!c', '((!a.b) && (!(!c)))'],
    ['a ? 1 : b ? 2 : c ? 3 : 4', '(a ? 1 : (b ? 2 : (c ? 3 : 4)))'],
    ['a ? b ? 1 : 2 : 3', '(a ? (b ? 1 : 2) : 3)'],
    ['a || b ? c + 1 : d + 2', '((a || b) ? (c + 1) : (d + 2))'],
    ['a\n  + b', '(a + b)'],
  ])('%j', (source, expected) => expect(explicit(parseExpression(source))).toBe(expected));
});

describe('steps', () => {
  test.each([
    ['a.0.b.1', 'a[0].b[1]'],
    ['a[\n"k"\n].for', 'a["k"].for'],
    ['f(x)[0].y', 'f(x)[0].y'],
    ['a[*].x[0]', '[for item in a : item.x[0]]'],
    ['a.*.x[0]', '[for item in a : item.x][0]'],
    ['a.*.x.0', '[for item in a : item.x[0]]'],
    ['(a[*].x)[0]', '[for item in a : item.x][0]'],
    ['a[*].b[*].c', '[for item in a : [for item in item.b : item.c]]'],
    ['a[*].b.*.c[0]', '[for item in a : [for item in item.b : item.c][0]]'],
    ['a[*]', '[for item in a : item]'],
    ['a.* * 2', '([for item in a : item] * 2)'],
    ['größe.名前.𠮷', 'größe.名前.𠮷'],
  ])('%j', (source, expected) => expect(explicit(parseExpression(source))).toBe(expected));
});

describe('calls and collections', () => {
  test.each([
    ['f()', 'f()'],
    ['f(\na,\nb,\n)', 'f(a, b)'],
    ['f(a, [1]...)', 'f(a, [1]...)'],
    ['f(1...)', 'f(1...)'],
    ['provider::aws::arn_parse(a)', 'provider::aws::arn_parse(a)'],
    ['[\n1, # one\n2,\n]', '[1, 2]'],
    ['{ a = 1, "b" : 2, }', '{"a" = 1, "b" = 2}'],
    ['{\n a = b\n (c) = 2,\n\n -1 = 3 // three\n}', '{"a" = b, (c) = 2, ((-1)) = 3}'],
    ['{ a = 1, null = 2, true = 3, for = 4 }', '{"a" = 1, "null" = 2, "true" = 3, "for" = 4}'],
    ['{ "${a}" = 1, aws.east = 2, __proto__ = 3 }', '{(a) = 1, (aws.east) = 2, "__proto__" = 3}'],
    ['{ a = <<E\nx\nE\n b = 1 }', '{"a" = "x\\n", "b" = 1}'],
    ['[for v in a : v if v]', '[for v in a : v if v]'],
    ['{\nfor k, v in a :\nk => v...\nif c\n}', '{for k, v in a : k => v... if c}'],
    ['[for in in c ? a : b : in]', '[for in in (c ? a : b) : in]'],
    ['[format, forest]', '[format, forest]'],
  ])('%j', (source, expected) => expect(explicit(parseExpression(source))).toBe(expected));
});

describe('numbers', () => {
  test.each([
    ['1e3', 1000, undefined],
    ['1.e3', 1000, undefined],
    ['007', 7, undefined],
    ['0.10', 0.1, undefined],
    ['0.0', 0, undefined],
    ['2.5E-1', 0.25, undefined],
    ['9007199254740993', 2 ** 53, '9007199254740993'],
    ['0.10000000000000000001', 0.1, '0.10000000000000000001'],
    ['1e999', Infinity, '1e999'],
    ['1e-999', 0, '1e-999'],
  ])('%s', (source, value, digits) => {
    expect(parseExpression(source)).toEqual({ kind: 'literal', value, digits, range: expect.anything() });
  });
});

describe('faults', () => {
  test.each([
    ['', 'Expected an expression before the end of the text.'],
    ['1 2', 'Expected nothing more after the expression.'],
    ['a ? b', 'Expected ":" and the second result of the conditional before the end of the text.'],
    ['a.0.1', 'Indexes after dots cannot be chained: write them in brackets.'],
    ['1.2.3', 'A number has a point too many.'],
    ['a.*.b.*.c', 'Expected an attribute name after the dot.'],
    ['f(a..., b)', 'Expected ")" after the last argument.'],
    ['p::q + 1', 'Expected "(" after the function name.'],
    ['[1\n2]', 'Expected "]" or a comma after the item.'],
    ['{ a = 1 b = 2 }', 'Expected "}" or a comma or newline after the item.'],
    ['{ a =\n1 }', 'Expected an expression before the end of the line.'],
    ['{ for k in a : k }', 'Expected "=>" after the key.'],
    ['[for k in a : k => k]', 'Expected "]" to close the "for" expression.'],
    ['[for k of a : k]', 'Expected "in" after the variable names.'],
    ["'text'", 'A character here has no meaning outside a string or comment.'],
  ])('%j', (source, message) => expect(() => parseExpression(source)).toThrow(message));
});

test('a range covers the whole expression, parentheses around its first operand included', () => {
  const source = '(a\n+ b) * f(c).d';
  const product = parseExpression(source);
  const texts = [product, ...childExpressions(product)].map(({ range }) => [
    source.slice(range.start, range.end),
    range.line,
    range.endLine,
  ]);
  expect(texts).toEqual([
    [source, 1, 2],
    ['a\n+ b', 1, 2],
    ['f(c).d', 2, 2],
  ]);
});

test('childExpressions reaches every variable, in the order of the source', () => {
  const names = (node) => (node.kind === 'variable' ? [node.name] : childExpressions(node).flatMap(names));
  const tree = parseExpression(
    '[a.x[b], c[*][d], f(e), -f + g, h ? i : j, { (k) = l }, { for v in m : n => o if p }, "${q}%{ for v in r }${s}%{ endfor }"]',
  );
  expect(names(tree).join('')).toBe('abcdefghijklmnopqrs');
});
