import { randomUUID } from 'node:crypto';
import type { PlacedAnnotation } from './annotations.js';
import { attempt, everyItem, type Api } from './api.js';
import { ApiError } from './retry.js';

/** GitHub documents this in characters, and enforces it in bytes. */
export const SUMMARY_BYTES = 65_535;
const BATCH_SIZE = 50;
const LEVELS = { error: 'failure', warning: 'warning', notice: 'notice' } as const;

export interface CheckRunContent {
  readonly name: string;
  readonly commit: string;
  readonly conclusion: 'success' | 'failure';
  readonly title: string;
  readonly annotations: readonly PlacedAnnotation[];
  /** `problem` says what went wrong on the way, if anything did. */
  summary(problem?: string): string;
}

export interface CheckRunOutcome {
  readonly url?: string | undefined;
  /** The login of the token's App. */
  readonly author?: string | undefined;
  /** How many of the annotations, from the first, are on the run. */
  readonly delivered: number;
  readonly problem?: string | undefined;
}

/** Each request must repeat it. */
type Output = Readonly<Record<'title' | 'summary', string>>;

interface Run {
  readonly id: number;
  readonly html_url: string | null;
  readonly app?: { readonly slug?: string } | null;
}

/** The first request concludes the run, so that nothing can leave it in progress. Later ones only add annotations. */
export async function publishCheckRun(api: Api, content: CheckRunContent): Promise<CheckRunOutcome> {
  const output = { title: content.title, summary: content.summary() };
  const run = await attempt(create(api, content, output));
  if (run instanceof ApiError) return { delivered: 0, problem: whyNoRun(run) };
  const author = run.app?.slug === undefined ? undefined : `${run.app.slug}[bot]`;
  return { url: run.html_url ?? undefined, author, ...(await appendRest(api, run, content, output)) };
}

async function create(api: Api, content: CheckRunContent, output: Output): Promise<Run> {
  const { checks } = api.octokit.rest;
  const { name, commit, conclusion } = content;
  const externalId = randomUUID();
  const request = {
    ...api.repository,
    name,
    head_sha: commit,
    external_id: externalId,
    status: 'completed' as const,
    conclusion,
    output: { ...output, annotations: batchFrom(0, content) },
  };
  return api.retrier.send<Run>(async () => (await checks.create(request)).data, {
    importance: 'report',
    async landed() {
      const runs = everyItem(api, 'report', async (paging) => {
        const query = { ...api.repository, ref: commit, check_name: name, filter: 'all', ...paging } as const;
        const { data, headers } = await checks.listForRef(query);
        return { data: data.check_runs, headers };
      });
      for await (const run of runs) if (run.external_id === externalId) return run;
      return undefined;
    },
  });
}

async function appendRest(api: Api, run: Run, content: CheckRunContent, output: Output): Promise<CheckRunOutcome> {
  const { checks } = api.octokit.rest;
  const total = content.annotations.length;
  const address = { ...api.repository, check_run_id: run.id };

  for (let delivered = BATCH_SIZE; delivered < total; delivered += BATCH_SIZE) {
    const request = { ...address, output: { ...output, annotations: batchFrom(delivered, content) } };
    const landed = async (): Promise<unknown> => {
      const { data } = await api.retrier.send(() => checks.get(address), { importance: 'report' });
      return data.output.annotations_count > delivered ? data : undefined;
    };
    const answer = await attempt(api.retrier.send(() => checks.update(request), { importance: 'report', landed }));
    if (!(answer instanceof ApiError)) continue;

    const problem = `Only ${delivered} of ${total} annotations reached the check run: ${answer.message}.`;
    const amendment = { ...address, output: { ...output, summary: content.summary(problem) } };
    // A request during a rate limit only prolongs it.
    if (answer.kind !== 'rate-limited')
      await attempt(api.retrier.send(() => checks.update(amendment), { importance: 'lookup' }));
    return { delivered, problem };
  }
  return { delivered: total };
}

function batchFrom(start: number, { annotations }: CheckRunContent): ReturnType<typeof toApi>[] {
  return annotations.slice(start, start + BATCH_SIZE).map(toApi);
}

function toApi({ file, line, severity, title, message, details }: PlacedAnnotation): {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: 'failure' | 'warning' | 'notice';
  title: string;
  message: string;
  raw_details: string | undefined;
} {
  const level = LEVELS[severity];
  return {
    path: file,
    start_line: line,
    end_line: line,
    annotation_level: level,
    title,
    message,
    raw_details: details,
  };
}

function whyNoRun({ kind, message }: ApiError): string {
  if (kind !== 'refused' && kind !== 'not-found') return `No check run was made: ${message}.`;
  return (
    'No check run was made, because the token lacks the permission "checks: write". Grant it in the workflow; ' +
    'pull requests from forks and Dependabot get a read-only token by default.'
  );
}
