import { expect, test } from '@jest/globals';
import { BASE, HEAD, runAction } from '../support/action.js';
import { startGitHub } from '../support/github/server.js';
import { copyCase, writeFiles } from '../support/paths.js';

const FILE = '.tftether.yml';
const STRICT = 'inline-ignores: false\n';
const LOOSE = 'inline-ignores: true\n';
const SAYS_SO = 'This pull request changes the configuration file';
const others = (count) => Array.from({ length: count }, (_, index) => ({ filename: `${index}.tf` }));
const noFileList = { checks: 'write', contents: 'read' };
const commits = (base, head) => ({ [BASE]: base ? { [FILE]: base } : {}, [HEAD]: head ? { [FILE]: head } : {} });

async function summaryOf(files, state, inputs = {}) {
  const workspace = copyCase('reference/for-each-one-log-per-vpc');
  writeFiles(workspace, files);
  const given = { plan: 'tfplan', 'plan-json': 'plan.json', ...inputs };
  const { status, summary, checkRun } = await runAction(workspace, { inputs: given, github: await startGitHub(state) });
  expect([status, checkRun.output.summary]).toEqual([0, summary]);
  return summary;
}

test.each([
  ['edits it, on a later page', { [FILE]: LOOSE }, { changedFiles: [...others(250), { filename: FILE }] }],
  ['deletes it', {}, { changedFiles: [{ filename: FILE, status: 'removed' }] }],
  ['renames it', {}, { changedFiles: [{ filename: 'old.yml', previous_filename: FILE }] }],
  [
    'edits it among too many files to list',
    { [FILE]: LOOSE },
    { changedFiles: others(3001), commits: commits(STRICT, LOOSE) },
  ],
  [
    'edits it, and files may not be listed',
    { [FILE]: LOOSE },
    { permissions: noFileList, commits: commits(STRICT, LOOSE) },
  ],
  ['deletes it, and files may not be listed', {}, { permissions: noFileList, commits: commits(STRICT, undefined) }],
])('the summary says when the pull request %s', async (_, files, state) => {
  expect(await summaryOf(files, state)).toContain(`${SAYS_SO} \`${FILE}\``);
});

test('a file named in config is watched too', async () => {
  const state = { changedFiles: [{ filename: 'policy/gate.yml' }] };
  const summary = await summaryOf({ 'policy/gate.yml': LOOSE }, state, { config: './policy/gate.yml' });
  expect(summary).toContain(`${SAYS_SO} \`policy/gate.yml\``);
});

test.each([
  ['changes other files', { [FILE]: STRICT }, { changedFiles: [{ filename: `sub/${FILE}` }] }, {}],
  ['is only behind the base', { [FILE]: STRICT }, { permissions: noFileList, commits: commits(STRICT, LOOSE) }, {}],
  [
    'is checked against another checkout',
    { '.policy/a.yml': STRICT },
    { permissions: noFileList, commits: commits() },
    { config: '.policy/a.yml' },
  ],
])('the summary is quiet when the pull request %s', async (_, files, state, inputs) => {
  expect(await summaryOf(files, state, inputs)).not.toContain('configuration');
});

test('the summary says when there is no telling', async () => {
  expect(await summaryOf({ [FILE]: LOOSE }, { permissions: { checks: 'write' } })).toContain('It is not known whether');
});
