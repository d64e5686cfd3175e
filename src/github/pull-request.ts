import { attempt, everyItem, type Api } from './api.js';
import { isOfPullRequest, type PullRequest, type Target, type WorkflowRun } from './event.js';
import { ApiError } from './retry.js';

/** Where GitHub's list of a pull request's files ends. */
const MOST_LISTED_FILES = 3000;

export interface ChangedFile {
  readonly filename: string;
  readonly previous_filename?: string | undefined;
  /** Absent for a large or binary file. */
  readonly patch?: string | undefined;
}

/** An `issue_comment` names only the number, and a `workflow_run` no pull request that comes from a fork. */
export async function withPullRequest(target: Target, api: Api): Promise<Target> {
  const { pullRequest: named, run } = target;
  if (!named) return isOfPullRequest(run) ? { ...target, pullRequest: await findByHead(run, api) } : target;
  if (target.event !== 'issue_comment') return target;
  const pullRequest = await attempt(getPullRequest(named, api));
  return pullRequest instanceof ApiError ? target : { ...target, pullRequest, commit: pullRequest.head.sha };
}

export async function getPullRequest(
  { number }: PullRequest,
  { octokit, repository, retrier }: Api,
): Promise<PullRequest & { readonly head: { readonly sha: string } }> {
  const request = { ...repository, pull_number: number };
  return (await retrier.send(() => octokit.rest.pulls.get(request), { importance: 'lookup' })).data;
}

async function findByHead(run: WorkflowRun, { octokit, repository, retrier }: Api): Promise<PullRequest | undefined> {
  const owner = run.head_repository?.owner?.login;
  if (!owner || !run.head_branch) return undefined;
  const request = { ...repository, state: 'open', head: `${owner}:${run.head_branch}` } as const;
  const answer = await attempt(retrier.send(() => octokit.rest.pulls.list(request), { importance: 'lookup' }));
  const found = answer instanceof ApiError ? [] : answer.data.filter(({ head }) => head.sha === run.head_sha);
  // One branch can have a pull request to each of several bases. A run is named after its own.
  const own = found.length > 1 ? found.filter(({ title }) => title === run.display_title) : found;
  return own.length === 1 ? own[0] : undefined;
}

/** Those of `wanted` that are in the pull request's diff, and whether none of the others can be. Throws an `ApiError`. */
export async function changedAmong(
  wanted: ReadonlySet<string | undefined>,
  { number }: PullRequest,
  api: Api,
): Promise<{ files: ChangedFile[]; isWhole: boolean }> {
  const files: ChangedFile[] = [];
  let count = 0;
  const entries = everyItem(api, 'lookup', (paging) =>
    api.octokit.rest.pulls.listFiles({ ...api.repository, pull_number: number, ...paging }),
  );
  for await (const entry of entries) {
    if (wanted.has(entry.filename) || wanted.has(entry.previous_filename)) files.push(entry);
    if (files.length >= wanted.size) break;
    if (++count >= MOST_LISTED_FILES) return { files, isWhole: false };
  }
  return { files, isWhole: true };
}
