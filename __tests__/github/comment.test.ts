import { describe, expect, test } from '@jest/globals';
import { BASE, HEAD, runAction } from '../support/action.js';
import { READ_ONLY, startGitHub } from '../support/github/server.js';
import { copyCase } from '../support/paths.js';

const FAULTY = 'marked/nonsensitive-url-output';
const CLEAN = 'reference/for-each-one-log-per-vpc';

function run(name, github, { inputs, ...options } = {}) {
  const given = { plan: 'tfplan', 'plan-json': 'plan.json', comment: true, ...inputs };
  return runAction(copyCase(name), { inputs: given, github, ...options });
}

const chatter = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: index + 1, issue: 7, user: { login: 'someone' }, body: 'Fine.' }));

test('one comment for each check name is edited in place, however many come before it', async () => {
  const github = await startGitHub({ comments: chatter(230) });
  await run(FAULTY, github);
  await run(FAULTY, github, { inputs: { 'check-name': 'other --> name' } });
  await run(CLEAN, github);
  expect(github.comments.slice(230).map(({ body }) => body.split('\n')[1])).toEqual([
    '## ✅ Passed: no findings',
    '## ❌ Failed: 1 error',
  ]);
});

test.each([
  ['with a check run', {}],
  [
    'as an App without access to checks',
    { app: 'our-app', enterprise: true, permissions: { 'pull-requests': 'write' } },
  ],
])("leaves others' copies of its comment alone, %s", async (_, state) => {
  const github = await startGitHub(state);
  await run(FAULTY, github);
  const [{ body }] = github.comments;
  github.comments = [
    { id: 1, issue: 7, user: { login: 'someone', type: 'User' }, body },
    { id: 2, issue: 7, user: { login: 'another-app[bot]', type: 'Bot' }, body },
  ];
  await run(FAULTY, github);
  await run(CLEAN, github);
  expect(github.comments.map((comment) => comment.body.includes('Passed'))).toEqual([false, false, true]);
});

test('a lost answer adds no second comment', async () => {
  const github = await startGitHub();
  github.spoil(/^POST \/issues/, { drop: true, applied: true });
  await run(FAULTY, github);
  expect(github.comments).toHaveLength(1);
});

test('a missing permission is named, and only warns', async () => {
  const { status, commands, checkRun } = await run(
    CLEAN,
    await startGitHub({ permissions: { ...READ_ONLY, checks: 'write' } }),
  );
  expect([status, checkRun.conclusion]).toEqual([0, 'success']);
  expect(commands).toEqual([{ name: 'warning', message: expect.stringContaining('pull-requests: write') }]);
});

test("any other refusal is told in GitHub's words", async () => {
  const github = await startGitHub();
  const body = { message: 'Unable to create comment because issue is locked.' };
  github.spoil(/^POST \/issues/, { status: 403, body });
  const { commands } = await run(CLEAN, github);
  expect(commands).toEqual([{ name: 'warning', message: expect.stringMatching(/written: GitHub .* is locked/) }]);
});

test('a run that cannot evaluate replaces an earlier pass', async () => {
  const github = await startGitHub();
  await run(CLEAN, github);
  await run(CLEAN, github, { inputs: { 'fail-on': 'eror' } });
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('Failed: could not evaluate') }]);
});

test.each([
  ['by default', { inputs: { comment: undefined } }],
  ['on a push', { event: 'push' }],
])('there is no comment %s', async (_, options) => {
  const { github, commands } = await run(CLEAN, undefined, options);
  expect([github.comments, commands]).toEqual([[], []]);
});

test("a workflow_run finds a fork's pull request by its head commit", async () => {
  const pull = (number, sha) => ({ number, head: { label: 'stranger:patch', sha }, base: { sha: BASE } });
  const github = await startGitHub({ pullRequests: [pull(8, BASE), pull(9, HEAD)] });
  const head = { head_sha: HEAD, head_branch: 'patch', head_repository: { owner: { login: 'stranger' } } };
  const payload = { workflow_run: { event: 'pull_request', pull_requests: [], ...head } };
  await run(FAULTY, github, { event: 'workflow_run', sha: BASE, payload });
  expect(github.comments).toMatchObject([{ issue: 9 }]);
});

describe('a workflow_run that lists several pull requests', () => {
  const listed = (number, repository, sha = HEAD) => ({
    number,
    head: { sha },
    base: { sha: BASE, repo: { url: `https://api.example.test/repos/${repository}` } },
  });
  const [theirs, ours] = [listed(3, 'upstream/infrastructure'), listed(9, 'acme/infrastructure')];
  const open = (number, title) => ({ number, title, head: { label: 'acme:patch', sha: HEAD } });

  test.each([
    ['takes the one to this repository', [theirs, ours], [], [9]],
    ['takes none of another repository', [theirs], [], []],
    ['takes none that has a newer head', [listed(9, 'acme/infrastructure', BASE)], [], []],
    ['tells two of one branch by title', [ours, { ...ours, number: 10 }], [open(9, 'Other'), open(10, 'Own')], [10]],
  ])('%s', async (_, pull_requests, pullRequests, commented) => {
    const head = { head_sha: HEAD, head_branch: 'patch', head_repository: { owner: { login: 'acme' } } };
    const payload = { workflow_run: { event: 'pull_request', display_title: 'Own', pull_requests, ...head } };
    const { github } = await run(FAULTY, await startGitHub({ pullRequests }), { event: 'workflow_run', payload });
    expect(github.comments.map(({ issue }) => issue)).toEqual(commented);
  });
});

test.each([
  ['a pull request', { pull_request: {} }, [9], HEAD],
  ['an issue', {}, [], BASE],
])('a run that a comment on %s starts reports there, or nowhere', async (_, kind, commented, commit) => {
  const github = await startGitHub({ pullRequests: [{ number: 9, head: { sha: HEAD }, base: { sha: BASE } }] });
  const payload = { issue: { number: 9, ...kind } };
  const { checkRun } = await run(FAULTY, github, { event: 'issue_comment', sha: BASE, payload });
  expect([github.comments.map(({ issue }) => issue), checkRun.head_sha]).toEqual([commented, commit]);
});
