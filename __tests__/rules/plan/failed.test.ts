import { expect, test } from '@jest/globals';
import { failed } from '../../../src/rules/plan/failed.js';
import { findingsOf } from '../../support/findings.js';
import { copyCase, scratch } from '../../support/paths.js';
import { fixture, planJson } from '../../support/plans.js';

const errorOn = (file, line, context) =>
  `Error: Invalid index\n\n  on ${file} line ${line}, in ${context}:\n   ${line}: x\n`;
const outline = async (files) =>
  (await findingsOf(failed, scratch(files))).map(({ address, location }) => [address, location]);

test('gives one finding for each failing line, however many instances fail there', async () => {
  const folder = scratch({ 'main.tf': fixture('logs/main.tf'), 'plan.log': fixture('logs/boxed-1.15.5.log') });
  const findings = await findingsOf(failed, folder);
  expect(findings.map(({ location }) => location.line)).toEqual([11, 14, 17, 20, 26, 33, 36, 40, 43]);
  expect(findings[0].address).toBe('local.dup');
  expect(findings[3].message).toBe(
    'The plan failed with "Error in function call". lookup() reads the key "gone" that the map or object does not have. The line uses var.names.',
  );
});

test('names an output that is not declared sensitive, from its header alone', async () => {
  const log = 'Error: Output refers to sensitive values\n\n  on main.tf line 1:\n   1: output "url" {\n';
  expect(await findingsOf(failed, scratch({ 'plan.log': log }))).toMatchObject([
    { address: 'output.url', message: expect.stringContaining('output.url holds a sensitive value') },
  ]);
});

test('explains a panic on a marked value without the stack', async () => {
  const [finding] = await findingsOf(failed, copyCase('marked/failed-zipmap-panic-text-log'));
  expect(finding.address).toBe('module.settings.output.by_key');
  expect(finding.message).toMatch(/zipmap\(\) crashed on a value that is marked sensitive/);
  expect(JSON.stringify(finding)).not.toMatch(/goroutine|\.go\b/);
});

test.each([
  [
    'Error in function call',
    'input = templatefile("a.tpl", var.m)',
    'Call to function "templatefile" failed: panic in function implementation:\nvalue is not known',
    'templatefile() crashed on a value that is marked',
  ],
  [
    'Invalid dynamic for_each value',
    'for_each = var.m',
    'Cannot use a map of string value in for_each. An iterable collection is\nrequired.',
    'for_each is given a sensitive value',
  ],
  [
    'Invalid function argument',
    'input = lookup(local.m, sensitive("made-up-key"))',
    'Invalid value for "inputMap" parameter: the given object has no attribute\n"made-up-key".',
    'reads a key that',
  ],
])('explains "%s" at %s', async (summary, code, detail, words) => {
  const log = `Error: ${summary}\n\n  on main.tf line 1:\n   1: ${code}\n\n${detail}\n`;
  expect(await findingsOf(failed, scratch({ 'plan.log': log }))).toMatchObject([
    { message: expect.stringContaining(words) },
  ]);
});

test('an error in a downloaded module points at the call', async () => {
  const files = {
    'main.tf': '\nmodule "vpc" {\n  source = "example/vpc/aws"\n}\n',
    '.terraform/modules/modules.json': JSON.stringify({ Modules: [{ Key: 'vpc', Dir: '.terraform/modules/vpc' }] }),
    '.terraform/modules/vpc/main.tf': 'output "id" {\n  value = [][0]\n}\n',
    'plan.log': errorOn('.terraform/modules/vpc/main.tf', 2, 'output "id"'),
  };
  expect(await outline(files)).toEqual([
    ['module.vpc.output.id', { file: 'main.tf', line: 2, column: 1, endColumn: 15 }],
  ]);
  // Also where the log is read without the download.
  for (const present of [files, { 'main.tf': files['main.tf'], 'plan.log': files['plan.log'] }]) {
    expect(await findingsOf(failed, scratch(present))).toMatchObject([
      { location: { file: 'main.tf', line: 2 }, message: expect.stringContaining('.terraform/modules/vpc/main.tf:2.') },
    ]);
  }
});

test("keeps the log's block where the source is absent, differs or does not parse", async () => {
  const log = { 'plan.log': errorOn('main.tf', 1, 'resource "a" "b"') };
  expect(await outline(log)).toEqual([['a.b', undefined]]);
  for (const source of ['resource "c" "d" {}', 'resource "a" "b" {']) {
    expect(await outline({ ...log, 'main.tf': source })).toEqual([['a.b', { file: 'main.tf', line: 1 }]]);
  }
});

test('an errored plan without a log gives one finding, and a failed check block is not blamed', async () => {
  const checks = [{ status: 'fail', address: { kind: 'check', to_display: 'check.health' } }];
  expect(await outline({ 'plan.json': planJson({ errored: true, checks }) })).toEqual([['plan', undefined]]);
  expect(await outline({ 'plan.json': planJson({ errored: false, checks }) })).toEqual([]);
});

test('advises keys() for a map alone', async () => {
  const findings = await findingsOf(failed, copyCase('marked/failed-for-each-of-every-kind'));
  const advised = (word) => findings.filter(({ help }) => help.includes(word)).map(({ address }) => address);
  expect(advised('keys(')).toEqual(['terraform_data.map', 'terraform_data.keyed']);
  expect(advised('count = length(')).toEqual(['terraform_data.list']);
});

test('speaks of OpenTofu to those who use it', async () => {
  const [{ message, help }] = await findingsOf(failed, copyCase('marked/failed-tofu-templatestring-panic'));
  expect(help).toContain('OpenTofu');
  expect(message + help).not.toContain('Terraform');
});
