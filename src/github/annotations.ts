import { plural } from '../base/wording.js';
import type { JudgedFinding, Severity } from '../finding/finding.js';
import { isGated } from '../policy/verdict.js';
import { describeCauses, describeChange, tally } from '../report/change-phrases.js';
import {
  editsAmong,
  groupAcrossLines,
  groupsOf,
  lossesByEdit,
  type EditCause,
  type FindingGroup,
} from '../report/grouping.js';
import { inertLine, inertLines } from '../report/inert.js';
import type { Report } from '../report/model.js';
import {
  acceptedOf,
  byStanding,
  clip,
  describeAcceptance,
  fixerOf,
  ignoreEntries,
  ignoreFile,
  othersIn,
  planAmbiguity,
  tellGroup,
  uncountedOf,
} from '../report/phrases.js';
import { placeOf, PLAIN } from '../report/style.js';
import type { Place } from './head-lines.js';

/** A hundred requests, of the five hundred an hour that may create content. */
const MOST_ANNOTATIONS = 5000;
/** Old findings come up on every pull request, and must not use up the repository's requests. */
const MOST_EXISTING = 200;
/** Within GitHub's 64 KB, at three bytes to a UTF-16 unit. */
const LONGEST_TEXT = 20_000;
const LONGEST_TITLE = 255;
const MOST_LISTED = 20;

