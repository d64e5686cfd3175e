import { listNames } from '../base/wording.js';
import type { Checkout } from '../plan/model.js';
import { attempt, everyItem, type Api } from './api.js';
import type { PullRequest, Target } from './event.js';
import { ApiError } from './retry.js';
import { checkedOutText, openRevision } from './revisions.js';

/** Where GitHub's list of a pull request's files ends. */
const MOST_LISTED_FILES = 3000;

/** The event of a `workflow_run` names no pull request that comes from a fork. */
export async function findPullRequest(target: Target, api: Api | undefined): Promise<PullRequest | undefined> {
  const { pullRequest, headBranch: head, commit } = target;
  if (pullRequest || !api || head === undefined) return pullRequest;
  const list = (): ReturnType<typeof api.octokit.rest.pulls.list> =>
    api.octokit.rest.pulls.list({ ...api.repository, state: 'open', head });
  const answer = await attempt(api.retrier.send(list, { importance: 'lookup' }));
  return answer instanceof ApiError ? undefined : answer.data.find((candidate) => candidate.head.sha === commit);
}

export interface Change {
  readonly pullRequest: PullRequest;
  readonly checkout: Checkout;
  readonly api: Api | undefined;
}

/** What to tell reviewers if the pull request edits, adds, renames or deletes one of these files, or may do so. */
export async function configurationAlert(files: readonly string[], change: Change): Promise<string | undefined> {
  const listed = change.api && (await attempt(listChanged(files, change.pullRequest, change.api)));
  const changed = Array.isArray(listed) ? listed : await compareWithBase(files, change);
  if (changed) {
    if (changed.length === 0) return undefined;
    const subject = `the configuration ${changed.length === 1 ? 'file' : 'files'} ${listNames(changed)}`;
    return `This pull request changes ${subject}. Review that change with care: it decides what this check lets through.`;
  }
  if (!files.some((file) => checkedOutText(change.checkout, file) !== null)) return undefined;
  return 'It is not known whether the configuration is the same as on the base branch: GitHub could not be asked.';
}

async function listChanged(files: readonly string[], { number }: PullRequest, api: Api): Promise<string[] | undefined> {
  const touched = new Set<string | undefined>();
  let count = 0;
  const entries = everyItem(api, 'lookup', (paging) =>
    api.octokit.rest.pulls.listFiles({ ...api.repository, pull_number: number, ...paging }),
  );
  for await (const entry of entries) {
    touched.add(entry.filename).add(entry.previous_filename);
    if (++count >= MOST_LISTED_FILES) return undefined;
  }
  return files.filter((file) => touched.has(file));
}

/** Needs no permission on pull requests, and cannot be flooded with other files. */
async function compareWithBase(files: readonly string[], change: Change): Promise<string[] | undefined> {
  const { pullRequest, checkout, api } = change;
  if (!pullRequest.base || !pullRequest.head) return undefined;
  const base = openRevision(pullRequest.base.sha, checkout, api);
  const head = openRevision(pullRequest.head.sha, checkout, api);
  const changed: string[] = [];
  for (const file of files) {
    const onBase = await base(file);
    if (onBase === undefined) return undefined;
    // A branch that is merely behind differs from the base too, but then the merge that is checked out does not.
    if (differ(onBase, checkedOutText(checkout, file)) && differ(onBase, await head(file))) changed.push(file);
  }
  return changed;
}

function differ(one: string | null, other: string | null | undefined): boolean {
  return other === undefined || one?.replaceAll('\r', '') !== other?.replaceAll('\r', '');
}
