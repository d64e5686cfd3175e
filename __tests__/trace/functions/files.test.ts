import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { evaluateStandalone } from '../../support/evaluate.js';
import { scratch } from '../../support/paths.js';
import { brief, SAMPLES } from '../../support/values.js';

const checkout = (files) => scratch({ 'main.tf': '', ...files });
const inBrief = (expression, folder) => brief(evaluateStandalone(expression, SAMPLES, folder));

const SAVED = {
  clean: (text) => text,
  'with a byte order mark': (text) => `\ufeff${text}`,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'as UTF-16': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
};

describe.each([
  ['csvdecode', 'name,note\n\né,"two\nlines"\n\nb,x\n', [3, 6]],
  ['yamldecode', '# rules\n- name: é\n  note: |-\n    two\n    lines\n\n- { name: b, note: x }\n', [2, 7]],
  ['jsondecode', '[\n  {"name": "é",\n   "note": "two\\nlines"},\n\n  {"name": "b", "note": "x"}\n]\n', [2, 5]],
])('%s', (decode, text, lines) => {
  test.each(Object.entries(SAVED))('gives the items and their lines of a file saved %s', (_, save) => {
    const list = evaluateStandalone(`${decode}(file("data/rules"))`, {}, checkout({ 'data/rules': save(text) }));
    expect(brief(list)).toBe('[{name: "é", note: "two\\nlines"}, {name: "b", note: "x"}]');
    expect(list.items.map(({ row }) => row)).toEqual(lines.map((line) => ({ file: 'data/rules', line })));
  });

  test('gives no lines once the text was edited', () => {
    const list = evaluateStandalone(`${decode}(replace(file("rules"), "x", "z"))`, {}, checkout({ rules: text }));
    expect(list.items.map(({ row }) => row)).toEqual([undefined, undefined]);
  });
});

test('a template keeps the origins and secrets of the variables that it uses', () => {
  const folder = checkout({ policy: '{"Resource": "${arn}/*", "Token": "${token}"}' });
  const call = 'templatefile("policy", { arn = a, token = t, unused = b })';
  expect(inBrief(call, folder)).toBe('?+ +a $t');
  expect(inBrief(`jsondecode(${call})`, folder)).toBe('{Resource: ?+ +a, Token: ? $t}');
});

test('a missing file is a doubt, unless the configuration expects that it may be missing', () => {
  const folder = checkout({});
  expect(inBrief('[file("x"), templatefile("x", { id = a }), filemd5("x")]', folder)).toBe('[? !, ? ~a !, ? !]');
  expect(inBrief('[try(file("x"), "none"), fileexists("x"), fileset("x", "*")]', folder)).toBe('["none", false, []]');
});

test.each([
  ['without the configuration', () => scratch({}), 'x'],
  ['in a module that was not downloaded', () => checkout({}), '.terraform/modules/m/x'],
])('%s, nothing is taken to be missing', (_, folder, file) => {
  expect(inBrief(`[can(file("${file}")), fileexists("${file}"), fileset("${file}", "*")]`, folder())).toBe(
    '[? !, ? !, ? !]',
  );
});

test('nothing outside the checkout is read, through a link either', () => {
  const folder = path.join(scratch({ 'inside/main.tf': '', outside: 'private' }), 'inside');
  fs.symlinkSync('../outside', path.join(folder, 'link'));
  const calls = [
    'file("../outside")',
    'file("link")',
    'filesha1("link")',
    'fileexists("../outside")',
    'fileexists("../none")',
    'fileset("..", "*")',
  ];
  expect(calls.map((call) => inBrief(call, folder))).toEqual(calls.map(() => '? !'));
});
