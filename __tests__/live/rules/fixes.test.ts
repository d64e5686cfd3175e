import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { moveFindings, sourcesIn, writeFixes, writeFormatted } from '../../support/live-fixes.js';
import { scratch } from '../../support/paths.js';
import { plan, terraform } from '../../support/terraform.js';

// The common shapes are in random-moves.test.ts. These are the awkward ones.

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
const call = (name, source, ...lines) => `module "${name}" {\nsource = "${source}"\n${lines.join('\n')}\n}\n`;

/** Each change as its action, its block's name and, where that is one letter, its row. */
function changesIn({ resource_changes: changes = [] }) {
  const told = changes.flatMap(({ name, change, mode }) => {
    const { triggers_replace: trigger, input } = change.before ?? change.after;
    const row = [trigger, input, input?.name].find((value) => typeof value === 'string' && value.length === 1);
    return change.actions[0] === 'no-op' || mode === 'data'
      ? []
      : [change.actions.join('+'), name, row].filter(Boolean).join(' ');
  });
  return told.sort();
}

/**
 * Applies one configuration and plans the other. Then it writes the fixes, runs the commands of those that are advice,
 * and gives what a new plan still changes. A configuration is its `main.tf`, or its files.
 */
async function repair(before, after, { binary = 'terraform', stack = '.', args = [], others = [] } = {}) {
  const filesOf = (source) => (typeof source === 'string' ? { 'main.tf': source } : source);
  const folder = scratch({ '.git/HEAD': '' });
  const [home, options] = [path.join(folder, stack), { binary, args }];
  writeFormatted(folder, { 'unit/main.tf': UNIT, 'list/main.tf': LIST, ...filesOf(before) }, options);
  for (const each of [home, ...others.map((other) => path.join(folder, other))]) {
    plan(each, options);
    terraform(each, ['apply', 'tfplan'], options);
  }
  writeFormatted(folder, filesOf(after), options);
  const unfixed = plan(home, options);
  const findings = await moveFindings(folder, stack);
  await writeFixes(folder, stack);
  const commands = new Set(findings.filter(({ edits }) => !edits).map(({ fix }) => fix));
  for (const script of commands) execFileSync('sh', ['-ec', script], { cwd: home });
  expect(terraform(folder, ['fmt', '-check', '-diff', '-recursive'], { binary, mayFail: true }).stdout).toBe('');

  const fixed = plan(home, options);
  expect(await moveFindings(folder, stack)).toEqual([]);
  return {
    findings,
    left: changesIn(fixed),
    elsewhere: others.flatMap((other) => changesIn(plan(path.join(folder, other), options))),
    outputs: [unfixed, fixed].map(({ planned_values: { outputs } }) => outputs),
    sources: sourcesIn(folder),
  };
}

