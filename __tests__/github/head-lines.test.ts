import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { matchLines } from '../../src/github/head-lines.js';
import { HEAD, MERGE, pullRequestEvent, runAction } from '../support/action.js';
import { commitAll, git, testWithGit } from '../support/git.js';
import { READ_ONLY, startGitHub } from '../support/github/server.js';
import { annotatedIn, faultsIn, MANY_FAULTS, manyFaults } from '../support/many-faults.js';
import { scratch, writeFiles } from '../support/paths.js';

const MODULE = 'modules/jobs/main.tf';
const env = { PATH: process.env.PATH };
const merged = Object.fromEntries(
  ['outputs.tf', MODULE].map((file) => [file, fs.readFileSync(path.join(MANY_FAULTS, file), 'utf8')]),
);
const without = (text, pattern) => text.replace(new RegExp(`output "leak_(${pattern})" [^}]*}\n\n`, 'g'), '');

// The base has gained three outputs since the pull request, which adds a fourth, branched off.
const BASE_ONLY = '1|2|40';
const onHead = { ...merged, 'outputs.tf': without(merged['outputs.tf'], BASE_ONLY) };

function mergedRepository() {
  const folder = manyFaults();
  const commit = (outputs) => {
    writeFiles(folder, { 'outputs.tf': outputs });
    return commitAll(folder);
  };
  git(folder, 'init');
  const fork = commit(without(onHead['outputs.tf'], '70'));
  const head = commit(onHead['outputs.tf']);
  git(folder, 'checkout', '-b', 'merge', fork);
  const base = commit(without(merged['outputs.tf'], '70'));
  git(folder, 'merge', '--no-edit', head);
  return { folder, head, sha: git(folder, 'rev-parse', 'HEAD'), payload: pullRequestEvent({ head, base }) };
}

const downloads = (github) => github.requests.filter((request) => /^\/(contents|git)/.test(request.path));

testWithGit("with the whole history, annotations are on the head's lines without a download", async () => {
  const { folder, head, sha, payload } = mergedRepository();
  const { checkRun, github, outputs, report } = await runAction(folder, { sha, payload, env });
  expect(checkRun.head_sha).toBe(head);
  expect(annotatedIn(checkRun)).toEqual(faultsIn(onHead));
  expect([checkRun.annotations.length, outputs.errors, downloads(github)]).toEqual([117, '120', []]);
  expect(report.findings.find(({ address }) => address === 'output.leak_3').line).toBe(10);
});

testWithGit("in a shallow checkout, the head's files come from GitHub", async () => {
  const { folder, head, sha, payload } = mergedRepository();
  const shallow = scratch();
  git(shallow, 'clone', '--depth=1', `file://${folder}`, '.');
  const github = await startGitHub({ origin: folder, pullRequests: [payload.pull_request] });
  const { checkRun, summary } = await runAction(shallow, { sha, payload, env, github, inputs: { base: 'none' } });
  expect(annotatedIn(checkRun)).toEqual(faultsIn(onHead));
  expect(downloads(github).map(({ path }) => path.split('/')[2])).toEqual(['trees', 'blobs']);
  expect(summary).toContain(
    `**\`output.leak_3\`** at [\`outputs.tf:2\`](${github.serverUrl}/${github.repository}/blob/${head}/outputs.tf#L2)`,
  );
  expect(summary).toMatch(/\*\*`output.leak_1`\*\*[^\n]* at `outputs.tf` {2}\n/);
  expect(summary).toContain('as this commit has no line to point at: 3 findings');
});

test('a file that only the base has gets no annotation, and its findings still gate', async () => {
  const github = await startGitHub({ commits: { [HEAD]: { [MODULE]: merged[MODULE] } } });
  const { checkRun, outputs } = await runAction(manyFaults(), { sha: MERGE, github });
  expect(annotatedIn(checkRun)).toEqual(faultsIn({ 'outputs.tf': '' }));
  expect(outputs.errors).toBe('120');
});

test("annotations through the log are on the head's lines too", async () => {
  const shifted = { ...merged, [MODULE]: `# One\n# Two\n${merged[MODULE]}` };
  const github = await startGitHub({ permissions: READ_ONLY, commits: { [HEAD]: shifted } });
  const { commands } = await runAction(manyFaults(), { sha: MERGE, github });
  expect(commands.find(({ title }) => title?.endsWith('leak_101'))).toMatchObject({ file: MODULE, line: '8' });
});

test.each([
  ['may not be read', { permissions: { checks: 'write' } }],
  ['is not found', {}],
])("when the head %s, the checkout's lines are used and the summary says so", async (_, state) => {
  const { checkRun, summary } = await runAction(manyFaults(), { sha: MERGE, github: await startGitHub(state) });
  expect(annotatedIn(checkRun)).toEqual(faultsIn());
  expect(summary).toContain('3 files could not be compared with the head commit');
});

test('lines match whatever their line ends and alignment, and an edited one has no match', () => {
  const lines = matchLines('a {\n  longer = 1\n  b      = 2\n  c      = 4\n}', 'a {\r\n  b = 2\r\n  c = 3\r\n}');
  expect(Object.fromEntries(lines)).toEqual({ 1: 1, 3: 2, 5: 4 });
});
