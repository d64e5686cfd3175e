import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { tftether } from '../support/cli.js';
import { copyCase, scratch } from '../support/paths.js';
import {
  byAddress,
  check,
  configure,
  copyPlan,
  edit,
  ignoredAddresses,
  NOT_PUBLIC,
  workspace,
} from '../support/policy.js';

const RULE = 'custom/not-public';
// The fixture's secret instance keys are a finding of their own, which these tests are not about.
const BASE = { checks: [NOT_PUBLIC], rules: { 'marked/exposed': 'off' } };
const WEB = ['terraform_data.web[0]', 'terraform_data.web[1]'];
const ADMIN = ['terraform_data.web_admin'];
const jobs = (...modules) =>
  modules.flatMap((module) => [0, 1].map((n) => `module.${module}.terraform_data.job[${n}]`));
const LEGACY = jobs('legacy["eu"]', 'legacy["us"]');
const day = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);

function ignoring(...entries) {
  return check(workspace('estate', { ...BASE, ignore: entries.map((entry) => ({ reason: 'Agreed.', ...entry })) }));
}

describe('ignores in the file', () => {
  test.each([
    ['terraform_data.web', WEB],
    ['terraform_data.web[1]', [WEB[1]]],
    ['terraform_data.web[*]', WEB],
    ['terraform_data.web[01]', []],
    ['terraform_data.we?', []],
    ['terraform_data.web*', [...WEB, ...ADMIN]],
    ['terraform_data.job', []],
    ['terraform_data.zone', ['terraform_data.zone["a.b"]', 'terraform_data.zone["c[0]"]']],
    ['terraform_data.zone["c[0]"]', ['terraform_data.zone["c[0]"]']],
    ['terraform_data.zone["c"]', []],
    ['module.legacy.*', LEGACY],
    ['module.legacy', LEGACY],
    ['module.legacy["eu"]', jobs('legacy["eu"]')],
    ['module.legacy["us"].terraform_data.job', jobs('legacy["us"]')],
    ['module.legacy.terraform_data.job[0]', [LEGACY[0], LEGACY[2]]],
    ['*.job', [...LEGACY, ...jobs('legacy_two')]],
    [`${'*a'.repeat(200)}*z`, []],
  ])('the address %s', async (address, expected) => {
    expect(ignoredAddresses(await ignoring({ rule: RULE, address }))).toEqual(expected);
  });

  test.each([
    [{ rule: 'custom/*' }, WEB],
    [{}, WEB],
    [{ rule: 'binding/removed' }, []],
    [{ plan: 'tf*' }, WEB],
    [{ plan: 'prod/*' }, []],
    [{ expires: day(1) }, WEB],
    [{ expires: day(-1) }, []],
  ])('together with %j', async (conditions, expected) => {
    expect(ignoredAddresses(await ignoring({ address: 'terraform_data.web', ...conditions }))).toEqual(expected);
  });

  test.each([
    ['stacks/prod', 0],
    ['stacks/', 0],
    ['./stacks/prod/tfplan', 0],
    ['stacks\\prod\\tfplan', 0],
    ['stacks/pro', 1],
  ])('with the plan %s, a check of stacks/prod/tfplan exits %d', async (plan, status) => {
    const folder = scratch();
    copyPlan('estate', `${folder}/stacks/prod`);
    configure(folder, { ...BASE, ignore: [{ plan, reason: 'Agreed.' }] });
    expect((await check(folder, ['stacks/prod/tfplan'])).status).toBe(status);
  });

  test('ignored findings are counted and listed with their reason, and pass the gate', async () => {
    const { status, report } = await ignoring({ rule: RULE });
    expect(report.counts).toEqual({ errors: 0, warnings: 0, notices: 0, existing: 0, ignored: 13 });
    expect(report.findings.map(({ reason }) => reason)).toEqual(Array(13).fill('Agreed.'));
    expect([status, report.notes]).toEqual([0, []]);
  });

  test('expired and unused ones are pointed out, but not one for another plan or one that overlaps', async () => {
    const { report } = await ignoring(
      { address: 'terraform_data.web', expires: '2020-01-31' },
      { address: 'terraform_data.gone' },
      { address: 'terraform_data.gone', plan: 'prod/*' },
      { address: 'module.*' },
      { address: 'module.legacy' },
    );
    expect(report.notes).toEqual([
      'The ignore at .tftether.yml:8 (terraform_data.web) expired on 2020-01-31, and no longer applies.',
      'The ignore at .tftether.yml:11 (terraform_data.gone) is unused: it matches no finding in this run.',
    ]);
  });

  test('one relation can be ignored, along with what is undecided about it', async () => {
    const where = 'resource.after.fifo_queue';
    const relations = [
      { id: 'queues', every: 'aws_sqs_queue', 'referenced-by': 'aws_sqs_queue_policy.queue_url', where },
    ];
    const ignore = [{ rule: 'reference/required:queues', reason: 'Later.' }];
    expect(ignoredAddresses(await check(workspace('first-apply', { relations, ignore })))).toEqual([
      'aws_sqs_queue.either',
      'aws_sqs_queue.fifo["refunds"]',
    ]);
  });
});

