import { check } from './check.js';
import { findCheckout, readDestinations, readMode, readTask } from './github/inputs.js';
import { publish, type Step } from './github/publish.js';
import { JOB_SUMMARY_BYTES, setOutputs, writeJobSummary, writeReportFile, writeSarif } from './github/results.js';
import { StepLog } from './github/step-log.js';
import { describeFailure } from './policy/failure.js';
import { formatReport } from './report/format.js';
import type { Report } from './report/model.js';
import { planErrors, verdict } from './report/phrases.js';

/** The action. Whatever goes wrong, it sets the outputs, writes the job summary and fails the step. */
export async function run(): Promise<void> {
  const step: Step = { checkout: findCheckout(), destinations: readDestinations(), log: new StepLog() };
  const { checkout, destinations, log } = step;
  let report = emptyReport();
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

  await guarded(async () => {
    report = await check({ ...readTask(checkout), onProgress: log.info, onSecrets: log.mask });
  });
  await guarded(() => {
    if (destinations.sarifFile !== undefined) writeSarif(report, checkout.root, destinations.sarifFile);
  });
  const reportFile = await guarded(() => writeReportFile(report));
  log.info(formatReport(report, 'text'));

  const published = await guarded(() => publish(report, step));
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
