import { plural } from '../base/wording.js';
import type { JudgedFinding, Severity } from '../finding/finding.js';
import { isGated } from '../policy/verdict.js';
import { inertLine, inertLines } from '../report/inert.js';
import type { Report } from '../report/model.js';
import { byStanding, clip, ignoreEntry, ignoreFile } from '../report/phrases.js';

/** A hundred requests, of the five hundred an hour that may create content. */
const MOST_ANNOTATIONS = 5000;
/** Old findings come up on every pull request, and must not use up the repository's requests. */
const MOST_EXISTING = 200;
/** Within GitHub's 64 KB, at three bytes to a UTF-16 unit. */
const LONGEST_TEXT = 20_000;
const LONGEST_TITLE = 255;

export interface Annotation {
  readonly severity: Severity;
  readonly title: string;
  readonly message: string;
  readonly details: string | undefined;
  readonly file: string | undefined;
  readonly line: number | undefined;
}

export type PlacedAnnotation = Annotation & { readonly file: string; readonly line: number };

export interface Annotations {
  /** The worst first. */
  readonly all: readonly Annotation[];
  /** Those that a check run can take. */
  readonly placed: readonly PlacedAnnotation[];
  /** Says what has no annotation, and why. */
  readonly notes: readonly string[];
}

/** Ignored findings get none, and those that the mode does not gate on get a notice. */
export function annotate(report: Report): Annotations {
  const { gated, existing } = byStanding(report);
  const chosen = [...gated, ...existing.slice(0, MOST_EXISTING)].slice(0, MOST_ANNOTATIONS);
  const all = chosen.map((finding) => toAnnotation(finding, report));
  const placed = all.filter((one): one is PlacedAnnotation => one.file !== undefined && one.line !== undefined);

  const notes = [];
  const unplaced = all.length - placed.length;
  const surplus = gated.length + existing.length - all.length;
  if (unplaced > 0)
    notes.push(`Not annotated, as this commit has no line to point at: ${plural(unplaced, 'finding')}.`);
  if (surplus > 0) notes.push(`Not annotated, to stay within GitHub's rate limits: ${plural(surplus, 'finding')}.`);
  return { all, placed, notes };
}

function toAnnotation(finding: JudgedFinding, report: Report): Annotation {
  const { rule, address, message, help, fix, file, line } = finding;
  const gated = isGated(finding, report.mode);
  const subject = report.plans.length > 1 ? `${address} in ${finding.plan}` : address;
  const entry = ignoreEntry(finding);
  const details = [
    fix && (fix.length > LONGEST_TEXT / 2 ? 'The fix to paste is too long to show here: see the log.' : fix.trimEnd()),
    entry && `Intended? Add under "ignore:" in ${ignoreFile(report)}:\n${entry}`,
  ];
  return {
    severity: gated ? finding.severity : 'notice',
    title: clip(inertLine(`${gated ? '' : 'Existing: '}${rule}: ${address}`), LONGEST_TITLE),
    message: text(`${subject}: ${message}${help && `\nhelp: ${help}`}`),
    details: text(details.filter(Boolean).join('\n\n')) || undefined,
    file,
    line,
  };
}

function text(plain: string): string {
  return clip(inertLines(plain).join('\n'), LONGEST_TEXT);
}