describe.each(['terraform', 'tofu'])('with %s, the fix for an index shift', (binary) => {
  test('keeps each generated password with its row', async () => {
    const source = (teams) => `
      locals {
        services = flatten([for team, names in ${JSON.stringify(teams)} : [for name in names : { team = team, name = name }]])
      }
      resource "random_password" "key" {
        for_each = { for position, service in local.services : "\${position}" => service.name }
        length   = 24
      }
      resource "terraform_data" "parameter" {
        for_each         = { for position, service in local.services : position => service }
        input            = { name = each.value.name, url = "db://\${each.value.team}:\${random_password.key[each.key].result}@db" }
        triggers_replace = sha256(random_password.key[each.key].result)
      }
      output "order" {
        value = { for position, parameter in terraform_data.parameter : position => parameter.input.name }
        sensitive = true
      }`;
    const { findings, left, outputs, sources } = await repair(
      source({ x: ['a'], y: ['a', 'c'] }),
      source({ x: ['a', 'b'], y: ['a', 'c'] }),
      { binary },
    );
    expect(findings[0].message).toContain('random_password.key');
    expect(left).toEqual(['create key', 'create parameter b']);
    expect(outputs[1]).toEqual(outputs[0]);
    expect(sources['main.tf']).toContain(': "${service.name}/${service.team}" => service');
  });

  test('rewrites every kind of reference, and no output changes', async () => {
    const source = (rows) => `
      variable "rows" {
        type    = list(object({ name = string, port = number }))
        default = ${JSON.stringify([...rows].map((name) => ({ name, port: name.charCodeAt(0) })))}
      }
      data "local_file" "own" {
        count    = length(var.rows)
        filename = "\${path.module}/unit/main.tf"
      }
      resource "terraform_data" "row" {
        count = var.rows == null ? 0 : length(var.rows) # one each
        input = { name = var.rows.*.name[count.index], size = length(data.local_file.own[count.index].content) } # by row

        lifecycle {
          precondition {
            condition     = var.rows[count.index].port > 0
            error_message = "Row \${count.index} has no port."
          }
        }
      }
      resource "terraform_data" "child" {
        count = length(terraform_data.row) > 0 ? length(terraform_data.row) : 0
        input = <<-TEXT
          child of \${element(terraform_data.row[*].id, count.index)}
        TEXT

        lifecycle {
          replace_triggered_by = [terraform_data.row[count.index].id]
        }
      }
      resource "terraform_data" "after" {
        depends_on = [terraform_data.row, terraform_data.child[0]]
      }
      output "all" {
        value = {
          splat   = terraform_data.row[*].input.name # aligned
          old     = terraform_data.row.*.input.name  # aligned too
          dotted  = terraform_data.row.1.input.name
          first   = try(terraform_data.row[0].input.name, null)
          beyond  = try(terraform_data.row[9].input.name, "none")
          last    = terraform_data.row[length(terraform_data.row) - 1].input.name
          looped  = [for at, row in var.rows : "\${row.port}=\${terraform_data.row[at].input.name}"]
          wrapped = element(terraform_data.row, 4).input.name
          text    = "%{for row in terraform_data.row}\${row.input.name}%{endfor}"
        }
      }`;
    const { findings, left, outputs } = await repair(source('abcd'), source('acd'), { binary });
    expect(findings[0].help).toMatch(/^Key the instances/);
    expect(left).toEqual(['delete child', 'delete row b']);
    expect(outputs[1]).toEqual(outputs[0]);
  });

  test('takes keys from maps, sets, numbers and awkward text', async () => {
    const source = (rows) => `
      locals {
        map    = ${JSON.stringify(Object.fromEntries([...rows].map((row) => [row, row.toUpperCase()])))}
        set    = toset(${list(rows)})
        ports  = ${JSON.stringify([...rows].map((row) => row.charCodeAt(0)))}
        pairs  = ${JSON.stringify([...rows].map((row) => ['same', row]))}
        quoted = ${JSON.stringify([...rows].map((row) => ({ 'Full name': `"${row}" $\${x} é\\`, row: 1 })))}
        copies = ${rows.length}
        on     = true
      }
      resource "terraform_data" "map" {
        count = length(local.map)
        input = { name = keys(local.map)[count.index], value = values(local.map)[count.index] }
      }
      resource "terraform_data" "set" {
        count = !local.on ? 0 : length(local.set)
        input = tolist(local.set)[count.index]
      }
      resource "terraform_data" "port" {
        count = length(local.on ? local.ports : [])
        input = (local.on ? local.ports : [])[count.index]
      }
      resource "terraform_data" "pair" {
        count = local.copies
        input = local.pairs[count.index][1]
      }
      resource "terraform_data" "quoted" {
        count = length(local.quoted)
        input = local.quoted[count.index]["Full name"]
      }
      output "all" {
        value = [terraform_data.map[*].input, terraform_data.set[*].input, terraform_data.port[*].input, terraform_data.pair[*].input, terraform_data.quoted[*].input]
      }`;
    const { left, outputs, sources } = await repair(source('abcd'), source('acd'), { binary });
    expect(left).toEqual(['delete map b', 'delete pair b', 'delete port', 'delete quoted', 'delete set b']);
    expect(outputs[1]).toEqual(outputs[0]);
    expect(sources['main.tf']).not.toMatch(/count/);
  });

  test('renames the block where the rows are secret, repeat, or only have ids', async () => {
    const source = (rows) => `
      variable "tokens" {
        sensitive = true
        default   = ${JSON.stringify([...rows].map((row) => `token-of-row-${row}`))}
      }
      locals {
        twice = ${list(`z${rows}z`)}
        rows  = ${list(rows)}
      }
      resource "terraform_data" "token" {
        count            = length(var.tokens)
        triggers_replace = var.tokens[count.index]
      }
      resource "terraform_data" "twice" {
        count            = length(local.twice)
        triggers_replace = local.twice[count.index]
      }
      resource "terraform_data" "parent" {
        count            = length(local.rows)
        triggers_replace = local.rows[count.index]
      }
      ${call('children', './list', 'rows = terraform_data.parent[*].id')}
      output "all" { value = terraform_data.twice[*].triggers_replace }`;
    const { left, outputs, sources, findings } = await repair(source('abcd'), source('acd'), { binary });
    expect(left).toEqual(['delete parent b', 'delete row', 'delete token', 'delete twice b']);
    expect(outputs[1]).toEqual(outputs[0]);
    expect(
      Object.values(sources)
        .join()
        .match(/"\w+_v2"/g)
        .sort(),
    ).toEqual(['"row_v2"', '"token_v2"', '"twice_v2"']);
    expect(JSON.stringify(findings)).not.toContain('token-of-row');
  });

  test('moves the rows of every call of a module, and follows earlier moves', async () => {
    const source = (name, quoted, swapped) =>
      call(
        name,
        './list',
        `for_each = { "it's $HOME" = ${list(quoted)}, swapped = ${list(swapped)} }`,
        'rows = each.value',
      ) + call('calm', './list', `rows = ${list('uv')}`);
    const moved = 'moved {\nfrom = module.old\nto = module.new\n}\n';
    const { findings, left } = await repair(source('old', 'abcd', 'pqr'), source('new', 'xacd', 'rpq') + moved, {
      binary,
    });
    expect(new Set(findings.map(({ fix }) => fix)).size).toBe(1);
    expect(findings[0].edits).toBeDefined();
    expect(left).toEqual(['create row x', 'delete row b']);
  });

  test('is state mv, passwords included, in a module that another stack calls', async () => {
    const shared = LIST.replace('[count.index]\n', '[count.index]\ninput = random_password.row[count.index].result\n');
    const passwords = 'resource "random_password" "row" {\ncount = length(var.rows)\nlength = 16\n}\n';
    const stack = (rows) => call('list', '../list', `rows = ${list(rows)}`);
    const before = { 'list/main.tf': shared + passwords, 'a/main.tf': stack('abcd'), 'b/main.tf': stack('pqr') };
    const { findings, left, elsewhere } = await repair(
      before,
      { 'a/main.tf': stack('xacd') },
      { binary, stack: 'a', others: ['b'] },
    );
    expect(findings).toMatchObject([
      { fix: expect.stringMatching(`^${binary} state mv`), help: expect.stringContaining('the stack in b') },
    ]);
    expect(findings[0].fix).toContain('# The lasting fix for terraform_data.row: for_each = toset(var.rows)');
    expect([left, elsewhere]).toEqual([['create row', 'create row x', 'delete row', 'delete row b'], []]);
  });
});

