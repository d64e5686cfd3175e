import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { parse, stringify } from 'yaml';
import { git, repositoryOf } from './git.js';
import { startGitHub } from './github/server.js';
import { ACTION_BUNDLE, PROJECT, scratch, writeFiles } from './paths.js';

export const EXAMPLES = path.join(PROJECT, 'examples', 'workflows');

/** Runs an example workflow on this machine, in a new repository that holds these files. `payloadOf` gets its commit. */
export async function act(example, event, files, payloadOf = () => ({})) {
  const repository = repositoryOf(files);
  const commit = git(repository, 'rev-parse', 'HEAD');
  return { ...(await actIn(repository, example, event, payloadOf(commit), await startGitHub())), commit };
}

/** The same, in a checkout that is there. */
export async function actIn(repository, example, event, payload, github) {
  writeFiles(repository, { '.github/workflows/example.yml': offline(example) });
  fs.cpSync(path.dirname(ACTION_BUNDLE), path.join(repository, '.action/dist'), { recursive: true });
  for (const file of ['action.yml', 'package.json']) {
    fs.copyFileSync(path.join(PROJECT, file), path.join(repository, '.action', file));
  }
  git(repository, 'config', 'remote.origin.url', `${github.serverUrl}/${github.repository}`);
  const home = scratch({ 'event.json': JSON.stringify(payload) });

  const variables = {
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_GRAPHQL_URL: `${github.apiUrl}/graphql`,
    GITHUB_REPOSITORY: github.repository,
  };
  const args = [
    ...[event, '--eventpath', path.join(home, 'event.json'), '--json', '--secret', `GITHUB_TOKEN=${github.token}`],
    ...['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
    ...['--action-offline-mode', '--no-cache-server', '--github-instance', new URL(github.serverUrl).host],
    ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  const env = { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: '1', CHECKPOINT_DISABLE: '1' };
  const child = spawn('act', args, { cwd: repository, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);

  const entries = stdout.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
  const results = entries.filter((entry) => entry.jobResult).map((entry) => `${entry.jobID} ${entry.jobResult}`);
  return { status, log: stdout + stderr, jobs: results.sort(), github };
}

/** Terraform is on the PATH already, the action is the bundle under test, and act does the checkout itself. */
function offline(example) {
  const workflow = parse(fs.readFileSync(path.join(EXAMPLES, example), 'utf8'));
  for (const job of Object.values(workflow.jobs)) {
    job.steps = job.steps.flatMap((step) => {
      if (step.uses === 'your-org/tftether@v1') return { ...step, uses: './.action' };
      return step.uses === undefined || step.uses.startsWith('actions/checkout@') ? step : [];
    });
  }
  return stringify(workflow);
}
