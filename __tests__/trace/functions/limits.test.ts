import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { InputError } from '../../../src/base/errors.js';
import { deepTrail } from '../../../src/trace/values/derive.js';
import { string } from '../../../src/trace/values/value.js';
import { evaluateStandalone } from '../../support/evaluate.js';
import { scratch } from '../../support/paths.js';

const aliases = (count, item) =>
  [
    'a0: &a0 [x]',
    ...Array.from({ length: count }, (_, index) => `a${index + 1}: &a${index + 1} ${item(`*a${index}`)}`),
  ].join('\n');

test.each([
  ['a width', 'format("%99999999999s", text)', '', /longer/],
  ['a precision', 'format("%.99999999f", 1)', '', /digits/],
  ['an indent', 'indent(1e10, text)', '\n', /longer/],
  ['a replacement', 'replace(text, "a", text)', 'a'.repeat(20_000), /longer/],
  ['a pattern', 'regex(text, "a")', 'a'.repeat(30_000), /longer/],
  ['zipped data', 'base64gunzip(text)', gzipSync(Buffer.alloc(2 ** 25)).toString('base64'), /longer/],
  ['nested JSON', 'jsondecode(text)', '['.repeat(50_000) + ']'.repeat(50_000), /nests/],
  ['nested YAML', 'yamldecode(text)', '['.repeat(300) + ']'.repeat(300), /nests/],
  ['YAML nested beyond the stack', 'yamldecode(text)', '['.repeat(20_000) + ']'.repeat(20_000), /YAML/],
  ['a YAML list nested beyond the stack', 'yamldecode(text)', `${'- '.repeat(20_000)}x\n- y`, /YAML/],
  ['YAML aliases that double', 'yamldecode(text)', aliases(60, (alias) => `[${alias}, ${alias}]`), /expands/],
  ['YAML aliases that nest', 'yamldecode(text)', aliases(300, (alias) => `[${alias}]`), /nests/],
])('%s beyond the limit is a doubt', (_, expression, text, reason) => {
  const { doubts } = deepTrail(evaluateStandalone(expression, { text: string(text) }));
  expect(doubts.map((doubt) => doubt.reason)).toEqual([expect.stringMatching(reason)]);
});

test('a product too large to build is refused', () => {
  expect(() => evaluateStandalone('setproduct(range(1000), range(1000), range(1000))')).toThrow(InputError);
});

test('patterns that make a backtracking engine hang are answered', () => {
  const text = string(`${'a'.repeat(5000)}b`);
  expect(evaluateStandalone('length(regexall("^(a|aa)+$", text))', { text }).value).toBe(0);
  const folder = scratch({ ['a'.repeat(200)]: '' });
  expect(evaluateStandalone(`fileset(".", "${'*a'.repeat(30)}b")`, {}, folder).items).toEqual([]);
});

test('a template that includes itself ends in a doubt', () => {
  const folder = scratch({ loop: 'x${templatefile("loop", {})}' });
  expect(evaluateStandalone('templatefile("loop", {})', {}, folder).trail.doubts[0].reason).toMatch(/nest/);
});
