import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { tftether } from '../../support/cli.js';
import { scratch, writeFiles } from '../../support/paths.js';
import { apply, plan, terraform } from '../../support/terraform.js';

// Every use meets every change of shape. Terraform judges: the producer is applied, and the reader is planned.

const [A, B] = ['"a"', '"b"'];
const DB = '{ host = "h", port = 5432 }';
const NEW = 'terraform_data.replaced.id';

/** The output's value before and after. Undefined deletes it. */
const CHANGES = {
  'a string is deleted': [A, undefined],
  'a string becomes null': [A, 'null'],
  'a list is deleted': [`tolist([${A}])`, undefined],
  'an object is deleted': [DB, undefined],
  'a set becomes a tuple': [`toset([${A}, ${B}])`, `[${A}, ${B}]`],
  'a set becomes a tuple in another order': [`toset([${A}, ${B}])`, `[${B}, ${A}]`],
  'a set becomes a list': [`toset([${A}, ${B}])`, `tolist([${A}, ${B}])`],
  'an empty set becomes a tuple': ['toset([])', '[]'],
  'a list becomes a set': [`tolist([${A}, ${B}])`, `toset([${A}, ${B}])`],
  'a list becomes a set and loses its order': [`tolist([${B}, ${A}])`, `toset([${A}, ${B}])`],
  'a tuple becomes a list': [`[${A}, ${B}]`, `tolist([${A}, ${B}])`],
  'a list becomes a map': [`tolist([${A}, ${B}])`, `tomap({ a = ${A}, b = ${B} })`],
  'a map becomes a list': [`tomap({ a = ${A}, b = ${B} })`, `tolist([${A}, ${B}])`],
  'a map becomes an object': ['tomap({ host = "h", port = "1" })', '{ host = "h", port = "1" }'],
  'a list gets nested': [`[${A}, ${B}]`, `[[${A}, ${B}]]`],
  'a string becomes a list': [A, `[${A}]`],
  'a list becomes a string': [`[${A}]`, A],
  'a number becomes a string': ['1', '"1"'],
  'a bool becomes a string': ['true', '"true"'],
  'a key is lost': [DB, '{ host = "h" }'],
  'a key is renamed': [DB, '{ host = "h", number = 5432 }'],
  'a key becomes null': [DB, '{ host = "h", port = null }'],
  'a key changes its type': [DB, '{ host = "h", port = "5432" }'],
  'the items lose a key': [`[${DB}]`, '[{ host = "h" }]'],
};

/** Here the content changes too, which is no fault, so only failures are compared. */
const CHANGES_OF_CONTENT = {
  'a list shrinks': [`tolist([${A}, ${B}])`, `tolist([${A}])`],
  'a list grows': [`tolist([${A}])`, `tolist([${A}, ${A}])`],
  'a set of unknown ids becomes a tuple': [`toset([${NEW}])`, `[${NEW}]`],
  'an unknown list becomes a set': [`compact([${NEW}])`, `toset(compact([${NEW}]))`],
  'an unknown string becomes a list': [NEW, `[${NEW}]`],
  'an object with an unknown id loses a key': [`{ host = ${NEW}, port = 1 }`, `{ host = ${NEW} }`],
};

const EXPRESSIONS = [
  ...['X', '"${X}-x"', 'upper(X)', 'tostring(X)', 'X + 1', 'X ? 1 : 2', 'X == 1', 'X == "a"', 'X != null'],
  ...['try(X, "a")', 'try(X, "z")', 'can(X)', 'coalesce(X, "z")', 'true ? "z" : X', 'lookup(ALL, "NAME", "z")'],
  ...['X[0]', 'X[1]', 'element(X, 0)', 'slice(X, 0, 1)', 'concat(X, ["z"])', 'tolist(X)[0]', 'toset(X)', 'one(X)'],
  ...['length(X)', 'join(",", X)', 'contains(X, "a")', 'index(X, "a")', 'sort(X)', 'distinct(X)', 'compact(X)'],
  ...[
    'flatten([X])',
    'setunion(X, ["z"])',
    'reverse(X)',
    'X[*]',
    'jsonencode(X)',
    'format("%s", X)',
    'formatlist("%s", X)',
  ],
  ...[
    'X == toset([])',
    'X == []',
    'X == ["a", "b"]',
    'zipmap(X, ["y", "z"])',
    'coalescelist(X, ["z"])',
    'chunklist(X, 1)',
  ],
  ...[
    '[for v in X : v]',
    '[for k, v in X : k]',
    '{ for v in X : v => 1 }',
    '"%{for v in X}${v}%{endfor}"',
    'max(0, X...)',
  ],
  ...[
    'X.host',
    'X.port',
    'X["port"]',
    '"${X.host}:${X.port}"',
    'try(X.port, 5432)',
    'try(X.port, 1)',
    'lookup(X, "port", 1)',
  ],
  ...[
    'lookup(X, "port")',
    'merge({ port = 1 }, X).port',
    'keys(X)',
    'values(X)',
    'X[*].port',
    'X[0].host',
    '[for v in X : v.port]',
  ],
];
const TYPES = [
  ...['string', 'number', 'list(string)', 'set(string)', 'map(string)', 'object({ host = string })'],
  ...['object({ port = number })', 'object({ port = optional(number, 1) })', 'list(object({ port = number }))'],
];
const resource = (body) => `resource "terraform_data" "NAME" {\n${body}\n}`;
const USES = [
  ...EXPRESSIONS.map((expression) => resource(`input = ${expression}`)),
  ...TYPES.map((_, index) => `module "NAME" {\nsource = "../typed${index}"\nvalue = X\n}`),
  resource('for_each = X'),
  resource('for_each = toset(X)'),
  resource('for_each = X\ninput = each.value'),
  resource('count = X'),
  resource('count = length(X)\ninput = X[count.index]'),
  resource('count = 0\ninput = X[0]'),
  resource('input = try(X, "z")\nlifecycle {\nignore_changes = [input]\n}'),
  resource('lifecycle {\nprecondition {\ncondition = length(X) == 2\nerror_message = "Two."\n}\n}'),
  'locals {\nNAME = X[0]\n}',
  `locals {\nNAME = { kept = X }\n}\n${resource('input = local.NAME.kept.host')}`,
];
const STATE = 'data.terraform_remote_state.up.outputs';
const nameOf = (index) => `use${index}`;