describe('inline ignores', () => {
  const COMMENT = `# tftether:ignore ${RULE} Public on purpose.`;
  function commented(anchor, replacement, { file = 'main.tf', config = {} } = {}) {
    const folder = workspace('estate', { ...BASE, ...config });
    edit(folder, file, (text) => text.replace(anchor, replacement));
    return check(folder, ['tfplan.json']);
  }
  const WEB_BLOCK = 'resource "terraform_data" "web" {';

  test.each([
    ['above a block', WEB_BLOCK, `${COMMENT}\n$&`, WEB],
    ['above other comments', WEB_BLOCK, `${COMMENT}\n# The site.\n\n$&`, WEB],
    ['after a header', WEB_BLOCK, `$& ${COMMENT}`, WEB],
    ['with slashes', WEB_BLOCK, `// tftether:ignore ${RULE} why\r\n$&`, WEB],
    ['in a block comment', WEB_BLOCK, `/* tftether:ignore ${RULE}\n   why */\n$&`, WEB],
    ['with several rules', WEB_BLOCK, `# tftether:ignore binding/removed, ${RULE} why\n$&`, WEB],
    ['for another rule', WEB_BLOCK, '# tftether:ignore binding/removed why\n$&', []],
    ['above the argument', '  input            =', `${COMMENT}\n$&`, ADMIN],
    ['after the argument', '# comment-in-source', COMMENT, ADMIN],
    ['inside the argument', 'note = "literal-in-source" }', `\n${COMMENT}\n$&`, ADMIN],
    ['above another argument', '  triggers_replace', `${COMMENT}\n$&`, []],
    ['after the argument before it', '  count = 2', `$& ${COMMENT}`, []],
    ['above a module call', 'module "legacy" {', `${COMMENT}\n$&`, LEGACY],
    ['above an argument of a module call', '  for_each = toset(["eu"', `${COMMENT}\n$&`, []],
    ['inside a string', WEB_BLOCK, `locals {\n  a = <<E\n${COMMENT}\nE\n}\n$&`, []],
    ['before it expires', WEB_BLOCK, `# tftether:ignore ${RULE} expires=${day(1)} why\n$&`, WEB],
  ])('%s', async (_, anchor, replacement, expected) => {
    expect(ignoredAddresses(await commented(anchor, replacement))).toEqual(expected);
  });

  test('in a module, one covers every call of it, and gives its reason', async () => {
    const result = await commented(/^/, `${COMMENT}\n`, { file: 'modules/app/main.tf' });
    expect(ignoredAddresses(result)).toEqual([...LEGACY, ...jobs('legacy_two')]);
    expect([result.report.findings.at(-1).reason, result.report.notes]).toEqual(['Public on purpose.', []]);
  });

  test.each([
    [`# tftether:ignore ${RULE}`, 'ignores nothing. Give a reason'],
    [`# tftether:ignore ${RULE} expires=${day(1)}`, 'ignores nothing. Give a reason'],
    ['# tftether:ignore', 'ignores nothing. Write it as'],
    [`# tftether-ignore ${RULE} why`, 'ignores nothing. Write it as'],
    ['# tftether:ignore custom/not-pubic why', `Did you mean "${RULE}"?`],
    ['# tftether:ignore plan/failed why', 'cannot be ignored'],
    [`# tftether:ignore ${RULE} expires=1/2/2099 why`, 'ignores nothing. Write its expiry as'],
    [`# tftether:ignore ${RULE} why (expires: 2020-01-31)`, 'expired on 2020-01-31'],
    ['# tftether:ignore binding/removed why', 'is unused'],
  ])('%s is pointed out', async (comment, note) => {
    const result = await commented(WEB_BLOCK, `${comment}\n$&`);
    expect(result.report.notes).toEqual([expect.stringContaining(note)]);
    expect(result.report.notes[0]).toContain('main.tf:6');
    expect(ignoredAddresses(result)).toEqual([]);
  });

  test('one at the end of a block does not reach the next block', async () => {
    const result = await commented('  input = { public = true }\n', `$&${COMMENT}\n`);
    expect(result.report.notes).toEqual([expect.stringContaining('Put it above a block or an argument.')]);
    expect(ignoredAddresses(result)).toEqual([]);
  });

  test('they can be forbidden', async () => {
    const result = await commented(WEB_BLOCK, `${COMMENT}\n$&`, { config: { 'inline-ignores': false } });
    expect(result.report.notes).toEqual([expect.stringContaining('"inline-ignores: false"')]);
    expect(ignoredAddresses(result)).toEqual([]);
  });

  test('they need no configuration file', async () => {
    const folder = workspace('first-apply');
    edit(folder, 'main.tf', (text) =>
      text.replace('resource "aws_vpc"', '# tftether:ignore reference/required Lab.\n$&'),
    );
    expect(ignoredAddresses(await check(folder, ['tfplan.json']))).toEqual(['aws_vpc.main']);
  });
});

