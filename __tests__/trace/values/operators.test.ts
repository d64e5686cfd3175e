import { expect, test } from '@jest/globals';
import { evaluateStandalone } from '../../support/evaluate.js';
import { attributeOf, brief, SAMPLES } from '../../support/values.js';

// See `brief` for the notation, and `SAMPLES` for the names.
test.each([
  ['[a == a, a == b, a == k, a == "vpc-1", u == u, u == v]', '[true, false, false, ?, true, ?]'],
  ['[a != "", a != null, u != "", u != null, "x${u}" != ""]', '[true, true, ?, ?, true]'],
  ['["${a}/*" == "${a}/*", "${a}/*" == "x/y", "x${u}" == "y${v}", "x${u}" == "xy"]', '[true, false, false, ?]'],
  ['[[a, 1] == [a, 2], [a, 1] == [u, 1], toset([a, b]) == toset([b, a])]', '[false, ?, true]'],
  [
    '[length(a) > 0, length(a) == 0, length(a) >= 1, length(a) > 1, length(u) > 0, a > 0]',
    '[true, false, true, ?, ?, ?]',
  ],
  ['[false && u, u || true, true && u, u && [][0]]', '[false, true, ?, ?]'],
  ['a != "" ? b : c', '?+ =b'],
  ['u ? a : b', '?+ ~a ~b'],
  ['u ? "${a}/x" : a', '?+ +a'],
  ['u ? a : null', '? ~a'],
  ['u ? 1 : "1"', '"1"'],
  ['u ? { x = a, y = s } : { x = a, y = "" }', '{x: ?+ =a, y: ? $s}'],
  ['u ? [a] : [a, b]', '? +a ~b'],
  ['u ? a : [][0]', '? ~a'],
  ['pow(2, 64) > 1 ? a : b', '?+ ~a ~b !'],
  ['true ? "x" : s', '"x"'],
  ['u.list[1].name', '? =u.list.1.name'],
  ['u[a]', '? +u'],
  ['{ vpc-1 = a, vpc-2 = b }[k]', '?+ =a'],
  ['[{ x = a, y = s }, { x = b, y = t }][u].x', '?+ ~a ~b'],
  ['[{ x = a }, { x = b }][pow(2, 64)].x', '?+ ~a ~b !'],
  ['["${a}${""}", "${k}:${s}"]', '[?+ =a, "vpc-1:hunter2" +k $s]'],
])('%s is %s', (expression, expected) => {
  expect(brief(evaluateStandalone(expression, SAMPLES))).toBe(expected);
});

test('instances that index one map with an unknown key share one list of origins', () => {
  const variables = Object.fromEntries(
    Array.from({ length: 20 }, (_, index) => [`n${index}`, attributeOf(`n${index}`, 'id')]),
  );
  const map = evaluateStandalone(
    `{ ${Object.keys(variables)
      .map((name) => `${name} = { id = ${name} }`)
      .join()} }`,
    variables,
  );
  for (const expression of ['map[pow(2, 64)].id', '"x${lookup(map, u, null).id}"']) {
    const origins = () => evaluateStandalone(expression, { ...SAMPLES, map }).trail.origins;
    expect(origins()).toHaveLength(20);
    expect(origins()).toBe(origins());
  }
});
