import { check } from './check.js';
import { chooseBase, isOfOtherCommit } from './github/base.js';
import { findCheckout, readDestinations, readMode, readTask } from './github/inputs.js';
import { publish, type Step } from './github/publish.js';
import { JOB_SUMMARY_BYTES, setOutputs, writeJobSummary, writeReportFile, writeSarif } from './github/results.js';
import { openRun } from './github/run.js';
import { StepLog } from './github/step-log.js';
import { describeFailure } from './policy/failure.js';
import { formatReport } from './report/format.js';
import type { Report } from './report/model.js';
import { planErrors, verdict } from './report/phrases.js';

/** The action. Whatever goes wrong, it sets the outputs, writes the job summary and fails the step. */
export async function run(): Promise<void> {
  const [checkout, destinations, log] = [findCheckout(), readDestinations(), new StepLog()];
  const secrets: (readonly string[])[] = [];
  let report = emptyReport();
  let base: Step['base'];
  const causes: string[] = [];

  /** A failure becomes part of the report, and the step goes on to tell it everywhere else. */
  async function guarded<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      const cause = describeFailure(error);
      causes.push(cause);
      report = { ...report, conclusion: 'failure', notes: [cause, ...report.notes] };
      return undefined;
    }
  }

  const workflow = await guarded(() => openRun(checkout, destinations.token));
  await guarded(async () => {
    if (causes.length > 0) return;
    const { base: revision, request, ...task } = readTask(checkout);
    const open = revision === undefined ? undefined : await chooseBase(workflow, checkout, revision);
    report = await check({
      ...task,
      request: { ...request, isOfOtherCommit: workflow && (await isOfOtherCommit(workflow)) },
      base: open && (async () => (base = { source: await open(), isOwn: revision === 'auto' }).source),
      onProgress: log.info,
      onWarning: log.warn,
      onSecrets(known) {
        secrets.push(known);
        log.mask(known);
      },
    });
  });
  await guarded(() => {
    if (destinations.sarifFile !== undefined) writeSarif(report, checkout.root, destinations.sarifFile);
  });
  const reportFile = await guarded(() => writeReportFile(report));
  log.info(formatReport(report, 'text'));

  const published = await guarded(() =>
    publish(report, { run: workflow, destinations, log, base, secrets: secrets.flat() }),
  );
  writeJobSummary(published?.jobSummary ?? formatReport(report, 'markdown', { budget: JOB_SUMMARY_BYTES }), log);
  await guarded(() => {
    setOutputs(report, reportFile, published?.checkRunUrl);
  });
  if (report.conclusion === 'failure') log.fail([`${verdict(report)}.`, ...causes, ...planErrors(report)].join('\n'));
}

function emptyReport(): Report {
  return {
    schemaVersion: 1,
    conclusion: 'failure',
    mode: readMode(),
    failOn: 'error',
    counts: { errors: 0, warnings: 0, notices: 0, existing: 0, ignored: 0 },
    plans: [],
    changes: [],
    findings: [],
    notes: [],
    configFiles: [],
  };
}
