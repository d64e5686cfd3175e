import { expect, test } from '@jest/globals';
import { parseExpression } from '../../../src/hcl/native.js';
import { typeConstraint } from '../../../src/trace/source/type-constraint.js';
import { identityKey } from '../../../src/trace/values/compare.js';
import { convert } from '../../../src/trace/values/convert.js';
import { fromJson, toJson } from '../../../src/trace/values/json.js';
import { graphemes } from '../../../src/trace/values/text.js';
import { evaluateStandalone } from '../../support/evaluate.js';
import { brief, SAMPLES } from '../../support/values.js';

const valueOf = (expression) => evaluateStandalone(expression, SAMPLES);
const typeOf = (constraint) => typeConstraint(parseExpression(constraint));

test('optional() fills in what is missing or null, defaults within defaults too', () => {
  const type = typeOf(
    'list(object({ id = string, size = optional(string, 1), disk = optional(object({ kind = optional(string, "ssd") }), {}) }))',
  );
  expect(
    brief(convert(valueOf('[{ id = a, size = null, extra = s }, { id = k, size = 2, disk = { kind = u } }]'), type)),
  ).toBe('[{disk: {kind: "ssd"}, id: ?+ =a, size: "1"}, {disk: {kind: ? =u}, id: "vpc-1" =k, size: "2"}]');
});

test('a value that has its type already stays the same object', () => {
  const type = typeOf('map(object({ ids = set(string), note = optional(string), rest = list(any) }))');
  const converted = convert(valueOf('{ x = { ids = [a, b], rest = [] } }'), type);
  expect(convert(converted, type)).toBe(converted);
});

test('items keep their rows', () => {
  const row = { file: 'main.tf', line: 7 };
  const list = valueOf('[1]');
  expect(convert({ ...list, items: [{ ...list.items[0], row }] }, typeOf('set(string)')).items[0]).toMatchObject({
    value: '1',
    row,
  });
});

test('equal members of a set merge with all their origins and secrets', () => {
  expect(brief(valueOf('toset([{ x = "hunter2", y = k }, { x = s, y = "vpc-1" }])'))).toBe(
    '[{x: "hunter2" $s, y: "vpc-1" =k}]',
  );
});

test('JSON makes the round trip, with __proto__ as a key', () => {
  const text = '{"__proto__":{"a":[1,null,true]},"b":"c"}';
  expect(JSON.stringify(toJson(fromJson(JSON.parse(text))))).toBe(text);
});

test.each(['[1, u]', 'toset([{ x = a, y = 1 }, { x = b, y = 2 }])[*].y'])('%s has no JSON yet', (expression) => {
  expect(toJson(valueOf(expression))).toBeUndefined();
});

test.each([
  ['a', 'join(",", [a])'],
  ['"${a}/${"*"}"', 'format("%s/*", a)'],
  ['k', '"vpc-1"'],
  ['{ x = toset([a, b]) }', 'tomap({ x = toset([b, a]) })'],
])('%s and %s have one key', (first, second) => {
  expect(identityKey(valueOf(first))).toEqual(expect.any(String));
  expect(identityKey(valueOf(first))).toBe(identityKey(valueOf(second)));
});

test('different values have different keys, and those that cannot be told have none', () => {
  const different = ['a', 'b', '"x${a}"', '"${a}x"', '1', '"1"', 'null', '"null"', '["a,b"]', '["a", "b"]', '[]', '{}'];
  expect(new Set(different.map((expression) => identityKey(valueOf(expression)))).size).toBe(different.length);
  for (const expression of ['t', 'upper(a)', 'u ? a : b', 'sort([a, b])'])
    expect(identityKey(valueOf(expression))).toBeUndefined();
});

test('a long text is split into characters without cutting any', () => {
  const characters = Array.from({ length: 1500 }, (_, index) => ['👨‍👩‍👧‍👦', 'x', '🇫🇷', '🇩🇪', 'q\u0301'][index % 5]);
  expect(graphemes(characters.join(''))).toEqual(characters);
});
