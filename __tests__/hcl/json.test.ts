import { describe, expect, test } from '@jest/globals';
import { parseJsonSyntax } from '../../src/hcl/json.js';
import { outline } from './explicit.js';

const SCHEMA = new Map([
  ['resource', { labels: 2, blocks: new Map([['lifecycle', { labels: 0 }]]) }],
  ['variable', { labels: 1, verbatim: ['default'] }],
  ['locals', { labels: 0 }],
]);

const parse = (text) => parseJsonSyntax(text, SCHEMA);

const SOURCE = `{
  "resource": {
    "aws_vpc": {
      "//": "about the labels",
      "main": {
        "//": "about the block",
        "cidr": "10.\${var.n}.0.0/16",
        "lifecycle": { "prevent_destroy": true },
        "timeouts": { "create": "1m" }
      }
    }
  }
}`;

describe.each([
  ['as it is', SOURCE],
  ['with a byte order mark and CRLF', `\ufeff${SOURCE.replaceAll('\n', '\r\n')}`],
])('a file %s', (_, source) => {
  test('has the blocks that the schema names, and attributes for the rest', () => {
    expect(outline(parse(source).body)).toEqual([
      '5-10 resource aws_vpc main',
      [
        '7-7 cidr = "10.${var.n}.0.0/16"',
        '9-9 timeouts = {"create" = "1m"}',
        '8-8 lifecycle',
        ['8-8 prevent_destroy = true'],
      ],
    ]);
  });

  test('has its comments', () => {
    expect(parse(source).comments.map(({ text, range }) => [text, range.line])).toEqual([
      ['about the labels', 4],
      ['about the block', 6],
    ]);
  });
});

test.each([
  [
    'an array of bodies',
    '{"locals": [{"a": 1},\n{"b": 2}]}',
    ['1-1 locals', ['1-1 a = 1'], '2-2 locals', ['2-2 b = 2']],
  ],
  ['a repeated key', '{"locals": {},\n"locals": {}}', ['1-1 locals', [], '2-2 locals', []]],
  ['arrays at every level', '[{"resource": [{"t": [{"n": [{}]}]}]}]', ['1-1 resource t n', []]],
  ['null', '{"locals": null, "resource": {"t": null}}', []],
  ['the order of numeric labels', '{"variable": {"2": {}, "1": {}}}', ['1-1 variable 2', [], '1-1 variable 1', []]],
])('blocks: %s', (_, source, expected) => expect(outline(parse(source).body)).toEqual(expected));

test.each([
  ['"${b}"', 'b'],
  ['"${f(\\"x\\")}\\n\\\\n$${c}"', '"${f("x")}\\n\\\\n\\u0024{c}"'],
  ['"%{ if b }y%{ endif }"', 'tostring((b ? "y" : ""))'],
  ['"e\\u0301 \\ud83d\\ude00"', '"\u00e9 😀"'],
  ['[-1.5e2, 9007199254740993, true, null, []]', '[-150, 9007199254740993, true, null, []]'],
  ['{"${k}": 1, "__proto__": 2, "//": "${"}', '{(k) = 1, "__proto__" = 2, "//" = "\\u0024{"}'],
  ['{"p": 1}, "a": [{"p": 2}]', '[{"p" = 1}, {"p" = 2}]'],
])('the value %s', (value, expected) => {
  expect(outline(parse(`{"a": ${value}}`).body)).toEqual([`1-1 a = ${expected}`]);
});

test('strings in a verbatim attribute are not templates', () => {
  const { blocks } = parse('{"variable": {"v": {"default": {"${k}": ["${"]}, "other": "${x}"}}}').body;
  expect(outline(blocks[0].body)).toEqual(['1-1 default = {"\\u0024{k}" = ["\\u0024{"]}', '1-1 other = x']);
});

test('everything in a string stands on the line of that string', () => {
  const [{ value }] = parse('{\n"a": "\\n\\n${b}\\n"\n}').body.attributes;
  expect(value.parts.map(({ range }) => [range.line, range.endLine])).toEqual(Array(3).fill([2, 2]));
});

test.each([
  ['', 1, 'Expected a JSON value.'],
  ['{}\n{}', 2, 'Expected nothing more after the JSON value.'],
  ['{"a": 1,\n}', 2, 'Expected a property name in double quotes.'],
  ['{"a" 1}', 1, 'Expected ":" after the property name.'],
  ['{"a": [01]}', 1, 'Expected a comma or "]".'],
  ['{"a": "cut', 1, 'Expected a closing quote before any line end or control character.'],
  ['{"a": "\\x"}', 1, 'A string holds an invalid backslash escape.'],
  ['{"resource": {\n"t": "n"}}', 2, 'Expected a JSON object for a block.'],
  ['{"a": 1,\n"a": 2}', 2, 'An argument is set twice in the same block.'],
  ['{\n"a": "\\n\\n${1 2}"}', 2, 'Expected "}" to close the template sequence.'],
])('%j is refused on line %i', (source, line, message) => {
  expect(() => parse(source)).toThrow(expect.objectContaining({ name: 'HclSyntaxError', line, message }));
});
