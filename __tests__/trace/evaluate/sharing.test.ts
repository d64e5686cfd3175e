import { expect, test } from '@jest/globals';
import { toJson } from '../../../src/trace/values/json.js';
import { evaluateStandalone } from '../../support/evaluate.js';

const ROWS = '[for pair in setproduct(range(100), range(100)) : { id = pair[0] * 100 + pair[1] }]';

// Each would take 100 million steps, ten times the limit, if its large part were evaluated for every item.
test.each(['element(rows[*].id, i)', 'concat([for row in rows : row.id], [0])[i]', 'index(flatten([rows])[*].id, i)'])(
  '%s stays within the limit for 10,000 items',
  (expression) => {
    const rows = evaluateStandalone(ROWS);
    expect(evaluateStandalone(`sum([for i, _ in rows : ${expression}])`, { rows }).value).toBe(49_995_000);
  },
);

test.each([
  ['[for i in [1, 2] : sum([for j in range(100) : i])]', [100, 200]],
  ['[for i in [[1], [2]] : sum([for i in concat(i, range(100)) : i])]', [4951, 4952]],
  ['[for r in [[0], [0, 0]] : length(concat(r[*], range(100)))]', [101, 102]],
  ['[for i in [0, 1] : sum([for _ in range(100) : [5, 7]][*][i])]', [500, 700]],
])('%s is evaluated for each item', (expression, expected) => {
  expect(toJson(evaluateStandalone(expression))).toEqual(expected);
});

test('nested loops that share nothing still meet the limit', () => {
  const loops = '[for a in range(1000) : [for b in range(1000) : length([for c in range(1000) : [a, b, c]])]]';
  expect(() => evaluateStandalone(loops)).toThrow('limit');
});
