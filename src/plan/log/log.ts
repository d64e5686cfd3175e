import type { JsonDocument } from '../documents.js';
import { LOG_TAIL_CHARACTERS } from '../limits.js';
import type { Diagnostic, Plan } from '../model.js';
import { readJsonLog } from './json.js';
import { linesByUnit } from './lines.js';
import { readTextLog } from './text.js';

export interface FailedLog {
  /** Empty where the log shows that the plan failed, but not why. */
  readonly diagnostics: readonly Diagnostic[];
  readonly engine: Plan['engine'];
  /** Terragrunt's name for the unit, in the log of a run of several. */
  readonly unit: string | undefined;
}

const SIGN_OF_FAILURE = /Error|ERROR|panic: |CRASH|Planning failed|encountered a problem/;
const TERRAGRUNT_ERROR = /^\S{0,10}\d\d:\d\d:\d\d\.\d+\S{0,10} \S{0,10}ERROR/m;

/** The failures in a file's JSON log lines, else in `rest`, which is its text without any JSON. */
export function readLogs(text: string, jsonLines: readonly JsonDocument[], rest: string): FailedLog[] {
  const engine = (): Plan['engine'] =>
    /OpenTofu|OPENTOFU|[/.]opentofu[/.]|\.tofu\b|\btofu(:| init| plan)/.test(text) ? 'opentofu' : 'terraform';
  const fromJson = readJsonLog(text, jsonLines);
  if (fromJson) return [{ diagnostics: fromJson, engine: engine(), unit: undefined }];
  if (!SIGN_OF_FAILURE.test(rest)) return [];

  const logs = [...linesByUnit(rest.slice(-LOG_TAIL_CHARACTERS))].flatMap(([unit, lines]) => {
    const diagnostics = readTextLog(lines);
    return diagnostics ? [{ diagnostics, engine: engine(), unit }] : [];
  });
  // Terragrunt repeats its units' errors at the end.
  if (logs.some(({ unit }) => unit !== undefined)) return logs.filter(({ unit }) => unit !== undefined);
  return logs.length === 0 && TERRAGRUNT_ERROR.test(rest)
    ? [{ diagnostics: [], engine: engine(), unit: undefined }]
    : logs;
}
