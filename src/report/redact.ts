import type { Cause } from '../analysis/causes/model.js';
import type { PlannedChange } from '../analysis/change-list.js';
import type { DriftEntry } from '../analysis/drift/audit.js';
import type { NextStack } from '../analysis/stacks/next.js';
import { lazy, once } from '../base/collections.js';
import { asIs, each, fields, redactCause, redactFinding, text, type Redactor } from '../finding/redact.js';
import { redactAroundNames, redactKeys, TOKEN, type Redact } from '../trace/secrets/redactor.js';
import { SHORTEST_SEARCHED } from '../trace/secrets/spellings.js';
import type { PlanSummary, Report } from './model.js';

/** What a line of a JSON, YAML or PEM document has in common with every other such document. */
const STRUCTURE = /^"[^"]*"\s*[:=]|^[\w-]+:$|^-{5}[A-Z ]+-{5}$|\b(true|false|null)\b|[\s{}[\](),:"'=-]/g;

/** Redacts all free text and every instance key. Rule ids, paths and the names in an address stay as they are. */
export function redactReport(report: Report, redact: Redact): Report {
  const names = lazy(() => namesIn(report));
  const clean: Redact = (text) => (redact(text) === text ? text : redactAroundNames(text, redact, names()));
  return redactFields(report, clean);
}

const redactDrift = fields<DriftEntry>({
  ...{ address: text, deleted: asIs, recreated: asIs },
  ...{ attributes: each(text), undone: each(text), kept: each(text) },
});
const address: Redactor<string> = (value, clean) => (clean(value) === value ? value : redactKeys(value, clean));

/** Many changes share one list of causes. */
const causesRedactor = once((clean: Redact) => once((causes: readonly Cause[]) => each(redactCause)(causes, clean)));
const sharedCauses: Redactor<readonly Cause[]> = (causes, clean) => causesRedactor(clean)(causes);

const redactChange = fields<PlannedChange>({
  ...{ plan: asIs, action: asIs, attributes: asIs, forcedBy: asIs },
  ...{ trigger: asIs, incidental: asIs, imported: asIs, deposed: asIs, holdsData: asIs },
  ...{ address, movedFrom: address, triggeredBy: address, causes: sharedCauses },
});
const redactPlan = fields<PlanSummary>({
  path: asIs,
  error: text,
  source: asIs,
  changes: asIs,
  outputs: each(redactChange),
  invocations: each(redactChange),
  notes: each(text),
  drift: each(redactDrift),
});
const redactNext = fields<NextStack>({ stack: asIs, step: asIs, plan: asIs, reads: asIs, broken: asIs });
const redactFields = fields<Report>({
  ...{ schemaVersion: asIs, conclusion: asIs, mode: asIs, failOn: asIs, counts: asIs, configFiles: asIs },
  plans: each(redactPlan),
  changes: each(redactChange),
  next: each(redactNext),
  findings: each(redactFinding),
  notes: each(text),
});

/**
 * What is safe to register with the runner's masking. The runner masks each line of a value wherever it occurs, so a
 * line such as `true` or `{` would riddle the log of every later step.
 */
export function maskable(secrets: Iterable<string>): string[] {
  const lines = [...secrets].flatMap((secret) => secret.split(/[\r\n\u2028\u2029]+/)).map((line) => line.trim());
  const isTelling = (line: string): boolean => line.replace(STRUCTURE, '').length >= SHORTEST_SEARCHED / 2;
  return [...new Set(lines)].filter((line) => line.length >= SHORTEST_SEARCHED && isTelling(line));
}

/** The paths and rule ids of a report, and the stretches of its addresses between their keys. */
function namesIn(report: Report): Set<string> {
  const texts = [
    ...report.configFiles,
    ...report.plans.map((plan) => plan.path),
    ...report.plans.flatMap(({ drift = [] }) => drift.map(({ address }) => address)),
    ...report.changes.map(({ address }) => address),
    ...report.findings.flatMap(({ rule, address, file = '', moves = [], edges = [] }) => [
      ...[rule, address, file],
      ...[...moves, ...edges].flatMap(({ from, to }) => [from, to]),
    ]),
  ];
  const tokens = texts.flatMap((text) => text.match(TOKEN) ?? []);
  return new Set(tokens.filter((token) => !token.startsWith('"') && /[./]/.test(token)));
}
