// A pull request is planned on its merge with the base, but annotated on its head. Where the base has changed or renamed
// the same file, the two name their lines differently.
import path from 'node:path';
import { diffArrays } from 'diff';
import type { Cause } from '../analysis/causes/model.js';
import type { PlannedChange } from '../analysis/change-list.js';
import { kept } from '../base/collections.js';
import type { JudgedFinding } from '../finding/finding.js';
import { foldersAbove, isOnDisk, type Tree } from '../plan/base/tree.js';
import type { Report } from '../report/model.js';
import { isOfOtherCommit } from './base.js';
import { ifKnown } from './commits.js';
import { checkedOutText, textsIn } from './revisions.js';
import type { Run } from './run.js';

/** Bounds the time of a comparison, which grows with the square of the differences. */
const MOST_CHANGED_LINES = 5000;
/** Each candidate for a file's former name may cost a request. */
const MOST_CANDIDATES = 10;

export interface Place {
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

/** The head's copy of a file that differs there. */
interface Copy {
  readonly file: string;
  readonly lines: ReadonlyMap<number, number>;
}

/** Where the checkout's lines are in the head. */
export class HeadLines {
  constructor(
    private readonly copies: ReadonlyMap<string, Copy> = new Map(),
    /** Files that could not be compared. They keep the checkout's lines. */
    readonly uncompared: readonly string[] = [],
  ) {}

  /** A place on a line that the head does not have keeps its file and loses its line. */
  readonly place = <Placed extends Place>(placed: Placed): Placed => {
    const copy = this.copies.get(placed.file ?? '');
    return copy ? { ...placed, file: copy.file, line: copy.lines.get(placed.line ?? 0) } : placed;
  };

  report(report: Report): Report {
    if (this.copies.size === 0) return report;
    const causes = new Map<Cause, Cause>();
    const cause = (one: Cause): Cause => kept(causes, one, () => this.cause(one));
    const change = (one: PlannedChange): PlannedChange => ({ ...one, causes: one.causes?.map(cause) });
    const finding = ({ acceptedBy, ...one }: JudgedFinding): JudgedFinding => ({
      ...this.place(one),
      causes: one.causes?.map(cause),
      related: one.related?.map(this.place),
      edits: one.edits?.map((edit) => this.nearest(edit)),
      acceptedBy: acceptedBy?.side === 'head' ? this.place(acceptedBy) : acceptedBy,
    });
    return {
      ...report,
      findings: report.findings.map(finding),
      changes: report.changes.map(change),
      plans: report.plans.map((plan) => ({ ...plan, outputs: plan.outputs?.map(change) })),
    };
  }

  private cause(cause: Cause): Cause {
    if (cause.side !== 'base') return this.nearest(cause);
    const { file, line: anchor } = this.nearest({ file: cause.file, line: cause.anchor });
    return { ...cause, file, anchor };
  }

  /** For what must stay on some line: the next one that the head has, else its last. */
  private nearest<Placed extends Place>(placed: Placed): Placed {
    const { line: wanted, file = '' } = placed;
    const exact = this.place(placed);
    if (exact.line !== undefined || wanted === undefined) return exact;
    const lines = [...(this.copies.get(file)?.lines ?? [])];
    return { ...exact, line: (lines.find(([from]) => from > wanted) ?? lines.at(-1))?.[1] };
  }
}

export async function compareWithHead(report: Report, run: Run): Promise<HeadLines> {
  const { target, checkout, commits } = run;
  if (target.commit === target.checkedOut) return new HeadLines();
  const named = filesOf(report);
  // The lines of a plan that was made elsewhere do not count in this checkout.
  const files = (await isOfOtherCommit(run)) ? [] : named.filter((file) => checkedOutText(checkout, file) !== null);
  const tree = files.length > 0 ? await ifKnown(commits.treeOf(target.commit)) : undefined;
  const own = files.filter((file) => !foldersAbove(file).some((folder) => tree?.get(folder)?.kind === 'submodule'));
  const texts = await textsIn(run, target.commit, own);

  const copies = new Map<string, Copy>();
  const uncompared = named.filter((file) => !files.includes(file) && report.findings.some((one) => one.file === file));
  for (const file of own) {
    const [planned, onHead] = [checkedOutText(checkout, file) ?? '', texts.get(file)];
    if (onHead === planned) continue;
    const renamed = onHead === null && tree ? await findRenamed(file, planned, tree, run) : undefined;
    const lines = onHead === undefined ? undefined : matchLines(planned, onHead ?? '');
    if (lines) copies.set(file, renamed ?? { file, lines });
    else uncompared.push(file);
  }
  return new HeadLines(copies, uncompared);
}

function filesOf({ findings, changes, plans }: Report): string[] {
  const places: Place[] = [
    ...findings.flatMap((one) =>
      [one, one.acceptedBy ?? [], one.related ?? [], one.edits ?? [], one.causes ?? []].flat(),
    ),
    ...[...changes, ...plans.flatMap(({ outputs = [] }) => outputs)].flatMap(({ causes = [] }) => causes),
  ];
  return [...new Set(places.flatMap(({ file }) => file ?? []))];
}

/** As git does: of the head's files that the merge lacks, the one that shares the most lines, and at least half. */
async function findRenamed(file: string, planned: string, head: Tree, run: Run): Promise<Copy | undefined> {
  const merge = await ifKnown(run.commits.treeOf(run.target.checkedOut));
  const { dir, base, ext } = path.posix.parse(file);
  const gone = [...head].filter(
    ([name, { kind }]) => kind === 'file' && name.endsWith(ext) && merge?.has(name) === false,
  );
  const likeness = ([name, entry]: (typeof gone)[number]): number =>
    4 * Number(isOnDisk(run.checkout.root, file, entry)) +
    2 * Number(path.posix.basename(name) === base) +
    Number(path.posix.dirname(name) === (dir || '.'));
  const ranked = gone.map((one) => [one[0], likeness(one)] as const).sort((a, b) => b[1] - a[1]);
  const candidates = ranked.slice(0, (ranked[0]?.[1] ?? 0) >= 4 ? 1 : MOST_CANDIDATES).map(([name]) => name);

  let best: (Copy & { share: number }) | undefined;
  for (const [name, text] of await textsIn(run, run.target.commit, candidates)) {
    const lines = matchLines(planned, text ?? '') ?? new Map<number, number>();
    const written = planned.split('\n');
    const shared = [...lines.keys()].reduce((sum, line) => sum + (written[line - 1]?.length ?? 0) + 1, 0);
    const share = shared / Math.max(planned.length, text?.length ?? 0);
    if (share >= 0.5 && share > (best?.share ?? 0)) best = { file: name, lines, share };
  }
  return best;
}

/** For each line of `from` that `to` has too, its number there. Undefined if they differ too much. */
export function matchLines(from: string, to: string): Map<number, number> | undefined {
  const matches = new Map<number, number>();
  if (to === '') return matches;
  const changes = diffArrays(comparableLines(from), comparableLines(to), { maxEditLength: MOST_CHANGED_LINES });
  if (!changes) return undefined;

  let [fromLine, toLine] = [1, 1];
  for (const { added, removed, count } of changes) {
    if (!added && !removed) for (let step = 0; step < count; step++) matches.set(fromLine + step, toLine + step);
    if (!added) fromLine += count;
    if (!removed) toLine += count;
  }
  return matches;
}

/** Spacing is left out: `terraform fmt` realigns an argument's neighbours, and git may convert line ends. */
function comparableLines(text: string): string[] {
  return text.split('\n').map((line) => line.replace(/\s+/g, ''));
}
