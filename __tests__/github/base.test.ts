import path from 'node:path';
import { describe, expect } from '@jest/globals';
import { cloneOf, commitAll, git, repositoryOf, testWithGit as test } from '../support/git.js';
import { pullRequestOn, sidesOf } from '../support/github/pull-request.js';
import { READ_ONLY } from '../support/github/server.js';
import { scratch, writeFiles } from '../support/paths.js';

const SIDES = sidesOf('loss/aws-encrypt-database');
const DATABASE = 'aws_db_instance.orders';
const CAUSE = { kind: 'edit', file: 'main.tf', line: 19 };
const ZEROS = '0'.repeat(40);
const repository = { default_branch: 'main' };

let shared;
const pull = () => (shared ??= pullRequestOn(SIDES));
const both = (files) => ({ base: { ...SIDES.base, ...files }, head: { ...SIDES.head, ...files } });
const numbered = (count, name, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [name.replace('N', at), `# ${text} ${at}\n`]));
const asked = ({ github }, kind = '') => github.requests.filter(({ path }) => path.startsWith(`/git/${kind}`));
const lossOf = ({ report }) => report.findings.find(({ address }) => address === DATABASE);
const kindsOf = ({ report }) => [...new Set(report.changes.flatMap(({ causes }) => causes?.map(({ kind }) => kind)))];

function expectCauses(result) {
  expect([result.report.notes, kindsOf(result)]).toEqual([[], ['edit']]);
  expect(lossOf(result).causes).toMatchObject([CAUSE]);
}

function expectUnknown(result, why) {
  expect([result.status, kindsOf(result)]).toEqual([1, ['unknown']]);
  expect(result.report.notes).toEqual([expect.stringMatching(why)]);
  expect(lossOf(result).severity).toBe('error');
}

test('a depth-1 checkout of the merge gets its causes and its counts from two trees and one file', async () => {
  const result = await pull().run({ bundle: true });
  expectCauses(result);
  expect(asked(result).map(({ path }) => path)).toEqual([
    `/git/trees/${pull().tip}`,
    expect.stringContaining('/git/blobs/'),
    `/git/trees/${pull().head}`,
  ]);
  expect(result.github.requests).toHaveLength(4);
  expect(result.outputs).toMatchObject({ add: '0', replace: '3', destroy: '1', import: '0', move: '0', forget: '0' });
  expect(result.checkRun.output.title).toMatch(/^Failed: 1 error.* · replaces 3, destroys 1$/);
});

