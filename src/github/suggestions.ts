// Turns fixes into suggestions: whole lines of the head, within one hunk of the pull request's diff.
import { createHash } from 'node:crypto';
import { groupBy, kept } from '../base/collections.js';
import { inOrder, spliced, type Splice } from '../finding/edits/alignment.js';
import { applyFixes } from '../finding/edits/apply.js';
import { Lines } from '../finding/edits/lines.js';
import type { Edit, JudgedFinding } from '../finding/finding.js';
import { isCredentialName } from '../providers/credentials.js';
import { groupsOf, type FindingGroup } from '../report/grouping.js';
import { maskable } from '../report/redact.js';
import { createRedactor } from '../trace/secrets/redactor.js';
import type { Place } from './head-lines.js';

/** More would bury the review, and GitHub times out on large ones. */
const MOST_SUGGESTIONS = 50;
/** Of all the suggestions on one stretch of lines, which leaves a comment room for its words. */
const LONGEST_TEXT = 50_000;

export interface Suggestion {
  readonly path: string;
  readonly startLine: number;
  readonly line: number;
  readonly text: string;
  /** The findings that it mends, alone or with other suggestions. */
  readonly findings: readonly JudgedFinding[];
  /** The same in a later run, wherever its lines have moved to. */
  readonly key: string;
}

export interface Setting {
  /** The checkout's text. */
  readonly read: (file: string) => string | undefined;
  readonly onHead: (place: Place) => Place;
  /** By the head's name for each file. */
  readonly patches: ReadonlyMap<string, string | undefined>;
  readonly holdsSecret: (text: string) => boolean;
}

/** What an edit does to whole lines of the checkout. */
interface Piece extends Splice {
  readonly file: string;
  readonly first: number;
  readonly last: number;
  readonly findings: FindingGroup;
}

/** A fix is suggested whole or not at all. Fixes that touch one line share a suggestion, as only one could be applied. */
export function suggestionsFor(findings: readonly JudgedFinding[], setting: Setting): Suggestion[] {
  const diff = new Diff(setting);
  // All the instances of a block may carry the same fix.
  const distinct = groupsOf(findings, ({ edits }) => JSON.stringify(edits)).map((own) => ({
    own,
    edits: own[0].edits,
  }));
  const { obstacles } = applyFixes(distinct, setting.read);
  const fixes = distinct
    .filter((fix) => !obstacles.has(fix))
    .map(({ own, edits = [] }) => edits.map((edit) => diff.pieceOf(edit, own)));

  let chosen: Piece[] = [];
  let suggestions: Suggestion[] = [];
  for (const pieces of fixes) {
    if (!diff.suggest(pieces)) continue;
    const together = diff.suggest([...chosen, ...pieces]);
    if (together && together.length <= MOST_SUGGESTIONS) [chosen, suggestions] = [[...chosen, ...pieces], together];
    if (suggestions.length === MOST_SUGGESTIONS) break;
  }
  return suggestions;
}

