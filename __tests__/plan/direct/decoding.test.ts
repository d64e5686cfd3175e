import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ValueDecoder } from '../../../src/plan/saved/msgpack.js';
import { Message } from '../../../src/plan/saved/protobuf.js';
import { tftether } from '../../support/cli.js';
import { copyCase, scratch, writeFiles } from '../../support/paths.js';
import { fixture, plansIn, programs, recorded, refusalOf } from '../../support/plans.js';
import { editedArchive, replaced } from '../../support/readers.js';

const text = (value) => Buffer.concat([Buffer.of(0xa0 + Buffer.byteLength(value)), Buffer.from(value)]);
const bytesOf = (...parts) =>
  Buffer.concat(parts.map((part) => (typeof part === 'string' ? text(part) : Buffer.from([part].flat()))));
const typed = (type) => [0x92, 0xc4, JSON.stringify(type).length, ...Buffer.from(JSON.stringify(type))];
const UNKNOWN = [0xd4, 0, 0];

function decode(packed) {
  const length = [0, 7, 14, 21].map((shift) => ((packed.length >> shift) & 127) | (shift < 21 ? 128 : 0));
  const bytes = Buffer.concat([Buffer.of(0x0a, ...length), packed]);
  return new ValueDecoder(bytes, 'tfplan').decode(new Message(bytes, 'tfplan'));
}

describe('values', () => {
  test.each([
    [
      'integers',
      bytesOf(0x95, 5, 0xff, [0xcd, 1, 0], [0xd1, 0xff, 0], [0xcf, 0, 0, 0, 1, 0, 0, 0, 0]),
      [5, -1, 256, -256, 2 ** 32],
    ],
    ['a float', bytesOf([0xcb, 0x3f, 0xf8, 0, 0, 0, 0, 0, 0]), 1.5],
    ['text', bytesOf(0x94, '', 'é', 'ab', 'ab'), ['', 'é', 'ab', 'ab']],
    [
      'a number that its type reveals',
      bytesOf(typed(['tuple', ['string', 'number']]), 0x92, '0.1', '0.1'),
      ['0.1', 0.1],
    ],
    ['the key __proto__', bytesOf(0x81, '__proto__', 0x81, 'a', 1), JSON.parse('{"__proto__":{"a":1}}')],
  ])('%s', (_, packed, value) => expect(JSON.stringify(decode(packed).value)).toBe(JSON.stringify(value)));

  test('what is unknown, refined or not, is left out and flagged', () => {
    expect(decode(bytesOf(0x83, 'a', UNKNOWN, 'b', 0x92, 1, [0xc7, 3, 12, 0x81, 1, 0xc2], 'c', 0xc0))).toEqual({
      value: { b: [1, null], c: null },
      unknown: { a: true, b: [false, true] },
    });
  });

  test.each([
    ['another extension', bytesOf([0xd4, 13, 0]), /cannot decode.*read: show/],
    ['a length beyond the end', bytesOf([0xdd, 0xff, 0xff, 0xff, 0xff]), /cut short or damaged/],
    ['a key that is no text', bytesOf(0x81, 1, 1), /cut short or damaged/],
    ['deep nesting', Buffer.alloc(100_000, 0x91), /deeper than the limit of 256/],
    [
      'too many values',
      Buffer.concat([Buffer.of(0xdd, 2, 0, 0, 0), Buffer.alloc(2 ** 25)]),
      /limit of 30 million values/,
    ],
  ])('%s is refused', (_, packed, words) => expect(() => decode(packed)).toThrow(words));
});

describe('refusals', () => {
  const edited = (entry, ...change) =>
    editedArchive(recorded('not-targeted/tfplan'), (archive) => (archive[entry] = replaced(archive[entry], ...change)));

  test.each([
    ['a later release', edited('tfplan', '1.15.5', '1.16.0'), /by Terraform 1.16.0, and .* 1.1 to 1.15/],
    ['an earlier one', edited('tfplan', '1.15.5', '1.0.11'), /by Terraform 1.0.11/],
    // eslint-disable-next-line no-control-regex
    ['another format', edited('tfplan', /^\x08\x03/g, '\x08\x04'), /in another format/],
    ['another action', edited('tfplan', '\x08\x03\x12', '\x08\x0b\x12'), /a kind of change/],
    ['source that does not parse', edited('tfconfig/m-/main.tf', '{', '{{'), /main.tf does not parse/],
    ['an encrypted plan', '{"meta":{},"encrypted_data":"","encryption_version":"v0"}', /encrypted OpenTofu plan/],
    ['a bookmark', '{"remote_plan_format":1,"run_id":"run-a"}', /bookmark/],
  ])('%s offers show, and starts nothing', async (_, tfplan, words) => {
    const { folder, notes } = programs({ terraform: "note('ran')", tofu: "note('ran')" });
    const place = { cwd: scratch({ tfplan }), env: { PATH: folder } };
    const { status, stderr } = await tftether(['check', 'tfplan', '--read', 'direct'], place);
    expect([status, notes()]).toEqual([2, []]);
    expect(stderr).toMatch(words);
    expect(stderr).toContain('read: show');
  });

  test('where show cannot run, reading directly is offered', async () => {
    process.env.PATH = '';
    expect(await refusalOf(plansIn(copyCase('plan/not-targeted'), 'tfplan'))).toContain('read: direct');
  });

  test('the enriched plan needs show', async () => {
    const args = ['graph', 'tfplan', '--read', 'direct', '--format', 'plan'];
    expect((await tftether(args, { cwd: copyCase('plan/not-targeted') })).stderr).toContain('--read show');
  });
});

test.each([
  'plan/excluded-opentofu',
  'plan/edited-after-plan',
  'reference/for-each-chained',
  'marked/secret-in-action-arguments',
])('cut or mutated, %s gives a report or a refusal', async (name) => {
  const cwd = copyCase(name);
  const whole = fixture(`cases/${name}/tfplan`);
  const fault = fc.record({
    entry: fc.constantFrom('tfplan', 'tfplan', 'tfplan', 'tfstate', 'tfstate-prev', 'tfconfig/modules.json', 'zip'),
    kind: fc.constantFrom('cut', 'set', 'set', 'set', 'drop'),
    at: fc.nat(),
    byte: fc.oneof(fc.nat(255), fc.constantFrom(0, 0x80, 0x90, 0xc0, 0xc3, 0xd4, 0xdd, 0xff)),
  });
  const spoil = (bytes, { kind, at, byte }) => {
    const [head, tail] = [bytes.subarray(0, at % bytes.length), bytes.subarray((at % bytes.length) + 1)];
    return Buffer.concat({ cut: [head], set: [head, Buffer.of(byte), tail], drop: [head, tail] }[kind]);
  };
  const statuses = new Set();
  const survives = async (each) => {
    const edit = (archive) => (archive[each.entry] = spoil(archive[each.entry], each));
    writeFiles(cwd, { tfplan: each.entry === 'zip' ? spoil(whole, each) : editedArchive(whole, edit) });
    const { status, stdout, stderr } = await tftether(['check', 'tfplan', '--read', 'direct', '--format', 'json'], {
      cwd,
    });
    expect(stdout + stderr).not.toContain('crashed');
    expect(JSON.parse(stdout).plans[0].error !== undefined).toBe(status === 2);
    statuses.add(status === 2);
  };
  await fc.assert(fc.asyncProperty(fault, survives), { seed: 16, numRuns: 60 });
  expect(statuses.size).toBe(2);
});
