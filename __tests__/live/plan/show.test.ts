import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { formatKey, parseAddress } from '../../../src/base/address.js';
import { scratch, writeFiles } from '../../support/paths.js';
import { handlesIn, plansIn, programs, recorded, refusalOf } from '../../support/plans.js';
import { plan, terraform } from '../../support/terraform.js';

const data = (input) => `resource "terraform_data" "a" {\n  input = "${input}"\n}\n`;
const onPath = (name) =>
  process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find(fs.existsSync);

describe.each([
  ['terraform', 'terraform', 'tofu'],
  ['tofu', 'opentofu', 'terraform'],
])('%s', (binary, engine, other) => {
  function planned(files = { 'main.tf': data('one') }, args = []) {
    const folder = path.join(scratch(), 'my stack');
    writeFiles(folder, files);
    return { folder, json: plan(folder, { binary, args }) };
  }

  test('is found for its own plan, whatever TF_CLI_ARGS says', async () => {
    const { folder, json } = planned();
    process.env.TF_CLI_ARGS = '-input=false';
    expect(await plansIn(folder, 'tfplan')).toMatchObject([{ engine, json, failure: undefined }]);
  });

  test('is reached past a setup wrapper, which would publish the plan', async () => {
    const { folder, json } = planned();
    const setup = programs({ [binary]: `note('the wrapper ran')` });
    fs.symlinkSync(onPath(binary), path.join(setup.folder, `${binary}-bin`));
    process.env.PATH = setup.folder;
    expect(await plansIn(folder, 'tfplan')).toMatchObject([{ json }]);
    expect(setup.notes()).toEqual([]);
  });

  test('another version is refused', async () => {
    const message = await refusalOf(plansIn(planned().folder, 'tfplan', { terraformBinary: other }));
    expect(message).toMatch(new RegExp(`written by version \\d.*, but ${other} here is version \\d`));
  });

  test('a folder that is not initialised is refused', async () => {
    const { folder } = planned({
      'main.tf': 'resource "kubernetes_namespace_v1" "a" {\n  count = 0\n  metadata {}\n}\n',
      'versions.tf':
        'terraform {\n  required_providers {\n    kubernetes = { source = "registry.terraform.io/hashicorp/kubernetes" }\n  }\n}\n',
    });
    fs.rmSync(path.join(folder, '.terraform'), { recursive: true });
    expect(await refusalOf(plansIn(folder, 'tfplan'))).toMatch(`Run \`${binary} init\``);
  });

  test('stale JSON beside a saved plan is passed over', async () => {
    const { folder } = planned();
    fs.renameSync(path.join(folder, 'plan.json'), path.join(folder, 'tfplan.json'));
    writeFiles(folder, { 'main.tf': data('two') });
    terraform(folder, ['plan', '-out=tfplan'], { binary });
    expect((await plansIn(folder, 'tfplan'))[0].resources[0].after.input).toBe('two');
  });

  test('the archive knows its workspace', async () => {
    const folder = scratch({ 'main.tf': data('one') });
    terraform(folder, ['workspace', 'new', 'staging'], { binary });
    plan(folder, { binary });
    expect((await plansIn(folder, 'tfplan'))[0].archive.workspace()).toBe('staging');
  });

  test('keys are quoted as it quotes them', () => {
    const keys = [
      '',
      'a"b\\',
      '${x}',
      '$${x}',
      '%{y}',
      'é😀',
      '\n\t\r',
      '\x1b\x7f\u00a0\u200b',
      '\u{e0001}',
      'a.b["c"]',
    ];
    const { json } = planned({
      'main.tf': 'variable "keys" {}\nresource "terraform_data" "a" {\n  for_each = toset(var.keys)\n}\n',
      'terraform.tfvars.json': JSON.stringify({ keys }),
    });
    const addresses = json.resource_changes.map(({ address }) => address);
    expect(addresses.toSorted()).toEqual(keys.map((key) => `terraform_data.a${formatKey(key)}`).sort());
    expect(addresses.map((address) => parseAddress(address).key).sort()).toEqual(keys.toSorted());
  });

  test.each([[[]], [['-no-color']], [['-json']]])(
    'a failure, logged with %j, is one plan with its partial plan',
    async (args) => {
      const folder = scratch({
        'main.tf': `variable "n" {\n  default = "x"\n}\n${data('${cidrhost(var.n, 1)}')}resource "terraform_data" "b" {}\n`,
      });
      const { stdout, stderr } = terraform(folder, ['plan', '-out=tfplan', ...args], { binary, mayFail: true });
      writeFiles(folder, { 'plan.log': stdout + stderr });
      expect(await plansIn(folder, ['tfplan', 'plan.log'])).toMatchObject([
        {
          json: { errored: true },
          failure: { diagnostics: [{ line: 5, block: 'terraform_data.a', functionName: 'cidrhost' }] },
        },
      ]);
    },
  );
});

