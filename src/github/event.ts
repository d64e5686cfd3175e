import { checkedOutCommit } from '../plan/base/git.js';

/** What the workflow's event says about the change, and where to report. */
export interface Target {
  readonly owner: string;
  readonly repo: string;
  readonly event: string;
  /** The commit that gets the check run. Never a pull request's test merge, which would then be the one to pass. */
  readonly commit: string;
  /** The commit whose lines the findings count. */
  readonly checkedOut: string;
  /** The repository on the web. */
  readonly url: string | undefined;
  readonly pullRequest: PullRequest | undefined;
  /** What a push or a merge group builds on. A new branch's is all zeros. */
  readonly before: string | undefined;
  /** Where a pushed branch may have left from: the default branch, unless that or a tag is pushed. */
  readonly trunk: string | undefined;
  /** The run that triggered a `workflow_run`. */
  readonly run: WorkflowRun | undefined;
}

export interface PullRequest {
  readonly number: number;
  readonly base?: { readonly sha: string; readonly repo?: { readonly id?: number; readonly url?: string } } | undefined;
  readonly head?: { readonly sha: string } | undefined;
}

export interface WorkflowRun {
  readonly event?: string;
  readonly head_sha: string;
  readonly head_branch?: string | null;
  readonly head_repository?: { readonly owner?: { readonly login: string } } | null;
  readonly pull_requests?: readonly PullRequest[];
  readonly check_suite_id?: number;
  readonly display_title?: string;
}

interface Payload {
  readonly repository?: { readonly id?: number; readonly default_branch?: string };
  readonly pull_request?: PullRequest;
  readonly issue?: { readonly number: number; readonly pull_request?: object };
  readonly merge_group?: { readonly head_sha: string; readonly base_sha?: string };
  readonly workflow_run?: WorkflowRun;
  readonly before?: string;
  readonly ref?: string;
}

/** Undefined outside a workflow. */
export async function readTarget(root: string): Promise<Target | undefined> {
  // The library reads the event's file as it loads, which can fail.
  const { context } = await import('@actions/github');
  const { GITHUB_REPOSITORY: repository, GITHUB_SERVER_URL: serverUrl } = process.env;
  if (!repository) return undefined;

  const payload = context.payload as Payload;
  const { pull_request: pullRequest, merge_group: group, workflow_run: run, issue } = payload;
  const isPush = context.eventName === 'push';
  const checkedOut = checkedOutCommit(root) ?? context.sha;
  const commit = pullRequest?.head?.sha ?? group?.head_sha ?? run?.head_sha ?? (isPush ? context.sha : checkedOut);
  if (!commit) return undefined;

  const trunk = payload.repository?.default_branch;
  const branch = run ? run.head_branch : /^refs\/heads\/(.+)/.exec(payload.ref ?? '')?.[1];
  return {
    ...context.repo,
    event: context.eventName,
    commit,
    checkedOut,
    url: serverUrl ? `${serverUrl}/${repository}` : undefined,
    pullRequest: pullRequest ?? (issue?.pull_request ? { number: issue.number } : listedIn(payload, repository)),
    before: isPush ? payload.before : group?.base_sha,
    trunk: branch && branch !== trunk ? trunk : undefined,
    run,
  };
}

export function isOfPullRequest(run: WorkflowRun | undefined): run is WorkflowRun {
  return run !== undefined && (run.event?.startsWith('pull_request') ?? true);
}

/** A run lists every open pull request from its branch, also those to other repositories. */
function listedIn({ workflow_run: run, repository }: Payload, name: string): PullRequest | undefined {
  if (!isOfPullRequest(run)) return undefined;
  const own = run.pull_requests?.filter(({ base, head }) => {
    const { id, url } = base?.repo ?? {};
    const isHere = url === undefined ? id === undefined || id === repository?.id : url.endsWith(`/repos/${name}`);
    return isHere && (head?.sha ?? run.head_sha) === run.head_sha;
  });
  return own?.length === 1 ? own[0] : undefined;
}
