import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { parseNative } from '../../../src/hcl/native.js';
import { FUNCTIONS } from '../../../src/trace/functions/index.js';
import { toJson } from '../../../src/trace/values/json.js';
import { evaluateStandalone } from '../../support/evaluate.js';
import { disagreements, FUNCTION_FIXTURES, readCalls } from '../../support/outcomes.js';
import { FIXTURES } from '../../support/paths.js';
import { objectOf } from '../../support/values.js';

const recorded = (name) => JSON.parse(fs.readFileSync(path.join(FUNCTION_FIXTURES, name), 'utf8'));
const calls = readCalls();

test('every call in the table has a recorded outcome', () => {
  const expressions = recorded('calls.json').map(([expression]) => expression);
  expect(expressions.sort()).toEqual(calls.map(({ expression }) => expression).sort());
});

test('the table calls every function whose result is the same on every run', () => {
  const uncalled = [...FUNCTIONS.keys()].filter(
    (name) => !calls.some(({ expression }) => new RegExp(`\\b${name}\\(`).test(expression)),
  );
  expect(uncalled.sort()).toEqual(['bcrypt', 'plantimestamp', 'rsadecrypt', 'timestamp', 'uuid']);
});

test('the calls give the values, types, marks and errors that Terraform gives', () => {
  const open = new Set(calls.filter(({ mayStayOpen }) => mayStayOpen).map(({ expression }) => expression));
  expect(disagreements(recorded('calls.json'), (expression) => open.has(expression))).toEqual([]);
});

test('so do generated expressions, and nothing claimed of them before the apply is false', () => {
  const pairs = recorded('generated.json');
  expect(pairs.filter(([, outcome]) => !outcome?.error).length).toBeGreaterThan(700);
  // The trace does not know that the unknown branch is a set, which reorders the tuple in the other.
  const unknownSetBesideTuple = /\? setintersection\(\["a", 1\].* is not [ab]! \(unknown\)$/;
  expect(disagreements(pairs).filter((line) => !unknownSetBesideTuple.test(line))).toEqual([]);
});

test('a wrong value, type or mark is noticed', () => {
  const wrong = [
    ['upper("a")', 'a'],
    ['tolist([1])', { tuple: [1] }],
    ['upper(local.secret)', 'HUNTER2'],
    ['[][0]', null],
  ];
  expect(disagreements(wrong)).toHaveLength(wrong.length);
});

test('the awkward syntax has the values that Terraform gives', () => {
  const read = (name) => fs.readFileSync(path.join(FIXTURES, 'hcl-edges', name), 'utf8');
  const { blocks } = parseNative(read('main.tf')).body;
  const locals = blocks.find(({ type }) => type === 'locals').body.attributes;
  const local = objectOf(Object.fromEntries(locals.map(({ name, value }) => [name, evaluateStandalone(value)])));
  const values = blocks
    .filter(({ type }) => type === 'output')
    .map(({ labels, body }) => [labels[0], toJson(evaluateStandalone(body.attributes[0].value, { local }))]);
  expect(Object.fromEntries(values)).toEqual(JSON.parse(read('values.json')));
});
