import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { HEAD, MANIFEST, runAction } from './support/action.js';
import { annotatedIn, faultsIn, LEAKED_TOKEN, manyFaults } from './support/many-faults.js';
import { copyCase, FIXTURES, PROJECT, scratch, writeFiles } from './support/paths.js';
import { edit, workspace as policyWorkspace } from './support/policy.js';
import { sarifFaults } from './support/sarif.js';

const inputs = { plan: 'tfplan', 'plan-json': 'plan.json' };
const LEAK = 'marked/nonsensitive-url-output';
const WARNING = 'reference/for-each-both-logs-same-vpc';
const CLEAN = 'reference/for-each-one-log-per-vpc';

test('a real plan with 120 faults gives a failed check run with 120 annotations on the right lines', async () => {
  const { status, checkRun, github, outputs, summary, report, commands } = await runAction(manyFaults(), {
    bundle: true,
  });

  expect(status).toBe(1);
  expect(github.checkRuns).toHaveLength(1);
  expect(checkRun).toMatchObject({
    name: 'tftether report',
    head_sha: HEAD,
    status: 'completed',
    conclusion: 'failure',
  });
  expect(faultsIn()).toHaveLength(120);
  expect(annotatedIn(checkRun)).toEqual(faultsIn());
  const writes = github.requests.filter(({ method }) => method !== 'GET');
  expect(writes.map(({ body }) => [body.output.annotations.length, body.conclusion])).toEqual([
    [50, 'failure'],
    [50, undefined],
    [20, undefined],
  ]);
  expect(outputs).toMatchObject({
    conclusion: 'failure',
    errors: '120',
    warnings: '0',
    'check-run-url': checkRun.html_url,
  });
  expect(Object.keys(outputs)).toEqual(Object.keys(MANIFEST.outputs));
  expect(report.findings).toHaveLength(120);
  expect(summary).toMatch(/^## ❌ Failed: 120 errors\n\nPlan `tfplan`: \*\*20 to add/);
  expect(summary).toContain(`${github.serverUrl}/${github.repository}/blob/${HEAD}/outputs.tf#L2)`);
  expect(commands).toEqual([{ name: 'error', message: 'Failed: 120 errors.' }]);
});

test('a clean plan passes, and the job summary shows what the check run does', async () => {
  const { status, checkRun, outputs, summary, commands } = await runAction(copyCase(CLEAN), { inputs, bundle: true });
  expect([status, checkRun.conclusion, outputs.conclusion]).toEqual([0, 'success', 'success']);
  expect(checkRun.output).toEqual({ title: 'Passed: no findings', summary });
  expect(commands).toEqual([]);
});

test.each([
  [WARNING, 'error', 'success'],
  [WARNING, 'warning', 'failure'],
  [LEAK, 'never', 'success'],
])('%s with fail-on %s is a %s in the exit status, the output and the check run', async (name, failOn, conclusion) => {
  const { status, checkRun, outputs } = await runAction(copyCase(name), { inputs: { ...inputs, 'fail-on': failOn } });
  expect([status, outputs.conclusion, checkRun.conclusion]).toEqual([
    conclusion === 'success' ? 0 : 1,
    conclusion,
    conclusion,
  ]);
  expect(checkRun.annotations).toHaveLength(1);
});

test('the job summary draws a broken relation, and the check run does not', async () => {
  const { summary, checkRun } = await runAction(copyCase(WARNING), { inputs });
  expect(summary).toMatch(/```mermaid\nflowchart LR\n[^`]*aws_flow_log/);
  expect(checkRun.output.summary).not.toContain('mermaid');
});

test('the entry that the summary shows gets a finding past the gate, without an annotation', async () => {
  const workspace = copyCase(LEAK);
  const [, entry] = /`(- \{ fingerprint.*?)`/.exec((await runAction(workspace, { inputs })).summary);
  writeFiles(workspace, { '.tftether.yml': `ignore:\n  ${entry}\n` });
  const { status, summary, checkRun, outputs } = await runAction(workspace, { inputs });
  expect([status, outputs.errors, checkRun.annotations]).toEqual([0, '0', []]);
  expect(summary).toContain('1 ignored finding');
});