describe('who else takes the edit', () => {
  test('a list that the shared module holds itself is rekeyed there, for every stack', async () => {
    const module = (rows) =>
      LIST.replace('variable "rows" {}', `locals { rows = ${list(rows)} }`).replaceAll('var.', 'local.');
    const before = {
      'list/main.tf': module('abc'),
      'a/main.tf': call('list', '../list'),
      'b/main.tf': call('other', '../list'),
    };
    const { findings, left, elsewhere } = await repair(
      before,
      { 'list/main.tf': module('bc') },
      { stack: 'a', others: ['b'] },
    );
    expect(findings[0].edits).toBeDefined();
    expect([left, elsewhere]).toEqual([['delete row a'], ['delete row a']]);
  });

  test.each([
    ['one variable file', {}, true],
    ['a second variable file', { 'envs/prod.tfvars': `rows = ${list('cba')}` }, false],
    ['a second one that sets something else', { 'envs/prod.tfvars': 'region = "north"' }, true],
  ])('with %s', async (_, more, isWritten) => {
    const before = { 'main.tf': LIST, 'envs/dev.tfvars': `rows = ${list('abc')}`, ...more };
    const { findings, left } = await repair(
      before,
      { 'envs/dev.tfvars': `rows = ${list('bc')}` },
      { args: ['-var-file=envs/dev.tfvars'] },
    );
    expect([findings[0].edits !== undefined, left]).toEqual([isWritten, ['delete row a']]);
  });

  test('a list that goes by the workspace is left alone', async () => {
    const source = (rows) =>
      call('list', './list', `rows = { default = ${list(rows)}, prod = ["p"] }[terraform.workspace]`);
    const { findings, left } = await repair(source('abc'), source('bc'));
    expect([findings[0].edits, left]).toEqual([undefined, ['delete row a']]);
  });

  test.each([
    [['dev'], true],
    [['dev', 'prod'], false],
  ])('the Terragrunt units %j on one local module', async (units, isWritten) => {
    const unit = (rows) =>
      `terraform {\n  source = "../../list"\n}\nremote_state {\n  backend = "local"\n  config = { path = "\${get_terragrunt_dir()}/state" }\n}\ninputs = { rows = ${list(rows)} }\n`;
    const module = `terraform {\n  backend "local" {}\n}\n${LIST.replace('"rows" {}', '"rows" {\n  type = list(string)\n}')}`;
    const folder = scratch({
      'list/main.tf': module,
      ...Object.fromEntries(units.map((name) => [`live/${name}/terragrunt.hcl`, unit(name === 'dev' ? 'abc' : 'pqr')])),
    });
    terraform(folder, ['init'], { binary: 'git' });
    const terragrunt = (name, ...args) =>
      terraform(path.join(folder, 'live', name), args, { binary: 'terragrunt' }).stdout;
    const planOf = (name) => {
      const saved = path.join(folder, 'live', name, 'tfplan');
      terragrunt(name, 'plan', `-out=${saved}`);
      const json = terragrunt(name, 'show', '-json', saved);
      fs.writeFileSync(path.join(folder, 'live', name, 'plan.json'), json);
      return changesIn(JSON.parse(json));
    };
    for (const name of units) terragrunt(name, 'apply', '-auto-approve');
    fs.writeFileSync(path.join(folder, 'live/dev/terragrunt.hcl'), unit('bc'));
    planOf('dev');
    const [{ edits, fix }] = await moveFindings(folder, 'live/dev');
    await writeFixes(folder, 'live/dev');
    expect(edits !== undefined).toBe(isWritten);
    if (!edits) execFileSync('sh', ['-ec', fix], { cwd: path.join(folder, 'live/dev'), stdio: 'pipe' });
    expect(units.flatMap(planOf)).toEqual(['delete row a']);
  });

  test('a downloaded module that is renamed at the same time gets state mv, as a warning', async () => {
    const remote = scratch({ 'main.tf': LIST });
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd: remote });
    git('init', '-q');
    git('add', '.');
    git('commit', '-qm', 'Add the module');
    const source = (name, rows) => call(name, `git::${pathToFileURL(remote).href}`, `rows = ${list(rows)}`);
    const moved = 'moved {\nfrom = module.old\nto = module.new\n}\n';
    const { findings, left } = await repair(source('old', 'abc'), source('new', 'bc') + moved);
    expect(findings).toMatchObject([{ severity: 'warning', file: 'main.tf', line: 3 }]);
    expect(left).toEqual(['delete row a']);
  });

  test('a rename in a shared module goes into it, and a change of keys into the root module', async () => {
    const keyed = LIST.replace('count            = length(var.rows)', 'for_each = toset(var.rows)').replace(
      'var.rows[count.index]',
      'each.key',
    );
    const stack = (rows) =>
      call('list', '../list', `rows = ${list(rows)}`) + call('unit', '../unit', `name = "${rows[0].toUpperCase()}"`);
    const before = { 'a/main.tf': stack('ab'), 'b/main.tf': stack('ba') };
    const after = { 'list/main.tf': keyed, 'unit/main.tf': UNIT.replaceAll('store', 'kept') };
    const { left, elsewhere, sources } = await repair(before, after, { stack: 'a', others: ['b'] });
    expect(left).toEqual([]);
    expect(sources['unit/main.tf']).toContain('from = terraform_data.store\n  to   = terraform_data.kept');
    expect(sources['a/main.tf']).toContain('from = module.list.terraform_data.row[0]');
    // The other stack has its own finding to fix, and no object of it has taken another's place.
    expect(elsewhere).toEqual(['create row a', 'create row b', 'delete row a', 'delete row b']);
  });
});

