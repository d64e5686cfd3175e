import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { markDropped } from '../../../src/rules/marked/mark-dropped.js';
import { change, findingsIn, recordedFindings } from '../../support/marked-plans.js';

const OLD = 'made-up-value-old';
const KEPT = 'made-up-value-kept';
const DIGEST = createHash('sha256').update(OLD).digest('hex');
const binding = (name, text) => ({ name, text });

async function lostIn(before, oldMarks, after, marks = {}) {
  const changes = [change('a_b.c', { before, oldMarks, after, marks })];
  const findings = await findingsIn(markDropped, { secrets: { kept: KEPT }, changes });
  return findings.flatMap(({ members }) => members);
}

test.each([
  ['a short value', { pin: 47 }, { pin: true }, { pin: 47 }, ['pin']],
  ['a value inside a longer one', { x: OLD }, { x: true }, { x: `Bearer ${OLD}` }, ['x']],
  ['a rotated password', { password: OLD }, { password: true }, { password: 'other' }, ['password']],
  ['a rotated value of any name', { x: OLD }, { x: true }, { x: 'made-up-value-new' }, ['x']],
  [
    'one of two copies',
    { x: { a: OLD, b: OLD } },
    { x: { a: true, b: true } },
    { x: { a: OLD, b: OLD } },
    ['x.b'],
    { x: { a: true } },
  ],
  ['a whole set', { b: [binding('A', OLD)] }, { b: true }, { b: [binding('A', OLD), binding('B', '')] }, ['b']],
  ['a value that moves in its list', { l: ['a', OLD] }, { l: [false, true] }, { l: [OLD] }, ['l[1]']],
])('fires for %s', async (_, before, oldMarks, after, lost, marks = {}) => {
  expect(await lostIn(before, oldMarks, after, marks)).toEqual(lost);
});

test.each([
  ['becomes null', { x: OLD }, { x: true }, { x: null }],
  ['was null', { x: null }, { x: true }, { x: OLD }],
  ['becomes empty', { password: OLD }, { password: true }, { password: '' }],
  ['becomes an ARN', { password: OLD }, { password: true }, { password: 'arn:aws:ssm:eu-west-1:1:parameter/p' }],
  ['becomes its digest', { password: OLD }, { password: true }, { password: DIGEST.slice(0, 12) }],
  ['becomes a word', { x: OLD }, { x: true }, { x: 'disabled' }],
  ['goes elsewhere and leaves a name', { x: KEPT }, { x: true }, { x: 'orders-database' }],
  ['leaves its URL', { x: `db://app:${OLD}@orders` }, { x: true }, { x: 'db://app@orders' }],
  ['leaves its list', { l: [OLD, 'second-item'] }, { l: [true, false] }, { l: ['second-item'] }],
  ['leaves its set', { b: [binding('A', OLD), binding('B', 'x')] }, { b: true }, { b: [binding('B', 'x')] }],
  ['keeps a finer mark', { m: { a: OLD, b: 'x' } }, { m: true }, { m: { a: OLD, b: 'x' } }, { m: { a: true } }],
])('is quiet when the value %s', async (_, before, oldMarks, after, marks = {}) => {
  expect(await lostIn(before, oldMarks, after, marks)).toEqual([]);
});

test("tells an output's dropped mark from a new one in plan JSON alone", async () => {
  const dropped = await recordedFindings(markDropped, 'variable-loses-sensitive', { jsonAlone: true });
  expect(Object.keys(dropped)).toEqual(['null_resource.relay', 'output.smtp_password']);
  for (const { message } of Object.values(dropped)) expect(message).toContain('uses var.smtp_password');
  expect(await recordedFindings(markDropped, 'leak-removed-or-left', { jsonAlone: true })).toEqual({});
});

test.each([
  ['username', 'warning'],
  ['external_id', undefined],
])('a mark that goes from %s is at most a %s', async (name, atMost) => {
  const values = { [name]: 'orders_app' };
  const changes = [change('a_b.c', { before: values, after: values, oldMarks: { [name]: true }, marks: {} })];
  expect((await findingsIn(markDropped, { changes })).map((finding) => finding.atMost)).toEqual([atMost]);
});
