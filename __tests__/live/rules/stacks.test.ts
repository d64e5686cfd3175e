import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { tftether } from '../../support/cli.js';
import { AWS_PROVIDER, startMoto } from '../../support/moto.js';
import { scratch, writeFiles } from '../../support/paths.js';
import { apply, terraform } from '../../support/terraform.js';

const STATE =
  'data "terraform_remote_state" "up" {\n  backend = "local"\n  config  = { path = "../up/terraform.tfstate" }\n}\n';
const OUTPUTS = 'data.terraform_remote_state.up.outputs';
const output = (name, value) => `output "${name}" {\n  value = ${value}\n}\n`;
const using = (name, value) => `resource "terraform_data" "${name}" {\n  input = ${value}\n}\n`;

function repository(files, binary = 'terraform', env = {}) {
  const cwd = scratch(files);
  const run = (stack, ...args) => terraform(path.join(cwd, stack), args, { binary, env, mayFail: true });
  const plan = (stack, ...args) => {
    run(stack, 'init');
    expect(run(stack, 'plan', '-out=tfplan', ...args)).toMatchObject({ status: 0 });
    fs.writeFileSync(path.join(cwd, stack, 'tfplan.json'), run(stack, 'show', '-json', 'tfplan').stdout);
    return `${stack}/tfplan`;
  };
  const check = async (...plans) =>
    JSON.parse((await tftether(['check', ...plans, '--format', 'json'], { cwd })).stdout);
  const fix = async (...plans) => expect(await tftether(['fix', ...plans], { cwd })).toMatchObject({ status: 0 });
  const read = (file) => fs.readFileSync(path.join(cwd, file), 'utf8');
  return { cwd, run, plan, check, fix, read, apply: (stack) => apply(path.join(cwd, stack), { binary, env }) };
}

