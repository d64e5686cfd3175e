import { child, childMask, flagsAnything, isJsonObject, type Json } from '../base/json.js';
import type { Plan, Resource } from '../plan/model.js';
import type { Trace } from '../trace/model.js';
import type { Cause, Comparison } from './causes/model.js';
import { differs } from './changes.js';
import type { RuleContext } from './context.js';
import { holdsData } from './data.js';

/** A managed instance that the apply touches. Outputs and invoked actions have the same shape, in lists of their own. Names only. */
export interface PlannedChange {
  readonly plan: string;
  readonly address: string;
  /** `import` and `move` only where the object itself stays as it is. */
  readonly action: 'create' | 'update' | 'replace' | 'delete' | 'forget' | 'import' | 'move' | 'invoke';
  /** The top-level attributes that an update or a replacement changes. The keys of a map are data, and may be secret. */
  readonly attributes: readonly string[];
  /** Those that cannot change in place. */
  readonly forcedBy: readonly string[];
  /** What asks for a replacement, if no attribute does. */
  readonly trigger?: 'tainted' | '-replace' | 'replace_triggered_by' | undefined;
  /** The instance whose change invokes an action. */
  readonly triggeredBy?: string | undefined;
  readonly imported?: true | undefined;
  readonly movedFrom?: string | undefined;
  /** A leftover of an earlier replacement, which shares its address with the current object. */
  readonly deposed?: true | undefined;
  /** The object that is destroyed holds data. */
  readonly holdsData?: true | undefined;
  /** Absent without a base. */
  readonly causes?: readonly Cause[] | undefined;
  /** The positions in `causes` of edits that change a replaced object, but would have done so in place. */
  readonly incidental?: readonly number[] | undefined;
}

/** The last five are absent where they are zero. */
export type ChangeCounts = Record<'add' | 'change' | 'replace' | 'destroy', number> &
  Partial<Record<'import' | 'move' | 'forget' | 'invoke' | 'outputs', number>>;

const NONE: readonly string[] = [];
const LEFT_OVER: readonly Cause[] = [{ kind: 'base', reason: 'an earlier replacement left it behind' }];
const INVOKED: readonly Cause[] = [{ kind: 'base', reason: 'the plan was made with -invoke' }];
const COUNTED_AS: Partial<Record<Resource['action'], keyof ChangeCounts>> = {
  create: 'add',
  update: 'change',
  replace: 'replace',
  delete: 'destroy',
  forget: 'forget',
};
const TRIGGERS = new Map<string | undefined, PlannedChange['trigger']>([
  ['replace_because_tainted', 'tainted'],
  ['replace_by_request', '-replace'],
  ['replace_by_triggers', 'replace_triggered_by'],
]);

/**
 * A replacement counts once, not also as an add and a destroy. An import or a move counts beside what is done to the
 * object. A failed plan lists only a part, so it has no counts.
 */
export function countChanges(plan: Plan): ChangeCounts | undefined {
  if (plan.failure) return undefined;
  const counts: ChangeCounts = { add: 0, change: 0, replace: 0, destroy: 0 };
  const count = (kind: keyof ChangeCounts | undefined): void => {
    if (kind) counts[kind] = (counts[kind] ?? 0) + 1;
  };
  for (const resource of plan.resources) {
    if (resource.mode !== 'managed') continue;
    count(COUNTED_AS[resource.action]);
    if (resource.importing) count('import');
    if (movedFrom(resource) !== undefined) count('move');
  }
  if (plan.invocations.length > 0) counts.invoke = plan.invocations.length;
  const outputs = changedOutputs(plan).length;
  return outputs > 0 ? { ...counts, outputs } : counts;
}

export function listChanges(context: RuleContext): PlannedChange[] {
  const { trace, comparison } = context;
  const changes: PlannedChange[] = [];
  for (const resource of trace.plan.failure ? [] : trace.plan.resources) {
    const action = actionOf(resource);
    if (!action) continue;
    const { address, deposed, replacePaths } = resource;
    const forced = replacePaths.map(([name]) => name).filter((name) => typeof name === 'string');
    const forcedBy = action === 'replace' && forced.length > 0 ? [...new Set(forced)].sort() : NONE;
    const causes = comparison && (deposed ? LEFT_OVER : comparison.causesOf({ address }));
    changes.push({
      plan: trace.plan.path,
      address,
      action,
      attributes: action === 'update' || action === 'replace' ? changedAttributes(trace, resource, forcedBy) : NONE,
      forcedBy,
      trigger: TRIGGERS.get(resource.reason),
      imported: resource.importing || undefined,
      movedFrom: movedFrom(resource),
      deposed: deposed || undefined,
      holdsData: (resource.destroys && holdsData(context, resource)) || undefined,
      causes,
      incidental:
        comparison && causes && causes.length > 1 ? incidentalAmong(causes, resource, forcedBy, comparison) : undefined,
    });
  }
  return changes;
}

