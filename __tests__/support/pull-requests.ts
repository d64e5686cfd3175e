import fs from 'node:fs';
import path from 'node:path';
import { withGit } from './cases.js';
import { tftether } from './cli.js';
import { commitAll, git } from './git.js';
import { planOf } from './member-plans.js';
import { scratch, writeFiles } from './paths.js';

/** The findings of a pull request. `head` has the files that differ from `base`, with null for one that is deleted. */
export async function pullRequestFindings(base, head, plans) {
  const cwd = scratch({ ...base, '.git/info/exclude': 'plan.json\n' });
  git(cwd, 'init', '--template=');
  commitAll(cwd);
  for (const [name, text] of Object.entries(head)) {
    if (text === null) fs.rmSync(path.join(cwd, name));
    else writeFiles(cwd, { [name]: text });
  }
  fs.rmSync(path.join(cwd, '.git', 'index'));
  commitAll(cwd);
  const files = Object.entries(plans).map(([folder, plan]) => [`${folder}/plan.json`, JSON.stringify(planOf(plan))]);
  writeFiles(cwd, Object.fromEntries(files));
  const args = ['check', ...files.map(([name]) => name), '--base', 'HEAD^', '--format', 'json'];
  return JSON.parse((await tftether(args, { cwd, env: withGit() })).stdout).findings;
}
