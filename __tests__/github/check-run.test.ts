import { describe, expect, test } from '@jest/globals';
import { runAction } from '../support/action.js';
import { READ_ONLY, startGitHub } from '../support/github/server.js';
import { annotatedIn, faultsIn, manyFaults } from '../support/many-faults.js';
import { copyCase } from '../support/paths.js';

const CREATE = /^POST \/check-runs/;
const UPDATE = /^PATCH \/check-runs/;
const clean = () => [copyCase('reference/for-each-one-log-per-vpc'), { 'plan-json': 'plan.json', plan: 'tfplan' }];
const named = (commands, name) => commands.filter((command) => command.name === name);
const count = (github, method) => github.requests.filter((request) => request.method === method).length;

test.each([
  ['a server error on creating', CREATE, { status: 502, times: 2 }],
  ['a server error on updating', UPDATE, { status: 500 }],
  ['a request that never arrived', UPDATE, { drop: true }],
  ['a lost answer to creating', CREATE, { drop: true, applied: true }],
  ['a server error after the run was made', CREATE, { status: 504, applied: true }],
  ['an answer that breaks off', CREATE, { cutAt: 10, applied: true }],
  ['a lost answer to each update', UPDATE, { drop: true, applied: true, times: 2 }],
  ['a secondary rate limit', UPDATE, { status: 403, headers: { 'retry-after': '1' } }],
  ['too many requests', CREATE, { status: 429, headers: { 'retry-after': '0' }, times: 3 }],
  [
    'the primary rate limit',
    CREATE,
    { status: 403, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' } },
  ],
])('after %s there is one run, with each annotation once', async (_, when, fault) => {
  const github = await startGitHub();
  github.spoil(when, fault);
  const { checkRun, commands, outputs } = await runAction(manyFaults(), { github });
  expect(github.checkRuns).toMatchObject([{ status: 'completed', conclusion: 'failure' }]);
  expect(annotatedIn(checkRun)).toEqual(faultsIn());
  expect(outputs['check-run-url']).toBe(checkRun.html_url);
  expect(named(commands, 'warning')).toEqual([]);
});

describe('where the runs cannot be listed', () => {
  async function failOnce(fault) {
    const github = await startGitHub();
    github.spoil(CREATE, fault);
    github.spoil(/^GET \/commits/, { status: 404, times: Infinity });
    const { commands } = await runAction(manyFaults(), { github });
    return [github.checkRuns.length, named(commands, 'warning').map(({ message }) => message)];
  }

  test('a server error is still retried', async () => {
    expect(await failOnce({ status: 502 })).toEqual([1, []]);
  });

  test('a lost answer is not, and is named as the cause', async () => {
    expect(await failOnce({ drop: true, applied: true })).toEqual([1, [expect.stringContaining('did not answer')]]);
  });
});

test("an earlier attempt's run of the same name is not mistaken for a lost one", async () => {
  const github = await startGitHub();
  await runAction(manyFaults(), { github });
  github.spoil(CREATE, { drop: true });
  await runAction(manyFaults(), { github });
  expect(github.checkRuns.map((run) => run.annotations.length)).toEqual([120, 120]);
});

test('a batch that is refused still leaves the run concluded, and the rest goes to the log', async () => {
  const github = await startGitHub();
  github.spoil(UPDATE, { status: 422 });
  const { checkRun, commands } = await runAction(manyFaults(), { github });
  expect(checkRun).toMatchObject({ status: 'completed', conclusion: 'failure' });
  expect(checkRun.output.summary).toContain('Only 50 of 120 annotations');
  const titles = [...checkRun.annotations, ...commands].flatMap(({ title }) => title ?? []);
  expect([titles.length, new Set(titles).size]).toEqual([59, 59]);
});

test('a job that is cancelled between two batches has concluded its run', async () => {
  const github = await startGitHub();
  const onStart = (child) =>
    github.spoil(UPDATE, { status: 429, headers: { 'retry-after': '200' }, onHit: () => child.kill('SIGKILL') });
  const { checkRun } = await runAction(manyFaults(), { github, onStart });
  expect(checkRun).toMatchObject({ status: 'completed', conclusion: 'failure' });
  expect([checkRun.annotations.length, checkRun.output.summary]).toEqual([50, expect.stringContaining('120 errors')]);
});

test('so has one that meets a long rate limit there', async () => {
  const github = await startGitHub();
  github.spoil(UPDATE, { status: 403, headers: { 'retry-after': '3000' }, times: Infinity });
  const { checkRun, summary } = await runAction(manyFaults(), { github });
  expect([checkRun.status, checkRun.conclusion, count(github, 'PATCH')]).toEqual(['completed', 'failure', 1]);
  expect(summary).toContain('Only 50 of 120 annotations');
});

describe('without a check run', () => {
  test('a read-only token gets annotations through the log, is told the permission, and still gates', async () => {
    const github = await startGitHub({ permissions: READ_ONLY });
    const { status, commands, summary, outputs } = await runAction(manyFaults(), { github });

    expect([status, outputs.conclusion, outputs['check-run-url'], count(github, 'POST')]).toEqual([
      1,
      'failure',
      '',
      1,
    ]);
    expect(named(commands, 'warning')).toMatchObject([{ message: expect.stringContaining('checks: write') }]);
    const errors = named(commands, 'error');
    expect(errors).toHaveLength(10);
    const placed = errors.slice(0, 9).map(({ title, file, line }) => `${/leak_\d+/.exec(title)} ${file}:${line}`);
    expect(faultsIn()).toEqual(expect.arrayContaining(placed));
    expect(summary).toContain('checks: write');
    expect(summary).toContain('111 findings');
    expect(new Set(summary.match(/leak_\d+/g)).size).toBe(120);
  });

  test('a clean plan passes with a read-only token', async () => {
    const [workspace, inputs] = clean();
    const { status } = await runAction(workspace, { inputs, github: await startGitHub({ permissions: READ_ONLY }) });
    expect(status).toBe(0);
  });

  test('a rate limit that ends in an hour is not waited for, nor called a missing permission', async () => {
    const github = await startGitHub();
    const reset = String(Math.floor(Date.now() / 1000) + 3600);
    github.spoil(CREATE, {
      status: 403,
      headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset },
      times: 9,
    });
    const { status, commands } = await runAction(manyFaults(), { github });
    expect([status, count(github, 'POST')]).toEqual([1, 1]);
    expect(named(commands, 'warning')).toMatchObject([
      { message: "No check run was made: GitHub's rate limit is used up." },
    ]);
  });

  test('an outage is given up on, and does not fail a clean plan', async () => {
    const github = await startGitHub();
    github.spoil(CREATE, { status: 503, headers: { 'retry-after': '0' }, times: Infinity });
    const [workspace, inputs] = clean();
    const { status, summary } = await runAction(workspace, { inputs, github });
    expect([status, count(github, 'POST')]).toEqual([0, 5]);
    expect(summary).toContain('GitHub answered 503');
  });

  test('in an outage, only the first lookup is repeated', async () => {
    const github = await startGitHub();
    github.spoil(/^GET/, { status: 503, headers: { 'retry-after': '0' }, times: Infinity });
    const { checkRun } = await runAction(manyFaults(), { github });
    const lookups = github.requests.filter(({ method }) => method === 'GET').map(({ path }) => path);
    expect(lookups.slice(0, 5)).toEqual(Array(5).fill(lookups[0]));
    expect(lookups).toHaveLength(4 + new Set(lookups).size);
    expect(checkRun.status).toBe('completed');
  });

  test.each([
    ['', 'github-token is empty'],
    ['expired', '401 (Bad credentials)'],
  ])('the token "%s" is named as the cause', async (token, cause) => {
    const { status, commands } = await runAction(manyFaults(), { inputs: { 'github-token': token } });
    expect(status).toBe(1);
    expect(named(commands, 'warning')[0].message).toContain(cause);
  });
});