/** A suggestion repeats its lines, and a comment outlives the commit. Nothing in it can be redacted. */
export function secretTest(secrets: readonly string[]): (text: string) => boolean {
  const redact = createRedactor([...secrets, ...maskable(secrets)]);
  // A short secret cannot be searched for, but its argument's name gives it away.
  const named = (text: string): string[] => text.match(/[\w-]+(?="?\s*[=:]\s*"(?!\$\{)[^"])/g) ?? [];
  return (text) => redact(text) !== text || named(text).some(isCredentialName);
}

class Diff {
  private readonly files = new Map<string, { text: string; lines: Lines }>();
  private readonly shown = new Map<string, Map<number, { hunk: number; text: string }>>();

  constructor(private readonly setting: Setting) {}

  /** An edit of whole lines ends at the start of the next. That line is left out of it, or else the one before. */
  pieceOf({ file, line, column, endLine, endColumn, text: written }: Edit, findings: FindingGroup): Piece {
    const { text: whole, lines } = this.open(file);
    const [start, end] = [lines.start(line) + column - 1, lines.start(endLine) + endColumn - 1];
    const text = written.replaceAll('\r\n', '\n');
    const piece = { file, findings, start, end, text, first: line, last: endLine };
    const isWholeLines = endColumn === 1 && (text.endsWith('\n') || (text === '' && column === 1));
    if (!isWholeLines) return piece;
    if (endLine > line) return { ...piece, last: endLine - 1 };
    const hasLine = start < whole.length && this.headLine(file, line) !== undefined;
    return hasLine || line === 1 ? piece : { ...piece, first: line - 1, last: line - 1 };
  }

  /** Undefined unless all of them fit. */
  suggest(pieces: readonly Piece[]): Suggestion[] | undefined {
    const stretches = [...groupBy(pieces, ({ file }) => file).values()].flatMap(stretchesOf);
    const suggestions = stretches.flatMap((stretch) => this.suggestion(stretch) ?? []);
    return suggestions.length === stretches.length ? suggestions : undefined;
  }

  private suggestion({ file, first, last, pieces }: Stretch): Suggestion | undefined {
    const heads = Array.from({ length: last - first + 1 }, (_, step) => this.headLine(file, first + step));
    const [top] = heads;
    if (!top || heads.some((head, step) => head?.hunk !== top.hunk || head.line !== top.line + step)) return undefined;

    const { text: whole, lines } = this.open(file);
    const from = lines.start(first);
    const before = whole.slice(from, lines.start(last + 1));
    const distinct = new Map(pieces.map(({ start, end, text }) => [`${start} ${end} ${text}`, { start, end, text }]));
    const splices = [...distinct.values()].map(({ start, end, text }) => ({
      start: start - from,
      end: end - from,
      text,
    }));
    const text = spliced(before, inOrder(splices)).replaceAll('\r\n', '\n');
    const joinsNextLine = before.endsWith('\n') && text !== '' && !text.endsWith('\n');
    if (
      joinsNextLine ||
      text.length > LONGEST_TEXT ||
      this.setting.holdsSecret(before) ||
      this.setting.holdsSecret(text)
    )
      return undefined;

    // Two blocks may get the same edit, so the block's header is part of the key.
    const header = whole.slice(0, lines.end(first)).match(/^\w.*/gm)?.at(-1);
    const key = createHash('sha256')
      .update(JSON.stringify([top.path, header, text]))
      .digest('hex')
      .slice(0, 16);
    const findings = [...new Set(pieces.map((piece) => piece.findings))].flat();
    return { path: top.path, startLine: top.line, line: top.line + last - first, text, findings, key };
  }

  /** Undefined unless the diff shows this line, just as the checkout has it. */
  private headLine(file: string, planned: number): { path: string; line: number; hunk: number } | undefined {
    const { file: path = '', line = 0 } = this.setting.onHead({ file, line: planned });
    const shown = kept(this.shown, path, () => linesShownIn(this.setting.patches.get(path) ?? '')).get(line);
    const { text, lines } = this.open(file);
    const isSame = shown?.text === text.slice(lines.start(planned), lines.end(planned));
    return isSame ? { path, line, hunk: shown.hunk } : undefined;
  }

  private open(file: string): { text: string; lines: Lines } {
    return kept(this.files, file, () => {
      const text = this.setting.read(file) ?? '';
      return { text, lines: new Lines(text) };
    });
  }
}

interface Stretch {
  readonly file: string;
  readonly first: number;
  last: number;
  readonly pieces: Piece[];
}

/** Of one file. */
function stretchesOf(pieces: readonly Piece[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const piece of pieces.toSorted((a, b) => a.first - b.first)) {
    const { file, first, last } = piece;
    const open = stretches.at(-1);
    if (!open || first > open.last) stretches.push({ file, first, last, pieces: [piece] });
    else Object.assign(open, { last: Math.max(open.last, last) }).pieces.push(piece);
  }
  return stretches;
}

/** The head's lines that a patch adds or shows as context, by number. */
function linesShownIn(patch: string): Map<number, { hunk: number; text: string }> {
  const shown = new Map<number, { hunk: number; text: string }>();
  let [hunk, line] = [0, 0];
  for (const row of patch.split(/\r?\n/)) {
    const start = /^@@ -[\d,]+ \+(\d+)/.exec(row)?.[1];
    if (start !== undefined) [hunk, line] = [hunk + 1, Number(start)];
    else if (/^[ +]/.test(row)) shown.set(line++, { hunk, text: row.slice(1) });
  }
  return shown;
}
