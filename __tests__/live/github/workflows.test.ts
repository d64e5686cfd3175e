import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { act, actIn, EXAMPLES } from '../../support/act.js';
import { MANIFEST, pullRequestEvent } from '../../support/action.js';
import { pullRequestOn } from '../../support/github/pull-request.js';
import { withSuggestions } from '../../support/github/suggestions.js';
import { scratch } from '../../support/paths.js';
import { apply, terraform } from '../../support/terraform.js';

const SECRET = 'made-up-token-medlar';
const CLEAN = 'resource "terraform_data" "a" {}\n';
const FAULTY = `variable "token" {
  sensitive = true
  default   = "${SECRET}"
}

output "token" {
  value = nonsensitive(var.token)
}
`;
const FAILING = 'locals {\n  sizes = { small = 1 }\n}\n\noutput "size" {\n  value = local.sizes["large"]\n}\n';

const pullRequest = (head) => pullRequestEvent({ head });
const mergeGroup = (commit) => ({ merge_group: { head_sha: commit } });
const stacks = (data) => ({
  'stacks/network/main.tf': CLEAN,
  'stacks/data/main.tf': data,
  'stacks/edge/main.tf': CLEAN,
});
const verdicts = ({ checkRuns }) => checkRuns.map(({ name, conclusion }) => `${name}: ${conclusion}`).sort();

test.each(fs.readdirSync(EXAMPLES))('%s passes actionlint, and gives the action only inputs that it has', (example) => {
  const { status, stdout } = spawnSync('actionlint', [example], { cwd: EXAMPLES, encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, '']);

  const { jobs } = parse(fs.readFileSync(`${EXAMPLES}/${example}`, 'utf8'));
  const steps = Object.values(jobs).flatMap((job) => job.steps.filter((step) => step.uses === 'your-org/tftether@v1'));
  expect(steps).toHaveLength(1);
  expect(Object.keys(MANIFEST.inputs)).toEqual(expect.arrayContaining(Object.keys(steps[0].with ?? {})));
});

test('the pull request check fails, annotates and comments', async () => {
  const { jobs, github, commit, log } = await act(
    'pull-request.yml',
    'pull_request',
    { 'main.tf': FAULTY },
    pullRequest,
  );
  expect(jobs).toEqual(['plan failure']);
  expect(github.checkRuns).toMatchObject([
    { head_sha: commit, conclusion: 'failure', annotations: [{ path: 'main.tf', start_line: 7 }] },
  ]);
  expect(github.comments).toHaveLength(1);
  // Terraform prints the leak, in the step before. From the action's step on, the secret is nowhere.
  expect(log.slice(log.indexOf('Run Main ./.action'))).not.toContain(SECRET);
});

test('a depth-1 checkout gets its causes through the API, and a suggestion that Terraform takes', async () => {
  const main = (name) => `variable "zone" {}

resource "terraform_data" "disk" {
  triggers_replace = var.zone
}

resource "terraform_data" "${name}" {
  input = "one of a kind"
}
`;
  const base = { 'main.tf': main('old'), 'terraform.tfvars': '# Ours\nzone = "a"\n' };
  const applied = scratch(base);
  apply(applied);
  const state = { 'terraform.tfstate': fs.readFileSync(`${applied}/terraform.tfstate`) };
  const head = { ...state, 'main.tf': main('new'), 'terraform.tfvars': '# Ours\nzone = "b"\n' };
  const pull = pullRequestOn({ base: { ...base, ...state }, head });

  const { github, log } = await actIn(
    pull.checkOut(),
    'pull-request.yml',
    'pull_request',
    pull.payload,
    await pull.serve(),
  );
  const [run] = github.checkRuns;
  expect([run?.head_sha ?? log, run.output.title]).toEqual([
    pull.head,
    expect.stringContaining('replaces 1, destroys 1'),
  ]);
  expect(run.annotations).toContainEqual(
    expect.objectContaining({ path: 'terraform.tfvars', start_line: 2, title: 'This line replaces 1' }),
  );
  expect(github.requests.map(({ path }) => path)).toContain(`/git/trees/${pull.tip}`);

  const fixed = scratch(withSuggestions(head, github.reviewComments));
  terraform(fixed, ['init', '-input=false']);
  terraform(fixed, ['fmt', '-check']);
  expect(terraform(fixed, ['plan', '-no-color']).stdout).toContain(
    'terraform_data.old has moved to terraform_data.new',
  );
});

test('the required gate fails when one stack does', async () => {
  const { jobs, github } = await act('required-gate.yml', 'pull_request', stacks(FAULTY), pullRequest);
  expect(jobs).toContain('gate failure');
  expect(verdicts(github)).toEqual([
    'tftether report stacks/data: failure',
    'tftether report stacks/edge: success',
    'tftether report stacks/network: success',
  ]);
});

test('the required gate passes in the merge queue when every stack does', async () => {
  const { status, jobs, github, commit } = await act('required-gate.yml', 'merge_group', stacks(CLEAN), mergeGroup);
  expect([status, jobs]).toEqual([0, ['gate success', 'plan success', 'plan success', 'plan success']]);
  expect(github.checkRuns.map((run) => run.head_sha)).toEqual([commit, commit, commit]);
});

test.each([
  ['workflow_dispatch', FAULTY, 'failure'],
  ['schedule', CLEAN, 'success'],
])('the audit runs on %s under its own name', async (event, source, conclusion) => {
  const { jobs, github } = await act('audit.yml', event, { 'main.tf': source });
  expect([jobs, verdicts(github)]).toEqual([[`audit ${conclusion}`], [`tftether audit: ${conclusion}`]]);
});

test('the monorepo gets one check run with a row for each stack', async () => {
  const { github } = await act('monorepo.yml', 'pull_request', stacks(FAULTY), pullRequest);
  expect(verdicts(github)).toEqual(['tftether report: failure']);
  expect(github.checkRuns[0].output.summary.match(/^\| `stacks\//gm)).toHaveLength(3);
});

test('a failed plan is annotated on the line that caused it', async () => {
  const { jobs, github } = await act('failed-plan.yml', 'pull_request', { 'main.tf': FAILING }, pullRequest);
  expect(jobs).toEqual(['plan failure']);
  expect(github.checkRuns).toMatchObject([
    { annotations: [{ path: 'main.tf', start_line: 6, title: expect.stringContaining('plan/failed') }] },
  ]);
});
