import { describe, expect, test } from '@jest/globals';
import { parseJsonSyntax } from '../../src/hcl/json.js';
import { parseExpression, parseNative, parseTemplate } from '../../src/hcl/native.js';

const nest = (opener, closer) => (count) => `${opener.repeat(count)}a${closer.repeat(count)}`;
const chain = (link) => (count) => `a${link.repeat(count)}`;
const syntaxError = (message) => expect.objectContaining({ name: 'HclSyntaxError', message });

describe.each([
  ['parentheses', parseExpression, nest('(', ')')],
  ['tuples', parseExpression, nest('[', ']')],
  ['objects', parseExpression, nest('{a=', '}')],
  ['calls', parseExpression, nest('f(', ')')],
  ['indexes', parseExpression, nest('a[', ']')],
  ['loops', parseExpression, nest('[for a in a:', ']')],
  ['negations', parseExpression, nest('!', '')],
  ['conditionals', parseExpression, nest('a?', ':a')],
  ['splats', parseExpression, chain('[*]')],
  ['strings', parseExpression, nest('"-${', '}"')],
  ['heredocs', parseExpression, nest('<<E\n${', '}\nE\n')],
  ['if directives', parseTemplate, nest('%{if a}', '%{endif}')],
  ['for directives', parseTemplate, nest('%{for a in a}', '%{endfor}')],
  ['blocks', parseNative, (count) => `${'b {\n'.repeat(count)}${'}\n'.repeat(count)}`],
  ['JSON', (text) => parseJsonSyntax(text, new Map()), (count) => `${'{"a":'.repeat(count)}1${'}'.repeat(count)}`],
])('nested %s', (_, parse, build) => {
  test('are read up to the limit', () => expect(() => parse(build(255))).not.toThrow());

  test.each([257, 100_000])('are refused at %i levels', (count) => {
    expect(() => parse(build(count))).toThrow(syntaxError('The source is nested more than 256 levels deep.'));
  });
});

describe.each([' + a', ' || a', '.b', '[0]', ' ? a : a'])('a chain of %j', (link) => {
  const tooLong = syntaxError('An expression chains more than 1000 operations.');

  test('is read up to the limit', () => expect(() => parseExpression(chain(link)(999))).not.toThrow());

  test.each([1000, 50_000])('is refused at %i links, wherever it stands', (count) => {
    const source = chain(link)(count);
    expect(() => parseExpression(source)).toThrow(tooLong);
    expect(() => parseNative(`a = ((${source}))`)).toThrow(tooLong);
    expect(() => parseTemplate(`\${${source}}`)).toThrow(tooLong);
    expect(() => parseJsonSyntax(`{"a": "\${${source}}"}`, new Map())).toThrow(tooLong);
  });
});

test('chains that are short on their own add up', () => {
  expect(() => parseExpression(nest('(', `${'+a'.repeat(100)})`)(11))).toThrow('chains more than 1000 operations');
});

test('width has no limit', () => {
  expect(parseExpression(`[${'a,'.repeat(200_000)}]`).items).toHaveLength(200_000);
  expect(parseTemplate('${a}\n'.repeat(100_000)).parts).toHaveLength(200_000);
});

test('a run of combining marks is broken after 30, as in Terraform, which keeps normalising it linear', () => {
  expect(parseExpression(`"x${'\u0316'.repeat(31)}"`).value).toBe(`x${'\u0316'.repeat(30)}\u034f\u0316`);
});