describe.each(['terraform', 'tofu'])('with %s', (binary) => {
  test('the fixes of outputs leave the reader with no changes', async () => {
    const changes = {
      set: ['toset(["a", "b"])', '[\n    "b",\n    "a",\n  ]'],
      list: ['tolist(["a", "b"])', 'toset(["a", "b"])'],
      tuple: ['["a", "b"]', 'tolist(["a", "b"])'],
      map: ['tomap({ a = "x" })', '{ a = "x" }'],
      object: ['{ a = "x" }', 'tomap({ a = "x" })'],
      string: ['"1"', '(true ? 1 : 2)'],
      number: ['1', '"1"'],
    };
    const side = (at, name) =>
      [
        ...Object.entries(changes).map(([each, values]) => output(each, values[at])),
        output(name, '{\n    id = "made-up"\n  }'),
      ].join('\n');
    const uses = [...Object.keys(changes), 'old'].map((name) => using(name, `${OUTPUTS}.${name}`));
    const repo = repository({ 'up/main.tf': side(0, 'old'), 'down/main.tf': [STATE, ...uses].join('\n') }, binary);
    ['up', 'down'].forEach(repo.apply);
    writeFiles(repo.cwd, { 'up/main.tf': side(1, 'new') });

    const { findings } = await repo.check(repo.plan('up'));
    expect(findings.filter(({ rule }) => rule === 'output/reader-broken')).toHaveLength(8);
    await repo.fix('up/tfplan');
    const fixed = repo.read('up/main.tf');
    expect(repo.run('up', 'fmt', '-check', '-diff')).toMatchObject({ status: 0, stdout: '' });
    expect((await repo.check(repo.plan('up'))).findings).toEqual([]);
    await repo.fix('up/tfplan');
    expect(repo.read('up/main.tf')).toBe(fixed);
    repo.run('up', 'apply', 'tfplan');
    expect(repo.run('down', 'plan', '-detailed-exitcode').status).toBe(0);
  });

  test('a reader that follows a rename is told to wait, with or without the plan that renames', async () => {
    const reader = (name) => `${STATE}\n${using('a', `{\n    vpc = ${OUTPUTS}.${name}\n  }`)}`;
    const repo = repository({ 'up/main.tf': output('vpc', '"x"'), 'down/main.tf': reader('vpc') }, binary);
    ['up', 'down'].forEach(repo.apply);
    const failure = async (name, ...others) => {
      writeFiles(repo.cwd, { 'down/main.tf': reader(name) });
      const { stdout, stderr } = repo.run('down', 'plan', '-no-color');
      writeFiles(repo.cwd, { 'down/plan.log': stdout + stderr });
      return (await repo.check('down/plan.log', ...others)).findings.find(({ rule }) => rule === 'plan/failed');
    };
    writeFiles(repo.cwd, { 'up/main.tf': output('vpc_id', '"x"') });

    expect((await failure('vpc_id')).message).toContain('output.vpc_id of up, which that stack declares');
    expect(await failure('vpc_id', repo.plan('up'))).toMatchObject({
      message: expect.stringContaining('whose state still calls it vpc.'),
      help: expect.stringContaining('keep output.vpc beside the new one'),
    });
    expect((await failure('misspelt', 'up/tfplan')).message).not.toContain('applied');
  });

  test('an object that is imported elsewhere is forgotten, not destroyed', async () => {
    const kept = 'resource "terraform_data" "kept" {}\n';
    const repo = repository({ 'old/main.tf': `${kept}\nresource "terraform_data" "a" {}\n` }, binary);
    repo.apply('old');
    const { id } = JSON.parse(repo.read('old/terraform.tfstate')).resources[0].instances[0].attributes;
    writeFiles(repo.cwd, {
      'old/main.tf': kept,
      'new/main.tf': `import {\n  to = terraform_data.b\n  id = "${id}"\n}\n\nresource "terraform_data" "b" {}\n`,
    });
    const plans = () => ['old', 'new'].map((stack) => repo.plan(stack));
    expect((await repo.check(...plans())).findings).toMatchObject([
      { rule: 'binding/two-stacks', address: 'terraform_data.a' },
    ]);
    await repo.fix('old/tfplan', 'new/tfplan');
    expect(repo.run('old', 'fmt', '-check').status).toBe(0);
    const report = await repo.check(...plans());
    expect(report.findings).toEqual([]);
    expect(report.changes.map(({ action }) => action).sort()).toEqual(['forget', 'import']);
  });

  test('objects that are created again elsewhere are handed over', async () => {
    const aws = await startMoto();
    try {
      const objects = [
        'resource "aws_sns_topic" "a" {\n  for_each = toset(["x", "y"])\n  name     = each.key\n}\n',
        'resource "aws_cloudwatch_log_group" "a" {\n  name = "/a"\n}\n',
        'resource "aws_iam_user" "a" {\n  name = "a"\n}\n',
      ];
      const source = [AWS_PROVIDER, ...objects].join('\n');
      const repo = repository({ 'old/main.tf': source, 'new/main.tf': source }, binary, aws.env);
      repo.apply('old');
      writeFiles(repo.cwd, { 'old/main.tf': AWS_PROVIDER });
      const plans = () => ['old', 'new'].map((stack) => repo.plan(stack));
      expect((await repo.check(...plans())).findings.map(({ rule }) => rule)).toEqual(
        Array(4).fill('binding/two-stacks'),
      );
      await repo.fix('old/tfplan', 'new/tfplan');
      expect(repo.run('.', 'fmt', '-check', '-recursive').status).toBe(0);
      const { findings, changes } = await repo.check(...plans());
      expect(findings).toEqual([]);
      expect(changes.map(({ action }) => action).sort()).toEqual([
        ...Array(4).fill('forget'),
        ...Array(4).fill('import'),
      ]);
    } finally {
      aws.stop();
    }
  }, 600_000);
});

