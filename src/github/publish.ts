import path from 'node:path';
import { plural } from '../base/wording.js';
import type { Checkout } from '../plan/model.js';
import { relativeName } from '../plan/paths.js';
import { DEFAULT_CONFIG_FILE } from '../policy/policy.js';
import { formatReport } from '../report/format.js';
import type { Report } from '../report/model.js';
import { verdict } from '../report/phrases.js';
import { annotate, type Annotations } from './annotations.js';
import { connect, type Api } from './api.js';
import { publishCheckRun, SUMMARY_BYTES, type CheckRunOutcome } from './check-run.js';
import { COMMENT_BYTES, publishComment } from './comment.js';
import { readTarget, type Target } from './event.js';
import { moveToHead } from './head-lines.js';
import { readConfigFiles, type Destinations } from './inputs.js';
import { configurationAlert, findPullRequest } from './pull-request.js';
import { JOB_SUMMARY_BYTES } from './results.js';
import { openRevision } from './revisions.js';
import type { StepLog } from './step-log.js';

export interface Step {
  readonly checkout: Checkout;
  readonly destinations: Destinations;
  readonly log: StepLog;
}

interface Published {
  readonly checkRunUrl: string | undefined;
  readonly jobSummary: string;
}

/** Tells GitHub. Whatever GitHub refuses or fails to do is a warning: the gate is the step's exit status. */
export async function publish(checked: Report, { checkout, destinations, log }: Step): Promise<Published> {
  const { checkName, token } = destinations;
  const target = await readTarget(checkout.root);
  const api = target && (await connect(target, token));
  const pullRequest = target && (await findPullRequest(target, api));
  const alerts: string[] = [];
  const alert = (text: string | undefined): void => {
    if (text === undefined) return;
    alerts.push(text);
    log.warn(text);
  };

  if (pullRequest) alert(await configurationAlert(watchedFiles(checkout), { pullRequest, checkout, api }));
  const onHead = target ? await placeOnHead(checked, target, checkout, api) : checked;
  const annotations = annotate(onHead);
  const report = { ...onHead, notes: [...onHead.notes, ...annotations.notes] };
  const filesUrl = target?.url && `${target.url}/blob/${target.commit}`;

  const run: CheckRunOutcome =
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

  if (destinations.comment && api && pullRequest) {
    const markdown = formatReport(report, 'markdown', { budget: COMMENT_BYTES, filesUrl, alerts, title: checkName });
    alert(await publishComment(api, { pullRequest: pullRequest.number, checkName, markdown, author: run.author }));
  } else if (destinations.comment) {
    log.info(`No comment was written: ${pullRequest ? 'there is no token' : 'this run is of no pull request'}.`);
  }

  alert(run.problem);
  const notes = [...report.notes, ...(run.problem === undefined ? [] : annotateInLog(annotations, run, log))];
  const options = { budget: JOB_SUMMARY_BYTES, filesUrl, alerts };
  return { checkRunUrl: run.url, jobSummary: formatReport({ ...report, notes }, 'markdown', options) };
}

/** The default file counts even when it is not read: deleting it loosens the gate too. */
function watchedFiles({ root }: Checkout): string[] {
  const named = readConfigFiles().map((file) => relativeName(root, path.resolve(root, file)));
  return [...new Set([...named, DEFAULT_CONFIG_FILE])].filter((file) => !file.startsWith('../'));
}

async function placeOnHead(report: Report, target: Target, checkout: Checkout, api: Api | undefined): Promise<Report> {
  if (target.commit === target.checkedOut || report.findings.length === 0) return report;
  const { findings, uncompared } = await moveToHead(
    report.findings,
    checkout,
    openRevision(target.commit, checkout, api),
  );
  if (uncompared.length === 0) return { ...report, findings };
  const note = `${plural(uncompared.length, 'file')} could not be compared with the head commit, so lines may be off where the base branch has changed the same file.`;
  return { ...report, findings, notes: [...report.notes, note] };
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