test('the value of a const variable in a module source is passed on to show', async () => {
  const folder = scratch({
    'main.tf': `variable "name" {\n  const = true\n}\nvariable "at" {\n  type  = map(string)\n  const = true\n}
      module "m" {\n  source = "./\${var.at.folder}/\${var.name}"\n}\n`,
    'modules/web/main.tf': data('one'),
  });
  const values = ['-var', 'name=web', '-var', 'at={folder="modules",note="$${x}"}'];
  terraform(folder, ['init', ...values]);
  terraform(folder, ['plan', '-out=tfplan', ...values]);
  expect(terraform(folder, ['show', '-json', 'tfplan'], { mayFail: true }).status).toBe(1);
  expect(await plansIn(folder, 'tfplan')).toMatchObject([{ resources: [{ address: 'module.m.terraform_data.a' }] }]);
});

test('plans of both programs are read in one run', async () => {
  const binaries = ['terraform', 'tofu', 'tofu', 'terraform', 'tofu'];
  const top = scratch(Object.fromEntries(binaries.map((_, index) => [`${index}/main.tf`, data(index)])));
  binaries.forEach((binary, index) => terraform(path.join(top, `${index}`), ['plan', '-out=tfplan'], { binary }));
  const plans = await plansIn(top, '*/tfplan');
  expect(plans.map(({ resources }) => resources[0].after.input)).toEqual(['0', '1', '2', '3', '4']);
});

test('an encrypted plan is read with its key, and refused without', async () => {
  const folder = scratch({ 'main.tf': data('one') });
  process.env.TF_ENCRYPTION = `key_provider "pbkdf2" "k" {\n passphrase = "made-up-passphrase-elder"\n}
    method "aes_gcm" "m" {\n keys = key_provider.pbkdf2.k\n}\nplan {\n method = method.aes_gcm.m\n}`;
  terraform(folder, ['plan', '-out=tfplan'], { binary: 'tofu' });
  expect(await plansIn(folder, 'tfplan')).toMatchObject([{ engine: 'opentofu', resources: [{ name: 'a' }] }]);
  delete process.env.TF_ENCRYPTION;
  expect(await refusalOf(plansIn(folder, 'tfplan'))).toMatch(/encrypted OpenTofu plan/);
});

test('a hanging binary is ended together with what it started', async () => {
  const { folder } = programs({});
  fs.writeFileSync(path.join(folder, 'terraform'), '#!/bin/sh\nsleep 600 &\necho $! > child\nwait\n', { mode: 0o755 });
  const root = scratch({ 'main.tf': '', tfplan: recorded('not-targeted/tfplan') });
  process.env.TFTETHER_SHOW_TIMEOUT = '3';
  const [handle] = await handlesIn(root, 'tfplan', { terraformBinary: path.join(folder, 'terraform') });
  expect(await refusalOf(handle.load())).toMatch(/timed out/);

  const child = fs.readFileSync(path.join(root, 'child'), 'utf8').trim();
  const state = spawnSync('ps', ['-o', 'stat=', '-p', child], { encoding: 'utf8' }).stdout;
  expect(state.trim()).toMatch(/^(Z.*)?$/);
});

test('a pipe is read only once', async () => {
  const folder = scratch({ source: recorded('not-targeted/plan.json').toString().repeat(2) });
  spawnSync('mkfifo', ['pipe'], { cwd: folder });
  spawn('cp', ['source', 'pipe'], { cwd: folder });
  expect((await plansIn(folder, 'pipe')).map(({ resources }) => resources.length)).toEqual([2, 2]);
});
