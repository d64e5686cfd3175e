import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { failed } from '../../../src/rules/plan/failed.js';
import { tracePlan } from '../../../src/trace/trace.js';
import { scratch, writeFiles } from '../../support/paths.js';
import { plansIn } from '../../support/plans.js';
import { terraform } from '../../support/terraform.js';

const unit = (network) =>
  `include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\ninputs = { network = "${network}" }\n`;
const repository = scratch({
  'modules/app/main.tf': `variable "network" {}
resource "terraform_data" "app" {
  input = cidrhost(var.network, 1)
}
module "common" {
  source = "../common"
}
`,
  'modules/common/main.tf': 'resource "terraform_data" "common" {}\n',
  'live/root.hcl': `terraform {
  source = "\${get_parent_terragrunt_dir()}/../modules//app"
}
generate "extra" {
  path      = "extra.tf"
  if_exists = "overwrite"
  contents  = "resource \\"terraform_data\\" \\"generated\\" {}"
}
`,
  'live/dev/terragrunt.hcl': unit('10.0.0.0/8'),
  'live/prod/terragrunt.hcl': unit('172.16.0.0/12'),
});
const out = scratch();

const terragrunt = (args, mayFail = false) =>
  terraform(path.join(repository, 'live'), ['run', '--all', '--non-interactive', ...args], {
    binary: 'terragrunt',
    mayFail,
  });

beforeAll(() => {
  terraform(repository, ['init'], { binary: 'git' });
  terragrunt(['--out-dir', path.join(out, 'saved'), '--json-out-dir', path.join(out, 'json'), '--', 'plan']);
  terragrunt(['--', 'plan', '-out=tfplan']);
  const { stdout, stderr } = terragrunt(['--', 'show', '-json', 'tfplan']);
  fs.writeFileSync(path.join(repository, 'all.json'), stderr + stdout);
});

test.each([
  ['in the caches', () => '**/tfplan', 'tfplan'],
  ['from --json-out-dir', () => `${out}/json/**/tfplan.json`, 'tfplan.json'],
  ['from --out-dir', () => `${out}/saved/**/*.tfplan`, 'tfplan.tfplan'],
  ['one to a line', () => 'all.json', 'tfplan'],
])('plans %s are placed in the repository', async (_, input, name) => {
  const plans = (await plansIn(repository, input())).sort((a, b) => a.path.localeCompare(b.path));
  const outline = plans.map((plan) => [
    plan.path,
    plan.json.variables.network.value,
    ...tracePlan(plan)
      .instances.map((instance) => instance.locate().file)
      .sort(),
  ]);
  expect(outline).toEqual([
    [`live/dev/${name}`, '10.0.0.0/8', 'live/dev/terragrunt.hcl', 'modules/app/main.tf', 'modules/common/main.tf'],
    [`live/prod/${name}`, '172.16.0.0/12', 'live/prod/terragrunt.hcl', 'modules/app/main.tf', 'modules/common/main.tf'],
  ]);
});

test("a unit's failure is placed in its source", async () => {
  writeFiles(repository, { 'live/broken/terragrunt.hcl': unit('no network') });
  const { stdout, stderr } = terragrunt(['--', 'plan'], true);
  writeFiles(repository, { 'plan.log': stdout + stderr });
  const plans = await plansIn(repository, 'plan.log');
  expect(plans.map((plan) => plan.path)).toEqual(['live/broken/plan.log']);
  expect([...failed.check({ trace: tracePlan(plans[0]) })]).toMatchObject([
    { address: 'terraform_data.app', location: { file: 'modules/app/main.tf', line: 3 } },
  ]);
});