export function listOutputChanges({ trace: { plan }, comparison }: RuleContext): PlannedChange[] | undefined {
  const outputs = changedOutputs(plan);
  if (plan.failure || outputs.length === 0) return undefined;
  return outputs.map(({ address, action }) => {
    const causes = comparison?.causesOf({ address });
    return { plan: plan.path, address, action, attributes: NONE, forcedBy: NONE, causes };
  });
}

/** The `action` blocks that the apply runs. Each follows from the change that triggers it. */
export function listInvocations({ trace: { plan }, comparison }: RuleContext): PlannedChange[] | undefined {
  if (plan.failure || plan.invocations.length === 0) return undefined;
  return plan.invocations.map(({ address, triggeredBy }) => {
    const causes =
      triggeredBy === undefined
        ? comparison && INVOKED
        : comparison
            ?.causesOf({ address: triggeredBy })
            .map((one) => ({ ...one, via: [...(one.via ?? []), triggeredBy] }));
    return { plan: plan.path, address, action: 'invoke', attributes: NONE, forcedBy: NONE, triggeredBy, causes };
  });
}

function changedOutputs({ outputs }: Plan): Pick<PlannedChange, 'address' | 'action'>[] {
  return [...outputs].flatMap(([name, { action }]) =>
    action === 'create' || action === 'update' || action === 'delete' ? { address: `output.${name}`, action } : [],
  );
}

function incidentalAmong(
  causes: readonly Cause[],
  { address, reason }: Resource,
  forcedBy: readonly string[],
  comparison: Comparison,
): number[] | undefined {
  const isAskedFor = reason === 'replace_because_tainted' || reason === 'replace_by_request';
  const forcing =
    forcedBy.length > 0
      ? comparison.causesOf({ address, attributes: forcedBy })
      : causes.filter(({ kind }) => isAskedFor && kind !== 'edit');
  if (forcing.length === 0 || forcing.some(({ kind }) => kind === 'unknown')) return undefined;
  const forces = ({ kind, file, line, side }: Cause): boolean =>
    forcing.some((one) => one.kind === kind && one.file === file && one.line === line && one.side === side);
  const positions = causes.flatMap((cause, position) => (cause.kind !== 'edit' || forces(cause) ? [] : position));
  return positions.length > 0 ? positions : undefined;
}

function actionOf(resource: Resource): PlannedChange['action'] | undefined {
  const { mode, action, importing } = resource;
  if (mode !== 'managed' || action === 'read' || action === 'other') return undefined;
  if (action !== 'no-op') return action;
  return importing ? 'import' : movedFrom(resource) === undefined ? undefined : 'move';
}

function movedFrom({ address, previousAddress }: Resource): string | undefined {
  return previousAddress === address ? undefined : previousAddress;
}

/** Leaves out what the provider merely computes anew, such as the id of a replaced object, unless an update is nothing else. */
function changedAttributes(trace: Trace, resource: Resource, forcedBy: readonly string[]): readonly string[] {
  const { address, action, before = {}, after = {}, afterUnknown, beforeSensitive, afterSensitive } = resource;
  const changed = new Set(forcedBy);
  const unknown: string[] = [];
  for (const name of Object.keys({ ...before, ...after })) {
    const [old, current, mask] = [child(before, name), child(after, name), childMask(afterUnknown, name)];
    const isMarkedAnew = (): boolean =>
      flagsAnything(childMask(beforeSensitive, name)) !== flagsAnything(childMask(afterSensitive, name));
    if (mask === true) unknown.push(name);
    else if (action === 'replace' ? differsOnceRebuilt(old, current, mask) : differs(old, current)) changed.add(name);
    else if (action === 'update' && (flagsAnything(mask) || isMarkedAnew())) changed.add(name);
  }
  const written = unknown.length > 0 ? trace.instance(address)?.argumentNames() : undefined;
  for (const name of unknown) if (written?.includes(name)) changed.add(name);
  return (changed.size === 0 && action === 'update' ? unknown : [...changed]).sort();
}

/** A new object lacks what the provider will fill in: the parts that are unknown, and the zeros of what is not set. */
function differsOnceRebuilt(old: Json | undefined, current: Json | undefined, unknown: Json | undefined): boolean {
  if (unknown === true) return false;
  if (current === null && (old === false || old === 0)) return false;
  const differsAt = (step: string | number): boolean =>
    differsOnceRebuilt(child(old, step), child(current, step), childMask(unknown, step));
  if (Array.isArray(old) && Array.isArray(current))
    return old.length !== current.length || old.some((_, index) => differsAt(index));
  if (isJsonObject(old) && isJsonObject(current)) return Object.keys({ ...old, ...current }).some(differsAt);
  return differs(old, current);
}
