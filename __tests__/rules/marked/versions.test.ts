import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { admits } from '../../../src/analysis/leaks/versions.js';

const RUNS = { seed: 5, numRuns: 500 };

test.each([
  ['0.14.7', true],
  ['= 0.14', false],
  ['>=0.13,<0.15', true],
  ['>= 0.14.0, != 0.14.7', false],
  ['~> 0.14.2', true],
  ['~> 0.13.2', false],
  ['~> 0.13', true],
  ['~> 0', true],
  ['~> 0.14-beta1', false],
  ['> v0.14.7', false],
  ['> 0.14.7-beta1', true],
  ['<= 0.14.7+build', true],
  ['>= 0.9', true],
  ['', undefined],
  ['>= 0.13 < 0.15', undefined],
  ['=> 0.13', undefined],
  ['0.14.x', undefined],
  ['>= 1,', undefined],
])('%j admits 0.14.7: %s', (constraint, expected) => expect(admits(constraint, '0.14.7')).toBe(expected));

test('agrees with arithmetic on generated constraints', () => {
  const numbers = (minLength) => fc.array(fc.nat(11), { minLength, maxLength: 3 });
  const rank = ([major, minor = 0, patch = 0]) => major * 10_000 + minor * 100 + patch;
  const ceiling = (bound) => (bound.length === 1 ? Infinity : rank([...bound.slice(0, -2), bound.at(-2) + 1]));
  const meanings = {
    '': (at, bound) => at === rank(bound),
    '=': (at, bound) => at === rank(bound),
    '!=': (at, bound) => at !== rank(bound),
    '>': (at, bound) => at > rank(bound),
    '>=': (at, bound) => at >= rank(bound),
    '<': (at, bound) => at < rank(bound),
    '<=': (at, bound) => at <= rank(bound),
    '~>': (at, bound) => at >= rank(bound) && at < ceiling(bound),
  };
  const condition = fc.tuple(fc.constantFrom(...Object.keys(meanings)), fc.constantFrom('', ' ', '  '), numbers(1));
  fc.assert(
    fc.property(fc.array(condition, { minLength: 1, maxLength: 3 }), numbers(3), (conditions, release) => {
      const constraint = conditions.map(([operator, gap, bound]) => gap + operator + gap + bound.join('.')).join(',');
      const expected = conditions.every(([operator, , bound]) => meanings[operator](rank(release), bound));
      expect(admits(constraint, release.join('.'))).toBe(expected);
    }),
    RUNS,
  );
});

test('refuses any text with a stray character', () => {
  const piece = fc.string({ unit: fc.constantFrom(...'0123456789.,<>=~!-+v ') });
  fc.assert(
    fc.property(piece, fc.constantFrom(...'*^|"(é'), piece, (left, stray, right) => {
      expect(admits(left + stray + right, '1.0.0')).toBeUndefined();
    }),
    RUNS,
  );
});
