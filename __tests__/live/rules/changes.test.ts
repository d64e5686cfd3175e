import { describe, expect, test } from '@jest/globals';
import { withGit } from '../../support/cases.js';
import { tftether } from '../../support/cli.js';
import { commitAll, git } from '../../support/git.js';
import { scratch, writeFiles } from '../../support/paths.js';
import { plan, terraform } from '../../support/terraform.js';

const TWO = 'resource "terraform_data" "a" {}\nresource "terraform_data" "b" {}\n';
const backend = (body) => `terraform {\n  backend "local" {\n    ${body}\n  }\n}\n`;
const guarded = (name, body = '', guard = true) =>
  `resource "terraform_data" "${name}" {\n  ${body}\n  lifecycle {\n    prevent_destroy = ${guard}\n  }\n}\n`;

describe.each(['terraform', 'tofu'])('%s', (binary) => {
  /** Applies the base, plans the head, and gives the change/ findings. `init` is added to both sides' init. */
  async function pullRequest(base, head, { init = [], reinit = '-reconfigure' } = {}) {
    const cwd = scratch({ ...base, '.gitignore': '.terraform*\n*.tfstate*\ntfplan\nplan.json\n' });
    const run = (...args) => terraform(cwd, args, { binary });
    git(cwd, 'init', '--template=');
    commitAll(cwd);
    run('init', ...init);
    run('apply', '-auto-approve');
    writeFiles(cwd, head);
    commitAll(cwd);
    run('init', reinit, ...init);
    plan(cwd, { binary });
    const args = ['check', 'tfplan', '--plan-json', 'plan.json', '--base', 'HEAD^', '--format', 'json'];
    const { findings } = JSON.parse((await tftether(args, { cwd, env: withGit() })).stdout);
    return findings.map(({ severity, rule, address, file }) => `${severity} ${rule} ${address} ${file}`).sort();
  }

  test('a state that moves is lost, unless it is migrated', async () => {
    const base = { 'main.tf': TWO, 'backend.tf': backend('path = "old.tfstate"') };
    const head = {
      'main.tf': `${TWO}resource "terraform_data" "c" {}\n`,
      'backend.tf': backend('path = "newer.tfstate"'),
    };
    expect(await pullRequest(base, head)).toEqual(['error change/state-lost terraform.backend backend.tf']);
    expect(await pullRequest(base, head, { reinit: '-force-copy' })).toEqual([]);
  });

  test('so is one that a file for -backend-config moves', async () => {
    const base = { 'main.tf': TWO + backend(''), 'prod.tfbackend': 'path = "old.tfstate"\n' };
    const head = { 'prod.tfbackend': 'path = "newer.tfstate"\n' };
    expect(await pullRequest(base, head, { init: ['-backend-config=prod.tfbackend'] })).toEqual([
      'warning change/state-lost terraform.backend prod.tfbackend',
    ]);
  });

  test('prevent_destroy is followed through moves and override files', async () => {
    const moved = (from, to) => `moved {\n  from = terraform_data.${from}\n  to   = terraform_data.${to}\n}\n`;
    const base = {
      'main.tf': ['kept', 'bare', 'overridden'].map((name) => guarded(name)).join('') + guarded('rebuilt'),
    };
    const head = {
      'main.tf': [
        guarded('renamed', 'count = 1') + moved('kept', 'renamed[0]'),
        'resource "terraform_data" "stripped" {}\n' + moved('bare', 'stripped'),
        guarded('overridden'),
        guarded('rebuilt', 'triggers_replace = 1', false),
        guarded('fresh', '', false),
      ].join(''),
      'override.tf': guarded('overridden', '', false),
    };
    expect(await pullRequest(base, head)).toEqual([
      'warning change/guard-removed terraform_data.overridden override.tf',
      'warning change/guard-removed terraform_data.rebuilt main.tf',
      'warning change/guard-removed terraform_data.stripped main.tf',
    ]);
  });
});
