// The words for changes and their causes, in every format.
import { isUnrelated, type Cause } from '../analysis/causes/model.js';
import type { PlannedChange } from '../analysis/change-list.js';
import { isKey, stepsOf, withoutKeys } from '../base/address.js';
import { groupBy } from '../base/collections.js';
import { plural } from '../base/wording.js';
import type { JudgedFinding } from '../finding/finding.js';
import type { Row } from './cascades.js';
import { decidingCauses, editsAmong, lineKey, type EditCause, type Group } from './grouping.js';
import type { CauseGroup } from './outline.js';
import { listSome, PLAIN, type Style } from './style.js';

const VERBS: Readonly<Record<PlannedChange['action'], string>> = {
  replace: 'replaces',
  delete: 'destroys',
  create: 'creates',
  update: 'updates',
  forget: 'forgets',
  import: 'imports',
  move: 'moves',
  invoke: 'invokes',
};
const TRIGGERS = {
  tainted: () => 'it is tainted',
  '-replace': (style: Style) => `asked for with ${style.name('-replace')}`,
  replace_triggered_by: (style: Style) => `through ${style.name('replace_triggered_by')}`,
};
const OUTSIDE = { drift: 'changed outside Terraform', base: 'the base plans it too' };
const MOST_LINES = 4;
const MOST_KEYS = 3;
const NAMED_VALUE = /(^|\.)(var|local)\.[\w-]+$/;

function isOutput({ address }: PlannedChange): boolean {
  return /^output\.[^.[]+$/.test(address);
}

export function verbOf(change: PlannedChange): string {
  if (!isOutput(change)) return VERBS[change.action];
  return change.action === 'create' ? 'adds' : change.action === 'delete' ? 'removes' : 'changes';
}

/** "replaces aws_dynamodb_table.orders: hash_key cannot change in place · holds data" */
export function describeChange(change: PlannedChange): string {
  return [`${verbOf(change)} ${change.address}`, remarksOn({ changes: [change] }, PLAIN)].filter(Boolean).join(': ');
}

/** "replaces 1, creates 3, changes 2 outputs" */
export function tally(changes: readonly PlannedChange[]): string {
  const byAction = groupBy(changes, (change) => (isOutput(change) ? 'output' : change.action));
  const outputs = byAction.get('output')?.length;
  return (Object.keys(VERBS) as PlannedChange['action'][])
    .flatMap((action) => (byAction.has(action) ? `${VERBS[action]} ${byAction.get(action)?.length ?? 0}` : []))
    .concat(outputs ? `changes ${plural(outputs, 'output')}` : [])
    .join(', ');
}

export function subjectOf({ changes }: Row, style: Style): string {
  const [{ address }] = changes;
  return changes.length === 1 ? style.name(address) : `${style.name(withoutKeys(address))} × ${changes.length}`;
}

/** What there is to say beyond the verb and the subject. */
export function remarksOn({ changes, parent }: Pick<Row, 'changes' | 'parent'>, style: Style): string {
  const [change] = changes;
  const { action, attributes, forcedBy, trigger, imported, movedFrom, deposed, holdsData } = change;
  const names = (list: readonly string[]): string => listSome(list, style.name);
  const deciding = decidingCauses(change);
  const outside = outsideCauses(deciding, ({ via = [] }) => !parent || via.length === 0);
  return [
    forcedBy.length > 0 && `${names(forcedBy)} cannot change in place`,
    trigger && !outside.includes(trigger) && TRIGGERS[trigger](style),
    holdsData && style.strong('holds data'),
    (action === 'update' || (forcedBy.length === 0 && !trigger)) && names(attributes),
    action === 'forget' && 'the object stays, unmanaged',
    change.triggeredBy !== undefined && !parent && `for ${style.name(change.triggeredBy)}`,
    deposed && 'a deposed object',
    imported && action !== 'import' && 'imported',
    movedFrom !== undefined &&
      `${action === 'move' ? '' : 'moved '}from ${style.name(changes.length > 1 ? withoutKeys(movedFrom) : movedFrom)}`,
    change.incidental && isUnrelated(deciding) && style.strong('the edit does not force this'),
    outside !== '' && style.words(outside),
    changes.length > 1 && listKeys(changes, style),
  ]
    .filter(Boolean)
    .join(' · ');
}

function listKeys(changes: Group<PlannedChange>, style: Style): string {
  return listSome(changes, ({ address }) => style.name(stepsOf(address).filter(isKey).join('')), MOST_KEYS);
}

/** What takes part that is not the pull request's doing. */
function outsideCauses(causes: readonly Cause[] = [], isNews: (cause: Cause) => boolean = () => true): string {
  const reasons = causes
    .filter(isNews)
    .flatMap(({ kind, reason }) => (kind === 'drift' || kind === 'base' ? (reason ?? OUTSIDE[kind]) : []));
  const text = [...new Set(reasons)].slice(0, MOST_LINES).join('; ');
  return text === '' || isUnrelated(causes) ? text : `besides, ${text}`;
}

/** Undefined for a group that needs none. */
export function headingOf({ edits, unknown, rows }: CauseGroup, style: Style): string | undefined {
  if (unknown) return style.strong('Cause unknown') + because(unknown, style);
  if (edits.length === 0) return undefined;
  const lines = listLines(edits, (edit) => style.strong(placeOfEdit(edit, style)));
  const [value, ...others] = new Set(
    rows.flatMap(({ changes }) => editsAmong(decidingCauses(changes[0])).map(namedValue)),
  );
  return value === undefined || others.length > 0 ? lines : `${lines}  ${style.name(value)}`;
}

/** One sentence. Undefined without a base, and where the apply changes nothing that the finding involves. */
export function describeCauses({ causes = [] }: Pick<JudgedFinding, 'causes'>, style = PLAIN): string | undefined {
  if (isUnrelated(causes))
    return `${style.strong('Not from this pull request:')} ${style.words(outsideCauses(causes))}.`;
  const edits = editsAmong(causes);
  const line = (edit: EditCause): string => {
    const value = namedValue(edit);
    return placeOfEdit(edit, style) + (value === undefined ? '' : ` through ${style.name(value)}`);
  };
  if (edits.length > 0) return `${style.strong('Caused by')} ${listLines(edits, line)}.`;
  const unknown = causes.find(({ kind }) => kind === 'unknown');
  return unknown && `${style.strong('Cause unknown')}${because(unknown, style)}.`;
}

/** A line that is removed, and written anew in its place, is one edit to a reader. */
function listLines(edits: readonly EditCause[], set: (edit: EditCause) => string): string {
  const written = new Set(edits.map(lineKey));
  const lines = edits.filter(
    (edit) => edit.side !== 'base' || !written.has(lineKey({ file: edit.file, kind: 'edit', line: edit.anchor })),
  );
  const [first] = lines;
  const isOfOneFile = lines.length > MOST_LINES && lines.every(({ file }) => file === first?.file);
  return first && isOfOneFile ? `${set(first)} and ${lines.length - 1} more lines` : listSome(lines, set, MOST_LINES);
}

function because({ reason }: Cause, style: Style): string {
  return reason === undefined ? '' : `, because ${style.words(reason)}`;
}

/** The variable or local that the edit sets. */
function namedValue({ via = [] }: EditCause): string | undefined {
  return NAMED_VALUE.test(via[0] ?? '') ? via[0] : undefined;
}

function placeOfEdit({ file, line, side, anchor }: EditCause, style: Style): string {
  return side === 'base' ? `${style.place({ file, line }, anchor ?? false)} (removed)` : style.place({ file, line });
}
