import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { layOut } from '../../support/cases.js';
import { tftether } from '../../support/cli.js';
import { scratch } from '../../support/paths.js';

const DELETED = { actions: ['delete'], before: 'x', after: null };
const S3 = 'backend "s3" {\nbucket = "b"\nkey = "net"\n}';
const reading = (settings) => `data "terraform_remote_state" "up" {\n${settings}\n}\n`;
const FROM_S3 = reading('backend = "s3"\nconfig = { bucket = "b", key = "net" }');
const VPC = 'data.terraform_remote_state.up.outputs.vpc';
const using = (value = VPC, more = '') => `resource "aws_subnet" "a" {\nvpc_id = ${value}\n${more}\n}\n`;

/** The stack `up` changes its output `vpc`. */
async function check(files, { backend = S3, workspace, vpc = DELETED, changes = [] } = {}) {
  const plan = {
    format_version: '1.2',
    terraform_version: '1.15.5',
    planned_values: {},
    resource_changes: changes,
    output_changes: { vpc },
  };
  const cwd = scratch({
    '.git/HEAD': '',
    'up/main.tf': `terraform {\n${backend}\n}\n`,
    'up/plan.json': JSON.stringify(plan),
    ...(workspace && { 'up/.terraform/environment': workspace }),
    ...files,
  });
  const { stdout } = await tftether(['check', 'up/plan.json', '--format', 'json'], { cwd });
  const { findings, plans, next } = JSON.parse(stdout);
  const found = findings.filter(({ rule }) => rule.startsWith('output/reader-'));
  const outline = found.map(({ severity, file, line }) => `${severity} ${file}:${line}`);
  return { stdout, findings, found, outline, next, notes: plans[0].notes };
}

describe('a reader belongs to the plan that has its state', () => {
  const block = (type, settings) => `backend "${type}" {\n${settings.replaceAll(', ', '\n')}\n}`;
  const hcp = 'organization = "o", workspaces { prefix = "net-" }';
  const azure = 'storage_account_name = "a", container_name = "c"';
  test.each([
    ['s3', 'bucket = "b", key = "k"', 'bucket = "b", key = "k"', 'bucket = "b", key = "k", workspace_key_prefix = "w"'],
    ['gcs', 'bucket = "b", prefix = "p"', 'bucket = "b", prefix = "p/"', 'bucket = "b"'],
    ['azurerm', `${azure}, key = "k"`, `${azure}, key = "k"`, `${azure}, key = "l"`],
    ['local', '', 'workspace_dir = "../up/terraform.tfstate.d"', ''],
    [
      'remote',
      hcp,
      'organization = "o", workspaces = { name = "net-prod" }',
      'organization = "o", workspaces = { prefix = "dns-" }',
    ],
    ['consul', 'path = "p"', 'path = "p", address = "c"', 'path = "q"'],
    [
      'pg',
      'conn_str = "postgres://a:made-up@db/x"',
      'conn_str = "postgres://b:other@db/x?sslmode=disable"',
      'conn_str = "postgres://db/y"',
    ],
    [
      'kubernetes',
      'secret_suffix = "s"',
      'secret_suffix = "s", namespace = "default"',
      'secret_suffix = "s", namespace = "n"',
    ],
    ['http', 'address = "https://u:made-up@h/a"', 'address = "https://h/a"', 'address = "https://h/b"'],
  ])('on %s', async (type, own, same, other) => {
    const reader = (settings) =>
      reading(`backend = "${type}"\nworkspace = terraform.workspace\nconfig = { ${settings} }`) + using();
    const files = { 'same/main.tf': reader(same), 'other/main.tf': reader(other) };
    const { outline, notes, stdout } = await check(files, { backend: block(type, own), workspace: 'prod' });
    expect({ outline, notes }).toEqual({ outline: ['error same/main.tf:7'], notes: [] });
    expect(stdout).not.toContain('made-up');
  });

  test('through tfe_outputs, with the organization of its provider', async () => {
    const reader = (workspace) =>
      `provider "tfe" {\norganization = "o"\n}\ndata "tfe_outputs" "up" {\nworkspace = "${workspace}"\n}\n${using('data.tfe_outputs.up.nonsensitive_values.vpc')}`;
    const backend = 'cloud {\norganization = "o"\nworkspaces {\ntags = ["net"]\n}\n}';
    const { outline } = await check(
      { 'a/main.tf': reader('net-prod'), 'b/main.tf': reader('net-dev') },
      { backend, workspace: 'net-prod' },
    );
    expect(outline).toEqual(['error a/main.tf:8']);
  });

  test('in JSON syntax, and in a file with a byte order mark and CRLF', async () => {
    const json = {
      data: { terraform_remote_state: { up: { backend: 's3', config: { bucket: 'b', key: 'net' } } } },
      locals: { vpc: `\${${VPC}}` },
    };
    const { outline } = await check({
      'a/main.tf.json': JSON.stringify(json),
      'b/main.tf': `\uFEFF${FROM_S3}${using()}`.replaceAll('\n', '\r\n'),
    });
    expect(outline).toEqual(['error a/main.tf.json:1', 'error b/main.tf:6']);
  });

  test('through a dependency in a file that a unit reads', async () => {
    const { outline } = await check({
      'up/terragrunt.hcl': '',
      'deps.hcl': 'dependency "up" {\nconfig_path = "${get_repo_root()}/up"\n}\n',
      'a/terragrunt.hcl':
        'locals {\ndeps = read_terragrunt_config(find_in_parent_folders("deps.hcl"))\n}\ninputs = {\nvpc = local.deps.dependency.up.outputs.vpc\n}\n',
    });
    expect(outline).toEqual(['error a/terragrunt.hcl:5']);
  });
});