test('a failed plan is annotated from its log, and fails whatever fail-on says', async () => {
  const workspace = copyCase('marked/failed-lookup-wrong-key');
  const [{ file, line }] = JSON.parse(fs.readFileSync(path.join(workspace, 'expected.json'), 'utf8')).findings;
  const { status, checkRun } = await runAction(workspace, { inputs: { plan: 'plan.log', 'fail-on': 'never' } });
  expect(status).toBe(1);
  expect(checkRun.annotations).toMatchObject([{ path: file, start_line: line, annotation_level: 'failure' }]);
  expect(checkRun.output.summary).toContain('Plan `plan.log`: **failed, so its changes are unknown**');
});

test('a finding without a file is in the summary, which says that it has no annotation', async () => {
  const workspace = scratch({
    'plan.json': fs.readFileSync(path.join(FIXTURES, 'cases/marked/output-removed/plan.json')),
  });
  const { checkRun, report } = await runAction(workspace, { inputs: { 'plan-json': 'plan.json' } });
  expect(checkRun.annotations).toEqual([]);
  expect(checkRun.output.summary).toContain(report.findings[0].address);
  expect(checkRun.output.summary).toContain('Not annotated, as this commit has no line');
});

test('working-directory names the check, while files and SARIF are from the repository root', async () => {
  const given = { 'working-directory': './stacks/my prod/', 'sarif-file': 'out/tftether.sarif' };
  const { checkRun, sarif } = await runAction(manyFaults('stacks/my prod'), { inputs: given });
  expect(checkRun.name).toBe('tftether report stacks/my prod');
  expect(checkRun.annotations.at(-1).path).toBe('stacks/my prod/outputs.tf');
  expect(sarifFaults(sarif)).toEqual([]);
  expect(sarif.runs[0].results).toHaveLength(120);
});

test('a SARIF result keeps its fingerprint when its line moves', async () => {
  const workspace = copyCase(LEAK);
  const resultOf = async () => {
    const { sarif } = await runAction(workspace, { inputs: { plan: 'plan.json', 'sarif-file': 'out.sarif' } });
    const [{ locations, partialFingerprints }] = sarif.runs[0].results;
    return { line: locations[0].physicalLocation.region.startLine, partialFingerprints };
  };
  const before = await resultOf();
  edit(workspace, 'main.tf', (text) => `\n\n${text}`);
  expect(await resultOf()).toEqual({ ...before, line: before.line + 2 });
});

test('the first of several configuration files decides what the others may add', async () => {
  const workspace = copyCase(LEAK);
  const config = `${scratch({ 'central.yml': 'later-files: [checks]' })}/central.yml\n.tftether.yml`;
  writeFiles(workspace, { '.tftether.yml': 'ignore: [{ rule: marked/exposed, reason: Ours. }]' });
  const { status, summary } = await runAction(workspace, { inputs: { ...inputs, config } });
  expect([status, summary]).toEqual([1, expect.stringContaining('forbids a later file to add "ignore"')]);
});

test.each(['pull_request', 'schedule'])('an audit on %s gates on an existing finding', async (event) => {
  const given = { mode: event === 'schedule' ? 'auto' : 'audit', 'fail-on': 'warning' };
  const { checkRun, outputs } = await runAction(policyWorkspace('refresh-only'), { event, inputs: given });
  const annotations = [{ annotation_level: 'warning' }];
  expect(checkRun).toMatchObject({ name: 'tftether audit', conclusion: 'failure', annotations });
  expect(outputs.warnings).toBe('1');
});

test('an absolute working-directory names the check as a relative one does', async () => {
  const workspace = manyFaults('stacks/a');
  const { checkRun } = await runAction(workspace, { inputs: { 'working-directory': `${workspace}/stacks/a` } });
  expect(checkRun.name).toBe('tftether report stacks/a');
});

