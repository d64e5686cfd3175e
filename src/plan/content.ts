import { InputError } from '../base/errors.js';
import { findDocuments, parseDocument, type JsonDocument } from './documents.js';
import { MAX_PLANS_IN_FILE } from './limits.js';
import { readLogs, type FailedLog } from './log/log.js';
import { formatRefusal } from './shape.js';

/** One thing that a file holds. Only text can hold several. */
export type Content =
  | { readonly kind: 'archive' | 'encrypted' | 'bookmark' }
  | { readonly kind: 'plan-json'; readonly document: JsonDocument }
  | { readonly kind: 'failed-log'; readonly log: FailedLog }
  /** Harmless beside its plan, and refused alone. */
  | { readonly kind: 'other-log'; readonly error: InputError }
  | { readonly kind: 'refused'; readonly error: InputError };

const PASS_THE_PLAN =
  'Pass the file that `terraform plan -out=tfplan` saves, or the output of `terraform show -json tfplan`.';
const PLAN_KEYS = ['planned_values', 'resource_changes'];
const LESSER_PLAN_KEYS = ['configuration', 'prior_state', 'output_changes', 'resource_drift', 'errored'];
const SUCCESS =
  /will perform the following actions|No changes\.|Changes to Outputs:|Plan:\S{0,8} \S{0,8}\d+ to (add|import)|Refreshing state\.\.\./;

/** Tells a text by what is in it, never by its name. Gives at least one content. */
export function identifyText(text: string, name: string): Content[] {
  const documents = findDocuments(text, name);

  const logLines = documents.filter((document) => has(document, '@level') || has(document, 'error_count'));
  const rest = textAround(
    text,
    documents.filter((document) => document.closed || isPlan(document)),
  );
  // Among plans, a unit's state or a last document that breaks off must not go unnoticed.
  const isExpected = (document: JsonDocument): boolean =>
    isPlan(document) || has(document, 'format_version') || (!document.closed && text.slice(document.end).trim() === '');
  const plans = documents.some(isPlan) ? documents.filter(isExpected) : [];
  if (plans.length > MAX_PLANS_IN_FILE) {
    throw new InputError(
      `${name} holds more than the limit of ${MAX_PLANS_IN_FILE} plans.`,
      'Check them in several runs.',
    );
  }
  const contents = plans.map((document) => identifyJson(text, document, name));
  for (const log of readLogs(text, logLines, rest)) contents.push({ kind: 'failed-log', log });
  if (contents.length > 0) return contents;

  if (logLines.length > 0) {
    const problem = `${name} is the JSON log of a run that reports no error. A log does not hold the plan's values.`;
    return [{ kind: 'other-log', error: new InputError(problem, PASS_THE_PLAN) }];
  }
  const [first] = documents;
  if (first && text.slice(0, first.start).trim() === '') return [identifyJson(text, first, name)];
  if (SUCCESS.test(text)) {
    const problem = `${name} is the text output of a plan that did not fail. Text does not hold the plan's values.`;
    return [{ kind: 'other-log', error: new InputError(problem, PASS_THE_PLAN) }];
  }
  return [identifyOther(text, name)];
}

function has({ keys }: JsonDocument, key: string): boolean {
  return keys.includes(key);
}

function isPlan(document: JsonDocument): boolean {
  if (has(document, 'plan_format_version')) return false;
  if (PLAN_KEYS.some((key) => has(document, key))) return true;
  if (!has(document, 'format_version') || has(document, 'values')) return false;
  return !document.closed || LESSER_PLAN_KEYS.some((key) => has(document, key));
}

function textAround(text: string, documents: readonly JsonDocument[]): string {
  const pieces = documents.map(({ start }, index) => text.slice(documents[index - 1]?.end ?? 0, start));
  return [...pieces, text.slice(documents.at(-1)?.end ?? 0)].join('');
}

function refused(problem: string, nextStep: string): Content {
  return { kind: 'refused', error: new InputError(problem, nextStep) };
}

function cutShort(name: string): Content {
  return refused(
    `${name} is cut short: its JSON breaks off before the end.`,
    'Write it again with `terraform show -json tfplan > plan.json`, and check that the command succeeds.',
  );
}

function identifyJson(text: string, document: JsonDocument, name: string): Content {
  if (!document.closed) return cutShort(name);
  if (isPlan(document)) return { kind: 'plan-json', document };
  if (has(document, 'remote_plan_format')) return { kind: 'bookmark' };
  if (has(document, 'encrypted_data') && !has(document, 'lineage')) return { kind: 'encrypted' };
  if (has(document, 'plan_format_version')) {
    return refused(
      `${name} is HCP Terraform's redacted plan, which lacks the configuration and the state.`,
      "Download the run's `json-output` rather than `json-output-redacted`.",
    );
  }
  const laterFormat = has(document, 'format_version') && formatRefusal(parseDocument(text, document), name);
  if (laterFormat) return { kind: 'refused', error: laterFormat };
  // An empty state shows as nothing but its format.
  const isShownState = has(document, 'format_version') && (has(document, 'values') || document.keys.length === 1);
  if (isShownState || has(document, 'lineage') || has(document, 'serial')) {
    return refused(`${name} is a state file, not a plan.`, PASS_THE_PLAN);
  }
  return refused(`${name} is JSON, but not a plan: it has no planned_values or resource_changes.`, PASS_THE_PLAN);
}

function identifyOther(text: string, name: string): Content {
  if (text.trim() === '') {
    return refused(
      `${name} is empty.`,
      'Check that the step which writes it succeeded. A log needs standard error too: `2>&1`.',
    );
  }
  if (/^\s*\{\s*$/.test(text)) return cutShort(name);
  if (text.startsWith('version https://git-lfs')) {
    return refused(`${name} is a Git LFS pointer, not a plan.`, 'Fetch the file itself with `git lfs pull`.');
  }
  if (text.startsWith('\x1f\uFFFD')) return refused(`${name} is compressed with gzip.`, 'Unpack it first.');
  return refused(`${name} is not a saved plan, plan JSON or the log of a failed plan.`, PASS_THE_PLAN);
}
