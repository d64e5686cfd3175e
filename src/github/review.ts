import { listNames, plural } from '../base/wording.js';
import { groupAcrossLines } from '../report/grouping.js';
import { code, prose } from '../report/markdown/escape.js';
import type { Report } from '../report/model.js';
import { byStanding, clip, tellGroup } from '../report/phrases.js';
import { attempt, everyItem, type Api } from './api.js';
import { ownLogin, whyNotWritten } from './comment.js';
import type { PullRequest } from './event.js';
import type { HeadLines } from './head-lines.js';
import { changedAmong, getPullRequest } from './pull-request.js';
import { ApiError } from './retry.js';
import { checkedOutText } from './revisions.js';
import type { Run } from './run.js';
import { secretTest, suggestionsFor, type Suggestion } from './suggestions.js';

const MARKER = /^<!-- tftether fix (\w+) -->/;
const MOST_TOLD = 3;
const LONGEST_MESSAGE = 500;

export interface Review {
  /** With the checkout's lines. */
  readonly report: Report;
  readonly headLines: HeadLines;
  readonly secrets: readonly string[];
  /** Whose token this is, if that is known already. */
  readonly author: string | undefined;
}

type Connected = Run & { readonly api: Api };

/** Posts the fixes that fit the diff as one review. Says what it did, or what went wrong. */
export async function publishReview(
  run: Connected,
  pullRequest: PullRequest,
  review: Review,
): Promise<{ outcome?: string | undefined; problem?: string }> {
  const outcome = await attempt(post(run, pullRequest, review));
  return outcome instanceof ApiError ? { problem: `No fix was suggested: ${whyNotWritten(outcome)}.` } : { outcome };
}

async function post(run: Connected, pullRequest: PullRequest, review: Review): Promise<string | undefined> {
  const { api, checkout, target } = run;
  const { report, headLines, secrets } = review;
  const fixable = byStanding(report).gated.filter(({ edits }) => edits?.length);
  if (fixable.length === 0) return undefined;

  const wanted = new Set(fixable.flatMap(({ edits = [] }) => edits.map((edit) => headLines.place(edit).file)));
  const { files } = await changedAmong(wanted, pullRequest, api);
  const suggestions = suggestionsFor(fixable, {
    read: (file) => checkedOutText(checkout, file) ?? undefined,
    onHead: headLines.place,
    patches: new Map(files.map(({ filename, patch }) => [filename, patch])),
    holdsSecret: secretTest(secrets),
  });
  const left = fixable.length - new Set(suggestions.flatMap(({ findings }) => findings)).size;
  const rest = left > 0 ? ` The fixes of ${plural(left, 'finding')} cannot be suggested here: run tftether fix.` : '';
  if (suggestions.length === 0) return rest.trim();
  // The diff is always that of the newest head.
  if ((await getPullRequest(pullRequest, api)).head.sha !== target.commit)
    return 'No fix was suggested, as the pull request has a newer commit.';

  const { pulls } = api.octokit.rest;
  const address = { ...api.repository, pull_number: pullRequest.number };
  let login = review.author;
  const unposted = async (): Promise<Suggestion[]> => {
    const keys = new Set<string>();
    const comments = everyItem(api, 'report', (paging) => pulls.listReviewComments({ ...address, ...paging }));
    for await (const { body, user } of comments) {
      const key = MARKER.exec(body)?.[1];
      if (key !== undefined && user.login === (login ??= await ownLogin(api))) keys.add(key);
    }
    return suggestions.filter(({ key }) => !keys.has(key));
  };
  const fresh = await unposted();
  if (fresh.length === 0) return `No suggestion is new.${rest}`;

  const request = {
    ...address,
    commit_id: target.commit,
    event: 'COMMENT' as const,
    body: `tftether suggests ${plural(fresh.length, 'edit')}.${rest.replace('tftether fix', code('tftether fix'))}`,
    comments: fresh.map((suggestion) => {
      const { path, startLine, line } = suggestion;
      const range = startLine < line && { start_line: startLine, start_side: 'RIGHT' };
      return { path, line, side: 'RIGHT', ...range, body: bodyOf(suggestion, suggestions) };
    }),
  };
  await api.retrier.send<unknown>(() => pulls.createReview(request), {
    importance: 'report',
    landed: async () => ((await unposted()).length < fresh.length ? true : undefined),
  });
  return `Suggested ${plural(fresh.length, 'edit')} in a review.${rest}`;
}

function bodyOf(suggestion: Suggestion, all: readonly Suggestion[]): string {
  const { key, findings, text } = suggestion;
  const told = groupAcrossLines(findings)
    .slice(0, MOST_TOLD)
    .map((group) => `${code(group[0].rule)}: ${prose(clip(tellGroup(group), LONGEST_MESSAGE))}`);
  const own = new Set(findings);
  const others = all.filter((other) => other !== suggestion && other.findings.some((one) => own.has(one)));
  const places = listNames(
    others.map(({ path, line }) => code(clip(`${path}:${line}`, LONGEST_MESSAGE))),
    5,
  );
  const together = places && `**This is part of a fix.** Commit it in one batch with the suggestions at ${places}.`;
  // The text is applied as it stands, so it is fenced and never escaped.
  const fence = '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
  const lines = text === '' || text.endsWith('\n') ? text : `${text}\n`;
  return [`<!-- tftether fix ${key} -->`, ...told, together, `${fence}suggestion\n${lines}${fence}`]
    .filter(Boolean)
    .join('\n\n');
}
