// The changes of a report in the order and the groups in which a reviewer reads them.
import { isUnrelated, type Cause } from '../analysis/causes/model.js';
import type { PlannedChange } from '../analysis/change-list.js';
import { withoutKeys } from '../base/address.js';
import { once } from '../base/collections.js';
import { MOST_APART, treesOf, weightOf, type Row } from './cascades.js';
import { decidingCauses, editsAmong, groupsOf, isLoss, lineKey, type EditCause, type Group } from './grouping.js';
import type { Report } from './model.js';

/** The changes that have the same causes. Without a base, those of one plan. */
export interface CauseGroup {
  readonly edits: readonly EditCause[];
  /** Set where no edit is known to cause them, and one may. */
  readonly unknown: Cause | undefined;
  /** Each row stands before those that follow from it. */
  readonly rows: readonly Row[];
  /** How many of its changes `abridge` has left out. */
  readonly more?: number | undefined;
}

/** Each change is in one row of one part. */
export interface Outline {
  /** What is replaced or destroyed, with what leads to that and what follows from it. */
  readonly losses: readonly CauseGroup[];
  readonly others: readonly CauseGroup[];
  /** What the pull request surely does not cause. */
  readonly unrelated: readonly CauseGroup[];
}

const DEEPEST = 4;
const NO_CAUSES: readonly Cause[] = [];
const NO_REASON: Cause = { kind: 'unknown' };

export const outlineOf = once(({ changes, plans }: Report): Outline => {
  const all = changes.concat(plans.flatMap(({ invocations = [], outputs = [] }) => [...invocations, ...outputs]));
  const outline: Record<keyof Outline, CauseGroup[]> = { losses: [], others: [], unrelated: [] };
  const keyOfCauses = once(causesKey);
  for (const members of withListsJoined(
    groupsOf(all, (change) => (change.causes ? keyOfCauses(filedUnder(change)) : change.plan)),
  )) {
    const trees = treesOf(members);
    const heading = headingOf(members);
    const add = (part: keyof Outline, rows: readonly Row[]): void => {
      if (rows.length > 0) outline[part].push({ ...heading, rows });
    };
    if (isUnrelated(members[0].causes)) {
      add('unrelated', trees.flat());
      continue;
    }
    add('losses', trees.filter(([root]) => root.weight > 0).flat());
    add('others', trees.filter(([root]) => root.weight === 0).flat());
  }
  const weight = ({ rows }: CauseGroup): number => rows[0]?.weight ?? 0;
  const lost = once((group: CauseGroup) => changesIn([group]).filter(isLoss).length);
  outline.losses.sort((a, b) => weight(b) - weight(a) || lost(b) - lost(a) || byLine(a.edits[0], b.edits[0]));
  outline.others.sort((a, b) => byLine(a.edits[0], b.edits[0]));
  return outline;
});

/** A replacement stands under the lines that force it. If none does, it still stands under those that touch it. */
function filedUnder(change: PlannedChange): readonly Cause[] {
  const deciding = decidingCauses(change) ?? NO_CAUSES;
  return deciding.some(({ kind }) => kind === 'edit') ? deciding : (change.causes ?? NO_CAUSES);
}

/** Many lines of one file that each do the same, such as the rows of a list, make one group. */
function withListsJoined(groups: readonly Group<PlannedChange>[]): Group<PlannedChange>[] {
  if (groups.length <= MOST_APART) return [...groups];
  const alike = groupsOf(groups, (members) => {
    const [edit, other] = editsAmong(filedUnder(members[0]));
    if (!edit || other) return members;
    const effects = new Set(members.map(({ action, address }) => `${action} ${withoutKeys(address)}`));
    return [edit.file, edit.side, ...effects].join('\n');
  });
  return alike.flatMap((same) => (same.length > MOST_APART ? [same.flat() as [PlannedChange]] : same));
}

/** By file and line, and before whatever has no line. */
function byLine(a: EditCause | undefined, b: EditCause | undefined): number {
  if (!a || !b) return Number(!a) - Number(!b);
  return a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : a.file < b.file ? -1 : 1;
}

function headingOf(members: Group<PlannedChange>): Omit<CauseGroup, 'rows'> {
  const [{ causes }] = members;
  const edits = editsAmong([...new Set(members.map(filedUnder))].flat()).sort(byLine);
  const isOpen = causes && edits.length === 0 && !isUnrelated(causes);
  return { edits, unknown: isOpen ? (causes.find(({ kind }) => kind === 'unknown') ?? NO_REASON) : undefined };
}

function causesKey(causes: readonly Cause[]): string {
  const edits = editsAmong(causes);
  if (edits.length > 0) return edits.map(lineKey).sort().join('\n');
  return isUnrelated(causes) ? 'unrelated' : `unknown ${causes.find(({ kind }) => kind === 'unknown')?.reason ?? ''}`;
}

/**
 * The rows to show, and the rest. Lost data is chosen first, then each cause has its turn. A row brings along those that
 * lead to it.
 */
export function abridge(
  groups: readonly CauseGroup[],
  most: Record<'losses' | 'others', number>,
): [shown: CauseGroup[], rest: CauseGroup[]] {
  const first = (count: number, isWanted: (row: Row) => boolean): Row[] =>
    groups
      .flatMap(({ rows }) =>
        rows.filter(isWanted).map((row, turn) => ({ row, turn, weight: weightOf(row.changes[0]) })),
      )
      .sort((a, b) => b.weight - a.weight || a.turn - b.turn)
      .slice(0, count)
      .map(({ row }) => row);
  const shown = new Set<Row>();
  const show = (row: Row): void => {
    for (let up: Row | undefined = row, steps = 0; up && steps <= DEEPEST; up = up.parent, steps++) shown.add(up);
  };
  first(most.losses, ({ changes }) => isLoss(changes[0])).forEach(show);
  const leadsToHiddenLoss = (row: Row | undefined): boolean => !!row && row.weight > 0 && !shown.has(row);
  first(most.others, (row) => row.weight === 0 && !leadsToHiddenLoss(row.parent)).forEach(show);

  const [visible, rest]: [CauseGroup[], CauseGroup[]] = [[], []];
  for (const group of groups) {
    const hidden = { ...group, rows: group.rows.filter((row) => !shown.has(row)) };
    const rows = group.rows.filter((row) => shown.has(row));
    if (rows.length > 0) visible.push({ ...group, rows, more: changesIn([hidden]).length });
    if (hidden.rows.length > 0) rest.push(hidden);
  }
  return [visible, rest];
}

/** How far each row is indented: one step beyond the row that it follows from, where that is among them. */
export function withDepths(rows: readonly Row[]): { row: Row; depth: number }[] {
  const depths = new Map<Row | undefined, number>();
  let previous = -1;
  return rows.map((row) => {
    previous = Math.min((depths.get(row.parent) ?? -1) + 1, previous + 1, DEEPEST);
    depths.set(row, previous);
    return { row, depth: previous };
  });
}

export function changesIn(groups: readonly CauseGroup[]): PlannedChange[] {
  return groups.flatMap(({ rows }) => rows.flatMap(({ changes }) => changes));
}