describe.each(['terraform', 'tofu'])('with %s, the fix for missing moves', (binary) => {
  test('leaves only the intended change', async () => {
    const unit = (name, value, extra = '') => call(name, './unit', `name = ${value}`, extra);
    const before = `
      ${unit('old', '"a"')}
      ${unit('counted', '["b", "c"][count.index]', 'count = 2')}
      ${unit('dissolved', '"d"')}
      resource "terraform_data" "keyed" {
        count = 3
        input = ["e", "f", "g"][count.index]
      }
      resource "terraform_data" "label" {
        for_each = toset(["h", "i"])
        input    = each.key
      }`;
    const after = `
      ${unit('new', '"a"')}
      ${unit('counted', 'each.key', 'for_each = toset(["b", "c"])')}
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
    const { findings, left, sources } = await repair(before, after, { binary });
    expect(findings).toHaveLength(12);
    expect(left).toEqual(['delete keyed f']);
    expect(sources['main.tf']).toMatch(
      /module "new" {[^}]*}\n\nmoved {\n {2}from = module.old\n {2}to {3}= module.new\n}\n\n+module "counted"/,
    );
  });

  test('moves passwords and generated names along with what holds them', async () => {
    const source = (repetition, key, name) => `
      locals { names = ["c", "a", "b"] }
      resource "random_password" "user" {
        ${repetition}
        length = 16
      }
      resource "random_id" "suffix" {
        ${repetition}
        byte_length = 4
      }
      resource "terraform_data" "login" {
        ${repetition}
        input = { name = ${name}, password = random_password.user[${key}].result }
      }
      resource "local_file" "note" {
        ${repetition}
        filename = "\${${name}}-\${random_id.suffix[${key}].hex}.txt"
        content  = "Kept"
      }`;
    const before = source('count = 3', 'count.index', 'local.names[count.index]');
    const { findings, left } = await repair(before, source('for_each = toset(local.names)', 'each.key', 'each.key'), {
      binary,
    });
    expect([findings.length, left]).toEqual([12, []]);
  });

  test('chains onto a moved block that was renamed along with its resource', async () => {
    const source = (name) =>
      `resource "terraform_data" "${name}" { input = "a" }\nmoved {\nfrom = terraform_data.first\nto = terraform_data.${name}\n}\n`;
    expect((await repair(source('second'), source('third'), { binary })).left).toEqual([]);
  });

  test('moves a null_resource to its successor', async () => {
    const required = 'terraform {\nrequired_providers {\nnull = {\nsource = "hashicorp/null"\n}\n}\n}\n';
    const before = `${required}resource "null_resource" "seed" { triggers = { schema = "v3" } }`;
    const after = `${required}resource "terraform_data" "seed" { triggers_replace = { schema = "v3" } }`;
    const { findings, left } = await repair(before, after, { binary });
    expect(findings).toMatchObject([{ moves: [{ from: 'null_resource.seed', to: 'terraform_data.seed' }] }]);
    expect(left.filter((change) => change.includes('delete'))).toEqual([]);
  });

  test('is written beside that for a shift of what the moved objects refer to', async () => {
    const source = (rows, name) => `
      locals { rows = ${list(rows)} }
      resource "terraform_data" "row" {
        count            = length(local.rows)
        triggers_replace = local.rows[count.index]
      }
      resource "terraform_data" "${name}" {
        count = length(local.rows)
        input = { name = local.rows[count.index], parent = terraform_data.row[count.index].id }
      }`;
    expect((await repair(source('abcd', 'old'), source('acd', 'new'), { binary })).left).toEqual([
      'delete old b',
      'delete row b',
    ]);
  });
});
