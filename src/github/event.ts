import { checkedOutCommit } from '../plan/base/git.js';

/** What the workflow's event says about where to report. */
export interface Target {
  readonly owner: string;
  readonly repo: string;
  /** The commit that gets the check run. Never a pull request's test merge, which would then be the one to pass. */
  readonly commit: string;
  /** The commit whose lines the findings count. */
  readonly checkedOut: string;
  /** The repository on the web. */
  readonly url: string | undefined;
  readonly pullRequest: PullRequest | undefined;
  /** `OWNER:BRANCH`, when the event is about a pull request but does not say which. */
  readonly headBranch: string | undefined;
}

export interface PullRequest {
  readonly number: number;
  readonly base?: { readonly sha: string } | undefined;
  readonly head?: { readonly sha: string } | undefined;
}

interface Payload {
  readonly pull_request?: PullRequest;
  readonly merge_group?: { readonly head_sha: string };
  readonly workflow_run?: {
    readonly event?: string;
    readonly head_sha: string;
    readonly head_branch?: string | null;
    readonly head_repository?: { readonly owner?: { readonly login: string } } | null;
    readonly pull_requests?: readonly PullRequest[];
  };
}

/** Undefined outside a workflow. */
export async function readTarget(root: string): Promise<Target | undefined> {
  // The library reads the event's file as it loads, which can fail.
  const { context } = await import('@actions/github');
  const { GITHUB_REPOSITORY: repository, GITHUB_SERVER_URL: serverUrl } = process.env;
  if (!repository) return undefined;

  const { pull_request: pullRequest, merge_group: group, workflow_run: run } = context.payload as Payload;
  const checkedOut = checkedOutCommit(root) ?? context.sha;
  const ownCommit = context.eventName === 'push' ? context.sha : checkedOut;
  const commit = pullRequest?.head?.sha ?? group?.head_sha ?? run?.head_sha ?? ownCommit;
  if (!commit) return undefined;

  const runOfPullRequest = run?.event === undefined || run.event.startsWith('pull_request') ? run : undefined;
  const headOwner = runOfPullRequest?.head_repository?.owner?.login;
  return {
    ...context.repo,
    commit,
    checkedOut,
    url: serverUrl ? `${serverUrl}/${repository}` : undefined,
    pullRequest: pullRequest ?? runOfPullRequest?.pull_requests?.[0],
    headBranch: headOwner && run?.head_branch ? `${headOwner}:${run.head_branch}` : undefined,
  };
}
