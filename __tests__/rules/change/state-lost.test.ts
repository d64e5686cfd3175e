import { expect } from '@jest/globals';
import { testWithGit } from '../../support/git.js';
import { pullRequestFindings } from '../../support/pull-requests.js';

const QUEUE = 'resource "aws_sqs_queue" "jobs" {\n  name = "jobs"\n}\n';
const VALUES = { name: 'jobs' };
const CREATED = [{ address: 'aws_sqs_queue.jobs', after: VALUES }];
const KEPT = [{ address: 'aws_sqs_queue.jobs', before: VALUES, after: VALUES }];

function backend(type, settings) {
  const lines = Object.entries(settings).map(([name, value]) => `    ${name} = "${value}"\n`);
  return `terraform {\n  backend "${type}" {\n${lines.join('')}  }\n}\n`;
}
const s3 = (key, more) => backend('s3', { bucket: 'states', key, ...more });

async function verdicts(base, head, plans) {
  const findings = (await pullRequestFindings(base, head, plans)).filter(({ rule }) => rule === 'change/state-lost');
  return findings.map(({ severity, message }) => `${severity}: ${message}`);
}

const edited = (from, to, plan = CREATED) =>
  verdicts({ 'app/main.tf': QUEUE, 'app/backend.tf': from }, { 'app/backend.tf': to }, { app: plan });

for (const [name, from, to, words] of [
  [
    'a prefix',
    backend('gcs', { bucket: 'b', prefix: 'one' }),
    backend('gcs', { bucket: 'b', prefix: 'two' }),
    /^error: .*gcs backend's prefix/,
  ],
  ['the type', s3('a'), backend('gcs', { bucket: 'b' }), /^error: .*from s3 to gcs/],
  ['a removed backend', s3('a'), '', /^error: .*removes the s3 backend/],
  ['a first backend', '', s3('a'), /^warning: .*adds the s3 backend/],
  ['a partial backend', backend('s3', { key: 'a' }), backend('s3', { key: 'b' }), /^warning: .*key/],
]) {
  testWithGit(`${name} is reported unless the state came along`, async () => {
    expect(await edited(from, to)).toEqual([expect.stringMatching(words)]);
    expect(await edited(from, to, KEPT)).toEqual([]);
  });
}

testWithGit('it names no setting’s value', async () => {
  expect((await edited(s3('payroll'), s3('salaries'))).join()).not.toMatch(/payroll|salaries/);
});

for (const [name, from, to, plan] of [
  ['a default that is spelled out', backend('local', {}), backend('local', { path: 'terraform.tfstate' })],
  ['a setting for other workspaces', s3('a'), s3('a', { workspace_key_prefix: 'envs' })],
  ['a setting that names no state', backend('s3', { region: 'a' }), backend('s3', { region: 'b' })],
  ['an import', s3('a'), s3('b'), [{ ...KEPT[0], importing: { id: 'jobs' } }]],
]) {
  testWithGit(`${name} loses no state`, async () => {
    expect(await edited(from, to, plan)).toEqual([]);
  });
}

const OTHER = { 'other/main.tf': QUEUE, 'other/backend.tf': s3('other') };
const OLD = { ...OTHER, 'old/main.tf': QUEUE.replace('{\n', '{\n  # old\n'), 'old/backend.tf': s3('old') };
const GONE = { 'old/main.tf': null, 'old/backend.tf': null };

testWithGit('a deleted stack is a warning, unless something takes over or it had nothing', async () => {
  const deleting = (head, base) => verdicts({ ...OLD, ...base }, { ...GONE, ...head }, { other: KEPT });
  expect(await deleting({})).toEqual([expect.stringMatching(/^warning: .*deletes the stack old/)]);
  expect(await deleting({ 'new/main.tf': QUEUE, 'new/backend.tf': s3('old') })).toEqual([]);
  expect(await deleting({ 'other/import.tf': 'import {\n  id = "a"\n  to = aws_sqs_queue.jobs\n}\n' })).toEqual([]);
  expect(await deleting({}, { 'old/main.tf': '# All destroyed.\n' })).toEqual([]);
  expect(await deleting({}, { 'old/backend.tf': '# An example.\n' })).toEqual([]);
});

testWithGit('a stack that moves to another folder and key is judged by its plan', async () => {
  const head = { ...GONE, 'apps/new/main.tf': OLD['old/main.tf'], 'apps/new/backend.tf': s3('new') };
  expect(await verdicts(OLD, head, { 'apps/new': CREATED })).toEqual([
    expect.stringMatching(/^error: .*moves the stack from old, and with it the key/),
  ]);
  expect(await verdicts(OLD, head, { 'apps/new': KEPT })).toEqual([]);
});

testWithGit('a Terragrunt unit whose key follows its folder', async () => {
  const root = `remote_state {
  backend = "s3"
  config = {
    bucket = "states"
    key    = "\${path_relative_to_include()}/terraform.tfstate"
  }
}
`;
  const unit = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n';
  const base = { 'root.hcl': root, 'jobs/terragrunt.hcl': unit, 'jobs/main.tf': QUEUE };
  const moved = {
    'jobs/terragrunt.hcl': null,
    'jobs/main.tf': null,
    'prod/jobs/terragrunt.hcl': unit,
    'prod/jobs/main.tf': QUEUE,
  };
  expect(await verdicts(base, moved, { 'prod/jobs': CREATED })).toEqual([expect.stringMatching(/^error: .*key/)]);
  expect(await verdicts(base, { 'root.hcl': root.replace('"states"', '"new"') }, { jobs: CREATED })).toEqual([
    expect.stringMatching(/^error: .*bucket in root.hcl/),
  ]);
});
