import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { InputError } from '../../../src/base/errors.js';
import { openArchive } from '../../../src/plan/saved/archive.js';
import { archiveWith, fixture, recorded } from '../../support/plans.js';

const open = (bytes) => openArchive(Buffer.from(bytes), 'tfplan');
const SAVED = recorded('not-targeted/tfplan');

/** Rewrites the size that the zip's directory gives for an entry. */
function claiming(entry, size) {
  const bytes = Buffer.from(archiveWith({}));
  const name = new RegExp(`PK\\x01\\x02[^]{42}${entry}`).exec(bytes.toString('latin1'));
  bytes.writeUInt32LE(size, name.index + 24);
  return bytes;
}

test('gives each module its folder and files', () => {
  const { modules } = open(fixture('cases/reference/module-inputs-outputs/tfplan')).contents();
  expect([...modules.keys()]).toEqual(['', 'audit', 'audit.log', 'network']);
  expect(modules.get('audit.log')).toEqual({
    directory: 'modules/audit/log',
    files: new Map([
      ['main.tf', fixture('cases/reference/module-inputs-outputs/modules/audit/log/main.tf').toString()],
    ]),
  });
});

test('a plan made on Windows has forward slashes', () => {
  const archive = open(archiveWith({ 'tfconfig/modules.json': JSON.stringify([{ Key: 'a', Dir: 'modules\\a' }]) }));
  expect(archive.contents().modules.get('a').directory).toBe('modules/a');
});

test('reads outputs and data sources from the previous state', () => {
  const state = `{"version":4,"outputs":{"__proto__":{"value":["}"],"type":["set","string"],"sensitive":true}},"resources":[
    {"module":"module.a[0]","mode":"data","type":"t","name":"n","instances":[{"index_key":"k"}]},
    {"mode":"managed","type":"t","name":"n","instances":[{}]}]}`;
  const contents = open(archiveWith({ 'tfstate-prev': state })).contents();
  expect([...contents.previousOutputs()]).toEqual([
    ['__proto__', { value: ['}'], type: ['set', 'string'], sensitive: true }],
  ]);
  expect([...contents.previousDataSources()]).toEqual(['module.a[0].data.t.n["k"]']);
});

test.each([
  ['not-targeted', { version: '1.15.5', errored: false, narrowedBy: undefined }],
  ['targeted', { narrowedBy: '-target' }],
  ['excluded-opentofu', { version: '1.11.5', narrowedBy: '-exclude' }],
  ['failed-partial-plan-of-1-5', { version: '1.5.7', errored: true }],
])('the record of %s', (name, fields) => expect(open(recorded(`${name}/tfplan`)).record).toMatchObject(fields));

test.each([
  ['a cut file', SAVED.subarray(0, 900), /cut short or damaged/],
  ['another zip', zipSync({ 'plan.json': new Uint8Array(1) }), /zip archive, but not a saved plan/],
  ['a record that is none', archiveWith({ tfplan: 'not a protocol buffer' }), /damaged/],
  ['a broken manifest', archiveWith({ 'tfconfig/modules.json': '[{' }), /damaged/],
  ['an entry larger than it claims', claiming('tfplan', 10), /damaged/],
  ['too much in all', claiming('tfstate', 2 ** 31), /Unpacked, tfplan is larger than the limit of 1024 MiB/],
  ['changes without end', archiveWith({ tfplan: '\x1a\0'.repeat(1_000_001) }), /limit of 1 million changes/],
  ['too many changes', claiming('tfplan', 2 ** 29), /list of changes in tfplan is larger than the limit of 256 MiB/],
  [
    'too much source',
    claiming('tfconfig/m-/main.tf', 2 ** 27),
    /configuration in tfplan is larger than the limit of 64 MiB/,
  ],
])('refuses %s', (_, bytes, cause) => expect(() => open(bytes).contents()).toThrow(cause));

test('a flipped byte is refused, or does not change the source', () => {
  const source = open(SAVED).contents().modules.get('').files.get('main.tf');
  const property = fc.property(fc.nat(SAVED.length - 1), fc.integer({ min: 1, max: 255 }), (position, mask) => {
    const bytes = Buffer.from(SAVED);
    bytes[position] ^= mask;
    let text;
    try {
      text = open(bytes).contents().modules.get('')?.files.get('main.tf');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    expect([source, undefined]).toContain(text);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