describe('auto', () => {
  const run = (fields) => ({ workflow_run: { head_sha: pull().head, head_branch: 'work', ...fields }, repository });
  const push = (before) => ({ before, ref: 'refs/heads/work', repository });

  test.each([
    ['a fork, whose token only reads', () => ({ state: { permissions: READ_ONLY } })],
    ['GitHub Enterprise Server', () => ({ state: { enterprise: true } })],
    ['a runner without git', () => ({ env: {} })],
    ['a partial clone', () => ({ workspace: pull().checkOut(pull().merge, ['--filter=blob:none']) })],
    [
      'a merge queue',
      () => ({ event: 'merge_group', payload: { merge_group: { head_sha: pull().merge, base_sha: pull().tip } } }),
    ],
    ['a push', () => ({ event: 'push', payload: push(pull().tip) })],
    [
      'a comment',
      () => ({ event: 'issue_comment', sha: pull().tip, payload: { issue: { number: 7, pull_request: {} } } }),
    ],
  ])('finds the base for %s', async (_, options) => {
    expectCauses(await pull().run(options()));
  });

  test.each([
    [
      'pull_request',
      () => ({ payload: { pull_request: { ...pull().payload.pull_request, base: { sha: pull().tip } } } }),
    ],
    ['pull_request_target', () => ({ sha: pull().tip })],
    ['push', () => ({ sha: pull().head, payload: push(ZEROS) })],
    ['workflow_run', () => ({ payload: run({ event: 'pull_request', pull_requests: [pull().payload.pull_request] }) })],
    [
      'workflow_run',
      () => ({
        payload: run({ event: 'push', check_suite_id: 5 }),
        state: { checkSuites: { 5: { before: pull().fork } } },
      }),
    ],
  ])("takes the merge base for the head's checkout on %s", async (event, options) => {
    const result = await pull().run({ event, workspace: pull().checkOut(pull().head), ...options() });
    expectCauses(result);
    expect(asked(result, 'trees').map(({ path }) => path)).toEqual([`/git/trees/${pull().fork}`]);
  });

  test('compares a force push with the commit that it replaces', async () => {
    const options = { event: 'push', sha: pull().head, payload: push(pull().tip) };
    const result = await pull().run({ workspace: pull().checkOut(pull().head), ...options });
    expectCauses(result);
    expect(asked(result, 'trees').map(({ path }) => path)).toEqual([`/git/trees/${pull().tip}`]);
  });

  test('needs no request where the checkout has the parents', async () => {
    const result = await pull().run({ workspace: pull().checkOut(pull().merge, ['--depth=2']) });
    expectCauses(result);
    expect(result.github.requests).toHaveLength(1);
  });

  test('works in a repository below the workspace', async () => {
    const workspace = scratch({ 'repo/.keep': '' });
    pull().checkOut(pull().merge, ['--depth=1'], path.join(workspace, 'repo'));
    expectCauses(await pull().run({ workspace, inputs: { 'working-directory': 'repo' } }));
    const astray = await pull().run({ workspace, inputs: { plan: 'repo/tfplan' } });
    expectUnknown(astray, /working-directory/);
  });

  test.each([
    ['in an audit', { inputs: { mode: 'audit' } }],
    ['with base: none', { inputs: { base: 'none' } }],
    ['on the first push of the default branch', { event: 'push', payload: { ...push(ZEROS), ref: 'refs/heads/main' } }],
    ['on a new tag', { event: 'push', payload: { ...push(ZEROS), ref: 'refs/tags/v1' } }],
  ])('is no base %s', async (_, options) => {
    expect(kindsOf(await pull().run(options))).toEqual([undefined]);
  });
});

test.each(['main', 'origin/main', 'HEAD^', 'id'])('the base can be named as %s', async (name) => {
  const inputs = { base: name === 'id' ? pull().tip : name };
  expectCauses(await pull().run({ event: 'workflow_dispatch', inputs }));
});

describe('a base that cannot be read clears nothing, and leaves the verdict', () => {
  test.each([
    ['without the permission', () => ({ state: { permissions: { checks: 'write' } } }), /contents: read/],
    ['without a token', () => ({ inputs: { 'github-token': '' } }), /no token/],
    ['by a name that is none', () => ({ inputs: { base: '--help' } }), /--help/],
    ['once a force push has lost it', () => ({ event: 'push', payload: { before: '1'.repeat(40) } }), /1111111.*404/],
    [
      'where the merge is of another head',
      () => ({ payload: { pull_request: { ...pull().payload.pull_request, head: { sha: pull().fork } } } }),
      /nor a merge of it/,
    ],
    ['where GitHub cuts even one folder short', () => ({ state: { mostTreeEntries: 1 } }), /cuts the list/],
  ])('%s', async (_, options, why) => {
    expectUnknown(await pull().run(options()), why);
  });

  test('when the rate limit is met on the way', async () => {
    const github = await pull().serve();
    github.spoil(/blobs/, { status: 403, headers: { 'retry-after': '3000' }, times: Infinity });
    expectUnknown(await pull().run({ github }), /rate limit/);
  });

  test("where the default branch is checked out, whose files do not make the fork's plan stale", async () => {
    const workspace = pull().checkOut(pull().tip);
    const pull_requests = [pull().payload.pull_request];
    const payload = { workflow_run: { event: 'pull_request', head_sha: pull().head, pull_requests } };
    const rulesOn = async (options) => {
      const result = await pull().run({ workspace, sha: pull().tip, ...options });
      expect(kindsOf(result)).toEqual(['unknown']);
      return result.report.findings.map(({ rule }) => rule);
    };
    expect(await rulesOn({ event: 'workflow_run', payload })).not.toContain('plan/stale');
    expect(await rulesOn({ event: 'pull_request_target' })).not.toContain('plan/stale');
    expect(await rulesOn({ event: 'pull_request_target', inputs: { base: 'main' } })).not.toContain('plan/stale');
    expect(await rulesOn({ event: 'pull_request' })).toContain('plan/stale');
  });
});