function producer(value, generation) {
  const outputs = value === undefined ? [] : USES.map((_, index) => `output "${nameOf(index)}" {\nvalue = ${value}\n}`);
  return [
    `resource "terraform_data" "replaced" {\ntriggers_replace = ${generation}\n}`,
    'output "kept" {\nvalue = 1\n}',
    ...outputs,
  ].join('\n');
}

/** Takes away the uses that fail until the plan succeeds. Gives their names, and those of the uses that change. */
function planReader(cwd) {
  const failing = new Set();
  for (;;) {
    const { stdout, status } = terraform(cwd, ['plan', '-json'], { mayFail: true });
    const messages = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const useIn = (text) => /use\d+/.exec(JSON.stringify(text))[0];
    const changing = messages
      .filter(({ type }) => type === 'planned_change')
      .map(({ change }) => useIn(change.resource.addr));
    if (status === 0) return { failing, changing: new Set(changing) };
    for (const { diagnostic } of messages.filter(({ diagnostic }) => diagnostic?.severity === 'error')) {
      failing.add(useIn(diagnostic.range));
      fs.rmSync(path.join(cwd, `${useIn(diagnostic.range)}.tf`), { force: true });
    }
  }
}

async function disagreements([before, after], kinds) {
  const written = (use, name) =>
    use.replaceAll('NAME', name).replace(/\bX\b/g, `${STATE}.${name}`).replace('ALL', STATE);
  const typed = (type) => `variable "value" {\ntype = ${type}\n}\n${resource('input = var.value')}`;
  const cwd = scratch({
    'up/main.tf': producer(before, 1),
    'down/main.tf':
      'data "terraform_remote_state" "up" {\nbackend = "local"\nconfig = { path = "../up/terraform.tfstate" }\n}',
    ...Object.fromEntries(USES.map((use, index) => [`down/${nameOf(index)}.tf`, written(use, nameOf(index))])),
    ...Object.fromEntries(TYPES.map((type, index) => [`typed${index}/main.tf`, typed(type)])),
  });
  const [up, down] = [path.join(cwd, 'up'), path.join(cwd, 'down')];
  apply(up);
  terraform(down, ['init']);
  const neverWorked = planReader(down).failing;
  terraform(down, ['apply', '-auto-approve']);

  writeFiles(up, { 'main.tf': producer(after, 2) });
  plan(up);
  const { stdout } = await tftether(['check', 'up/tfplan', '--plan-json', 'up/plan.json', '--format', 'json'], { cwd });
  const found = JSON.parse(stdout).findings.filter(({ rule }) => rule === 'output/reader-broken');
  terraform(up, ['apply', 'tfplan']);
  const { failing, changing } = planReader(down);

  expect(USES.length - neverWorked.size).toBeGreaterThan(10);
  return USES.flatMap((use, index) => {
    const name = nameOf(index);
    const finding = found.find(({ address }) => address === `output.${name}`);
    const ours = { error: 'fails', warning: 'changes' }[finding?.severity] ?? 'stays';
    const theirs = failing.has(name) ? 'fails' : changing.has(name) ? 'changes' : 'stays';
    const isMisplaced = finding && finding.file !== `down/${name}.tf`;
    const agrees = ours === theirs || (!kinds.includes(theirs) && ours !== 'fails');
    return neverWorked.has(name) || (agrees && !isMisplaced)
      ? []
      : `${use.replaceAll('\n', ' ')}: ${theirs}, not ${ours}`;
  });
}

describe("the verdict on each use is Terraform's when", () => {
  test.each(Object.entries(CHANGES))('%s', async (_, change) => {
    expect(await disagreements(change, ['fails', 'changes', 'stays'])).toEqual([]);
  });

  test.each(Object.entries(CHANGES_OF_CONTENT))('%s', async (_, change) => {
    expect(await disagreements(change, ['fails', 'stays'])).toEqual([]);
  });
});
