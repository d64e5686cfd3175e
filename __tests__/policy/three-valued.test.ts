import { expect, test } from '@jest/globals';
import { Environment } from '@marcbachmann/cel-js';
import fc from 'fast-check';
import { compileExpression } from '../../src/policy/cel/compile.js';

const library = new Environment({ unlistedVariablesAreDyn: true, homogeneousAggregateLiterals: false });
const spell = (format, ...parts) => fc.tuple(...parts).map((texts) => format(...texts));

const { truth: expressions } = fc.letrec((tie) => {
  const [truth, number, list] = ['truth', 'number', 'list'].map(tie);
  const oneOf = (...choices) => fc.oneof({ maxDepth: 4, depthIdentifier: 'cel' }, ...choices);
  const comparison = fc.constantFrom('==', '!=', '<', '<=', '>', '>=');
  return {
    truth: oneOf(
      spell((a, operator, b) => `(${a} ${operator} ${b})`, number, comparison, number),
      spell((a, operator, b) => `(${a} ${operator} ${b})`, truth, fc.constantFrom('&&', '||', '=='), truth),
      spell((a) => `!${a}`, truth),
      spell((a, b) => `(${a} in ${b})`, number, list),
      spell((a, b) => `(${a} == ${b})`, list, list),
      spell(
        (a, name, b, c) => `${a}.${name}(x, x ${b} ${c})`,
        list,
        fc.constantFrom('all', 'exists', 'exists_one'),
        comparison,
        number,
      ),
    ),
    number: oneOf(
      fc.constantFrom('0', '1', '2', 'resource.after.n'),
      spell((a) => `size(${a})`, list),
      spell((a, operator, b) => `(${a} ${operator} ${b})`, number, fc.constantFrom('+', '-'), number),
      spell((a, b, c) => `(${a} ? ${b} : ${c})`, truth, number, number),
    ),
    list: oneOf(
      fc.array(number, { minLength: 1, maxLength: 3 }).map((items) => `[${items.join()}]`),
      spell((a, b, c) => `${a}.filter(x, x ${b} ${c})`, list, comparison, number),
      spell((a, b) => `${a}.map(x, x + ${b})`, list, number),
    ),
  };
});

function answer(expression, resource) {
  return expression.on({})({ address: 'a.b', survives: true, resource }).answer;
}

test('agrees with the CEL library, and what it decides of an unknown holds for every value', () => {
  let decidedDespiteUnknown = 0;
  const property = fc.property(expressions, (source) => {
    const expression = compileExpression(source, (problem) => expect(problem).toBeUndefined());
    const whileUnknown = answer(expression, { after: {}, afterUnknown: { n: true } });
    for (const n of [0, 1, 2, 7]) {
      const expected = library.evaluate(source, { resource: { after: { n: BigInt(n) } } });
      expect(answer(expression, { after: { n } })).toBe(expected);
      if (typeof whileUnknown === 'boolean') expect(whileUnknown).toBe(expected);
    }
    if (typeof whileUnknown === 'boolean' && source.includes('resource')) decidedDespiteUnknown += 1;
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
  expect(decidedDespiteUnknown).toBeGreaterThan(20);
});
