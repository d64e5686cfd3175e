import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { tftether } from '../support/cli.js';
import { traceOf } from '../support/findings.js';
import { copyCase, PROJECT, scratch } from '../support/paths.js';
import { edgeLines } from '../support/sources.js';
import { apply, plan, terraform } from '../support/terraform.js';

const instancesIn = (module) => [...(module.resources ?? []), ...(module.child_modules ?? []).flatMap(instancesIn)];
const leavesOf = (value) => (value && typeof value === 'object' ? Object.values(value).flatMap(leavesOf) : [value]);

/** Which instance's id stands in which argument, read from the state after the apply. */
function appliedEdges(folder, binary) {
  terraform(folder, ['apply', 'tfplan'], { binary });
  const instances = instancesIn(JSON.parse(terraform(folder, ['show', '-json'], { binary }).stdout).values.root_module);
  const lines = instances.flatMap((from) =>
    ['input', 'triggers_replace'].flatMap((attribute) =>
      instances
        .filter((to) => leavesOf(from.values[attribute]).some((leaf) => String(leaf).includes(to.values.id)))
        .map((to) => `${from.address}.${attribute} -> ${to.address}`),
    ),
  );
  return lines.sort();
}

const CASES = [
  'carried-values',
  'locals-functions',
  'nested-repeated-modules',
  'optional-keys',
  'override-files',
  'partly-unknown-collections',
  'template-directives',
  'tf-json',
];

test.each(['terraform', 'tofu'].flatMap((binary) => CASES.map((name) => [name, binary])))(
  'the certain edges of %s are exactly those that %s applies',
  async (name, binary) => {
    const folder = copyCase(`reference/${name}`);
    plan(folder, { binary });
    const traced = edgeLines(await traceOf(folder));
    expect(traced).toEqual(appliedEdges(folder, binary));
  },
);

test('a targeted plan still has the edges of what it leaves alone', async () => {
  const folder = copyCase('reference/override-files');
  apply(folder);
  const target = 'terraform_data.pool["grey"]';
  plan(folder, { args: [`-replace=${target}`, '-target=terraform_data.by_argument'] });
  const traced = edgeLines(await traceOf(folder));
  expect(traced).toContain(`terraform_data.by_argument.input -> ${target}`);
  expect(traced).toEqual(appliedEdges(folder, 'terraform'));
});

test('a downloaded module is traced from the saved plan and from .terraform, and located at its call', async () => {
  const upstream = scratch({
    'main.tf': 'variable "ids" {}\nresource "terraform_data" "this" {\n  input = var.ids[length(var.ids) - 1]\n}\n',
  });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], { cwd: upstream });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'Add the module');
  const folder = scratch({
    'main.tf': `resource "terraform_data" "pool" { count = 2 }
      module "user" {
        source = "git::${pathToFileURL(upstream)}"
        ids    = terraform_data.pool[*].id
      }`,
  });
  plan(folder);
  for (const source of ['saved-plan', 'working-directory']) {
    const trace = await traceOf(folder);
    expect(trace.source).toBe(source);
    expect(edgeLines(trace)).toEqual(['module.user.terraform_data.this.input -> terraform_data.pool[1]']);
    const instance = trace.instance('module.user.terraform_data.this');
    expect([instance.downloaded, instance.locate(['input'])]).toMatchObject([true, { file: 'main.tf', line: 2 }]);
    fs.rmSync(path.join(folder, 'tfplan'), { force: true });
  }
});

test.each([
  ['for-each-one-log-per-vpc', []],
  ['for-each-both-logs-same-vpc', ['aws_vpc.my_vpc["two"] has no flow log']],
])('conftest tells %s from its twin on the enriched plan', async (name, messages) => {
  const cwd = copyCase(`reference/${name}`);
  const { stdout: input } = await tftether(['graph', 'tfplan', '--plan-json', 'plan.json', '--format', 'plan'], {
    cwd,
  });
  const args = [
    'test',
    '--policy',
    path.join(PROJECT, 'examples', 'rego'),
    '--parser',
    'json',
    '--output',
    'json',
    '-',
  ];
  const { status, stdout } = spawnSync('conftest', args, { input, encoding: 'utf8' });
  expect(JSON.parse(stdout).flatMap(({ failures = [] }) => failures.map(({ msg }) => msg))).toEqual(messages);
  expect(status).toBe(messages.length);
});
