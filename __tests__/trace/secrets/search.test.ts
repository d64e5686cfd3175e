import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createSearch } from '../../../src/trace/secrets/search.js';

test('finds the longest secret at each position, as a plain scan does', () => {
  const word = (minLength, maxLength) => fc.string({ unit: fc.constantFrom('.', '_'), minLength, maxLength });
  fc.assert(
    fc.property(fc.array(word(7, 11), { maxLength: 200, size: 'max' }), word(30, 60), (secrets, text) => {
      const longestFirst = secrets.filter(({ length }) => length >= 8).sort((a, b) => b.length - a.length);
      const expected = [...text].flatMap((_, start) => {
        const secret = longestFirst.find((candidate) => text.startsWith(candidate, start));
        return secret ? { secret, start, end: start + secret.length } : [];
      });
      expect(createSearch(secrets)(text)).toEqual(expected);
    }),
    { seed: 5, numRuns: 100 },
  );
});

test('tells thousands of secrets with a long common prefix apart', () => {
  const secret = (number) => `${'made-up-'.repeat(20)}${number}!`;
  const search = createSearch(Array.from({ length: 3000 }, (_, number) => secret(number)));
  expect(search(`${secret(3000)} ${secret(1234)}`).map((found) => found.secret)).toEqual([secret(1234)]);
});
