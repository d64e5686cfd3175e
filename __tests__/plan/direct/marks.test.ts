import { expect, test } from '@jest/globals';
import { complete } from '../../../src/plan/direct/complete.js';
import { sideOf } from '../../../src/plan/direct/masks.js';

const AWS = 'registry.terraform.io/hashicorp/aws';
const ACME = 'registry.terraform.io/acme/acme';

/** A side is its value, then its recorded paths. */
async function completed({ provider = ACME, type = 'acme_thing', minor = 15, hasAllMarks = false }, ...sides) {
  const [before, after] = sides.map(([value, ...paths]) => sideOf({ value, unknown: undefined }, paths));
  const identity = { address: 'x.y', mode: 'managed', type, provider };
  const entry = { identity, kind: 'change', before, after, hasAllMarks, mayHoldNumbers: false };
  const { marksInDoubt, hiddenValues, doubt } = await complete([entry], { engine: 'terraform', minor });
  return { masks: [before.mask, after.mask], inDoubt: marksInDoubt.get('x.y'), hiddenValues, doubt };
}

test('the table marks an attribute even if null, an item of a list, and a set as a whole', async () => {
  const broker = {
    user: [{ username: 'app', password: 'a' }],
    ldap_server_metadata: [{ service_account_password: null }],
  };
  expect(await completed({ provider: AWS, type: 'aws_mq_broker' }, [{ user: [] }], [broker])).toEqual({
    masks: [undefined, { user: true, ldap_server_metadata: [{ service_account_password: true }] }],
    hiddenValues: [],
  });
});

test('what another version of the provider adds is in doubt, and the rest of the type is not', async () => {
  const broker = {
    broker_name: 'plain',
    later: 'one',
    unset: null,
    logs: [{ later_too: 'two' }],
    tags: { any: 'plain' },
  };
  expect(await completed({ provider: AWS, type: 'aws_mq_broker', minor: 5 }, [null], [broker])).toMatchObject({
    inDoubt: ['later', 'logs'],
    hiddenValues: ['one', 'two'],
  });
});

test('a provider of the same name from another registry has no table', async () => {
  const setting = { provider: 'example.com/hashicorp/aws', type: 'aws_vpc' };
  expect(await completed(setting, [{ id: 'one' }], [null])).toMatchObject({
    hiddenValues: ['one'],
    doubt: expect.stringContaining('aws_vpc'),
  });
});

test('without a table, a replacement takes the marks of its state', async () => {
  expect(await completed({}, [{ name: 'a', key: 'old' }, ['key']], [{ name: 'b', key: 'new' }])).toMatchObject({
    masks: [{ key: true }, { key: true }],
    inDoubt: ['key'],
    hiddenValues: ['old', 'new'],
  });
});

test.each([
  ['has no marks', {}, []],
  ["has only the configuration's", {}, [['key']]],
])('a state that %s covers nothing', async (_, setting, paths) => {
  const sides = [
    [{ name: 'a', key: 'old' }, ...paths],
    [{ name: 'b', key: 'new' }, ...paths],
  ];
  expect((await completed(setting, ...sides)).inDoubt).toEqual(['name', 'key']);
});

test('without a table, an update is certain unless its state lacks a mark', async () => {
  const after = [{ name: 'b', key: 'new' }, ['key']];
  expect((await completed({ hasAllMarks: true }, [{ name: 'a', key: 'old' }, ['key']], after)).doubt).toBeUndefined();
  expect(await completed({ hasAllMarks: true }, [{ name: 'a', key: 'old' }], after)).toMatchObject({
    masks: [{ key: true }, { key: true }],
    inDoubt: ['key'],
  });
});