test.each(['plan', 'plan-json'])('%s takes several lines, with Windows line ends', async (input) => {
  const json = fs.readFileSync(path.join(FIXTURES, 'cases', CLEAN, 'plan.json'));
  const workspace = scratch({ 'a/plan.json': json, 'b/plan.json': json });
  const { report } = await runAction(workspace, { inputs: { [input]: 'a/plan.json\r\n\r\n# ours\r\nb\\plan.json' } });
  expect(report.plans.map(({ path, error }) => error ?? path)).toEqual(['a/plan.json', 'b/plan.json']);
});

test('a glob gives one check run, and an unreadable plan hides no findings of the others', async () => {
  const workspace = manyFaults('stacks/a');
  writeFiles(workspace, { 'stacks/b/tfplan': '' });
  const given = { plan: 'stacks/*/tfplan', 'fail-on': 'never' };
  const { status, github, checkRun, commands, summary } = await runAction(workspace, { inputs: given });
  expect([status, github.checkRuns.length, checkRun.annotations.length]).toEqual([1, 1, 120]);
  expect(summary).toContain('| `stacks/a/tfplan` | 20 | 0 | 0 | 0 |');
  expect(commands.at(-1).message).toMatch(/stacks\/b\/tfplan.* empty/);
});

test('if-no-plan: pass lets a glob match nothing', async () => {
  const { status, checkRun } = await runAction(scratch(), { inputs: { plan: '*/tfplan', 'if-no-plan': 'pass' } });
  expect([status, checkRun.conclusion, checkRun.output.title]).toEqual([0, 'success', 'Passed: no plan to check']);
});

test('plan-json never has a saved plan shown, so a privileged workflow starts no program', async () => {
  const workspace = copyCase(CLEAN);
  fs.rmSync(path.join(workspace, 'plan.json'));
  const bin = scratch();
  fs.writeFileSync(path.join(bin, 'terraform'), `#!/bin/sh\n: > "${bin}/ran"\n`, { mode: 0o755 });
  const { status } = await runAction(workspace, { inputs: { 'plan-json': 'tfplan' }, env: { PATH: bin } });
  expect([status, fs.readdirSync(bin)]).toEqual([1, ['terraform']]);
});

test('read: direct checks a saved plan alone, with no program on the PATH', async () => {
  const workspace = manyFaults();
  fs.rmSync(path.join(workspace, 'tfplan.json'));
  const { checkRun, everything } = await runAction(workspace, { inputs: { read: 'direct' } });
  expect(annotatedIn(checkRun)).toEqual(faultsIn());
  expect(everything).not.toContain(LEAKED_TOKEN);
});

test('a configuration file that is not read gives a warning in the log', async () => {
  const workspace = copyCase(CLEAN);
  writeFiles(workspace, { '.tftether.yaml': '' });
  const { commands } = await runAction(workspace, { inputs });
  expect(commands).toEqual([{ name: 'warning', message: expect.stringContaining('.tftether.yaml') }]);
});