describe('fingerprints', () => {
  const fingerprints = async (folder, args) =>
    (await check(folder, args)).report.findings.map(({ fingerprint }) => fingerprint);

  test('stay as they are from release to release, and differ between instances', async () => {
    const result = await check(workspace('estate', BASE));
    expect(byAddress(result, RULE, 'fingerprint')[WEB[0]]).toBe('1d5368929ed8');
    expect(new Set(result.report.findings.map(({ fingerprint }) => fingerprint)).size).toBe(13);
  });

  test('do not hang on a line, a value or a secret in an instance key', async () => {
    const folder = workspace('estate', BASE);
    const before = await fingerprints(folder, ['tfplan.json']);
    const change = (text) => text.replaceAll('5f2c9e71d04b', '000000000000').replaceAll('literal-in-source', 'other');
    edit(folder, 'tfplan.json', change);
    fs.rmSync(`${folder}/tfplan`);
    edit(folder, 'main.tf', (text) => `\n\n${change(text)}`);
    expect(await fingerprints(folder, ['tfplan.json'])).toEqual(before);
  });

  test('the entry that a finding shows accepts that finding alone', async () => {
    const folder = workspace('estate', BASE);
    const [, entry] = /(- \{ fingerprint.*\})/.exec((await tftether(['check', 'tfplan'], { cwd: folder })).stdout);
    edit(folder, '.tftether.yml', (text) => `${text}ignore:\n  ${entry}\n`);
    expect((await check(folder)).report.counts).toMatchObject({ errors: 12, ignored: 1 });
  });

  test('accepting the loss of one member does not accept the loss of another', async () => {
    const folder = copyCase('binding/worker-dashboard-variable-dropped');
    const [{ fingerprint }] = (await check(folder, ['plan.json'])).report.findings;
    configure(folder, { ignore: [{ fingerprint, reason: 'Obsolete.' }] });
    expect((await check(folder, ['plan.json'])).status).toBe(0);
    edit(folder, 'plan.json', (text) => text.replaceAll('CRAWLER_ALLOWLIST', 'ANOTHER'));
    expect((await check(folder, ['plan.json'])).status).toBe(1);
  });

  test.each(['012345678901', '123e45678901'])('%s need not be quoted', async (fingerprint) => {
    const { report } = await check(workspace('estate', `ignore:\n  - { fingerprint: ${fingerprint}, reason: x }`));
    expect(report.notes).toEqual([expect.stringContaining(`(${fingerprint}) is unused`)]);
  });
});

describe('baseline', () => {
  function monorepo() {
    const folder = scratch();
    copyPlan('estate', `${folder}/odd: ##[name]`);
    copyPlan('later-apply', `${folder}/prod`);
    configure(folder, { checks: [NOT_PUBLIC] });
    return folder;
  }
  const BOTH = ['--config', '.tftether.yml', '--config', 'baseline.yml', '--mode', 'audit', '--fail-on', 'warning'];

  test('loads back and makes the gate pass, also where a job checks one plan of several', async () => {
    const folder = monorepo();
    const { status, stdout } = await tftether(['baseline', '*/tfplan'], { cwd: folder });
    expect(status).toBe(0);
    expect(stdout).not.toMatch(/5f2c9e71d04b|##\[/);
    configure(folder, stdout, 'baseline.yml');

    const all = await check(folder, ['*/tfplan', ...BOTH]);
    expect([all.status, all.report.notes]).toEqual([0, []]);
    expect(all.report.counts.ignored).toBe((await check(folder, ['*/tfplan'])).report.findings.length);
    expect(await check(folder, ['prod/tfplan', ...BOTH])).toMatchObject({ status: 0, report: { notes: [] } });
    copyPlan('estate', `${folder}/added`);
    expect((await check(folder, ['*/tfplan', ...BOTH])).status).toBe(1);
  });

  test('takes a reason and an expiry, and leaves out what is ignored already', async () => {
    const folder = workspace('estate', { ...BASE, ignore: [{ address: 'terraform_data.*', reason: 'Ours.' }] });
    const { stdout } = await tftether(['baseline', 'tfplan', '--reason', 'See: "Q2" #1', '--expires', '2099-01-31'], {
      cwd: folder,
    });
    const entry = { fingerprint: expect.any(String), plan: 'tfplan', reason: 'See: "Q2" #1', expires: '2099-01-31' };
    expect(parse(stdout)).toEqual({ ignore: Array(6).fill(entry) });
  });

  test('prints nothing if a plan is unreadable or failed', async () => {
    const folder = monorepo();
    configure(folder, '{', 'broken/tfplan');
    expect(await tftether(['baseline', '*/tfplan'], { cwd: folder })).toMatchObject({ status: 2, stdout: '' });
    const failed = copyCase('marked/failed-sensitive-for-each');
    expect(await tftether(['baseline', 'plan.log'], { cwd: failed })).toMatchObject({ status: 1, stdout: '' });
  });
});
