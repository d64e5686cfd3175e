import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { unmoved } from '../../src/rules/binding/unmoved.js';
import { measureCoverage } from '../../src/trace/coverage.js';
import { caseNames } from '../support/cases.js';
import { findingsOf, traceOf } from '../support/findings.js';
import { copyCase, FIXTURES, scratch } from '../support/paths.js';
import { carrierLines, checkoutOf, edgeLines, editFiles, planJsonOf } from '../support/sources.js';

const SAVED = caseNames().filter(
  (name) => name.startsWith('reference/') && fs.existsSync(path.join(FIXTURES, 'cases', name, 'tfplan')),
);
// Plan JSON records neither the workspace nor, for certain, the engine.
const NEED_THE_SAVED_PLAN = ['reference/workspace-selects', 'reference/tofu-files'];

describe.each(SAVED)('%s', (name) => {
  test('reproduces every value that the plan knows', async () => {
    const { known, reproduced } = measureCoverage(await traceOf(copyCase(name)));
    expect(reproduced).toBe(known);
  });

  test('claims from plan JSON alone nothing that the saved plan does not', async () => {
    const trace = await traceOf(planJsonOf(name));
    expect(trace.source).toBe('plan-json');
    const saved = await traceOf(copyCase(name));
    // It may stop at a data source that the saved plan follows the value through.
    expect([...edgeLines(saved), ...carrierLines(saved)]).toEqual(expect.arrayContaining(edgeLines(trace)));
  });
});

test.each(SAVED.filter((name) => !NEED_THE_SAVED_PLAN.includes(name)))(
  '%s has the same edges from the checkout',
  async (name) => {
    const trace = await traceOf(checkoutOf(name));
    expect(trace.source).toBe('working-directory');
    expect(edgeLines(trace)).toEqual(edgeLines(await traceOf(copyCase(name))));
  },
);

test('plan JSON alone follows a lone reference through a module, and leaves a choice uncertain', async () => {
  const trace = await traceOf(planJsonOf('reference/module-inputs-outputs'));
  const log = 'module.audit[0].module.log.aws_flow_log.this';
  expect(edgeLines(trace)).toContain(`${log}.log_destination -> module.audit[0].aws_cloudwatch_log_group.this`);
  expect(edgeLines(trace).filter((line) => line.includes('vpc_id'))).toEqual([]);
  expect(edgeLines(trace, { certain: false }).filter((line) => line.startsWith(`${log}.vpc_id`))).toHaveLength(3);
});

test('the saved plan is traced, whatever the checkout says now', async () => {
  const name = 'reference/for-each-one-log-per-vpc';
  const folder = copyCase(name);
  editFiles(folder, { 'main.tf': () => 'not HCL' });
  expect(edgeLines(await traceOf(folder))).toEqual(edgeLines(await traceOf(copyCase(name))));
});

describe('a checkout that no longer matches the plan gives no certain edge', () => {
  test.each([
    ['another index', (text) => text.replace(/my_vpc\[each\.\w+\]/, 'my_vpc["one"]')],
    ['other keys', (text) => text.replaceAll('"two"', '"three"')],
    ['another constant', (text) => text.replace('"ALL"', '"REJECT"')],
    ['a new argument', (text) => text.replace(/( +)traffic_type/, '$1max_aggregation_interval = 60\n$&')],
    ['a new block', (text) => `${text}\nresource "terraform_data" "later" {}\n`],
    ['a new variable', (text) => `${text}\nvariable "later" {}\n`],
    ['a new output', (text) => `${text}\noutput "later" { value = 1 }\n`],
    ['a renamed block', (text) => text.replace('"my_flow_log"', '"log"')],
  ])('%s', async (_, edit) => {
    const trace = await traceOf(checkoutOf('reference/for-each-one-log-per-vpc', { 'main.tf': edit }));
    expect(trace.source).toBe('plan-json');
    expect(trace.problems[0].reason).toContain('the checkout differs');
    expect(edgeLines(trace)).toEqual([]);
  });

  test('a data file with other rows, beside the saved plan', async () => {
    const folder = copyCase('reference/yaml-and-csv-files');
    editFiles(folder, { 'logs.csv': (text) => text.replace('T-101', 'T-999') });
    expect(edgeLines(await traceOf(folder))).toEqual([]);
  });
});

test.each([
  ['comments and blank lines', (text) => `# A later remark.\n\n${text}`],
  ['Windows line ends and a byte order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a checkout with %s still matches', async (_, edit) => {
  const name = 'reference/jsonencode-and-templates';
  const trace = await traceOf(checkoutOf(name, { 'main.tf': edit }));
  expect(trace.source).toBe('working-directory');
  expect(edgeLines(trace)).toEqual(edgeLines(await traceOf(copyCase(name))));
});

test.each([
  ['a variable', (text) => text.replace('sensitive = true', 'sensitive = false')],
  ['an output', (text) => text.replace(/sensitive = true(?![^]*sensitive = true)/, 'sensitive = false')],
])('a checkout in which %s is no longer sensitive does not match', async (_, edit) => {
  expect((await traceOf(checkoutOf('marked/nonsensitive-url-output', { 'main.tf': edit }))).source).toBe('plan-json');
});

test('a file that does not parse hides no finding that plan JSON alone gives', async () => {
  const name = 'binding/network-refactored-without-moved';
  const broken = checkoutOf(name, { 'main.tf': (text) => `locals { = }\n${text}` });
  const moves = async (folder) => (await findingsOf(unmoved, folder)).flatMap((finding) => finding.moves);
  const expected = await moves(planJsonOf(name));
  expect(expected).not.toEqual([]);
  expect(await moves(broken)).toEqual(expected);
});

test('the rows of a variable are placed in the variable file that holds its planned value', async () => {
  const plan = { format_version: '1.2', planned_values: {}, variables: { names: { value: ['a', 'b'] } } };
  const folder = scratch({
    'plan.json': JSON.stringify(plan),
    'main.tf': 'variable "names" {}\nresource "terraform_data" "user" { count = length(var.names) }',
    'broken.tfvars': 'names = [',
    'terraform.tfvars': 'names = ["a"]',
    'prod.tfvars': 'names = [\n  "a",\n  "b",\n]',
  });
  expect((await traceOf(folder)).rowsOf('terraform_data.user')).toEqual([
    { file: 'prod.tfvars', line: 2 },
    { file: 'prod.tfvars', line: 3 },
  ]);
});
