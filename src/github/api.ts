import type { Octokit } from '@octokit/rest';
import type { Target } from './event.js';
import { ApiError, Retrier } from './retry.js';

/** GitHub itself ends a request after ten seconds. */
const REQUEST_TIMEOUT_MS = 20_000;
const PAGE_SIZE = 100;

export interface Api {
  readonly octokit: Octokit;
  readonly repository: { readonly owner: string; readonly repo: string };
  readonly retrier: Retrier;
}

/** The host is always the one that the runner names, so a token never goes to another. */
export async function connect({ owner, repo }: Target, token: string | undefined): Promise<Api | undefined> {
  const baseUrl = process.env.GITHUB_API_URL;
  if (!token || !baseUrl) return undefined;

  // The toolkit's `defaults` honour the proxy of a self-hosted runner.
  const [{ Octokit }, { defaults }] = await Promise.all([import('@octokit/rest'), import('@actions/github/lib/utils')]);
  const quiet = (): void => undefined;
  const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
  const request = { ...defaults.request, log };
  const octokit = new Octokit({ auth: token, baseUrl, userAgent: 'tftether', log, request });
  octokit.hook.before('request', (options) => {
    options.request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  });
  octokit.hook.after('request', (response) => {
    // Octokit hands over the text of an answer that broke off, as if all were well.
    if (typeof response.data !== 'object') throw new Error('the answer was cut short');
  });
  return { octokit, repository: { owner, repo }, retrier: new Retrier() };
}

type PageOf<Item> = (paging: {
  page: number;
  per_page: number;
}) => Promise<{ data: Item[]; headers: { link?: string | undefined } }>;

/** Each page is retried by itself, and none is fetched before it is needed. */
export async function* everyItem<Item>(
  { retrier }: Api,
  importance: 'lookup' | 'report',
  fetchPage: PageOf<Item>,
): AsyncGenerator<Item> {
  for (let page = 1, more = true; more; page++) {
    const { data, headers } = await retrier.send(() => fetchPage({ page, per_page: PAGE_SIZE }), { importance });
    yield* data;
    more = headers.link?.includes('rel="next"') ?? data.length === PAGE_SIZE;
  }
}

/** The outcome of talking to GitHub. Any other error is a bug, and stays an exception. */
export async function attempt<Result>(work: Promise<Result>): Promise<Result | ApiError> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof ApiError) return error;
    throw error;
  }
}
