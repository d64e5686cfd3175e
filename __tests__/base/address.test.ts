import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatKey, parseAddress, withoutKeys } from '../../src/base/address.js';

test('reads modules, mode and keys', () => {
  expect(parseAddress('module.a["x.y]"].module.b[3].data.aws_vpc.größe[""]')).toEqual({
    modules: [
      { name: 'a', key: 'x.y]' },
      { name: 'b', key: 3 },
    ],
    mode: 'data',
    type: 'aws_vpc',
    name: 'größe',
    key: '',
  });
  expect(parseAddress('aws_vpc.module')).toEqual({ modules: [], mode: 'managed', type: 'aws_vpc', name: 'module' });
});

test.each([
  '',
  'a',
  'a.',
  '.a.b',
  'a.b.',
  'a.b.c',
  'a[0].b',
  'a.b[',
  'a.b[x]',
  'a.b["x]',
  'a.b[0][1]',
  'a.b[99999999999999999999999]',
  'module.a',
  'module.a.b',
  'data.a',
  'a. b',
])('%j is no resource address', (text) => expect(parseAddress(text)).toBeUndefined());

test.each([
  [undefined, ''],
  [7, '[7]'],
  ['7', '["7"]'],
  ['a "b" \\ \n\t', String.raw`["a \"b\" \\ \n\t"]`],
  ['${x} %{y} $z', '["$${x} %%{y} $z"]'],
  ['é😀\x1b\u00a0\u{e0001}', String.raw`["é😀\u001b\u00a0\U000e0001"]`],
])('quotes the key %j as Terraform does', (key, text) => expect(formatKey(key)).toBe(text));

test('reads the Go escapes of old releases', () => {
  expect(parseAddress(String.raw`a.b["\x1b\a"]`).key).toBe('\x1b\x07');
});

const name = fc.stringMatching(/^[a-z_][\w-]{0,6}$/).filter((word) => word !== 'module' && word !== 'data');
const awkward = fc.string({ unit: fc.constantFrom(...'"\\[].$%{}\n u0') });
const key = fc.oneof(fc.constant(undefined), fc.nat(), fc.string({ unit: 'binary' }), awkward);
const address = fc.record({
  modules: fc.array(fc.record({ name, key }), { maxLength: 3 }),
  mode: fc.constantFrom('managed', 'data'),
  type: name,
  name,
  key,
});

function format({ modules, mode, type, name, key }, quote) {
  const calls = modules.map((call) => `module.${call.name}${quote(call.key)}.`).join('');
  return `${calls}${mode === 'data' ? 'data.' : ''}${type}.${name}${quote(key)}`;
}

test('any address survives being written and read, and loses exactly its keys', () => {
  const property = fc.property(address, (parts) => {
    expect(parseAddress(format(parts, formatKey))).toEqual(parts);
    expect(withoutKeys(format(parts, formatKey))).toBe(format(parts, () => ''));
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});

test('a damaged address is refused, or read as one that can be written again', () => {
  const property = fc.property(address, fc.nat(), fc.nat(3), awkward, (parts, position, cut, noise) => {
    const text = format(parts, formatKey);
    const at = position % text.length;
    const parsed = parseAddress(text.slice(0, at) + noise + text.slice(at + cut));
    expect(parsed && parseAddress(format(parsed, formatKey))).toEqual(parsed);
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});
