import { describe, expect, test } from '@jest/globals';
import { annotate } from '../../src/github/annotations.js';
import { findingsInDiff } from '../../src/github/diff-lines.js';
import { checkoutOf } from '../../src/plan/checkout.js';
import { testWithGit } from '../support/git.js';
import { checkRunFault } from '../support/github/limits.js';
import { pullRequestOn, sidesOf } from '../support/github/pull-request.js';
import { READ_ONLY } from '../support/github/server.js';
import { scratch } from '../support/paths.js';
import { aChange, aFinding, anEdit, aPlan, aReport } from '../support/reports.js';

const statuses = ['new', 'existing', 'ignored'].map((status) => aFinding({ status }));

test.each([
  ['pull-request', ['error', 'notice']],
  ['audit', ['error', 'error']],
])('in %s mode, only what gates keeps its severity, and what is ignored is left out', (mode, severities) => {
  expect(annotate(aReport(statuses, { mode })).placed.map(({ severity }) => severity)).toEqual(severities);
});

test("the longest texts stay within GitHub's limits, in whole characters", () => {
  const long = '語😀\x1b'.repeat(30_000);
  const [{ title, message, details }] = annotate(
    aReport([aFinding({ address: long, message: long, fix: long })]),
  ).placed;
  const annotation = {
    path: 'a',
    start_line: 1,
    end_line: 1,
    annotation_level: 'notice',
    title,
    message,
    raw_details: details,
  };
  expect(checkRunFault({ output: { title: 'a', summary: 'b', annotations: [annotation] } })).toBeUndefined();
  expect([title, message].map((text) => text.isWellFormed())).toEqual([true, true]);
  expect(details).toContain('fingerprint: 3f9a1c27d0b4');
});

test.each([
  ['new', 5003, 5000],
  ['existing', 203, 200],
])('a flood of %s findings cannot use up the rate limit, and the summary is told', (status, found, annotated) => {
  const { placed, notes } = annotate(
    aReport(Array.from({ length: found }, (_, at) => aFinding({ status, line: at + 1 }))),
  );
  expect([placed.length, notes]).toEqual([annotated, [expect.stringContaining('3 findings')]]);
});

const placesOf = (report, inDiff) => annotate(report, inDiff).all.map(({ file, line }) => `${file}:${line}`);
const removal = (file, line, anchor) => ({ kind: 'edit', side: 'base', file, line, anchor });

describe('a finding', () => {
  const edit = anEdit('prod.tfvars', 2);

  test.each([
    ['without a base stays on its line', undefined, 'workers/main.tf:14'],
    ['goes to the edit that causes it', [edit], 'prod.tfvars:2'],
    ['prefers an edit in its own file', [edit, anEdit('workers/main.tf', 30)], 'workers/main.tf:30'],
    ['stays where its own line is among the causes', [edit, anEdit('workers/main.tf', 14)], 'workers/main.tf:14'],
    ['goes to where a removed line stood', [removal('rules.csv', 9, 7)], 'rules.csv:7'],
    ['stays where the causing file is gone', [removal('gone.tf', 3)], 'workers/main.tf:14'],
    ['stays where its cause is unknown', [{ kind: 'unknown' }], 'workers/main.tf:14'],
  ])('%s', (_, causes, place) => {
    expect(placesOf(aReport([aFinding({ causes })]))).toEqual([place]);
  });

  test('stays on a line that is in the diff, and otherwise says where it is', () => {
    const report = aReport([aFinding({ causes: [edit] })]);
    expect(placesOf(report, new Set(['3f9a1c27d0b4']))).toEqual(['workers/main.tf:14']);
    expect(annotate(report).all[0].message).toContain('Caused by prod.tfvars:2.\nFound at workers/main.tf:14.');
  });

  test('says when the pull request is not its cause, and names its address once', () => {
    const [{ title, message }] = annotate(aReport([aFinding({ causes: [{ kind: 'drift' }] })])).all;
    expect(message).toContain('Not from this pull request');
    expect(`${title}${message}`.match(/cloudflare_worker_script\.edge/g)).toHaveLength(1);
  });

  test('that exists in a stack that does not change is not annotated', () => {
    const plans = [aPlan(), aPlan({ path: 'idle/tfplan', changes: { add: 0, change: 0, replace: 0, destroy: 0 } })];
    const findings = plans.map(({ path }) => aFinding({ status: 'existing', plan: path, file: `${path}.tf` }));
    expect(placesOf(aReport(findings, { plans }))).toEqual(['tfplan.tf:14']);
    expect(placesOf(aReport(findings, { plans, mode: 'audit' }))).toHaveLength(2);
  });

  test('is told once with those of one cause and one fix, but for those on other lines', () => {
    const many = (fields) =>
      aReport([1, 2, 3].map((at) => aFinding({ address: `a.b${at}`, fingerprint: `f${at}`, ...fields(at) })));
    const [once, ...others] = annotate(many((line) => ({ line, group: 'module.a', causes: [edit] }))).all;
    expect([once.title, once.details.match(/fingerprint/g).length, others]).toEqual([
      'binding/unmanaged-dropped: a.b1 and 2 more',
      3,
      [],
    ]);
    expect(placesOf(many(() => ({})))).toHaveLength(1);
    expect(placesOf(many((line) => ({ line, group: 'module.a' })))).toHaveLength(3);
    expect(placesOf(many((line) => ({ line, causes: [edit] })))).toHaveLength(3);
  });

  test('that the pull request accepts is shown on the line that does so', () => {
    const acceptedBy = { file: '.tftether.yml', line: 3, side: 'head', severity: 'error', label: 'ignores it' };
    expect(annotate(aReport([aFinding({ status: 'ignored', reason: 'Meant.', acceptedBy })])).all).toMatchObject([
      { file: '.tftether.yml', line: 3, severity: 'notice', message: expect.stringContaining('Reason: Meant.') },
    ]);
  });
});