export interface Annotation extends Place {
  readonly severity: Severity;
  readonly title: string;
  readonly message: string;
  readonly details?: string | undefined;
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

interface Told {
  readonly group: FindingGroup;
  readonly place: Place;
}

/** `inDiff` holds the fingerprints of the findings whose own line the change adds or edits. */
export function annotate(report: Report, inDiff: ReadonlySet<string> = new Set()): Annotations {
  const changing = new Set(
    report.plans.filter(({ changes }) => !changes || Object.values(changes).some(Boolean)).map(({ path }) => path),
  );
  const gated = placeGroups(byStanding(report).gated, inDiff);
  const existing = placeGroups(
    uncountedOf(report).existing.filter(({ plan }) => changing.has(plan)),
    inDiff,
  );
  const needsPlan = planAmbiguity(report);
  const inPlan: InPlan = (plan, file) => (needsPlan(plan, file) ? ` in ${plan}` : '');
  const tell = (told: Told): Annotation => ofFindings(told, report, inPlan);
  const wanted = [
    ...gated.slice(0, MOST_ANNOTATIONS).map(tell),
    ...ofAcceptances(report, inDiff),
    ...ofLosses(report, gated, inPlan),
    ...existing.slice(0, MOST_EXISTING).map(tell),
  ];
  const all = wanted.slice(0, MOST_ANNOTATIONS).map(inert);
  const placed = all.filter((one): one is PlacedAnnotation => one.file !== undefined && one.line !== undefined);

  const notes = [];
  const unplaced = [...gated, ...existing].flatMap(({ group, place }) =>
    place.line === undefined ? group : [],
  ).length;
  const untold = gated.slice(MOST_ANNOTATIONS).length + existing.slice(MOST_EXISTING).length;
  const surplus = untold + wanted.length - all.length;
  if (unplaced > 0)
    notes.push(`Not annotated, as this commit has no line to point at: ${plural(unplaced, 'finding')}.`);
  if (surplus > 0) notes.push(`Not annotated, to stay within GitHub's rate limits: ${plural(surplus, 'finding')}.`);
  return { all, placed, notes };
}

type InPlan = (plan: string, file: string | undefined) => string;

/** Findings with one cause and one fix are told once, if they land on one line. */
function placeGroups(findings: readonly JudgedFinding[], inDiff: ReadonlySet<string>): Told[] {
  const places = new Map(findings.map((finding) => [finding, placeOfFinding(finding, inDiff)]));
  return groupAcrossLines(findings)
    .flatMap((alike) => groupsOf(alike, (finding) => placeOf(places.get(finding) ?? {})))
    .map((group) => ({ group, place: places.get(group[0]) ?? {} }));
}

/** Where the reviewer is looking: its own line if that is in the diff, else the nearest edit that causes it. */
function placeOfFinding({ file, line, causes, fingerprint }: JudgedFinding, inDiff: ReadonlySet<string>): Place {
  const edits = editsAmong(causes).filter((edit) => edit.line !== undefined);
  const isEdit = edits.some((edit) => edit.file === file && placeOfEdit(edit).line === line);
  if (line !== undefined && (isEdit || inDiff.has(fingerprint))) return { file, line };
  const shown = edits.filter(({ side, anchor }) => side !== 'base' || anchor !== undefined);
  const edit = shown.find((one) => one.file === file) ?? shown[0] ?? (line === undefined ? edits[0] : undefined);
  return edit ? placeOfEdit(edit) : { file, line };
}

/** A removed line is marked where it stood. If its whole file is gone, only the base has a number for it. */
function placeOfEdit({ file, line, side, anchor }: EditCause): Place {
  return { file, line: side === 'base' ? (anchor ?? line) : line };
}

function ofFindings({ group, place }: Told, report: Report, inPlan: InPlan): Annotation {
  const [finding] = group;
  const { rule, address, plan } = finding;
  const { help, fix } = fixerOf(group);
  const gated = isGated(finding, report.mode);
  const entries = ignoreEntries(group);
  const [edit, ...others] = editsAmong(finding.causes);
  const isCausedHere = others.length === 0 && edit?.side === 'head' && placeOf(edit) === placeOf(finding);
  const isElsewhere = finding.line !== undefined && placeOf(finding) !== placeOf(place);
  const message = [
    tellGroup(group),
    !isCausedHere && describeCauses(finding),
    isElsewhere && `Found at ${placeOf(finding) ?? ''}.`,
    help && `help: ${help}`,
  ];
  const details = [
    fix && (fix.length > LONGEST_TEXT / 2 ? 'The fix to paste is too long to show here: see the log.' : fix.trimEnd()),
    entries.length > 0 && `Intended? Add under "ignore:" in ${ignoreFile(report)}:\n${entries.join('\n')}`,
  ];
  return {
    ...place,
    severity: gated ? finding.severity : 'notice',
    title: `${gated ? '' : 'Existing: '}${rule}: ${address}${othersIn(group)}${inPlan(plan, place.file)}`,
    message: message.filter(Boolean).join('\n'),
    details: details.filter(Boolean).join('\n\n'),
  };
}

/** One on each line with which the pull request hides or lowers findings. */
function ofAcceptances(report: Report, inDiff: ReadonlySet<string>): Annotation[] {
  const accepted = acceptedOf(report).map((finding) => {
    const { side, file, line } = finding.acceptedBy;
    return { finding, place: side === 'head' ? { file, line } : placeOfFinding(finding, inDiff) };
  });
  return groupsOf(accepted, ({ place }) => placeOf(place)).map((group) => {
    const [{ finding: first, place }] = group;
    const lines = listed(group, ({ finding }) => {
      const { rule, message, acceptedBy } = finding;
      return `${acceptedBy.severity} ${rule}: ${message}\n${describeAcceptance(finding, PLAIN)}`;
    });
    const subject = group.length > 1 ? plural(group.length, 'finding') : `${first.rule}: ${first.address}`;
    return { ...place, severity: 'notice', title: `Accepted by this pull request: ${subject}`, message: lines };
  });
}

/** One on each edited line that replaces or destroys, unless the findings on that line tell it all. */
function ofLosses(report: Report, findings: readonly Told[], inPlan: InPlan): Annotation[] {
  const keyOf = (place: Place, plan: string, address: string): string => [placeOf(place), plan, address].join('\n');
  const told = new Set(
    findings.flatMap(({ group, place }) =>
      group.flatMap(({ plan, losses = [] }) => losses.map((address) => keyOf(place, plan, address))),
    ),
  );
  // Lines that are removed together stood in one place.
  return groupsOf(lossesByEdit(report.changes), ({ edit }) => placeOf(placeOfEdit(edit))).flatMap((edits) => {
    const place = placeOfEdit(edits[0].edit);
    const losses = [...new Set(edits.flatMap((one) => one.losses))];
    if (losses.every(({ plan, address }) => told.has(keyOf(place, plan, address)))) return [];
    const subject = edits.every(({ edit }) => edit.side === 'base') ? 'What is removed here' : 'This line';
    const message = listed(losses, (loss) => {
      const plan = inPlan(loss.plan, place.file);
      return describeChange(loss) + (plan && ` ·${plan}`);
    });
    return { ...place, severity: 'notice', title: `${subject} ${tally(losses)}`, message };
  });
}

function listed<Item>(items: readonly Item[], describe: (item: Item) => string): string {
  const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more: see the summary`] : [];
  return [...items.slice(0, MOST_LISTED).map(describe), ...more].join('\n');
}

function inert({ title, message, details, ...rest }: Annotation): Annotation {
  const text = (plain: string): string => clip(inertLines(plain).join('\n'), LONGEST_TEXT);
  return {
    ...rest,
    title: clip(inertLine(title), LONGEST_TITLE),
    message: text(message),
    details: details ? text(details) : undefined,
  };
}
