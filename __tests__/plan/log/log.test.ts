import { describe, expect, test } from '@jest/globals';
import { withoutValues } from '../../../src/plan/log/summary.js';
import { fixture, planFrom, refusalOf } from '../../support/plans.js';

const errorsIn = async (log) => (await planFrom(log)).failure.diagnostics;
const BOXED = fixture('logs/boxed-1.15.5.log').toString();
const eachLine = (text, prefix) => text.replace(/^/gm, prefix);

// The errors of fixtures/logs/main.tf.
const EXPECTED = [
  [11, 'duplicate-key', undefined, undefined, undefined],
  [14, 'wrong-key', 'terraform_data.key', undefined, 'missing'],
  [17, 'wrong-key', 'terraform_data.attr', undefined, 'nope'],
  [20, 'wrong-key', 'terraform_data.look', 'lookup', 'gone'],
  [26, 'failed-condition', 'terraform_data.pre', undefined, undefined],
  [26, 'failed-condition', 'terraform_data.pre', undefined, undefined],
  [33, 'unknown-instances', 'terraform_data.cnt', undefined, undefined],
  [36, 'unknown-instances', 'terraform_data.fe', undefined, undefined],
  [40, 'failed-function', 'terraform_data.dyn', 'file', undefined],
  [43, 'null-value', 'terraform_data.nul', undefined, undefined],
];

test.each([
  ['boxes and colour', BOXED],
  ['plain text', fixture('logs/plain-1.5.7.log')],
  ["OpenTofu's boxes", fixture('logs/boxed-opentofu-1.11.5.log')],
  ['JSON', fixture('logs/json-1.15.5.log')],
  ['CRLF in UTF-16', Buffer.from(`\uFEFF${BOXED.replaceAll('\n', '\r\n')}`, 'utf16le')],
  [
    'GitHub timestamps',
    `${eachLine(BOXED, '2026-01-02T03:04:05.6789012Z ')}Error: Process completed with exit code 1.`,
  ],
  ['JSON behind timestamps', eachLine(fixture('logs/json-1.15.5.log').toString(), '2026-01-02T03:04:05.6789012Z ')],
  ['bare CR', BOXED.replaceAll('\n', '\r')],
  ['gh run view', eachLine(BOXED, 'plan\tRun terraform\t2026-01-02T03:04:05.6789012Z ')],
  ['one Terragrunt unit', eachLine(BOXED, '03:04:05.678 STDERR terraform: ')],
])('finds the same errors in %s, and keeps no secret', async (_, log) => {
  const errors = (await errorsIn(log)).toSorted((a, b) => a.line - b.line);
  expect(errors.map((error) => [error.line, error.cause, error.block, error.functionName, error.name])).toEqual(
    EXPECTED,
  );
  expect(new Set(errors.map(({ file }) => file))).toEqual(new Set(['main.tf']));
  expect(JSON.stringify(errors)).not.toContain('quince');
});

test('reads 0.12, which does not name the function', async () => {
  expect(await errorsIn(fixture('logs/coloured-0.12.31.log'))).toMatchObject([
    { file: '../m/main.tf', line: 2, block: 'output.o', functionName: 'lookup', name: 'gone' },
  ]);
});

test("takes the block from a provider's error, without the key, and a path from Windows", async () => {
  const log =
    'Error: reading\n\n  with module.a["secret key"].aws_vpc.b[0],\n  on my mods\\a\\main.tf line 3, in resource "aws_vpc" "b":\n   3: resource "aws_vpc" "b" {\n';
  expect(await errorsIn(log)).toMatchObject([{ address: 'module.a.aws_vpc.b', file: 'my mods/a/main.tf', line: 3 }]);
});

test('does not name a key that is only in the detail', async () => {
  const log =
    'Error: Error in function call\n\n  on main.tf line 1:\n   1: a = lookup(var.m, var.key)\n\nlookup failed to find key "hidden".\n';
  expect(await errorsIn(log)).toMatchObject([{ cause: 'wrong-key', name: undefined }]);
});

test('reads the output of validate -json', async () => {
  const diagnostics = [
    { severity: 'warning', summary: 'Deprecated' },
    { severity: 'error', summary: 'Unsupported argument' },
  ];
  const log = JSON.stringify({ format_version: '1.0', valid: false, error_count: 1, diagnostics }, null, 2);
  expect(await errorsIn(log)).toMatchObject([{ cause: 'unsupported-argument' }]);
});

test.each([
  ['standard output alone', '\nPlanning failed. Terraform encountered an error while generating this plan.\n', []],
  ['a crash', '!!!!!!!! TERRAFORM CRASH !!!!!!!!\n\npanic: nil map\ngoroutine 1 [running]:\n', ['crash']],
  ['a crash on a mark', 'panic: value is marked, so must be unmarked first\n', ['marked-panic']],
  ["Terragrunt's own error", '03:04:05.678 ERROR  Unable to determine underlying exit code\n', []],
])('%s is a failure', async (_, log, causes) => {
  expect((await errorsIn(log)).map(({ cause }) => cause)).toEqual(causes);
});

test.each([
  ['a value', '      + script = <<-EOT\n            Error: not one\n        EOT\n'],
  ['a boxed warning', '╷\n│ Warning: Deprecated\n│ \n│ Error: not one\n╵\n'],
  ["a check's message", '\nWarning: Check block assertion failed\n\n  on main.tf line 1:\n   1: x\n\nError: not one\n'],
])('"Error:" in %s is no failure', async (_, text) => {
  expect(await refusalOf(planFrom(`Plan: 1 to add, 0 to change, 0 to destroy.\n${text}`))).toMatch(/did not fail/);
});

describe('a summary', () => {
  test.each([
    ['Invalid for_each argument', '', 'Invalid for_each argument'],
    ['reading SSM Parameter (/app/hunter2): access denied', '', 'reading SSM Parameter … access denied'],
    ['invalid token correct horse battery', '', 'invalid token …'],
    ['"the valid name" is not a valid CIDR 10.1.2.3', '', '… is not a valid …'],
    ['expected "cidr_block" to be valid, got 4711', 'cidr_block = var.x', 'expected cidr_block to be valid, got …'],
    ['invalid value hunter2', 'password = "hunter2"', 'invalid value …'],
  ])('%s', (summary, code, kept) => expect(withoutValues(summary, code)).toBe(kept));
});
