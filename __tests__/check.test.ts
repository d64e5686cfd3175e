import os from 'node:os';
import { describe, expect, test } from '@jest/globals';
import { checkAgainst } from '../src/check.js';
import { openCheckout } from '../src/plan/checkout.js';
import { loadPolicy } from '../src/policy/policy.js';
import { copyCase, scratch, writeFiles } from './support/paths.js';
import { programs, recorded } from './support/plans.js';
import { byAddress, check, configure, copyPlan, edit, NOT_PUBLIC, workspace } from './support/policy.js';

describe('the gate', () => {
  const PUBLIC_SUBNET = { id: 'a', every: 'aws_subnet', where: 'resource.name == "public"' };
  const OLD_ERROR = { checks: [{ ...PUBLIC_SUBNET, assert: '!resource.after.map_public_ip_on_launch' }] };

  test.each([
    [[], {}, 0, 'pull-request'],
    [['--fail-on', 'warning'], {}, 1, 'pull-request'],
    [['--mode', 'audit'], {}, 1, 'audit'],
    [['--mode', 'audit', '--fail-on', 'never'], {}, 0, 'audit'],
    [[], { GITHUB_EVENT_NAME: 'schedule' }, 1, 'audit'],
    [['--mode', 'pull-request'], { GITHUB_EVENT_NAME: 'workflow_dispatch' }, 0, 'pull-request'],
  ])('with an existing error and a new warning, %j in %j exits %d', async (args, env, status, mode) => {
    const conclusion = status === 0 ? 'success' : 'failure';
    expect(await check(workspace('later-apply', OLD_ERROR), ['tfplan', ...args], env)).toMatchObject({
      status,
      report: { mode, conclusion },
    });
  });

  test('counts and lists first what the mode gates on', async () => {
    const folder = workspace('later-apply', OLD_ERROR);
    const [pullRequest, audit] = [
      (await check(folder)).report,
      (await check(folder, ['tfplan', '--mode', 'audit'])).report,
    ];
    const order = ({ findings }) => findings.map(({ status, severity, address }) => `${status} ${severity} ${address}`);
    expect(order(pullRequest)).toEqual([
      'new warning aws_cloudwatch_log_group.drifted',
      'new warning aws_vpc.logged',
      'existing error aws_subnet.public',
      'existing warning aws_vpc.old',
    ]);
    expect(pullRequest.counts).toEqual({ errors: 0, warnings: 2, notices: 0, existing: 2, ignored: 0 });
    expect(order(audit)[0]).toBe('existing error aws_subnet.public');
    expect(audit.counts).toEqual({ errors: 1, warnings: 3, notices: 0, existing: 0, ignored: 0 });
  });

  test('a failed plan fails whatever is configured, and no other rule runs on it', async () => {
    const folder = copyCase('marked/failed-sensitive-for-each');
    configure(folder, { ignore: [{ rule: '*', reason: 'All.' }], checks: [{ id: 'a', every: '*', assert: false }] });
    const { status, report } = await check(folder, ['plan.log', '--fail-on', 'never']);
    expect(report.findings).toMatchObject([{ rule: 'plan/failed', severity: 'error', status: 'new' }]);
    expect([status, report.conclusion, report.notes]).toEqual([1, 'failure', []]);
  });
});

describe('the summary of a plan', () => {
  const DRIFT = [
    { address: 'aws_cloudwatch_log_group.drifted', deleted: false, attributes: ['tags'] },
    { address: 'aws_cloudwatch_log_group.vanished', deleted: true, attributes: [] },
  ];

  test('counts the changes, and has no drift outside an audit', async () => {
    expect((await check(workspace('later-apply'))).report.plans).toEqual([
      { path: 'tfplan', source: 'saved-plan', changes: { add: 1, change: 4, replace: 1, destroy: 1 }, notes: [] },
    ]);
  });

  test.each(['later-apply', 'refresh-only'])(
    'an audit of %s names what drifted, without values or noise',
    async (fixture) => {
      const { report, stdout } = await check(workspace(fixture), ['tfplan', '--mode', 'audit']);
      expect(report.plans[0].drift).toMatchObject(DRIFT);
      expect(stdout).not.toContain('set-by-hand');
    },
  );

  test('a refresh-only plan changes nothing, and its resources are still checked', async () => {
    const result = await check(workspace('refresh-only'), ['tfplan', '--mode', 'audit', '--fail-on', 'warning']);
    expect(result.report.plans[0].changes).toEqual({ add: 0, change: 0, replace: 0, destroy: 0 });
    expect([result.status, byAddress(result, 'reference/required', 'status')]).toEqual([
      1,
      { 'aws_vpc.old': 'existing' },
    ]);
  });

  test('says when the source could not be read in full', async () => {
    const folder = workspace('estate');
    edit(folder, 'modules/app/main.tf', (text) => `${text}}\n`);
    expect((await check(folder, ['tfplan.json'])).report.plans[0].notes).toEqual([
      expect.stringContaining('modules/app/main.tf:5'),
    ]);
  });

  test('an excerpt has no literal and no comment', async () => {
    const result = await check(workspace('estate', { checks: [NOT_PUBLIC] }));
    expect(byAddress(result, 'custom/not-public', 'excerpt')['terraform_data.web_admin']).toBe(
      'input = { public = true, note = "…" }',
    );
  });
});

