// Which commit the action compares with. It compares commits: what the job itself writes is not the change's doing.
import path from 'node:path';
import { InputError } from '../base/errors.js';
import type { BaseSource } from '../plan/base/base.js';
import { checkedOutCommit, COMMIT_ID, filesDifferingFrom } from '../plan/base/git.js';
import { blobsIn, gitBase, withSubmodules } from '../plan/base/local.js';
import { compareTrees, isOnDisk } from '../plan/base/tree.js';
import type { Checkout } from '../plan/model.js';
import { attempt } from './api.js';
import { ifKnown, short } from './commits.js';
import { isOfPullRequest } from './event.js';
import { ApiError } from './retry.js';
import type { Run } from './run.js';

/** These start on the default branch, whatever commit they are about. */
const DETACHED_EVENTS = ['workflow_run', 'pull_request_target', 'issue_comment'];
const NO_COMMIT = /^0+$/;

/** `revision` is `auto`, or names a commit. Undefined where the event has no base. */
export async function chooseBase(
  run: Run | undefined,
  { root }: Checkout,
  revision: string,
): Promise<(() => BaseSource | Promise<BaseSource>) | undefined> {
  if (!run) return revision === 'auto' ? undefined : () => gitBase(root, revision);
  const find = revision === 'auto' ? await automatic(run) : (): Promise<string> => named(run, revision);
  return find && (async () => compareWith(run, await find()));
}

/** Whether the plan may well have been made from another commit than the one that is checked out. */
export async function isOfOtherCommit(run: Run): Promise<boolean> {
  const { event, commit, checkedOut, run: trigger } = run.target;
  if (!DETACHED_EVENTS.includes(event)) return false;
  // That run planned a test merge, which is not to be had again.
  if (isOfPullRequest(trigger)) return true;
  return checkedOut !== commit && !(await ifKnown(run.commits.parentsOf(checkedOut)))?.includes(commit);
}

async function automatic(run: Run): Promise<(() => Promise<string>) | undefined> {
  const { target, commits } = run;
  const { pullRequest, trunk, commit } = target;
  if (pullRequest || isOfPullRequest(target.run)) return () => baseOfPullRequest(run);
  const before = target.before ?? (await beforeTrigger(run));
  if (before === undefined || (NO_COMMIT.test(before) && trunk === undefined)) return undefined;
  return async () => {
    await otherParents(run);
    // After a force push `before` is no ancestor, but it is still what the push replaces.
    return NO_COMMIT.test(before) && trunk !== undefined ? commits.mergeBase(trunk, commit) : before;
  };
}

/** The event's `base.sha` can lag behind the parent that the merge was made from. */
async function baseOfPullRequest(run: Run): Promise<string> {
  const { pullRequest, commit } = run.target;
  if (!pullRequest?.base) {
    throw new InputError(
      'The pull request of this run cannot be told.',
      'Grant the permission "pull-requests: read", or name the commit with the input base.',
    );
  }
  const [merged] = await otherParents(run);
  return merged ?? run.commits.mergeBase(pullRequest.base.sha, commit);
}

/** What the checkout merges the event's commit with. Throws an `InputError` if it is not built on that commit. */
async function otherParents({ target: { commit, checkedOut }, commits }: Run): Promise<string[]> {
  if (checkedOut === commit) return [];
  const parents = await commits.parentsOf(checkedOut);
  if (parents.includes(commit)) return parents.filter((parent) => parent !== commit);
  throw new InputError(
    `The checkout is of ${short(checkedOut)}, which is neither the change's commit ${short(commit)} nor a merge of it.`,
    'Check that commit out, or set the input base to none.',
  );
}

/** The event of a `workflow_run` does not say what the push built on, but the run's check suite does. */
async function beforeTrigger({ target: { run }, api }: Run): Promise<string | undefined> {
  if (!api || run?.event !== 'push' || run.check_suite_id === undefined) return undefined;
  const request = { ...api.repository, check_suite_id: run.check_suite_id };
  const answer = await attempt(
    api.retrier.send(() => api.octokit.rest.checks.getSuite(request), { importance: 'lookup' }),
  );
  return answer instanceof ApiError ? undefined : (answer.data.before ?? undefined);
}

async function named(run: Run, revision: string): Promise<string> {
  const { target, commits } = run;
  // The default branch has none of the change's edits, so comparing it would clear them all.
  if (DETACHED_EVENTS.includes(target.event)) await otherParents(run);
  const parted = commits.mergeBase(revision, target.checkedOut);
  return COMMIT_ID.test(revision) ? ((await ifKnown(parted)) ?? revision) : parted;
}

async function compareWith({ target, commits, checkout }: Run, commit: string): Promise<BaseSource> {
  const { root } = checkout;
  const [base, head] = [await commits.treeOf(commit), await commits.treeOf(target.checkedOut)];
  const sides = { ...withSubmodules(root, base, head), rewritten: filesDifferingFrom(root, 'HEAD') };
  const source = compareTrees(root, sides, async (ids) => {
    const blobs = blobsIn(sides.submodules, ids);
    return new Map([...blobs, ...(await commits.readBlobs(ids.filter((id) => !blobs.has(id))))]);
  });
  if (checkedOutCommit(root) !== undefined) return source;

  // Without git, only the event says what is checked out, and where. The files must bear that out.
  const isAsCommitted = (file: string): boolean => {
    const entry = head.get(file);
    if (!entry) return checkout.readBytes(path.join(root, file)) === undefined;
    return entry.kind === 'folder' || entry.kind === 'submodule' || isOnDisk(root, file, entry);
  };
  const stray = [...source.changes.keys()].find((file) => !isAsCommitted(file));
  if (stray === undefined) return source;
  throw new InputError(
    `Git finds no repository here, and ${stray} is not as ${short(target.checkedOut)} has it.`,
    'Check the repository out, and set working-directory to a folder inside it.',
  );
}
