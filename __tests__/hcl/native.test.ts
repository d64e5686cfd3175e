import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parseNative } from '../../src/hcl/native.js';
import { FIXTURES } from '../support/paths.js';
import { outline } from './explicit.js';

const SOURCE = `# heading
resource "aws_vpc" main {
  cidr = "10.0.0.0/16" // trailing

  /* two
     lines */
  lifecycle { prevent_destroy = true }
  timeouts {}
  tags = {
    a = 1
  }
}
top = null`;

describe.each([
  ['as it is', SOURCE],
  ['with a byte order mark and CRLF', `\ufeff${SOURCE.replaceAll('\n', '\r\n')}\r\n`],
])('a file %s', (_, source) => {
  const { body, comments } = parseNative(source);

  test('has its blocks and attributes on their lines', () => {
    expect(outline(body)).toEqual([
      '13-13 top = null',
      '2-12 resource aws_vpc main',
      [
        '3-3 cidr = "10.0.0.0/16"',
        '9-11 tags = {"a" = 1}',
        '7-7 lifecycle',
        ['7-7 prevent_destroy = true'],
        '8-8 timeouts',
        [],
      ],
    ]);
  });

  test('has its comments', () => {
    expect(comments.map(({ text, range }) => [text, range.line, range.endLine])).toEqual([
      [' heading', 1, 1],
      [' trailing', 3, 3],
      [' two\n     lines ', 5, 6],
    ]);
  });

  test('has offsets into the text as it was given', () => {
    const { start, end } = body.blocks[0].body.attributes[0].range;
    expect(source.slice(start, end)).toBe('cidr = "10.0.0.0/16"');
  });
});

test.each(['', '\ufeff', '\n\n', '# only a comment'])('%j is an empty file', (source) => {
  expect(parseNative(source).body).toEqual({ attributes: [], blocks: [] });
});

test('labels are unescaped and keep their Unicode form', () => {
  expect(parseNative('b "a\\"$${" "" "e\u0301" {}').body.blocks[0].labels).toEqual(['a"${', '', 'e\u0301']);
});

test('a comment inside an interpolation is a comment, and one inside a string is not', () => {
  expect(parseNative('a = "# no ${b /* yes */}"').comments.map(({ text }) => text)).toEqual([' yes ']);
});

test('among the awkward expressions, those that are constant have the values that Terraform gives', () => {
  const read = (name) => fs.readFileSync(path.join(FIXTURES, 'hcl-edges', name), 'utf8');
  const recorded = JSON.parse(read('values.json'));
  const outputs = parseNative(read('main.tf')).body.blocks.filter(({ type }) => type === 'output');
  expect(outputs.map(({ labels }) => labels[0]).sort()).toEqual(Object.keys(recorded));

  const constants = outputs.filter(({ body }) => body.attributes[0].value.kind === 'literal');
  expect(constants.map(({ labels }) => labels[0])).toEqual(['exp', 'hd2', 'hdempty', 'cmt', 'esc', 'crlf', 'bom']);
  for (const { labels, body } of constants) expect(body.attributes[0].value.value).toBe(recorded[labels[0]]);
});

test.each([
  ['a = 1\nb =\n2', 2, 'Expected an expression before the end of the line.'],
  ['a = 1 +\n2', 1, 'Expected an expression before the end of the line.'],
  ['a = 1, b = 2', 1, 'Expected a newline after the argument or block.'],
  ['a = 1\n\na = 2', 3, 'An argument is set twice in the same block.'],
  ['\nb {\n  a = 1\n', 2, 'A block is never closed with "}".'],
  ['b {\n}\n}', 3, 'Expected an argument or a block.'],
  ['b "l"\n{}', 1, 'Expected "{" after the labels before the end of the line.'],
  ['b: 1', 1, 'Expected "=" or "{" after the name.'],
  ['b { c {} }', 1, 'Expected "=" in a block on one line.'],
  ['b { a = 1\n}', 1, 'Expected "}" to close the block before the end of the line.'],
  ['b "${l}" {}', 1, 'A block label cannot hold a template sequence.'],
  ['\n/* open\n\n', 2, 'A comment is never closed with "*/".'],
  ['\na = <<E\n\n\n', 2, 'A heredoc is never closed with its marker.'],
])('%j is refused on line %i', (source, line, message) => {
  expect(() => parseNative(source)).toThrow(expect.objectContaining({ name: 'HclSyntaxError', line, message }));
});