describe('an edit that replaces or destroys', () => {
  const causes = [anEdit('main.tf', 5)];
  const changes = ['replace', 'delete', 'update'].map((action) => aChange(action, `a.${action}`, { causes }));
  const titlesOf = (findings) => annotate(aReport(findings, { changes })).all.map(({ title }) => title);

  test('gets one annotation, unless a finding there tells of all its losses', () => {
    const losing = (...losses) => [aFinding({ causes, losses })];
    expect(titlesOf([])).toEqual(['This line replaces 1, destroys 1']);
    expect(titlesOf(losing('a.replace'))).toHaveLength(2);
    expect(titlesOf(losing('a.replace', 'a.delete'))).toEqual([expect.stringContaining('binding/')]);
  });

  test('is annotated in a file that is gone, and a loss that no edit causes is not', () => {
    const losses = [removal('gone.tf', 3), { kind: 'base' }].map((cause) =>
      aChange('delete', 'a.b', { causes: [cause] }),
    );
    expect(placesOf(aReport([], { changes: losses }))).toEqual(['gone.tf:3']);
  });
});

describe("where main has moved on, annotations are on the head's lines", () => {
  const sides = sidesOf('cause/csv-firewall-rules');
  const withoutHttps = (csv) => csv.toString().replace(/^https.*\n/m, '');

  testWithGit.each([
    [
      'it has added a row',
      ({ 'rules.csv': csv, ...rest }) => ({ ...rest, 'rules.csv': withoutHttps(csv) }),
      'rules.csv',
      4,
    ],
    [
      'it has renamed the file',
      ({ 'rules.csv': csv, ...rest }) => ({ ...rest, 'old/ports.csv': csv }),
      'old/ports.csv',
      5,
    ],
    [
      'it has done both',
      ({ 'rules.csv': csv, ...rest }) => ({ ...rest, 'ports.csv': withoutHttps(csv), 'other.csv': 'a,b\n' }),
      'ports.csv',
      4,
    ],
  ])('%s', async (_, older, file, line) => {
    const pull = pullRequestOn(sides, older);
    const expected = [`${file}:${line} What is removed here destroys 2`, `${file}:2 This line replaces 1`];
    const { checkRun, summary } = await pull.run();
    expect(checkRun.annotations.map((one) => `${one.path}:${one.start_line} ${one.title}`)).toEqual(expected);
    expect(summary).toContain(`/blob/${pull.head}/${file}#L${line})`);

    const { commands } = await pull.run({ state: { permissions: READ_ONLY } });
    const notices = commands.filter(({ name }) => name === 'notice');
    expect(notices.map((one) => `${one.file}:${one.line} ${one.title}`)).toEqual(expected);
  });
});

test("a finding's own line is in the diff if it is added or edited, and not if it is only realigned", async () => {
  const root = scratch({ 'edited.tf': 'a  = 1\nbb = 2\n', 'added.tf': '', 'same.tf': '' });
  const base = {
    changes: new Map(Object.entries({ 'edited.tf': 'edited', 'added.tf': 'added' })),
    fetch: async () => new Map([['edited.tf', Buffer.from('a = 1\n')]]),
  };
  const findings = ['edited.tf:1', 'edited.tf:2', 'added.tf:1', 'same.tf:1'].map((fingerprint) => {
    const [file, line] = fingerprint.split(':');
    return aFinding({ file, line: Number(line), fingerprint, causes: [anEdit('prod.tfvars', 2)] });
  });
  expect([...(await findingsInDiff(findings, base, checkoutOf(root, [root])))]).toEqual(['edited.tf:2', 'added.tf:1']);
});
