import { kept, lazy } from '../base/collections.js';
import { InputError } from '../base/errors.js';
import { blobsOf, mergeBase, parentsOf, treeOf } from '../plan/base/git.js';
import { entryOf, foldersAbove, type BlobReader, type Entry, type Tree } from '../plan/base/tree.js';
import { attempt, type Api } from './api.js';
import { ApiError } from './retry.js';

/** Of the thousand requests an hour that a repository's workflows share. */
const MOST_REQUESTS = 300;
const AT_ONCE = 8;

type Rest = Api['octokit']['rest'];
type Request<Data> = (rest: Rest, repository: Api['repository']) => Promise<{ data: Data }>;

/**
 * The repository's history: from git where the checkout has it, which a shallow one does not, else from GitHub. Nothing
 * is asked twice. Each method throws an `InputError` if neither can tell.
 */
export class Commits {
  private readonly trees = new Map<string, Promise<Tree>>();
  private readonly parents = new Map<string, Promise<readonly string[]>>();
  private readonly blobs = new Map<string, Uint8Array>();
  private readonly localTree = lazy(() => treeOf(this.root, 'HEAD'));
  private requestsLeft = MOST_REQUESTS;

  constructor(
    private readonly root: string,
    private readonly checkedOut: string,
    private readonly api: Api | undefined,
  ) {}

  parentsOf(commit: string): Promise<readonly string[]> {
    return kept(this.parents, commit, async () => {
      const local = parentsOf(this.root, commit);
      if (local) return local;
      const { parents } = await this.ask(`the commit ${short(commit)}`, ({ git }, repository) =>
        git.getCommit({ ...repository, commit_sha: commit }),
      );
      return parents.map(({ sha }) => sha);
    });
  }

  /** Where `commit`, which the checkout is or builds on, leaves the history of a revision. */
  async mergeBase(revision: string, commit: string): Promise<string> {
    const local = mergeBase(this.root, revision) ?? mergeBase(this.root, `origin/${revision}`);
    if (local !== undefined) return local;
    const remote = revision.replace(/^HEAD(?=$|[~^])/, commit).replace(/^(refs\/remotes\/)?origin\//, '');
    const comparison = await this.ask(`where ${short(revision)} and ${short(commit)} part`, ({ repos }, repository) =>
      repos.compareCommitsWithBasehead({ ...repository, basehead: `${remote}...${commit}`, per_page: 1 }),
    );
    return comparison.merge_base_commit.sha;
  }

  treeOf(commit: string): Promise<Tree> {
    return kept(this.trees, commit, async () => {
      const local = commit === this.checkedOut ? this.localTree() : treeOf(this.root, commit);
      return local ?? this.remoteTree(commit);
    });
  }

  readonly readBlobs: BlobReader = async (ids) => {
    const missing = (): string[] => ids.filter((id) => !this.blobs.has(id));
    for (const [id, bytes] of blobsOf(this.root, missing())) this.blobs.set(id, bytes);
    const queue = missing();
    this.afford(queue.length);
    while (queue.length > 0) {
      const downloads = queue.splice(0, AT_ONCE).map(async (id) => {
        const { content } = await this.ask('the files of a commit', ({ git }, repository) =>
          git.getBlob({ ...repository, file_sha: id }),
        );
        this.blobs.set(id, Buffer.from(content, 'base64'));
      });
      // No request may outlive a failure.
      await Promise.allSettled(downloads);
      await Promise.all(downloads);
    }
    return this.blobs;
  };

  /** One file of a commit whose tree cannot be had. Null if it has no such file. */
  async download(commit: string, file: string): Promise<Uint8Array | null> {
    const get = (
      path: string,
    ): ReturnType<typeof this.send<Awaited<ReturnType<Rest['repos']['getContent']>>['data']>> =>
      this.send(({ repos }, repository) => repos.getContent({ ...repository, ref: commit, path }));
    const answer = await get(file);
    // GitHub says "not found" also of what the token may not see.
    if (answer instanceof ApiError && answer.kind === 'not-found' && !((await get('')) instanceof ApiError))
      return null;
    if (answer instanceof ApiError) throw unanswered(file, answer);
    if ('encoding' in answer && answer.encoding === 'base64') return Buffer.from(answer.content, 'base64');
    throw new InputError(`${file} is too large to download.`, DEEPER);
  }

  /** One request, unless GitHub cuts the listing short. Then only the folders that differ from the checkout's are listed. */
  private async remoteTree(commit: string): Promise<Tree> {
    const known = this.localTree();
    const tree = new Map<string, Entry>();
    const same = new Set<string>();
    const subject = `the files of ${short(commit)}`;
    const add = async (id: string, prefix: string, recursive: boolean): Promise<void> => {
      const listing = await this.ask(subject, ({ git }, repository) =>
        git.getTree({ ...repository, tree_sha: id, ...(recursive && { recursive: '1' }) }),
      );
      if (listing.truncated && recursive) return add(id, prefix, false);
      if (listing.truncated) throw new InputError(`GitHub cuts the list of ${subject} short.`, DEEPER);
      for (const { path, mode, sha } of listing.tree) {
        const [file, entry] = [prefix + path, entryOf(mode, sha)];
        tree.set(file, entry);
        if (recursive || entry.kind !== 'folder') continue;
        if (known?.get(file)?.id === sha) same.add(file);
        else await add(sha, `${file}/`, true);
      }
    };
    await add(commit, '', true);
    for (const [file, entry] of same.size > 0 ? (known ?? []) : [])
      if (foldersAbove(file).some((folder) => same.has(folder))) tree.set(file, entry);
    return tree;
  }

  private async ask<Data>(subject: string, request: Request<Data>): Promise<Data> {
    const answer = await this.send(request);
    if (answer instanceof ApiError) throw unanswered(subject, answer);
    return answer;
  }

  private async send<Data>(request: Request<Data>): Promise<Data | ApiError> {
    const { api } = this;
    if (!api) return new ApiError('rejected', 'there is no token to ask GitHub with');
    this.afford(1);
    this.requestsLeft--;
    const send = async (): Promise<Data> => (await request(api.octokit.rest, api.repository)).data;
    return attempt(api.retrier.send(send, { importance: 'lookup' }));
  }

  private afford(requests: number): void {
    if (requests > this.requestsLeft)
      throw new InputError(`Reading it would take more than ${MOST_REQUESTS} requests to GitHub.`, DEEPER);
  }
}

const DEEPER = 'Check out with fetch-depth: 0, which needs no request.';

function unanswered(subject: string, { kind, message }: ApiError): InputError {
  const nextStep =
    kind === 'refused'
      ? 'Grant the permission "contents: read".'
      : kind === 'not-found'
        ? 'Check that the repository has it, and that the token has "contents: read".'
        : DEEPER;
  return new InputError(`Git does not know ${subject}, and ${message}.`, nextStep);
}

export function short(revision: string): string {
  return revision.replace(/^([\da-f]{7})[\da-f]{33,}$/, '$1');
}

/** Undefined where there is no telling. */
export async function ifKnown<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
