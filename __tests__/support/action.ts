import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { parse } from 'yaml';
import { startGitHub } from './github/server.js';
import { ACTION_BUNDLE, PROJECT, scratch } from './paths.js';
import { asProcess } from './process.js';

export const MANIFEST = parse(fs.readFileSync(path.join(PROJECT, 'action.yml'), 'utf8'));
export const HEAD = 'a'.repeat(40);
export const BASE = 'b'.repeat(40);
export const MERGE = 'c'.repeat(40);

export function pullRequestEvent({ head = HEAD, base = BASE } = {}) {
  return { pull_request: { number: 7, head: { sha: head }, base: { sha: base } } };
}

/**
 * Runs the action as the runner does, with nothing on the PATH unless `env` says otherwise. By default it is a pull
 * request whose head is checked out, on a loopback GitHub of its own. The source runs in this process; with `bundle`,
 * or with `onStart`, which is given the child, the bundle runs in a process of its own.
 *
 * `log` is what the runner would show, were its masking off: all output but the `add-mask` commands, which are in `masks`.
 * `everything` is the log with all else that left the process: summary, outputs, files and requests.
 */
export async function runAction(workspace, { inputs = {}, event = 'pull_request', sha = HEAD, ...options } = {}) {
  const github = options.github ?? (await startGitHub());
  const payload = options.payload ?? (event.startsWith('pull_request') ? pullRequestEvent() : {});
  const temp = scratch({ 'event.json': JSON.stringify(payload), output: '', summary: '' });
  const env = {
    PATH: '',
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_REPOSITORY: github.repository,
    GITHUB_WORKSPACE: workspace,
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: path.join(temp, 'event.json'),
    GITHUB_SHA: sha,
    GITHUB_OUTPUT: path.join(temp, 'output'),
    GITHUB_STEP_SUMMARY: path.join(temp, 'summary'),
    RUNNER_TEMP: temp,
    ...inputVariables({ 'github-token': github.token, ...inputs }),
    ...options.env,
  };

  const start = options.bundle || options.onStart ? startBundle : startSource;
  const { status, stdout, stderr } = await start({ cwd: workspace, env }, options.onStart);

  const read = (file) => (file && fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '');
  const commands = commandsIn(`${stdout}\n${stderr}`);
  const masks = commands.filter(({ name }) => name === 'add-mask').map(({ message }) => message);
  const log = `${stdout}${stderr}`.replace(/^::add-mask::.*\n/gm, '');
  const summary = read(path.join(temp, 'summary'));
  const outputs = outputsIn(read(path.join(temp, 'output')));
  const reportText = read(outputs['report-file']);
  const sarifText = read(inputs['sarif-file'] && path.resolve(workspace, inputs['sarif-file']));
  const requests = JSON.stringify(github.requests.map(({ url, body }) => [url, body]));
  return {
    status,
    log,
    stderr,
    masks,
    commands: commands.filter(({ name }) => name !== 'add-mask'),
    summary,
    outputs,
    report: reportText && JSON.parse(reportText),
    sarif: sarifText && JSON.parse(sarifText),
    github,
    checkRun: github.checkRuns.at(-1),
    everything: [log, summary, JSON.stringify(outputs), reportText, sarifText, requests].join('\n'),
  };
}

async function startBundle(options, onStart) {
  const child = spawn(process.execPath, [ACTION_BUNDLE], { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  onStart?.(child);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}

function startSource(options) {
  return asProcess(options, async () => {
    // The toolkit reads the event once, as it loads.
    const { context } = await import('@actions/github');
    Object.assign(context, new context.constructor());
    await (await import('../../src/action.js')).run();
    return process.exitCode ?? 0;
  });
}

function inputVariables(inputs) {
  for (const name of Object.keys(inputs))
    if (!MANIFEST.inputs[name]) throw new Error(`action.yml has no input ${name}`);
  return Object.fromEntries(
    Object.entries(MANIFEST.inputs).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      String(inputs[name] ?? input.default ?? ''),
    ]),
  );
}

function outputsIn(file) {
  return Object.fromEntries(
    Array.from(file.matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm), ([, name, , value]) => [name, value]),
  );
}

/** The workflow commands that the runner would obey: `::name::` at the start of a line, `##[name]` anywhere. */
export function commandsIn(log) {
  const unescape = (value) => value.replace(/%(0D|0A|3A|2C|25)/g, (escape) => decodeURIComponent(escape));
  return log.split(/[\r\n]/).flatMap((line) => {
    const match = /^[\s\x85]*::([^ :]*) ?(.*?)::(.*)/s.exec(line) ?? /##\[([^ \]]*) ?(.*?)\](.*)/s.exec(line);
    if (!match) return [];
    const properties = Array.from(match[2].matchAll(/(\w+)=([^,]*)/g), ([, key, value]) => [key, unescape(value)]);
    return { ...Object.fromEntries(properties), name: match[1], message: unescape(match[3]) };
  });
}
