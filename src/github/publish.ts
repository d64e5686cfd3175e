import { plural } from '../base/wording.js';
import type { BaseSource } from '../plan/base/base.js';
import { formatReport } from '../report/format.js';
import type { Report } from '../report/model.js';
import { verdict } from '../report/phrases.js';
import { annotate, type Annotations } from './annotations.js';
import { publishCheckRun, SUMMARY_BYTES, type CheckRunOutcome } from './check-run.js';
import { COMMENT_BYTES, publishComment } from './comment.js';
import { configurationAlert } from './configuration-alert.js';
import { findingsInDiff } from './diff-lines.js';
import { compareWithHead, HeadLines } from './head-lines.js';
import type { Destinations } from './inputs.js';
import { JOB_SUMMARY_BYTES } from './results.js';
import type { Run } from './run.js';
import type { StepLog } from './step-log.js';

export interface Step {
  readonly run: Run | undefined;
  readonly destinations: Destinations;
  readonly log: StepLog;
  /** If it could be read. `isOwn` says that it is the pull request's own, and not one that was named. */
  readonly base: { readonly source: BaseSource; readonly isOwn: boolean } | undefined;
  readonly secrets: readonly string[];
}

interface Published {
  readonly checkRunUrl: string | undefined;
  readonly jobSummary: string;
}

/** Tells GitHub. Whatever GitHub refuses or fails to do is a warning: the gate is the step's exit status. */
export async function publish(checked: Report, { run, destinations, log, base, secrets }: Step): Promise<Published> {
  const { checkName, token } = destinations;
  const { target, api } = run ?? {};
  const pullRequest = target?.pullRequest;
  const alerts: string[] = [];
  const alert = (text: string | undefined): void => {
    if (text === undefined) return;
    alerts.push(text);
    log.warn(text);
  };

  alert(run && (await configurationAlert(run, base?.isOwn ? base.source : undefined)));
  const headLines = run ? await compareWithHead(checked, run) : new HeadLines();
  const onHead = headLines.report(checked);
  const annotations = annotate(
    onHead,
    run && base && (await findingsInDiff(checked.findings, base.source, run.checkout)),
  );
  const report = { ...onHead, notes: [...onHead.notes, ...uncomparedNote(headLines), ...annotations.notes] };
  const filesUrl = target?.url && `${target.url}/blob/${target.commit}`;

  const checkRun: CheckRunOutcome =
    target && api
      ? await publishCheckRun(api, {
          name: checkName,
          commit: target.commit,
          conclusion: report.conclusion,
          title: verdict(report),
          annotations: annotations.placed,
          summary(problem) {
            const all = problem === undefined ? alerts : [...alerts, problem];
            return formatReport(report, 'markdown', { budget: SUMMARY_BYTES, filesUrl, pictures: false, alerts: all });
          },
        })
      : {
          delivered: 0,
          problem: `No check run was made: ${token ? 'this is no workflow run' : 'github-token is empty'}.`,
        };

  const { author } = checkRun;
  const lack = pullRequest ? 'there is no token' : 'this run is of no pull request';
  if (destinations.comment && api && pullRequest) {
    const markdown = formatReport(report, 'markdown', { budget: COMMENT_BYTES, filesUrl, alerts, title: checkName });
    alert(await publishComment(api, { pullRequest: pullRequest.number, checkName, markdown, author }));
  } else if (destinations.comment) log.info(`No comment was written: ${lack}.`);

  if (destinations.suggest && run && api && pullRequest) {
    const { publishReview } = await import('./review.js');
    const review = { report: checked, headLines, secrets, author };
    const { outcome, problem } = await publishReview({ ...run, api }, pullRequest, review);
    if (outcome) log.info(outcome);
    alert(problem);
  } else if (destinations.suggest) log.info(`No fix was suggested: ${lack}.`);

  alert(checkRun.problem);
  const notes = [...report.notes, ...(checkRun.problem === undefined ? [] : annotateInLog(annotations, checkRun, log))];
  const options = { budget: JOB_SUMMARY_BYTES, filesUrl, alerts };
  return { checkRunUrl: checkRun.url, jobSummary: formatReport({ ...report, notes }, 'markdown', options) };
}

function uncomparedNote({ uncompared }: HeadLines): string[] {
  if (uncompared.length === 0) return [];
  return [
    `${plural(uncompared.length, 'file')} could not be compared with the head commit, so lines may be off where the base branch has changed the same file.`,
  ];
}

/** What the check run did not get goes out as workflow commands. Returns a note if those cannot take it all. */
function annotateInLog({ all, placed }: Annotations, { delivered }: CheckRunOutcome, log: StepLog): string[] {
  const onRun = new Set<unknown>(placed.slice(0, delivered));
  const rest = all.filter((annotation) => !onRun.has(annotation));
  const unshown = rest.length - log.annotate(rest);
  return unshown > 0
    ? [`Not annotated, as a step may make only ten of each severity: ${plural(unshown, 'finding')}.`]
    : [];
}