test("a state that hangs on a variable gives a note, until the reader's own plan names it", async () => {
  const reader = `variable "from" {}\n${STATE.replace('../up/', '../${var.from}/')}\n${using('a', `${OUTPUTS}.vpc`)}`;
  const both = output('vpc', '"x"') + output('kept', 1);
  const repo = repository({ 'up/main.tf': both, 'other/main.tf': both, 'down/main.tf': reader });
  ['up', 'other'].forEach(repo.apply);
  writeFiles(repo.cwd, { 'up/main.tf': output('kept', 1) });
  const broken = ({ findings }) => findings.filter(({ rule }) => rule === 'output/reader-broken');

  const alone = await repo.check(repo.plan('up'));
  expect(broken(alone)).toEqual([]);
  expect(alone.plans[0].notes).toEqual([expect.stringContaining('down may read')]);
  expect(broken(await repo.check('up/tfplan', repo.plan('down', '-var=from=other')))).toEqual([]);
  expect(broken(await repo.check('up/tfplan', repo.plan('down', '-var=from=up')))).toMatchObject([
    { file: 'down/main.tf' },
  ]);
});

test("the verdict on each Terragrunt unit is Terragrunt's", async () => {
  const merged = (strategy, mocks) => `mock_outputs_merge_strategy_with_state = "${strategy}"\nmock_outputs = ${mocks}`;
  const units = {
    plain: ['UP.gone', ''],
    unmerged: ['UP.gone', 'mock_outputs = { gone = "m" }'],
    merged: ['UP.gone', merged('shallow', '{ gone = "m" }')],
    same: ['UP.gone', merged('shallow', '{ gone = "x" }')],
    refused: [
      'UP.gone',
      `${merged('shallow', '{ gone = "m" }')}\nmock_outputs_allowed_terraform_commands = ["validate"]`,
    ],
    shallow: ['UP.db.port', merged('shallow', '{ db = { port = 2 } }')],
    deep: ['UP.db.port', merged('deep_map_only', '{ db = { port = 2 } }')],
    skipped: ['UP.gone', 'skip_outputs = true\nmock_outputs = { gone = "m" }'],
    indexed: ['UP.ids[0]', ''],
    whole: ['UP.ids', ''],
  };
  const unit = ([value, settings]) =>
    `terraform {\nsource = "../module"\n}\ndependency "up" {\nconfig_path = "../up"\n${settings}\n}\ninputs = { value = ${value.replace('UP', 'dependency.up.outputs')} }\n`;
  const cwd = scratch({
    'module/main.tf': `variable "value" {\ntype = any\n}\n${using('a', 'var.value')}`,
    'up/terragrunt.hcl': '',
    'up/main.tf':
      output('gone', '"\\"x\\""') + output('db', '{ host = "h", port = 1 }') + output('ids', 'tolist(["\\"a\\""])'),
    ...Object.fromEntries(
      Object.entries(units).map(([name, written]) => [
        `${name}/terragrunt.hcl`,
        unit(written).replace(/= "([mx])"/, '= "\\"$1\\""'),
      ]),
    ),
  });
  const run = (name, ...args) =>
    terraform(path.join(cwd, name), ['run', '--non-interactive', '--tf-path', 'terraform', '--', ...args], {
      binary: 'terragrunt',
      mayFail: true,
    });
  for (const name of ['up', ...Object.keys(units)])
    expect(run(name, 'apply', '-auto-approve')).toMatchObject({ status: 0 });
  writeFiles(cwd, { 'up/main.tf': output('db', '{ host = "h" }') + output('ids', 'toset(["\\"a\\""])') });
  const saved = path.join(cwd, 'up', 'tfplan');
  run('up', 'plan', `-out=${saved}`);
  fs.writeFileSync(`${saved}.json`, run('up', 'show', '-json', saved).stdout);
  const { findings } = JSON.parse((await tftether(['check', 'up/tfplan', '--format', 'json'], { cwd })).stdout);
  run('up', 'apply', saved);

  const verdicts = (judge) => Object.fromEntries(Object.keys(units).map((name) => [name, judge(name)]));
  const severityIn = (name) =>
    findings.find(({ rule, file }) => rule === 'output/reader-broken' && file === `${name}/terragrunt.hcl`)?.severity;
  const theirs = verdicts((name) => ['none', 'error', 'warning'][run(name, 'plan', '-detailed-exitcode').status]);
  expect(verdicts((name) => severityIn(name) ?? 'none')).toEqual(theirs);
  expect(new Set(Object.values(theirs)).size).toBe(3);
}, 600_000);
