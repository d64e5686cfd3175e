import type { Checkout } from '../plan/model.js';
import { connect, type Api } from './api.js';
import { Commits } from './commits.js';
import { readTarget, type Target } from './event.js';
import { withPullRequest } from './pull-request.js';

/** The workflow run that the step is in. */
export interface Run {
  readonly target: Target;
  readonly checkout: Checkout;
  readonly commits: Commits;
  /** Undefined without a token. */
  readonly api: Api | undefined;
}

/** Undefined outside a workflow. */
export async function openRun(checkout: Checkout, token: string | undefined): Promise<Run | undefined> {
  const named = await readTarget(checkout.root);
  if (!named) return undefined;
  const api = await connect(named, token);
  const target = api ? await withPullRequest(named, api) : named;
  return { target, checkout, api, commits: new Commits(checkout.root, target.checkedOut, api) };
}
