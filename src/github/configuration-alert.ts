import path from 'node:path';
import { listNames } from '../base/wording.js';
import type { BaseSource } from '../plan/base/base.js';
import { relativeName } from '../plan/paths.js';
import { DEFAULT_CONFIG_FILE } from '../policy/policy.js';
import { attempt } from './api.js';
import type { PullRequest } from './event.js';
import { readConfigFiles } from './inputs.js';
import { changedAmong } from './pull-request.js';
import { ApiError } from './retry.js';
import { checkedOutText, textsIn } from './revisions.js';
import type { Run } from './run.js';

/** What to tell reviewers if the pull request edits, adds, renames or deletes a configuration file, or may do so. */
export async function configurationAlert(run: Run, base: BaseSource | undefined): Promise<string | undefined> {
  const { pullRequest } = run.target;
  if (!pullRequest) return undefined;
  const files = watchedFiles(run.checkout.root);
  const changed = base
    ? files.filter((file) => base.changes.has(file))
    : ((await listChanged(files, pullRequest, run)) ?? (await compareWithBase(files, pullRequest, run)));
  if (changed) {
    if (changed.length === 0) return undefined;
    const subject = `the configuration ${changed.length === 1 ? 'file' : 'files'} ${listNames(changed)}`;
    return `This pull request changes ${subject}. Review that change with care: it decides what this check lets through.`;
  }
  if (!files.some((file) => checkedOutText(run.checkout, file) !== null)) return undefined;
  return 'It is not known whether the configuration is the same as on the base branch: GitHub could not be asked.';
}

/** The default file counts even when it is not read: deleting it loosens the gate too. */
function watchedFiles(root: string): string[] {
  const named = readConfigFiles().map((file) => relativeName(root, path.resolve(root, file)));
  return [...new Set([...named, DEFAULT_CONFIG_FILE])].filter((file) => !file.startsWith('../'));
}

async function listChanged(files: string[], pullRequest: PullRequest, { api }: Run): Promise<string[] | undefined> {
  const listed = api && (await attempt(changedAmong(new Set(files), pullRequest, api)));
  if (!listed || listed instanceof ApiError || !listed.isWhole) return undefined;
  return files.filter((file) => listed.files.some((one) => one.filename === file || one.previous_filename === file));
}

/** Needs no permission on pull requests, and cannot be flooded with other files. */
async function compareWithBase(files: string[], { base, head }: PullRequest, run: Run): Promise<string[] | undefined> {
  if (!base || !head) return undefined;
  const onBase = await textsIn(run, base.sha, files);
  if (onBase.size < files.length) return undefined;
  // A branch that is merely behind differs from the base too, but then the merge that is checked out does not.
  const suspects = files.filter((file) => differ(onBase.get(file), checkedOutText(run.checkout, file)));
  const onHead = await textsIn(run, head.sha, suspects);
  return suspects.filter((file) => differ(onBase.get(file), onHead.get(file)));
}

function differ(one: string | null | undefined, other: string | null | undefined): boolean {
  return other === undefined || one?.replaceAll('\r', '') !== other?.replaceAll('\r', '');
}
