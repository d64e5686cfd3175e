import fs from 'node:fs';
import path from 'node:path';
import { commitAll, git, GIT } from './git.js';
import { copyCase, copyFolder, FIXTURES, scratch } from './paths.js';

const CASES = path.join(FIXTURES, 'cases');

/** Every recorded case, as `FAMILY/NAME`. */
export function caseNames() {
  return fs
    .readdirSync(CASES)
    .flatMap((family) => fs.readdirSync(path.join(CASES, family)).map((name) => `${family}/${name}`))
    .filter((name) => fs.existsSync(path.join(CASES, name, 'expected.json')))
    .sort();
}

export function expectedOf(name) {
  return JSON.parse(fs.readFileSync(path.join(CASES, name, 'expected.json'), 'utf8'));
}

export function isPullRequest(name) {
  return fs.existsSync(path.join(CASES, name, 'head'));
}

/** How to name the plan of a case: its log, else its saved plan with its JSON, else the JSON alone. */
export function planInputs(folder) {
  const has = (name) => fs.existsSync(path.join(folder, name));
  if (has('plan.log')) return { plans: ['plan.log'] };
  return has('tfplan') ? { plans: ['tfplan'], planJson: 'plan.json' } : { plans: ['plan.json'] };
}

/** A scratch repository in which `HEAD^` is the case's `base/` and `HEAD` its `head/`. The plans lie there untracked. */
export function pullRequestOf(name) {
  const folder = scratch({ '.git/info/exclude': 'tfplan\ntfplan.json\n' });
  git(folder, 'init', '--template=');
  for (const side of ['base', 'head']) {
    for (const entry of fs.readdirSync(folder))
      if (entry !== '.git') fs.rmSync(path.join(folder, entry), { recursive: true });
    copyFolder(path.join(CASES, name, side), folder);
    // Forget the base's files, or git would miss an edit that keeps a file's size within one tick of the clock.
    fs.rmSync(path.join(folder, '.git', 'index'), { force: true });
    commitAll(folder);
  }
  return folder;
}

let onlyGit;

/** An environment with git on the PATH, and no Terraform. */
export function withGit() {
  if (!onlyGit) {
    onlyGit = scratch();
    fs.symlinkSync(GIT, path.join(onlyGit, path.basename(GIT)));
  }
  return { PATH: onlyGit };
}

/** A scratch copy of a case of any kind, and how to run it: `tftether(['check', ...args], { cwd, env })`. */
export function layOut(name) {
  const { plans, causes } = expectedOf(name);
  const { cwd, env } = isPullRequest(name) ? { cwd: pullRequestOf(name), env: withGit() } : { cwd: copyCase(name) };
  if (plans) return { cwd, env, args: [...plans, ...(causes ? ['--base', 'HEAD^'] : [])] };
  const { planJson, plans: found } = planInputs(cwd);
  return { cwd, env, args: [...found, ...(planJson ? ['--plan-json', planJson] : [])] };
}
