import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { indexShift } from '../../../src/rules/binding/index-shift.js';
import { unmoved } from '../../../src/rules/binding/unmoved.js';
import { findingsOf } from '../../support/findings.js';
import { scratch, writeFiles } from '../../support/paths.js';
import { apply, plan } from '../../support/terraform.js';

const UNIT = `
variable "name" {}
resource "terraform_data" "store" { triggers_replace = var.name }
resource "terraform_data" "index" { input = terraform_data.store.id }
`;
const LIST = `
variable "rows" {}
resource "terraform_data" "row" {
  count            = length(var.rows)
  triggers_replace = var.rows[count.index]
}
`;
const list = (rows) => JSON.stringify([...rows]);

/** Does what a fix says: runs its commands, or renames what its comment names and adds its blocks. */
function paste(folder, fix) {
  if (/^(terraform|tofu) state mv /.test(fix)) return void execFileSync('sh', ['-ec', fix], { cwd: folder });
  let source = fs.readFileSync(path.join(folder, 'main.tf'), 'utf8');
  for (const [, kind, from, to] of fix.matchAll(/^# Rename (\w+)\.(\w+) to \w+\.(\w+),/gm)) {
    const header = kind === 'module' ? 'module' : `resource "${kind}"`;
    source = source.replace(`${header} "${from}"`, `${header} "${to}"`);
    source = source.replace(new RegExp(`\\b${kind}\\.${from}\\b`, 'g'), `${kind}.${to}`);
  }
  writeFiles(folder, { 'main.tf': source });
  fs.appendFileSync(path.join(folder, 'moved.tf'), `${fix}\n`);
}

/** Applies one configuration, plans the other, pastes every fix, and gives what a new plan still changes. */
async function repair(before, after, binary = 'terraform') {
  const folder = scratch({ 'main.tf': before, 'unit/main.tf': UNIT, 'list/main.tf': LIST });
  apply(folder, { binary });
  writeFiles(folder, { 'main.tf': after });
  plan(folder, { binary });
  const findings = await findingsOf([indexShift, unmoved], folder);
  for (const { fix } of findings) paste(folder, fix);

  const changes = plan(folder, { binary }).resource_changes.filter(({ change }) => change.actions[0] !== 'no-op');
  expect(await findingsOf([indexShift, unmoved], folder)).toEqual([]);
  const left = changes.map(({ name, change }) => {
    const { triggers_replace: row, input } = change.before ?? change.after;
    return [change.actions.join('+'), name, row ?? (input?.length === 1 ? input : [])].flat().join(' ');
  });
  return { findings, left: left.sort() };
}

describe('the fix for an index shift leaves only the intended change', () => {
  test('resources, with dependants that are rebuilt and that stay as they are', async () => {
    const source = (replaced, updated) => `
      resource "terraform_data" "replaced" {
        count            = length(${list(replaced)})
        triggers_replace = ${list(replaced)}[count.index]
      }
      resource "terraform_data" "child" {
        count = length(terraform_data.replaced)
        input = terraform_data.replaced[count.index].id
      }
      resource "terraform_data" "updated" {
        count = length(${list(updated)})
        input = ${list(updated)}[count.index]
      }
      resource "terraform_data" "bystander" {
        count = length(terraform_data.updated)
        input = terraform_data.updated[count.index].id
      }`;
    const { findings, left } = await repair(source('abcde', 'pqrs'), source('acdxe', 'qrs'));
    expect(findings.map(({ address }) => address).sort()).toEqual([
      'terraform_data.child',
      'terraform_data.replaced',
      'terraform_data.updated',
    ]);
    expect(left).toEqual([
      'create child_v2',
      'create replaced_v2 x',
      'delete bystander',
      'delete child',
      'delete replaced b',
      'delete updated p',
    ]);
  });

  test('a for_each whose keys are positions', async () => {
    const source = (rows) => `
      resource "terraform_data" "row" {
        for_each         = { for position, row in ${list(rows)} : position => row }
        triggers_replace = each.value
      }`;
    const { left } = await repair(source('abcd'), source('acd'));
    expect(left).toEqual(['delete row b']);
  });

  test('a counted module', async () => {
    const source = (rows) => `
      module "unit" {
        source = "./unit"
        count  = length(${list(rows)})
        name   = ${list(rows)}[count.index]
      }`;
    const { left } = await repair(source('abcd'), source('acd'));
    expect(left).toEqual(['delete index', 'delete store b']);
  });

  test.each(['terraform', 'tofu'])('inside modules, with the state mv of %s', async (binary) => {
    const source = (quoted, swapped) => `
      module "list" {
        source   = "./list"
        for_each = { "it's $HOME" = ${list(quoted)}, swapped = ${list(swapped)} }
        rows     = each.value
      }`;
    const { findings, left } = await repair(source('abcd', 'pqr'), source('xacd', 'rpq'), binary);
    expect(findings.map(({ fix }) => fix.split(' ')[0])).toEqual([binary, binary]);
    expect(left).toEqual(['create row x', 'delete row b']);
  });

  test('inside a downloaded module that is renamed at the same time, as a warning', async () => {
    const remote = scratch({ 'main.tf': LIST });
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd: remote });
    git('init', '-q');
    git('add', '.');
    git('commit', '-qm', 'Add the module');
    const source = (name, rows) =>
      `module "${name}" {\nsource = "git::${pathToFileURL(remote).href}"\nrows = ${list(rows)}\n}\n`;
    const moved = 'moved {\nfrom = module.old\nto = module.new\n}\n';
    const { findings, left } = await repair(source('old', 'abc'), source('new', 'bc') + moved);
    expect(findings).toMatchObject([{ atMost: 'warning', location: { file: 'main.tf', line: 3 } }]);
    expect(left).toEqual(['delete row a']);
  });
});

test('the moved blocks for missing moves leave only the intended change', async () => {
  const call = (name, value, extra = '') => `module "${name}" {\nsource = "./unit"\nname = ${value}\n${extra}\n}\n`;
  const before = `
    ${call('old', '"a"')}
    ${call('counted', '["b", "c"][count.index]', 'count = 2')}
    ${call('dissolved', '"d"')}
    resource "terraform_data" "keyed" {
      count = 3
      input = ["e", "f", "g"][count.index]
    }
    resource "terraform_data" "label" {
      for_each = toset(["h", "i"])
      input    = each.key
    }`;
  const after = `
    ${call('new', '"a"')}
    ${call('counted', 'each.key', 'for_each = toset(["b", "c"])')}
    resource "terraform_data" "lifted" { triggers_replace = "d" }
    resource "terraform_data" "pointer" { input = terraform_data.lifted.id }
    resource "terraform_data" "keyed" {
      for_each = { "$\${e}" = "e", "g\\"" = "g" }
      input    = each.value
    }
    resource "terraform_data" "renamed" {
      for_each = toset(["h", "i"])
      input    = each.key
    }`;
  const { findings, left } = await repair(before, after);
  expect(findings).toHaveLength(12);
  expect(left).toEqual(['delete keyed f']);
});
