import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { BASE, HEAD, MERGE, pullRequestEvent, runAction } from '../support/action.js';
import { commitAll, git, testWithGit } from '../support/git.js';
import { startGitHub } from '../support/github/server.js';
import { annotatedIn, faultsIn, MANY_FAULTS, manyFaults } from '../support/many-faults.js';
import { copyCase, PROJECT, scratch } from '../support/paths.js';

const inputs = { plan: 'tfplan', 'plan-json': 'plan.json' };
const workspace = () => copyCase('marked/nonsensitive-url-output');

test.each([
  ['pull_request', MERGE, pullRequestEvent(), 'tftether report'],
  ['pull_request_target', BASE, pullRequestEvent(), 'tftether report'],
  ['merge_group', BASE, { merge_group: { head_sha: HEAD } }, 'tftether report'],
  ['push', HEAD, { before: BASE }, 'tftether report'],
  ['workflow_run', BASE, { workflow_run: { event: 'push', head_sha: HEAD, pull_requests: [] } }, 'tftether report'],
  ['workflow_dispatch', HEAD, {}, 'tftether audit'],
  ['schedule', HEAD, {}, 'tftether audit'],
])('%s reports on the right commit', async (event, sha, payload, name) => {
  const { github } = await runAction(workspace(), { inputs, event, sha, payload });
  expect(github.checkRuns).toMatchObject([{ head_sha: HEAD, name, annotations: [{ path: 'main.tf' }] }]);
});

testWithGit('an audit reports on the commit that is checked out', async () => {
  const folder = workspace();
  git(folder, 'init');
  const commit = commitAll(folder);
  const env = { PATH: process.env.PATH };
  const { checkRun } = await runAction(folder, { inputs, event: 'workflow_dispatch', sha: BASE, env });
  expect(checkRun.head_sha).toBe(commit);
});

test("GitHub Enterprise Server is reached, and linked to, through the runner's URLs", async () => {
  const github = await startGitHub({ enterprise: true });
  const { checkRun } = await runAction(workspace(), { inputs: { ...inputs, 'check-name': 'Plans' }, github });
  expect(checkRun.name).toBe('Plans');
  expect(checkRun.output.summary).toContain(`(${github.serverUrl}/acme/infrastructure/blob/${HEAD}/main.tf#L`);
  expect(github.requests.filter(({ url }) => !url.pathname.startsWith('/api/v3/repos/'))).toEqual([]);
});

test('an audit lists what was changed outside Terraform', async () => {
  const folder = copyCase('binding/lambda-env-drift-ignored');
  const { summary } = await runAction(folder, { inputs, event: 'schedule' });
  expect(summary).toMatch(/changed outside Terraform\n[^]*\| `aws_lambda_function\.\w+` \| .*`environment/);
  expect((await runAction(folder, { inputs })).summary).not.toContain('changed outside Terraform');
});

test("the fork's report, as its example workflow has it, comments with the fingerprints of the fork's own run", async () => {
  const { jobs } = parse(fs.readFileSync(path.join(PROJECT, 'examples/workflows/fork-report.yml'), 'utf8'));
  const temp = scratch({ 'untrusted/tfplan': fs.readFileSync(path.join(MANY_FAULTS, 'tfplan')) });
  const given = jobs.report.steps.at(-1).with;
  const pull_requests = [pullRequestEvent().pull_request];
  const { report, github, checkRun } = await runAction(scratch({ '.tftether.yml': '{}' }), {
    inputs: { ...given, plan: given.plan.replace('${{ runner.temp }}', temp) },
    event: 'workflow_run',
    sha: BASE,
    payload: { workflow_run: { event: 'pull_request', head_sha: HEAD, pull_requests } },
  });
  const fingerprints = ({ findings }) => findings.map(({ fingerprint }) => fingerprint);
  expect(fingerprints(report)).toEqual(fingerprints((await runAction(manyFaults())).report));
  expect([github.comments.length, annotatedIn(checkRun)]).toEqual([1, faultsIn()]);
});