describe('a note, and no guess,', () => {
  const unset = 'variable "v" {}\n';
  test.each([
    ['does not parse', `${FROM_S3}${using()}resource {{`, 'a/main.tf does not parse'],
    ['names its state by a variable', unset + FROM_S3.replace('"net"', 'var.v') + using(), 'a may read'],
    [
      'reads states that cannot be listed',
      unset + FROM_S3.replace('"net" }', 'each.key }\nfor_each = var.v') + using(VPC.replace('up', 'up["net"]')),
      'a may read',
    ],
    ['may have no instance', unset + FROM_S3 + using(VPC, 'count = var.v'), 'output.vpc in a'],
    ['may not take the branch', unset + FROM_S3 + using(`var.v ? ${VPC} : ""`), 'output.vpc in a'],
  ])('for a reader that %s', async (_, source, note) => {
    const { outline, notes, findings } = await check({ 'a/main.tf': source });
    expect({ outline, notes }).toEqual({ outline: [], notes: [expect.stringContaining(note)] });
    expect(findings[0].message).not.toContain('repository');
  });

  test('for a backend that is left to init', async () => {
    const { outline, notes } = await check({ 'a/main.tf': FROM_S3 + using() }, { backend: 'backend "s3" {}' });
    expect({ outline, notes }).toEqual({
      outline: [],
      notes: [expect.stringContaining('which state this plan is for')],
    });
  });

  test('but none where what is known of the name rules the state out', async () => {
    const { notes, findings } = await check({
      'a/main.tf': unset + FROM_S3.replace('"net"', '"${var.v}/dns"') + using(),
    });
    expect(notes).toEqual([]);
    expect(findings).toMatchObject([{ message: expect.stringContaining('No stack in this repository reads it.') }]);
  });
});

