import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { tftether } from '../../support/cli.js';
import { scratch, writeFiles } from '../../support/paths.js';
import { apply, plan, terraform } from '../../support/terraform.js';

const TOKEN = 'made-up-token-feijoa';
const variable = (name, value, marked = true) =>
  `variable "${name}" {\n${marked ? `  default   = ${value}\n  sensitive = true` : `  default = ${value}`}\n}\n`;
const output = (name, value, more = '') => `\noutput "${name}" {\n  value = ${value}\n${more}}\n`;
const PLAN = ['tfplan', '--plan-json', 'plan.json'];
const read = (cwd) => fs.readFileSync(path.join(cwd, 'main.tf'), 'utf8');

async function findings(cwd) {
  return JSON.parse((await tftether(['check', ...PLAN, '--format', 'json'], { cwd })).stdout).findings;
}

describe.each(['terraform', 'tofu'])('with %s', (binary) => {
  /** Fixes and plans again. Returns the rules that fired, the fixed source, and the planned outputs before and after. */
  async function fix(cwd) {
    const before = plan(cwd, { binary }).planned_values.outputs;
    const rules = (await findings(cwd)).map(({ rule }) => rule);
    await tftether(['fix', ...PLAN], { cwd });
    const source = read(cwd);
    terraform(cwd, ['fmt', '-check', '-diff'], { binary });
    const after = plan(cwd, { binary }).planned_values.outputs;
    expect(await findings(cwd)).toEqual([]);
    expect(terraform(cwd, ['show', 'tfplan'], { binary }).stdout).not.toContain(TOKEN);
    await tftether(['fix', ...PLAN], { cwd });
    expect(read(cwd)).toBe(source);
    for (const name in before) expect(after[name]).toEqual({ ...before[name], sensitive: true });
    return { rules, source };
  }

  test('an output gets its mark, and keeps its value', async () => {
    const outputs = [
      output('whole', 'nonsensitive(var.token) # for the pipeline'),
      output('template', '"Bearer ${nonsensitive(var.token)}"'),
      output('interpolated', '"${nonsensitive(var.token)}!"'),
      output('encoded', 'jsonencode({ token = nonsensitive(var.token), tries = 3 })'),
      output('chosen', 'true ? nonsensitive(false ? "a" : var.token) : "b"'),
      output('spread', 'nonsensitive(\n    var.token\n  )'),
      output('field', 'nonsensitive(var.token) != "" ? local.plain : ""'),
      '\noutput "denied" {\n  value     = nonsensitive(var.token)\n  sensitive = false\n}\n',
    ];
    const locals = '\nlocals {\n  plain = nonsensitive(var.token)\n}\n';
    const { rules, source } = await fix(
      scratch({ 'main.tf': variable('token', `"${TOKEN}"`) + locals + outputs.join('') }),
    );
    expect(rules).toEqual(outputs.map(() => 'marked/exposed'));
    // Those of the local and of the condition stay.
    expect(source.match(/nonsensitive/g)).toHaveLength(2);
  });

  test('an output gets its mark back', async () => {
    const marked = '\noutput "token" {\n  value     = var.token\n  sensitive = true\n}\n';
    const cwd = scratch({ 'main.tf': variable('token', `"${TOKEN}"`) + marked });
    apply(cwd, { binary });
    writeFiles(cwd, { 'main.tf': variable('token', `"${TOKEN}"`, false) + output('token', 'var.token') });
    expect((await fix(cwd)).rules).toEqual(['marked/mark-dropped']);
  });

  test('an output that another stack reads as a module is left alone', async () => {
    const source = variable('token', `"${TOKEN}"`) + output('token', 'nonsensitive(var.token)');
    const caller = 'module "app" {\n  source = "../app"\n}\n' + output('token', 'module.app.token');
    const cwd = path.join(scratch({ 'app/main.tf': source, 'all/main.tf': caller, '.git/HEAD': '' }), 'app');
    plan(cwd, { binary });
    expect((await findings(cwd)).map(({ rule, edits }) => [rule, edits])).toEqual([['marked/exposed', undefined]]);
  });

  test.each([
    ['list(string)', '["a"]', 'THE_LIST', /for_each = .*?\)\)|count = .*?\)/g, 2],
    ['set(string)', '["a"]', 'THE_LIST', /for_each = .*?\)\)|count = .*?\)/g, 2],
    ['map(string)', '{ a = "b" }', 'THE_MAP', /for_each = .*?\)\)\)/g, 1],
  ])('the advice for a sensitive %s in for_each gives a plan', async (type, value, placeholder, advice, count) => {
    const source = (lines) =>
      `variable "given" {\n type = ${type}\n default = ${value}\n sensitive = true\n}\nresource "terraform_data" "a" {\n${lines}\n}\n`;
    const cwd = scratch({ 'main.tf': source('for_each = var.given') });
    const { stdout, stderr } = terraform(cwd, ['plan', '-no-color'], { binary, mayFail: true });
    writeFiles(cwd, { 'plan.log': stdout + stderr });
    const { findings: found } = JSON.parse((await tftether(['check', 'plan.log', '--format', 'json'], { cwd })).stdout);
    const help = found.map((finding) => finding.help).find((text) => text.includes(placeholder)) ?? '';
    const lines = help.match(advice) ?? [];
    expect(lines).toHaveLength(count);
    for (const line of lines) {
      const reading = line.startsWith('count') || count === 1 ? /as (\S+)\.$/.exec(help)[1] : 'each.key';
      writeFiles(cwd, {
        'main.tf': source(`${line}\ntriggers_replace = ${reading}`.replaceAll(placeholder, 'var.given')),
      });
      expect(plan(cwd, { binary }).resource_changes).toHaveLength(1);
    }
  });
});
