import type { Fix, Log, Notification, PhysicalLocation, ReportingDescriptor, Result } from 'sarif';
import type { Span } from '../base/span.js';
import { plural } from '../base/wording.js';
import type { Edit, JudgedFinding } from '../finding/finding.js';
import { RULES } from '../rules/index.js';
import { describeCauses } from './change-phrases.js';
import { groupsOf } from './grouping.js';
import { inertLines } from './inert.js';
import { encodePath } from './markdown/escape.js';
import type { Report } from './model.js';
import { byStanding, notesOf, planErrors, wasEvaluated } from './phrases.js';

/** Code scanning refuses a run with more. */
const MOST_RESULTS = 25_000;
const LEVELS = { error: 'error', warning: 'warning', notice: 'note' } as const;

export function toSarif(report: Report): Log {
  const { gated, existing, ignored } = byStanding(report);
  const findings = [...gated, ...existing, ...ignored].slice(0, MOST_RESULTS);
  const ruleIds = [...new Set(findings.map((finding) => finding.rule))].sort();
  const ruleIndexes = new Map(ruleIds.map((id, index) => [id, index]));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'tftether', rules: ruleIds.map(describeRule) } },
        invocations: [{ executionSuccessful: wasEvaluated(report), toolExecutionNotifications: notifications(report) }],
        columnKind: 'utf16CodeUnits',
        results: findings.map((finding) => toResult(finding, ruleIndexes.get(finding.rule))),
      },
    ],
  };
}

function describeRule(id: string): ReportingDescriptor {
  const rule = RULES.find((candidate) => candidate.id === id);
  const summary = rule?.summary ?? 'A check from the configuration file does not hold.';
  const explanation = rule?.explanation ?? summary;
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: explanation },
    help: { text: explanation },
    defaultConfiguration: { level: LEVELS[rule?.severity ?? 'error'] },
    properties: { tags: ['terraform', id.replace(/\/.*/s, '')] },
  };
}

function toResult(finding: JudgedFinding, ruleIndex: number | undefined): Result {
  const { address, fingerprint, plan, status } = finding;
  return {
    ruleId: finding.rule,
    ruleIndex,
    // Code scanning takes no notice of suppressions, so an ignored finding must not keep a level that blocks.
    level: status === 'ignored' ? 'note' : LEVELS[finding.severity],
    message: plainMessage(
      [`${address}: ${finding.message}`, describeCauses(finding), finding.help].filter(Boolean).join('\n'),
    ),
    locations: [
      {
        // Code scanning refuses a result without a file, so the plan stands in for a source that is not known.
        physicalLocation: physical({ ...finding, file: finding.file ?? plan, line: finding.line ?? 1 }),
        logicalLocations: [{ fullyQualifiedName: address }],
      },
    ],
    relatedLocations: finding.related?.map((place, id) => ({
      id,
      physicalLocation: physical(place),
      message: plainMessage(place.label),
    })),
    fixes: finding.edits?.length ? [toFix(finding.help, finding.edits)] : undefined,
    // The only key that code scanning reads. A hash of the line would merge the instances of a block into one alert.
    partialFingerprints: { primaryLocationLineHash: `${fingerprint}:1`, 'tftether/v1': fingerprint },
    suppressions: status === 'ignored' ? [{ kind: 'external', justification: finding.reason }] : undefined,
    properties: { plan, status, fix: finding.fix },
  };
}

function toFix(help: string, edits: readonly Edit[]): Fix {
  return {
    description: plainMessage(help),
    artifactChanges: groupsOf(edits, ({ file }) => file).map((own) => ({
      artifactLocation: { uri: encodePath(own[0].file) },
      replacements: own.map(({ line, column, endLine, endColumn, text }) => ({
        deletedRegion: { startLine: line, startColumn: column, endLine, endColumn },
        insertedContent: { text },
      })),
    })),
  };
}

function physical({ file, line, column, endColumn }: Span): PhysicalLocation {
  return { artifactLocation: { uri: encodePath(file) }, region: { startLine: line, startColumn: column, endColumn } };
}

function notifications(report: Report): Notification[] {
  const notes = notesOf(report);
  const leftOut = report.findings.length - MOST_RESULTS;
  if (leftOut > 0) notes.push(`Left out to fit code scanning: ${plural(leftOut, 'finding')}. The JSON report has all.`);
  return [
    ...planErrors(report).map((text): Notification => ({ level: 'error', message: plainMessage(text) })),
    ...notes.map((text): Notification => ({ level: 'note', message: plainMessage(text) })),
  ];
}

/** Even in a plain-text message, SARIF reads `[text](target)` as a link. */
function plainMessage(text: string): { text: string } {
  return { text: inertLines(text).join('\n').replaceAll('](', '] (') };
}