describe('requests', () => {
  test('do not grow with changed files that no plan reads, even beyond the 3,000 that GitHub lists', async () => {
    const { base, head } = SIDES;
    const [old, edited] = ['old', 'new'].map((text) =>
      Object.fromEntries(Array.from({ length: 3100 }, (_, at) => [`a/${at}.md`, text])),
    );
    const result = await pullRequestOn({ base: { ...base, ...old }, head: { ...head, ...edited } }).run();
    expectCauses(result);
    expect(result.github.requests).toHaveLength(4);
  }, 120_000);

  test('nor with a repository that is too large to list', async () => {
    const result = await pullRequestOn(both(numbered(40, 'other/N/main.tf', 'same'))).run({
      state: { mostTreeEntries: 20 },
    });
    expectCauses(result);
    expect(asked(result, 'trees')).toHaveLength(4);
  });

  test('are not spent on a base that would take too many', async () => {
    const base = { ...SIDES.base, ...numbered(301, 'N.tf', 'gone') };
    const result = await pullRequestOn({ base, head: SIDES.head }).run();
    expectUnknown(result, /more than 300 requests.*fetch-depth/);
    expect(asked(result, 'blobs')).toEqual([]);
  });
});

test('a submodule that the change moves is read at its old commit, or else leaves causes unknown', async () => {
  const library = repositoryOf({ 'main.tf': SIDES.base['main.tf'] }, { 'main.tf': SIDES.head['main.tf'] });
  const origin = repositoryOf({ 'README.md': '' });
  git(origin, 'submodule', 'add', `file://${library}`, 'stack');
  const [before, sha] = ['main^', 'main'].map((revision) => {
    git(path.join(origin, 'stack'), 'checkout', revision);
    return commitAll(origin);
  });
  const runIn = (workspace) => {
    writeFiles(path.join(workspace, 'stack'), SIDES.head);
    const inputs = { plan: 'stack/tfplan' };
    return pull().run({ workspace, event: 'push', sha, payload: { before }, inputs, state: { origin } });
  };
  const whole = await runIn(cloneOf(origin, '--recurse-submodules'));
  expect(lossOf(whole).causes).toMatchObject([{ ...CAUSE, file: 'stack/main.tf' }]);
  const shallow = cloneOf(origin, '--depth=1', '--recurse-submodules', '--shallow-submodules');
  expectUnknown(await runIn(shallow), /submodule stack.*fetch-depth: 0/);
});

describe('config-from: base', () => {
  const [STRICT, LOOSE] = ['inline-ignores: false\n', 'rules: { change/data-loss: off }\n'];
  const inputs = { 'config-from': 'base' };

  test('is not fooled by a configuration that becomes a link', async () => {
    const base = { ...SIDES.base, '.tftether.yml': STRICT, 'docs/loose.yml': LOOSE };
    const head = { ...SIDES.head, '.tftether.yml': { link: 'docs/loose.yml' }, 'docs/loose.yml': LOOSE };
    const { run } = pullRequestOn({ base, head });
    expect(lossOf(await run({ inputs }))).toMatchObject({ status: 'new', severity: 'error' });
    const { checkRun, summary } = await run();
    expect(checkRun.output.title).toMatch(/^Passed: .*1 error accepted/);
    expect(summary).toContain('This pull request changes the configuration file');
  });

  test('keeps a configuration that the job has put into the workspace', async () => {
    const workspace = pull().checkOut();
    writeFiles(workspace, { '.policy/gate.yml': LOOSE });
    const result = await pull().run({ workspace, inputs: { ...inputs, config: '.policy/gate.yml' } });
    expect([result.status, lossOf(result)]).toEqual([0, undefined]);
  });
});
