import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@jest/globals';
import { compareWithBase } from '../../src/analysis/causes/compare.js';
import { Base } from '../../src/plan/base/base.js';
import { openCheckout } from '../../src/plan/checkout.js';
import { findPlans } from '../../src/plan/load.js';
import { tracePlan } from '../../src/trace/trace.js';
import { expectedOf, pullRequestOf, withGit } from '../support/cases.js';
import { causeFaults } from '../support/causes.js';
import { tftether } from '../support/cli.js';
import { testWithGit } from '../support/git.js';
import { FIXTURES, writeFiles } from '../support/paths.js';

const textOf = (name, side, file) => fs.readFileSync(path.join(FIXTURES, 'cases', 'cause', name, side, file), 'utf8');

/** Holds a case's head against a base that has these texts, with null for a file that it lacks. */
async function compare(name, old, { untracked = [], head = {} } = {}) {
  const folder = pullRequestOf(`cause/${name}`);
  writeFiles(folder, head);
  const checkout = openCheckout(folder);
  const [handle] = await findPlans({ plans: ['tfplan'], workingDirectory: folder, checkout });
  const rounds = [];
  const source = {
    changes: new Map(Object.entries(old).map(([file, text]) => [file, text === null ? 'added' : 'edited'])),
    isUntracked: (file) => untracked.includes(file),
    fetch: async (files) => (rounds.push(files), new Map(files.map((file) => [file, Buffer.from(old[file])]))),
  };
  const comparison = await compareWithBase(tracePlan(await handle.load()), new Base(source, checkout));
  const causes = (address, attributes) =>
    comparison.causesOf({ address, attributes }).map(({ kind, file, line }) => (file ? `${file}:${line}` : kind));
  return { comparison, causes, rounds };
}

const withBase = (name, files, others = {}, options) =>
  compare(name, { ...Object.fromEntries(files.map((file) => [file, textOf(name, 'base', file)])), ...others }, options);

testWithGit('a subject is an instance, a block, a module or some attributes', async () => {
  const { causes } = await withBase('rotation-cascade', ['main.tf']);
  expect(causes('module.fleet.terraform_data.runner[0]')).toEqual(['main.tf:9']);
  expect(causes('module.fleet.terraform_data.runner')).toEqual(['main.tf:9']);
  expect(causes('module.image')).toEqual(['main.tf:9']);
  expect(causes('local_sensitive_file.notifier', ['content'])).toEqual(['main.tf:4']);
  expect(causes('terraform_data.absent')).toEqual([]);
});

testWithGit('a cascade names the instances on its way', async () => {
  const { comparison } = await withBase('rotation-cascade', ['main.tf']);
  const [{ via }] = comparison.causesOf({ address: 'module.fleet.terraform_data.template' });
  expect(via.slice(0, 2)).toEqual(['module.image.var.base', 'module.image.random_id.build']);
});

testWithGit('a removed line is anchored where it stood', async () => {
  const { comparison } = await withBase('csv-firewall-rules', ['rules.csv']);
  expect(comparison.causesOf({ address: 'terraform_data.rule["ftp"]' })).toEqual([
    expect.objectContaining({ file: 'rules.csv', side: 'base', line: 5, anchor: 5 }),
  ]);
});

testWithGit('only the files that the plan uses are fetched, the configuration in one round', async () => {
  const others = { 'README.md': '', 'other/main.tf': '', 'env/staging.tfvars': '' };
  const { rounds } = await withBase('var-file-siblings', ['variables.tf', 'env/production.tfvars'], others);
  expect(rounds).toEqual([['variables.tf', 'env/production.tfvars']]);
});

testWithGit.each([
  ['does not parse', { 'main.tf': 'resource "terraform_data" "primary" {' }],
  ['has a variable file that does not parse', { 'terraform.tfvars': 'tier = ' }],
  ['cannot be evaluated', { 'terraform.tfvars': 'high_availability = false\ntier = var.nothing\n' }],
])('a base that %s clears nothing', async (_, old) => {
  const { causes } = await compare('feature-flags', old);
  expect(causes('terraform_data.primary')).toEqual(['unknown']);
});

testWithGit('what no commit holds clears nothing', async () => {
  const address = 'terraform_data.rule["ssh"]';
  const causesWith = async (untracked) =>
    (await compare('csv-firewall-rules', { 'README.md': '' }, { untracked })).causes(address);
  expect(await causesWith([])).toEqual(['base']);
  expect(await causesWith(['rules.csv'])).toEqual(['unknown']);
  expect(await causesWith(['main.tf'])).toEqual(['unknown']);
});

testWithGit('an edited backend clears nothing', async () => {
  const backend = (name) => `terraform {\n  backend "local" {\n    path = "${name}"\n  }\n}\n`;
  const old = { 'main.tf': textOf('csv-firewall-rules', 'head', 'main.tf') + backend('old') };
  expect((await compare('csv-firewall-rules', old)).causes('terraform_data.rule["grafana"]')).toEqual(['unknown']);
});

testWithGit('a provider of another version does not cause what is plainly unapplied', async () => {
  const lock = (version) => `provider "registry.terraform.io/hashicorp/null" {\n  version = "${version}"\n}\n`;
  const [old, head] = [{ '.terraform.lock.hcl': lock('3.0.0') }, { '.terraform.lock.hcl': lock('3.3.0') }];
  const { causes } = await compare('csv-firewall-rules', old, { head });
  expect(causes('null_resource.flow_log["ssh"]')).toEqual(['base']);
});

testWithGit('other line ends and a byte order mark in the base change no cause', async () => {
  const saved = (file) => `\uFEFF${textOf('yaml-teams-template', 'base', file).replaceAll('\n', '\r\n')}`;
  const files = ['config/teams.yaml', 'templates/welcome.md.tftpl'];
  const { causes } = await compare('yaml-teams-template', Object.fromEntries(files.map((file) => [file, saved(file)])));
  expect(causes('local_file.welcome["logistics"]')).toEqual(['templates/welcome.md.tftpl:4']);
  expect(causes('terraform_data.node_pool')).toEqual(['config/teams.yaml:10']);
});

testWithGit.each(['rotation-cascade', 'removed-lines', 'yaml-teams-template', 'var-file-siblings'])(
  'plan JSON and a checkout give the same causes as the saved plan: %s',
  async (name) => {
    const cwd = pullRequestOf(`cause/${name}`);
    fs.rmSync(path.join(cwd, 'tfplan'));
    const args = ['check', 'tfplan.json', '--base', 'HEAD^', '--format', 'json'];
    const { changes } = JSON.parse((await tftether(args, { cwd, env: withGit() })).stdout);
    expect(causeFaults(expectedOf(`cause/${name}`), changes)).toEqual([]);
  },
);
