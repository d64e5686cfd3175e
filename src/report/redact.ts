import { lazy } from '../base/collections.js';
import type { JudgedFinding } from '../policy/verdict.js';
import { createSearch } from '../trace/secrets/search.js';
import { SHORTEST_SEARCHED } from '../trace/secrets/spellings.js';
import type { PlanSummary, Report } from './model.js';

export type Redact = (text: string) => string;

export const REDACTED = '(sensitive)';

/** Quoted text, which is never a name, or words joined by dots and slashes. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[\p{L}\p{N}_-]+(?:[./][\p{L}\p{N}_-]+)*/gsu;
/** The start of a reference, as far as it is sure to be names. What follows may be the key of a map, which is data. */
const NAMED_START = /^(module\.[\w-]+\.?)*((var|local)\.[\w-]+|[a-z\d]+_\w+(?=\.))?/;
const BLOCK_HEADER = /^\s*(resource|data|module|output|provider)(\s+"[\w-]+")+\s*\{\s*$/;

/** What a line of a JSON, YAML or PEM document has in common with every other such document. */
const STRUCTURE = /^"[^"]*"\s*[:=]|^[\w-]+:$|^-{5}[A-Z ]+-{5}$|\b(true|false|null)\b|[\s{}[\](),:"'=-]/g;

/** Hides each secret of 8 characters or more, in any spelling. Secrets that overlap are hidden as one. */
export function createRedactor(secrets: Iterable<string>): Redact {
  const distinct = new Set(secrets);
  const search = lazy(() => createSearch(distinct));
  return (text) => {
    let redacted = '';
    let copiedTo = 0;
    for (const { start, end } of search()(text)) {
      if (start >= copiedTo) redacted += text.slice(copiedTo, start) + REDACTED;
      copiedTo = Math.max(copiedTo, end);
    }
    return redacted + text.slice(copiedTo);
  };
}

/** Redacts all free text and every instance key. Rule ids, paths and the names in an address stay as they are. */
export function redactReport(report: Report, redact: Redact): Report {
  const names = lazy(() => namesIn(report));
  const clean: Redact = (text) => (redact(text) === text ? text : redactAroundNames(text, redact, names()));
  return {
    ...report,
    plans: report.plans.map((plan) => redactPlan(plan, clean)),
    findings: report.findings.map((finding) => redactFinding(finding, clean)),
    notes: report.notes.map(clean),
  };
}

/**
 * What is safe to register with the runner's masking. The runner masks each line of a value wherever it occurs, so a
 * line such as `true` or `{` would riddle the log of every later step.
 */
export function maskable(secrets: Iterable<string>): string[] {
  const lines = [...secrets].flatMap((secret) => secret.split(/[\r\n\u2028\u2029]+/)).map((line) => line.trim());
  const isTelling = (line: string): boolean => line.replace(STRUCTURE, '').length >= SHORTEST_SEARCHED / 2;
  return [...new Set(lines)].filter((line) => line.length >= SHORTEST_SEARCHED && isTelling(line));
}

function redactPlan(plan: PlanSummary, clean: Redact): PlanSummary {
  return {
    ...plan,
    error: plan.error && clean(plan.error),
    notes: plan.notes?.map(clean),
    drift: plan.drift?.map((drift) => ({
      ...drift,
      address: clean(drift.address),
      attributes: drift.attributes.map(clean),
    })),
  };
}

function redactFinding(finding: JudgedFinding, clean: Redact): JudgedFinding {
  const { excerpt } = finding;
  return {
    ...finding,
    address: clean(finding.address),
    message: clean(finding.message),
    help: clean(finding.help),
    fix: finding.fix && clean(finding.fix),
    excerpt: excerpt && (BLOCK_HEADER.test(excerpt) ? excerpt : clean(excerpt)),
    reason: finding.reason && clean(finding.reason),
    moves: finding.moves?.map(({ from, to }) => ({ from: clean(from), to: clean(to) })),
    edges: finding.edges?.map((edge) => ({
      from: clean(edge.from),
      attribute: clean(edge.attribute),
      to: clean(edge.to),
    })),
  };
}

/** The paths and rule ids of a report, and the stretches of its addresses between their keys. */
function namesIn(report: Report): Set<string> {
  const texts = [
    ...report.configFiles,
    ...report.plans.map((plan) => plan.path),
    ...report.plans.flatMap(({ drift = [] }) => drift.map(({ address }) => address)),
    ...report.findings.flatMap(({ rule, address, file = '', moves = [], edges = [] }) => [
      ...[rule, address, file],
      ...[...moves, ...edges].flatMap(({ from, to }) => [from, to]),
    ]),
  ];
  const tokens = texts.flatMap((text) => text.match(TOKEN) ?? []);
  return new Set(tokens.filter((token) => !token.startsWith('"') && /[./]/.test(token)));
}

/** A name is public. If the password is `password`, hiding it in `var.db_password` would only give it away. */
function redactAroundNames(text: string, redact: Redact, names: ReadonlySet<string>): string {
  let redacted = '';
  let copiedTo = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const hidden = redact(token);
    if (hidden === token) continue;
    const name = names.has(token) ? token : (NAMED_START.exec(token)?.[0] ?? '');
    // A secret that runs on beyond the name only looks like a reference.
    if (name === '' || redact(name) + redact(token.slice(name.length)) !== hidden) continue;
    redacted += redact(text.slice(copiedTo, index)) + name;
    copiedTo = index + name.length;
  }
  return redacted + redact(text.slice(copiedTo));
}

/** For an address: only its instance keys are data. */
export function redactKeys(address: string, redact: Redact): string {
  return address.replace(TOKEN, (token) => (token.startsWith('"') ? redact(token) : token));
}
