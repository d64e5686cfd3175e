// Changes with the same causes, as trees of what follows from what.
import type { Cause } from '../analysis/causes/model.js';
import type { PlannedChange } from '../analysis/change-list.js';
import { withoutKeys } from '../base/address.js';
import { appendTo, lazy } from '../base/collections.js';
import { groupsOf, isLoss, type Group } from './grouping.js';

/** One change, or many instances of a block that change alike. */
export interface Row {
  readonly changes: Group<PlannedChange>;
  /** The change that it follows from, if that has the same causes. */
  parent?: Row | undefined;
  /** The `weightOf` the gravest change in it or beneath it. */
  weight: number;
}

/** More instances than this that change alike share a row. */
export const MOST_APART = 8;

export function weightOf(change: PlannedChange): number {
  return change.holdsData ? 2 : Number(isLoss(change));
}

/** Each cascade in reading order, the gravest first. */
export function treesOf(changes: Group<PlannedChange>): Group<Row>[] {
  if (changes.length === 1) return [[{ changes, weight: weightOf(changes[0]) }]];
  const rows = rowsOf(changes);
  const children = new Map<Row | undefined, Row[]>();
  for (const row of rows) {
    for (let up = row.parent; up && up.weight < row.weight; up = up.parent) up.weight = row.weight;
  }
  for (const row of rows.sort((a, b) => b.weight - a.weight)) appendTo(children, row.parent, row);
  return (children.get(undefined) ?? []).map((root) => {
    const tree: [Row, ...Row[]] = [root];
    const waiting = children.get(root)?.toReversed() ?? [];
    for (let row; (row = waiting.pop());) {
      tree.push(row);
      for (const child of children.get(row)?.toReversed() ?? []) waiting.push(child);
    }
    return tree;
  });
}

function rowsOf(changes: Group<PlannedChange>): Row[] {
  const byPlan = lazy(() => {
    const current = groupsOf(
      changes.filter(({ deposed }) => !deposed),
      ({ plan }) => plan,
    );
    return new Map(current.map((own) => [own[0].plan, new Map(own.map((change) => [change.address, change]))]));
  });
  const leaderOf = ({ plan, address, triggeredBy, causes = [] }: PlannedChange): PlannedChange | undefined => {
    const neighbours = triggeredBy !== undefined || causes.length > 0 ? byPlan().get(plan) : undefined;
    if (triggeredBy !== undefined) return neighbours?.get(triggeredBy);
    for (const { via } of causes) {
      const last = via?.findLast((step) => step !== address && neighbours?.has(step));
      if (last !== undefined) return neighbours?.get(last);
    }
    return undefined;
  };

  const alike = changes.length > MOST_APART ? groupsOf(changes, (one) => likeness(one, leaderOf(one))) : [changes];
  const rows = alike
    .flatMap((same) => (same.length > MOST_APART ? [same] : same.map((change): Group<PlannedChange> => [change])))
    .map((same): Row => ({ changes: same, weight: weightOf(same[0]) }));
  const rowOf = lazy(() => new Map(rows.flatMap((row) => row.changes.map((change) => [change, row] as const))));

  // Blocks may follow each other in a circle where their instances do not.
  const above = new Map<Row, Row>();
  const topOf = (row: Row): Row => {
    let top = row;
    for (let up; (up = above.get(top));) top = up;
    if (top !== row) above.set(row, top);
    return top;
  };
  for (const row of rows) {
    const leader = leaderOf(row.changes[0]);
    const parent = leader && rowOf().get(leader);
    if (!parent || topOf(parent) === row) continue;
    row.parent = parent;
    above.set(row, topOf(parent));
  }
  return rows;
}

function likeness(change: PlannedChange, leader: PlannedChange | undefined): string {
  const { plan, address, action, attributes, forcedBy, trigger = '', movedFrom = '', causes = [] } = change;
  const blocks = `${withoutKeys(address)} ${withoutKeys(movedFrom)} ${withoutKeys(leader?.address ?? '')}`;
  const flags = `${change.imported ? 'i' : ''}${change.deposed ? 'd' : ''}${change.holdsData ? 'h' : ''}`;
  return `${plan}\n${blocks} ${action} ${attributes.join()} ${forcedBy.join()} ${trigger} ${flags} ${outsideKey(causes)}`;
}

function outsideKey(causes: readonly Cause[]): string {
  return causes.reduce((key, { kind, reason = '' }) => (kind === 'edit' ? key : key + kind + withoutKeys(reason)), '');
}