describe('several plans', () => {
  function monorepo() {
    const folder = scratch();
    copyPlan('estate', `${folder}/a`);
    copyPlan('later-apply', `${folder}/c`);
    return folder;
  }

  test('an unreadable one fails the gate without hiding the findings of the others', async () => {
    const folder = monorepo();
    configure(folder, { ignore: [{ address: 'aws_vpc.in_b', reason: 'May be used in b.' }] });
    writeFiles(folder, { 'b/tfplan': '{"format_version": "1.2", "hunter2' });
    const { status, report, stdout, stderr } = await check(folder, ['*/tfplan', '--fail-on', 'never']);
    expect([status, report.conclusion, report.notes]).toEqual([2, 'failure', []]);
    expect(report.plans.map(({ path, error }) => [path, error !== undefined])).toEqual([
      ['a/tfplan', false],
      ['b/tfplan', true],
      ['c/tfplan', false],
    ]);
    expect(report.findings).toContainEqual(expect.objectContaining({ plan: 'c/tfplan', file: 'c/main.tf' }));
    expect(stderr).toMatch(/^\[1\/3\] Checking a\/tfplan\n\[2\/3\] .*\n\[3\/3\] .*\nerror: b\/tfplan.*\n$/);
    expect(stdout + stderr).not.toContain('hunter2');
  });

  test('so does a crash on one, whose message is not shown', async () => {
    const folder = monorepo();
    const checkout = openCheckout(folder);
    const policy = await loadPolicy([], checkout);
    const crash = ({ trace }) => (trace.plan.path === 'a/tfplan' ? JSON.parse('hunter2\n    at hunter2 (x)') : []);
    const rules = [...policy.rules, { id: 'custom/crash', severity: 'error', check: crash }];
    const request = { plans: ['*/tfplan'], workingDirectory: folder, checkout };
    const report = await checkAgainst({ ...policy, rules }, { request, mode: 'audit', failOn: 'never' });
    expect(report.plans[0]).toEqual({ path: 'a/tfplan', error: expect.stringContaining('tftether crashed') });
    expect([report.conclusion, report.counts.warnings]).toEqual(['failure', 3]);
    expect(JSON.stringify(report)).not.toContain('hunter2');
  });

  test("one plan's secret is hidden in the findings of another", async () => {
    const folder = monorepo();
    configure(folder, { ignore: [{ plan: 'c/*', reason: 'The token is tok-5f2c9e71d04b.' }] });
    expect((await check(folder, ['*/tfplan'])).report.findings.at(-1).reason).toBe('The token is (sensitive).');
  });

  test('terraform show runs for as many at once as there are cores', async () => {
    const width = Math.min(os.availableParallelism(), 3);
    // Each waits until that many have started, so running them one by one would time out.
    const terraform = `note(1);
      const started = () => fs.readFileSync(__dirname + '/notes', 'utf8').split('\\n').length - 1;
      const timer = setInterval(() => {
        if (started() < ${width}) return;
        clearInterval(timer);
        console.log(${JSON.stringify(recorded('not-targeted/plan.json').toString())});
      }, 20);`;
    const { folder: PATH, notes } = programs({ terraform });
    const tfplan = recorded('not-targeted/tfplan');
    const folder = scratch({ 'a/tfplan': tfplan, 'b/tfplan': tfplan, 'c/tfplan': tfplan });
    const { status, report } = await check(folder, ['*/tfplan'], { PATH, TFTETHER_SHOW_TIMEOUT: '10' });
    expect([status, report.plans.length, notes().length]).toEqual([0, 3, 3]);
  });

  test('a glob may match nothing only if that is allowed', async () => {
    expect((await check(scratch(), ['*/tfplan'])).status).toBe(2);
    expect(await check(scratch(), ['*/tfplan', '--if-no-plan', 'pass'])).toMatchObject({
      status: 0,
      report: { plans: [] },
    });
  });
});
