import { createHash } from 'node:crypto';
import { attempt, everyItem, type Api } from './api.js';
import { ApiError } from './retry.js';

/** GitHub's limit is 65,536 characters. This leaves room for the marker. */
export const COMMENT_BYTES = 65_000;

export interface Comment {
  readonly pullRequest: number;
  readonly checkName: string;
  readonly markdown: string;
  /** Whose token this is, if that is known already. */
  readonly author: string | undefined;
}

/** Edits our comment for this check name, or adds it. Returns what went wrong, if anything did. */
export async function publishComment(api: Api, comment: Comment): Promise<string | undefined> {
  const outcome = await attempt(upsert(api, comment));
  return outcome instanceof ApiError
    ? `The pull request comment was not written: ${whyNotWritten(outcome)}.`
    : undefined;
}

export function whyNotWritten({ kind, message }: ApiError): string {
  return kind === 'refused' ? 'the token lacks the permission "pull-requests: write"' : message;
}

async function upsert(api: Api, { pullRequest, checkName, markdown, author }: Comment): Promise<unknown> {
  const { issues } = api.octokit.rest;
  const marker = `<!-- tftether ${createHash('sha256').update(checkName).digest('hex').slice(0, 16)} -->`;
  const body = `${marker}\n${markdown}`;
  const issue = { ...api.repository, issue_number: pullRequest };
  let login = author;

  // Anyone can copy the marker, so the author must match too.
  const findOurs = async (): Promise<number | undefined> => {
    for await (const found of everyItem(api, 'report', (paging) => issues.listComments({ ...issue, ...paging }))) {
      if (found.body?.startsWith(marker) && found.user?.login === (login ??= await ownLogin(api))) return found.id;
    }
    return undefined;
  };

  const id = await findOurs();
  if (id !== undefined) {
    const edit = { ...api.repository, comment_id: id, body };
    return api.retrier.send(() => issues.updateComment(edit), { importance: 'report' });
  }
  const add = async (): Promise<number> => (await issues.createComment({ ...issue, body })).data.id;
  return api.retrier.send(add, { importance: 'report', landed: findOurs });
}

/** The REST API tells an App's token nothing about itself. */
export async function ownLogin({ octokit, retrier }: Api): Promise<string> {
  const ask = (): Promise<{ data: { data?: { viewer?: { login: string } } | null } }> =>
    octokit.request('POST /graphql', {
      baseUrl: octokit.request.endpoint.DEFAULTS.baseUrl.replace(/\/v3\/?$/, ''),
      query: '{ viewer { login } }',
    });
  const answer = await attempt(retrier.send(ask, { importance: 'lookup' }));
  return (answer instanceof ApiError ? undefined : answer.data.data?.viewer?.login) ?? 'github-actions[bot]';
}
