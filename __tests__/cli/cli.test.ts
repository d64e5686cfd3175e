import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { wantsColour } from '../../src/cli/terminal.js';
import { RULES } from '../../src/rules/index.js';
import { bundled, tftether } from '../support/cli.js';
import { CLI_BUNDLE, PROJECT, scratch } from '../support/paths.js';
import { check, configure, copyPlan, NOT_PUBLIC, workspace } from '../support/policy.js';

const run = (...args) => tftether(args, { cwd: scratch() });
const COMMANDS = ['check', 'graph', 'baseline', 'explain', 'test', 'schema'];

describe('usage', () => {
  test('--version is that of the package', async () => {
    const { version } = JSON.parse(fs.readFileSync(path.join(PROJECT, 'package.json'), 'utf8'));
    expect(await run('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  });

  test.each(COMMANDS)('--help lists %s, and the manual has each of its options', async (command) => {
    expect((await run('--help')).stdout).toContain(`tftether ${command}`);
    const { status, stdout } = await run(command, '--help');
    expect([status, stdout]).toEqual([0, expect.stringContaining(`Usage: tftether ${command}`)]);
    const manual = fs.readFileSync(path.join(PROJECT, 'docs', 'command-line.md'), 'utf8');
    for (const option of stdout.match(/(?<=^ {2})--[\w-]+/gm) ?? []) expect(manual).toContain(`\`${option}`);
  });

  test.each([
    [[], 'Usage:'],
    [['chek'], 'Did you mean "check"?'],
    [['check'], 'No plan is named.'],
    [['check', 'tfplan'], 'tfplan'],
    [['check', 'tfplan', '--fromat=json'], 'There is no option --fromat. Did you mean "--format"?'],
    [['check', 'tfplan', '-format=json'], 'Did you mean "--format"?'],
    [['check', 'tfplan', '--format', 'xml'], 'Use one of: text, json, markdown, sarif.'],
    [['check', 'tfplan', '--config', '--format', 'json'], '--config needs a value'],
    [['check', 'tfplan', '--mode'], '--mode needs a value'],
    [['check', '--plan-json', 'a', '--plan-json', 'b'], 'given twice'],
    [['graph', 'tfplan', '--format', 'sarif'], 'Use one of: json, mermaid, plan.'],
    [['baseline', 'tfplan', '--expires', 'soon'], 'YYYY-MM-DD'],
    [['explain', 'binding/remved'], 'Did you mean "binding/removed"?'],
    [['explain', 'binding/removed', 'more'], 'one argument too many'],
    [['x\n::error::\x1b[2J'], '"x\\u000a::error::\\u001b[2J"'],
  ])('%j is refused', async (args, cause) => {
    const { status, stdout, stderr } = await run(...args);
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect([status, stdout]).toEqual([2, '']);
  });
});

describe('explain', () => {
  test('lists every rule', async () => {
    const { stdout } = await run('explain');
    expect(stdout.match(/(?<=^ {2})\S+/gm)).toEqual(RULES.map(({ id }) => id));
  });

  test("prints a rule's explanation", async () => {
    const { explanation } = RULES.find(({ id }) => id === 'binding/removed');
    expect((await run('explain', 'binding/removed')).stdout.replace(/\s+/g, ' ')).toContain(explanation);
  });

  test('lists the built-in relations, or one of them', async () => {
    expect((await run('explain', 'reference/required')).stdout).toMatch(
      /reference\/required:bucket-versioning +off +aws_s3_bucket needs/,
    );
    expect((await run('explain', 'reference/required:vpc-flow-log')).stdout).not.toContain('bucket-versioning');
  });

  test("knows a team's relations", async () => {
    const cwd = workspace('estate', { relations: [{ id: 'own', every: 'a', 'referenced-by': 'b.c' }] });
    expect((await tftether(['explain', 'reference/required:own'], { cwd })).stdout).toMatch(
      /^\S+:own \(error\).*a needs b\.c\n$/s,
    );
  });

  test("knows a team's checks and severities", async () => {
    const cwd = workspace('estate', { checks: [NOT_PUBLIC], rules: { 'binding/removed': 'off' } });
    expect((await tftether(['explain'], { cwd })).stdout).toMatch(/binding\/removed +off/);
    expect((await tftether(['explain', 'custom/not-public'], { cwd })).stdout).toContain(NOT_PUBLIC.assert);
  });
});

describe('paths', () => {
  test('plans are relative to --working-directory, and the default configuration is at the repository root', async () => {
    const root = scratch({ '.git/HEAD': '' });
    copyPlan('estate', `${root}/stacks/a b`);
    configure(root, { checks: [NOT_PUBLIC] });
    const { report } = await check(`${root}/stacks`, [
      'tfplan',
      '--plan-json',
      'tfplan.json',
      '--working-directory',
      'a b',
    ]);
    expect(report.findings[0]).toMatchObject({
      rule: 'custom/not-public',
      plan: 'stacks/a b/tfplan',
      file: 'stacks/a b/main.tf',
    });
  });

  test('a --working-directory in another repository brings its configuration', async () => {
    const root = scratch({ '.git/HEAD': '' });
    copyPlan('estate', `${root}/prod`);
    configure(root, { checks: [NOT_PUBLIC] });
    const { report } = await check(scratch(), ['tfplan', '--working-directory', `${root}/prod`]);
    expect([report.configFiles, report.findings[0].file]).toEqual([['.tftether.yml'], 'prod/main.tf']);
  });

  test.each([
    ['tfplan.json', 0, 'stdin: 1 to add'],
    ['tfplan', 2, 'is a saved plan in a pipe'],
  ])('- reads %s from a pipe', (file, expected, output) => {
    const args = ['-c', `cat ${file} | "$0" "$1" check -`, process.execPath, CLI_BUNDLE];
    const { status, stdout } = spawnSync('sh', args, { cwd: workspace('later-apply'), encoding: 'utf8' });
    expect([status, stdout]).toEqual([expected, expect.stringContaining(output)]);
  });

  test('graph prints the edges of a plan', async () => {
    const { status, stdout } = await tftether(['graph', 'tfplan'], { cwd: workspace('first-apply') });
    const edge = {
      from: 'aws_subnet.public',
      attribute: 'vpc_id',
      to: 'aws_vpc.main',
      toAttribute: 'id',
      certain: true,
    };
    expect([status, JSON.parse(stdout).edges]).toEqual([0, expect.arrayContaining([edge])]);
  });
});

describe('output', () => {
  test.each([
    [{}, true, true],
    [{}, undefined, false],
    [{ NO_COLOR: '1' }, true, false],
    [{ NO_COLOR: '' }, true, true],
    [{ TERM: 'dumb' }, true, false],
    [{ FORCE_COLOR: '0' }, true, false],
    [{ FORCE_COLOR: '1', NO_COLOR: '1' }, undefined, true],
  ])('colour under %j with a terminal %j is %j', (env, isTerminal, expected) => {
    expect(wantsColour(env, isTerminal)).toBe(expected);
  });

  test('a pipe gets colour only when that is forced', async () => {
    const cwd = workspace('later-apply');
    expect((await tftether(['check', 'tfplan'], { cwd })).stdout).not.toContain('\x1b[');
    expect((await tftether(['check', 'tfplan'], { cwd, env: { FORCE_COLOR: '1' } })).stdout).toContain('\x1b[');
  });

  test('a terminal gets colour unless NO_COLOR is set, and a refusal once', () => {
    const cwd = workspace('later-apply');
    const terminal = '--import data:text/javascript,process.stdout.isTTY=process.stderr.isTTY=true';
    const onTerminal = (plan, env) => bundled(['check', plan], { cwd, env: { NODE_OPTIONS: terminal, ...env } });
    expect(onTerminal('tfplan').stdout).toContain('\x1b[');
    expect(onTerminal('tfplan', { NO_COLOR: '1' }).stdout).toMatch(/^[\P{Cc}\n]+\nPassed\P{Cc}+\n$/u);
    const { status, stdout, stderr } = onTerminal('main.tf');
    expect([status, (stdout + stderr).match(/is not a saved plan/g).length]).toEqual([2, 1]);
  });

  const manyFindings = () => {
    const checks = Array.from({ length: 200 }, (_, index) => ({ ...NOT_PUBLIC, id: `c${index}` }));
    return workspace('estate', { checks });
  };

  test('a large report is not cut', async () => {
    expect((await check(manyFindings())).report.findings.filter(({ check }) => check)).toHaveLength(2600);
  });

  test('a reader that leaves early changes nothing about the exit status', async () => {
    const child = spawn(process.execPath, [CLI_BUNDLE, 'check', 'tfplan'], { cwd: manyFindings(), env: {} });
    child.stdout.destroy();
    const stderr = child.stderr.toArray();
    const [status] = await once(child, 'close');
    expect([status, (await stderr).join('')]).toEqual([1, '[1/1] Checking tfplan\n']);
  });
});

test('zod loads only for a configuration file, and CEL only for an expression', () => {
  const hook =
    "process.on('exit', () => require('fs').writeFileSync('loaded', JSON.stringify(Object.keys(require.cache))));";
  const tools = scratch({ 'hook.cjs': hook });
  const librariesFor = (config) => {
    const cwd = workspace('later-apply', config);
    bundled(['check', 'tfplan'], {
      cwd,
      env: { NODE_OPTIONS: `--require ${JSON.stringify(path.join(tools, 'hook.cjs'))}` },
    });
    const files = JSON.parse(fs.readFileSync(path.join(cwd, 'loaded'), 'utf8'));
    const code = files.map((file) => fs.readFileSync(file, 'utf8')).join();
    return ['ZodError', 'CelNamespace'].filter((name) => code.includes(name));
  };
  expect(librariesFor(undefined)).toEqual([]);
  expect(librariesFor({ rules: {} })).toEqual(['ZodError']);
  expect(librariesFor({ checks: [NOT_PUBLIC] })).toEqual(['ZodError', 'CelNamespace']);
});