describe('a deleted output', () => {
  test.each([
    ['takes another value from defaults', '"y"', ['warning a/main.tf:7']],
    ['falls back on the same value', '"x"', []],
  ])('whose reader %s', async (_, value, expected) => {
    const source = FROM_S3.replace('\n}', `\ndefaults = { vpc = ${value} }\n}`) + using();
    expect((await check({ 'a/main.tf': source })).outline).toEqual(expected);
  });

  test("gives a unit its mock, also where the parent's inputs cannot be told", async () => {
    const { outline } = await check({
      'up/terragrunt.hcl': '',
      'root.hcl': 'inputs = jsondecode(get_env("INPUTS"))\n',
      'a/main.tf': `variable "vpc" {}\n${using('var.vpc')}`,
      'a/terragrunt.hcl': `inputs = { vpc = dependency.up.outputs.vpc }
        include "root" { path = find_in_parent_folders("root.hcl") }
        dependency "up" {
          config_path                   = "../up"
          mock_outputs                  = { vpc = "mock" }
          mock_outputs_merge_with_state = true
        }`,
    });
    expect(outline).toEqual(['warning a/terragrunt.hcl:1']);
  });

  test('puts its reader after the producer', async () => {
    expect((await check({ 'a/main.tf': FROM_S3 + using() })).next).toEqual([
      { stack: 'up', step: 1, plan: 'up/plan.json', reads: [] },
      { stack: 'a', step: 2, reads: [{ stack: 'up', outputs: ['vpc'] }], broken: true },
    ]);
  });
});

test("a string that becomes a list fails where a provider's argument takes a string", async () => {
  const vpc = { actions: ['update'], before: 'x', after: ['x'] };
  const files = {
    'a/main.tf': FROM_S3 + using(),
    'b/main.tf': `${FROM_S3}resource "aws_lb" "a" {\nsubnets = ${VPC}\n}\n`,
  };
  expect((await check(files, { vpc })).outline).toEqual(['error a/main.tf:6']);
});

describe('output/reader-stale', () => {
  const replaced = (type, before, after) => ({
    vpc: { actions: ['update'], before: before.id, after_unknown: true },
    changes: [
      {
        address: `${type}.a`,
        mode: 'managed',
        type,
        name: 'a',
        change: { actions: ['delete', 'create'], before, after, after_unknown: { id: true } },
      },
    ],
  });
  const network = replaced('aws_vpc', { id: 'vpc-0123456789abcdef0' }, {});

  test.each([
    [
      'is copied through a local',
      `locals {\nvpc = ${VPC}\n}\n${using('"id:${local.vpc}"')}`,
      network,
      ['warning a/main.tf:6'],
    ],
    [
      'goes into a module that is not downloaded',
      `module "m" {\nvpc = ${VPC}\nsource = "a/b/c"\n}\n`,
      network,
      ['warning a/main.tf:6'],
    ],
    ['is ignored', using(VPC, 'lifecycle {\nignore_changes = [vpc_id]\n}'), network, []],
    ['is only handed on', `output "vpc" {\nvalue = ${VPC}\n}\n`, network, []],
    ['comes back', using(), replaced('aws_iam_role', { id: 'worker', name: 'worker' }, { name: 'worker' }), []],
  ])('when the id %s', async (_, use, producer, expected) => {
    expect((await check({ 'a/main.tf': FROM_S3 + use }, producer)).outline).toEqual(expected);
  });
});

test('the base shows that a reader was edited to keep its value', async () => {
  const { cwd, env, args } = layOut('stacks/try-falls-back-and-comparison-flips');
  const file = path.join(cwd, 'platform/waf/main.tf');
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('toset([])', '[]'));
  const { stdout } = await tftether(['check', ...args, '--base', 'HEAD^', '--format', 'json'], { cwd, env });
  const broken = JSON.parse(stdout).findings.filter(({ rule }) => rule === 'output/reader-broken');
  expect(broken).toMatchObject([{ file: 'platform/logging/main.tf' }]);
});

test('a list that gets nested is to be flattened, not converted', async () => {
  const { findings } = await check({}, { vpc: { actions: ['update'], before: ['x', 'y'], after: [['x', 'y']] } });
  expect(findings).toMatchObject([{ rule: 'output/type-changed', help: expect.stringContaining('flatten()') }]);
});
