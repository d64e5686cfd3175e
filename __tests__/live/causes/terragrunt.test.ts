import { expect, test } from '@jest/globals';
import { tftether } from '../../support/cli.js';
import { repositoryOf } from '../../support/git.js';
import { writeFiles } from '../../support/paths.js';
import { terraform } from '../../support/terraform.js';

const filesWith = ({ owner, size, shadowed, suffix }) => ({
  '.gitignore': '.terragrunt-cache\n*.tfstate*\n',
  'root.hcl': `inputs = {\n  owner = "${owner}"\n  size  = ${shadowed}\n}\n`,
  'app/terragrunt.hcl': `include "root" {
  path = find_in_parent_folders("root.hcl")
}
terraform {
  source = "../module"
}
locals {
  size = ${size}
}
inputs = {
  size = local.size
}
`,
  'module/main.tf': `variable "owner" {}
variable "size" {
  type = number
}
resource "terraform_data" "owner" {
  input = var.owner
}
resource "terraform_data" "size" {
  input = var.size
}
resource "terraform_data" "name" {
  input = "app-${suffix}"
}
`,
});

test("a unit's inputs, those that it includes and its module cause changes", async () => {
  const cwd = repositoryOf(filesWith({ owner: 'ops', size: 1, shadowed: 5, suffix: 'a' }));
  const terragrunt = (...args) =>
    terraform(`${cwd}/app`, args, {
      binary: 'terragrunt',
      env: { TG_TF_PATH: 'terraform', TG_NON_INTERACTIVE: 'true' },
    });
  terragrunt('apply', '-auto-approve');
  writeFiles(cwd, filesWith({ owner: 'sre', size: 2, shadowed: 2, suffix: 'b' }));
  terragrunt('plan', `-out=${cwd}/app/tfplan`);

  const args = ['check', 'app/tfplan', '--read', 'direct', '--base', 'HEAD', '--format', 'json'];
  const { changes } = JSON.parse((await tftether(args, { cwd, env: { PATH: process.env.PATH } })).stdout);
  expect(changes.map(({ address, causes }) => [address, ...causes.map(({ file, line }) => `${file}:${line}`)])).toEqual(
    [
      ['terraform_data.name', 'module/main.tf:12'],
      ['terraform_data.owner', 'root.hcl:2'],
      ['terraform_data.size', 'app/terragrunt.hcl:8'],
    ],
  );
}, 300_000);
