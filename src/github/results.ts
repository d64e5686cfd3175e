// What the step leaves on the runner: files, outputs and the job summary.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setOutput } from '@actions/core';
import { InputError } from '../base/errors.js';
import { formatReport } from '../report/format.js';
import type { Report } from '../report/model.js';
import type { StepLog } from './step-log.js';

/** A larger summary is dropped whole. The margin is for what masking may add. */
export const JOB_SUMMARY_BYTES = 1_000_000;

const COUNTED = ['add', 'change', 'replace', 'destroy', 'import', 'move', 'forget'] as const;

export function writeSarif(report: Report, root: string, file: string): void {
  const sarif = formatReport(report, 'sarif');
  const destination = path.resolve(root, file);
  try {
    fs.mkdirSync(path.dirname(destination), { recursive: true });
    fs.writeFileSync(destination, sarif);
  } catch (error) {
    throw new InputError(
      `Cannot write ${file} (${codeOf(error)}).`,
      'Set sarif-file to the path of a file that can be written.',
    );
  }
}

/** In a folder of its own, since a job may run the action more than once. */
export function writeReportFile(report: Report): string {
  const folder = fs.mkdtempSync(path.join(process.env.RUNNER_TEMP || os.tmpdir(), 'tftether-'));
  const file = path.join(folder, 'report.json');
  fs.writeFileSync(file, formatReport(report, 'json'));
  return file;
}

export function setOutputs({ conclusion, counts, plans }: Report, reportFile = '', checkRunUrl = ''): void {
  setOutput('conclusion', conclusion);
  setOutput('errors', counts.errors);
  setOutput('warnings', counts.warnings);
  for (const kind of COUNTED)
    setOutput(
      kind,
      plans.reduce((sum, { changes }) => sum + (changes?.[kind] ?? 0), 0),
    );
  setOutput('report-file', reportFile);
  setOutput('check-run-url', checkRunUrl);
}

/** A failure only warns, because the check run has its verdict by now. */
export function writeJobSummary(markdown: string, log: StepLog): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (file) fs.appendFileSync(file, markdown);
  } catch (error) {
    log.warn(`Cannot write the job summary (${codeOf(error)}).`);
  }
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? 'no reason given';
}
