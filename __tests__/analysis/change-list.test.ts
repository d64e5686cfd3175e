import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { tftether } from '../support/cli.js';
import { copyFolder, FIXTURES, PROJECT, scratch } from '../support/paths.js';

async function run(folder, ...args) {
  const cwd = scratch();
  copyFolder(folder, cwd);
  return (await tftether(['check', ...args], { cwd })).stdout;
}

const EVERY_KIND = [path.join(FIXTURES, 'changes'), 'tfplan', '--plan-json', 'plan.json'];
let report;
beforeAll(async () => {
  report = JSON.parse(await run(...EVERY_KIND, '--format', 'json'));
});

test('lists every instance that the apply touches, and no other', () => {
  const change = (name, action, fields = {}) => {
    const address = name.includes('.') ? name : `terraform_data.${name}`;
    return { plan: 'tfplan', address, action, attributes: [], forcedBy: [], ...fields };
  };
  const attributes = ['input'];
  expect(report.changes).toEqual([
    change('random_id.forced', 'replace', { attributes: ['keepers'], forcedBy: ['keepers'] }),
    change('asked', 'replace', { trigger: '-replace' }),
    change('created', 'create'),
    change('follower', 'update', { attributes }),
    change('forgotten', 'forget'),
    change('gone', 'delete'),
    change('imported', 'import', { imported: true }),
    change('imported_edited', 'update', { attributes, imported: true }),
    change('keyed', 'update', { attributes }),
    change('marked', 'update', { attributes }),
    change('new_edited', 'update', { attributes, movedFrom: 'terraform_data.old_edited' }),
    change('new_name', 'move', { movedFrom: 'terraform_data.old_name' }),
    change('stuck', 'replace', { attributes: ['triggers_replace'], trigger: 'tainted' }),
    change('stuck', 'delete', { deposed: true }),
    change('tainted', 'replace', { trigger: 'tainted' }),
    change('triggered', 'replace', { trigger: 'replace_triggered_by' }),
  ]);
});

test('counts imports, moves, forgets and outputs', () => {
  const [{ changes, outputs }] = report.plans;
  expect(changes).toEqual({ add: 1, change: 5, replace: 5, destroy: 2, import: 2, move: 2, forget: 1, outputs: 1 });
  expect(outputs).toMatchObject([{ address: 'output.edited', action: 'update' }]);
});

test.each(['text', 'markdown', 'json'])('%s names the attribute, and no key or value in it', async (format) => {
  const output = await run(...EVERY_KIND, '--format', format);
  expect(output).toContain('keepers');
  expect(output).not.toContain('made-up');
});

test('marks the losses that hold data', async () => {
  const { changes } = JSON.parse(await run(path.join(PROJECT, 'examples/stacks/orders'), 'tfplan', '--format', 'json'));
  expect(changes.filter(({ holdsData }) => holdsData).map(({ address }) => address)).toEqual([
    'aws_dynamodb_table.orders',
  ]);
});

test('lists an action that the apply invokes under the change that triggers it', async () => {
  const folder = path.join(FIXTURES, 'cases/marked/secret-in-action-arguments');
  const output = await run(folder, 'tfplan', '--plan-json', 'plan.json');
  expect(output).toMatch(/\n {2}creates +terraform_data\.\w+\n {4}invokes action\.\w+\.\w+\n/);
  expect(output).toMatch(/0 to destroy, \d to invoke/);
});