describe('what cannot be evaluated', () => {
  test.each([
    ['a missing plan', { plan: 'absent.tfplan' }, {}, /absent\.tfplan/],
    ['a glob that matches nothing', { plan: '*/tfplan' }, {}, /\*\/tfplan/],
    ['a missing literal plan, even with if-no-plan', { plan: 'absent.tfplan', 'if-no-plan': 'pass' }, {}, /absent/],
    ['a missing working directory', { 'working-directory': 'absent' }, {}, /absent/],
    ['a cut plan', { 'plan-json': 'cut.json' }, { 'cut.json': '{"format_version":"1.2","plan' }, /cut\.json/],
    ['a missing Terraform', { plan: 'tfplan' }, { 'plan.json': '' }, /terraform/i],
    ['a bad fail-on', { ...inputs, 'fail-on': 'eror' }, {}, /fail-on.*eror.*error, warning, never/],
    ['a bad mode', { ...inputs, mode: 'pr' }, {}, /mode.*pr/],
    ['a bad comment', { ...inputs, comment: 'yes' }, {}, /comment.*yes/],
    ['a bad suggest', { ...inputs, suggest: 'on' }, {}, /suggest.*on.*false, true/],
    ['a bad read', { ...inputs, read: 'fast' }, {}, /read.*fast.*show, direct/],
    ['a bad config-from', { ...inputs, 'config-from': 'main' }, {}, /config-from.*main.*head, base/],
    ['config-from without a base', { ...inputs, 'config-from': 'base', base: 'none' }, {}, /base is none/],
    ['config-from with an unreadable base', { ...inputs, 'config-from': 'base' }, {}, /base cannot be read/],
    ['a bad configuration', inputs, { '.tftether.yml': 'rules: {}\nignores: []\n' }, /\.tftether\.yml:2/],
    ['a missing configuration', { ...inputs, config: 'absent.yml' }, {}, /absent\.yml/],
    ['a SARIF file that cannot be written', { ...inputs, 'sarif-file': 'main.tf/out' }, {}, /main\.tf\/out/],
  ])('%s fails everywhere and names the cause', async (_, given, files, cause) => {
    const workspace = copyCase(CLEAN);
    writeFiles(workspace, files);
    const result = await runAction(workspace, { inputs: { 'fail-on': 'never', ...given } });

    expect(result.status).toBe(1);
    expect(result.outputs).toMatchObject({ conclusion: 'failure', errors: '0', warnings: '0' });
    expect(result.report.conclusion).toBe('failure');
    expect(result.github.checkRuns).toMatchObject([{ status: 'completed', conclusion: 'failure' }]);
    expect(result.commands).toEqual([{ name: 'error', message: expect.stringMatching(cause) }]);
    for (const summary of [result.summary, result.checkRun.output.summary]) expect(summary).toMatch(cause);
    expect(result.log).not.toMatch(/crashed|^\s+at /m);
  });

  test('a crash fails the step, sets the outputs and writes the summary', async () => {
    const env = { GITHUB_EVENT_PATH: path.join(scratch({ 'event.json': '{"cut' }), 'event.json') };
    const { status, outputs, summary, commands, stderr } = await runAction(copyCase(CLEAN), {
      inputs,
      env,
      bundle: true,
    });
    expect([status, outputs.conclusion, stderr]).toEqual([1, 'failure', '']);
    expect(summary).toMatch(/^## ❌ Failed[^]*crashed with SyntaxError/);
    expect(commands.at(-1).message).toContain('crashed with SyntaxError');
  });

  test('the SARIF of a run without a plan is marked unsuccessful', async () => {
    const { sarif } = await runAction(scratch(), { inputs: { 'sarif-file': 'out.sarif' } });
    expect(sarif.runs[0].invocations[0].executionSuccessful).toBe(false);
  });
});

describe('masking', () => {
  test('registers the secret with the runner, and nothing else holds it', async () => {
    const { masks, everything } = await runAction(manyFaults(), {
      inputs: { comment: true, 'sarif-file': 'out.sarif' },
    });
    expect(masks).toEqual([LEAKED_TOKEN]);
    expect(everything).not.toContain(LEAKED_TOKEN);
  });

  test.each([{ GITHUB_ACTIONS: '' }, { ACT: 'true' }])(
    'is left out with %j, where the command would show',
    async (env) => {
      const { masks, outputs } = await runAction(manyFaults(), { env });
      expect([masks, outputs.errors]).toEqual([[], '120']);
    },
  );
});

test('docs/action.md has every input and output', () => {
  const page = fs.readFileSync(path.join(PROJECT, 'docs/action.md'), 'utf8');
  const names = Object.keys({ ...MANIFEST.inputs, ...MANIFEST.outputs });
  expect(names.filter((name) => !page.includes(`\n| \`${name}\``))).toEqual([]);
});
