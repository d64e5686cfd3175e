import fs from 'node:fs';
import path from 'node:path';
import { pullRequestEvent, runAction } from '../action.js';
import { withGit } from '../cases.js';
import { commitFiles, git, repositoryOf } from '../git.js';
import { FIXTURES, scratch, writeFiles } from '../paths.js';
import { startGitHub } from './server.js';

const PLAN = /(^|\/)tfplan(\.json)?$/;

export function filesIn(folder) {
  const names = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(
    names.map((name) => [name.replaceAll('\\', '/'), fs.readFileSync(path.join(folder, name))]),
  );
}

/** The two sides of a recorded pull request case. */
export function sidesOf(name) {
  const [base, head] = ['base', 'head'].map((side) => filesIn(path.resolve(FIXTURES, 'cases', name, side)));
  return { base, head };
}

/**
 * A repository with a pull request whose test merge is `head`, and whose base branch, `main`, is at `base`. Plans among
 * the files are not committed. `older` turns either into what it was before `main` moved on.
 */
export function pullRequestOn({ base, head }, older = (files) => files) {
  const only = (files, plans) =>
    Object.fromEntries(Object.entries(files).filter(([name]) => PLAN.test(name) === plans));
  const origin = repositoryOf(older(only(base, false)));
  const fork = git(origin, 'rev-parse', 'HEAD');
  const tip = commitFiles(origin, { ...only(base, false), 'NEWS.md': 'Main has moved on.\n' });
  git(origin, 'checkout', '-b', 'work', fork);
  const own = commitFiles(origin, older(only(head, false)));
  git(origin, 'checkout', '--detach');
  const merged = commitFiles(origin, { ...only(head, false), 'NEWS.md': 'Main has moved on.\n' });
  const merge = git(origin, 'commit-tree', `${merged}^{tree}`, '-p', tip, '-p', own, '-m', 'Merge');
  git(origin, 'checkout', '--detach', merge);
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  // As on GitHub, the event's base lags behind the merge's parent.
  const payload = pullRequestEvent({ head: own, base: fork });
  const plans = only(head, true);

  /** As actions/checkout does it, with no credentials left behind. */
  function checkOut(commit = merge, options = ['--depth=1'], folder = scratch()) {
    git(folder, 'init', '--template=');
    git(folder, 'remote', 'add', 'origin', `file://${origin}`);
    git(folder, 'fetch', ...options, 'origin', commit);
    git(folder, 'checkout', '--detach', commit);
    writeFiles(folder, plans);
    return folder;
  }

  const serve = (state) => startGitHub({ origin, pullRequests: [payload.pull_request], ...state });

  async function run({ workspace = checkOut(), inputs, state, ...options } = {}) {
    const plan = Object.keys(plans).filter((name) => !name.endsWith('.json'));
    const github = options.github ?? (await serve(state));
    const given = { plan: plan.join('\n'), ...inputs };
    return runAction(workspace, { sha: merge, payload, env: withGit(), ...options, github, inputs: given });
  }

  return { origin, fork, tip, head: own, merge, payload, checkOut, serve, run };
}
