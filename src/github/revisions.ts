import path from 'node:path';
import { lazy } from '../base/collections.js';
import { decodeText } from '../base/text.js';
import { blobsOf, filesDifferingFrom, treeOf } from '../plan/base/git.js';
import type { Checkout } from '../plan/model.js';
import { attempt, type Api } from './api.js';
import { ApiError } from './retry.js';

/** Each costs a request, of a thousand an hour. */
const MOST_DOWNLOADS = 200;

/** A file's text in one commit: null if the commit has no such file, undefined if there is no telling. */
export type Revision = (file: string) => Promise<string | null | undefined>;

/** From the local repository if it has the commit, which a shallow checkout does not; else from GitHub. */
export function openRevision(commit: string, checkout: Checkout, api: Api | undefined): Revision {
  const differing = /^[\da-f]+$/.test(commit) ? filesDifferingFrom(checkout.root, commit) : undefined;
  if (!differing) return api ? remoteRevision(commit, api) : () => Promise.resolve(undefined);
  return (file) => {
    if (!differing.has(file)) return Promise.resolve(checkedOutText(checkout, file));
    const bytes = [...blobsOf(checkout.root, [treeOf(checkout.root, commit)?.get(file)?.id ?? '']).values()][0];
    return Promise.resolve(bytes ? decodeText(bytes) : null);
  };
}

export function checkedOutText(checkout: Checkout, file: string): string | null {
  return checkout.readText(path.join(checkout.root, file)) ?? null;
}

function remoteRevision(commit: string, { octokit, repository, retrier }: Api): Revision {
  const download = (file: string): Promise<Awaited<ReturnType<typeof octokit.rest.repos.getContent>> | ApiError> => {
    const request = { ...repository, ref: commit, path: file };
    return attempt(retrier.send(() => octokit.rest.repos.getContent(request), { importance: 'lookup' }));
  };
  // GitHub says "not found" also of what the token may not see.
  const isVisible = lazy(async () => !((await download('')) instanceof ApiError));
  let downloadsLeft = MOST_DOWNLOADS;

  return async (file) => {
    if (downloadsLeft-- <= 0) return undefined;
    const answer = await download(file);
    if (answer instanceof ApiError) {
      if (answer.kind === 'not-found' && (await isVisible())) return null;
      if (answer.kind !== 'not-found') downloadsLeft = 0;
      return undefined;
    }
    // A file beyond a megabyte comes without its content.
    const { data } = answer;
    return 'encoding' in data && data.encoding === 'base64'
      ? decodeText(Buffer.from(data.content, 'base64'))
      : undefined;
  };
}
