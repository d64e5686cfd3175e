import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { tftether } from '../../support/cli.js';
import { planOf } from '../../support/member-plans.js';
import { scratch } from '../../support/paths.js';

/** The block after `tftether fix`, for a body and a value in the state, as the refresh found it, and in the plan. */
async function fixed(type, body, [state, before, after = state], { files, ...change } = {}) {
  const resource = { address: `${type}.a`, state, before, after, ...change };
  const header = `resource "${type}" "a" {\n`;
  const plan = JSON.stringify(planOf([resource]));
  const cwd = scratch({ '.git/HEAD': '', 'app/main.tf': `${header}${body}}\n`, 'app/plan.json': plan, ...files });
  const { stdout } = await tftether(['check', 'app/plan.json', '--format', 'json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ plans: [{ source: 'working-directory' }], findings: [{}] });
  await tftether(['fix', 'app/plan.json'], { cwd });
  return fs.readFileSync(path.join(cwd, 'app/main.tf'), 'utf8').slice(header.length, -2);
}
const at = (name, ...values) => values.map((value) => ({ [name]: value }));
const ignoring = (entry) => `\n  lifecycle {\n    ignore_changes = [${entry}]\n  }\n`;
const USERS = at('users', ['ana'], ['ana', 'b"${en}']);
const SIZE = '  size = 2\n';

test.each([
  ['  users = ["ana"]\n', '  users = ["ana", "b\\"$${en}"]\n'],
  ['  users = [\n    "ana" # lead\n  ]\n', '  users = [\n    "ana", # lead\n    "b\\"$${en}",\n  ]\n'],
  ['  users = toset(["ana"])\n', '  users = setunion(toset(["ana"]), ["b\\"$${en}"])\n'],
])('a string joins %j', async (body, wanted) => {
  expect(await fixed('aws_iam_group_membership', body, USERS)).toBe(wanted);
});

test('a marked member is not written', async () => {
  const body = '  users = ["ana"]\n';
  expect(await fixed('aws_iam_group_membership', body, USERS, { before_sensitive: { users: true } })).toBe(body);
});

test('a block is declared inside the blocks around it', async () => {
  const networks = (...values) => ({
    settings: [{ ip_configuration: [{ authorized_networks: values.map((value) => ({ value, name: 'home' })) }] }],
  });
  const body = '  settings {\n    ip_configuration {\n    }\n  }\n';
  expect(await fixed('google_sql_database_instance', body, [networks(), networks('203.0.113.7/32')])).toBe(
    '  settings {\n    ip_configuration {\n      authorized_networks {\n        value = "203.0.113.7/32"\n      }\n    }\n  }\n',
  );
});

test('a Worker keeps a kind of binding', async () => {
  const script = (...bindings) => ({ script_name: 'edge', bindings });
  const sides = [script(), script({ name: 'MODE', type: 'plain_text', text: 'pretend' })];
  expect(await fixed('cloudflare_workers_script', '  script_name = "edge"\n  bindings    = []\n', sides)).toBe(
    '  script_name   = "edge"\n  bindings      = []\n  keep_bindings = ["plain_text"]\n',
  );
});

test.each([
  ['aws_eks_node_group', 'scaling_config', 'scaling_config[0].size'],
  ['acme_pool', 'scaling_config', 'scaling_config'],
])('in %s, a field of %s is ignored as %s', async (type, name, entry) => {
  const body = `  ${name} {\n    size = 2\n  }\n`;
  expect(await fixed(type, body, at(name, [{ size: 2 }], [{ size: 5 }]))).toBe(body + ignoring(entry));
});

test('a block that the configuration lacks is ignored whole, since Terraform cannot step into it', async () => {
  const sides = at('environment', [], [{ variables: { A: 'x' } }]).map((side) => ({ ...side, size: 2 }));
  expect(await fixed('aws_lambda_function', SIZE, sides, { written: ['size'] })).toBe(SIZE + ignoring('environment'));
});

test('a lifecycle block that is there gets the entry', async () => {
  const body = `${SIZE}\n  lifecycle {\n    prevent_destroy = true\n  }\n`;
  expect(await fixed('acme_pool', body, at('size', 2, 5))).toBe(
    body.replace('true\n', 'true\n    ignore_changes  = [size]\n'),
  );
});

test('nothing is ignored that would swallow the pull request’s own edit', async () => {
  const body = '  scaling {\n    size = 2\n    most = 9\n  }\n';
  const sides = at('scaling', [{ size: 2, most: 5 }], [{ size: 4, most: 5 }], [{ size: 2, most: 9 }]);
  expect(await fixed('acme_pool', body, sides)).toBe(body);
});

test('nor on an object that is replaced anyway, unless the drift is what replaces it', async () => {
  const replacedBy = (name) => ({ actions: ['delete', 'create'], replace_paths: [[name]] });
  expect(await fixed('acme_pool', SIZE, at('size', 2, 5), replacedBy('zone'))).toBe(SIZE);
  expect(await fixed('acme_pool', SIZE, at('size', 2, 5), replacedBy('size'))).toBe(SIZE + ignoring('size'));
});

test('nor in a file that another stack uses', async () => {
  const files = { 'other/main.tf': 'module "app" {\n  source = "../app"\n}\n' };
  expect(await fixed('acme_pool', SIZE, at('size', 2, 5), { files })).toBe(SIZE);
});
