import { once } from '../base/collections.js';
import { child, childMask, flagsAnything, isJsonObject, type Json } from '../base/json.js';
import type { Plan, Resource } from '../plan/model.js';

/** Whether this apply makes the object or takes it into the state. Whatever is wrong with it is then new. */
export function isBroughtAbout(plan: Plan, { mode, action, importing, address }: Resource): boolean {
  if (mode === 'managed') return importing || action === 'create' || action === 'replace';
  // Without the previous state, a data source that was read during the plan is taken to have been there.
  const previous = plan.archive?.previousDataSources();
  return previous ? !previous.has(address) : action === 'read' || isFirstApply(plan);
}

export const isFirstApply = once(({ resources }: Plan) =>
  resources.every(({ mode, before }) => mode === 'data' || !before),
);

/** The one test that decides what is new: the object comes or goes, or one of these attributes gets another value or mark. */
export function applyChanges(plan: Plan, resource: Resource, attributes: readonly string[]): boolean {
  const { action, before, after, afterUnknown, beforeSensitive, afterSensitive } = resource;
  if (!after || isBroughtAbout(plan, resource)) return true;
  const changes = (name: string): boolean =>
    flagsAnything(childMask(afterUnknown, name)) ||
    differs(child(before, name), child(after, name)) ||
    flagsAnything(childMask(beforeSensitive, name)) !== flagsAnything(childMask(afterSensitive, name));
  return action !== 'no-op' && attributes.some(changes);
}

export function changesOutput({ outputs }: Plan, name: string): boolean {
  return (outputs.get(name)?.action ?? 'no-op') !== 'no-op';
}

/** Providers turn null into an empty string, list or map on the first refresh, which is no change. */
export function differs(before: Json | undefined, after: Json | undefined): boolean {
  if (Array.isArray(before) && Array.isArray(after)) {
    return before.length !== after.length || before.some((item, index) => differs(item, after[index]));
  }
  if (!isJsonObject(before) || !isJsonObject(after)) return before !== after && !(isEmpty(before) && isEmpty(after));
  // A tag that is added with an empty value is a change, whereas a block always has all of its keys.
  return keysOf(before, after).some((key) => {
    const [old, current] = [child(before, key), child(after, key)];
    return old === undefined || current === undefined ? (old ?? current) !== null : differs(old, current);
  });
}

function isEmpty(value: Json | undefined): boolean {
  if (value === undefined || value === null || value === '') return true;
  return typeof value === 'object' && Object.keys(value).length === 0;
}

function keysOf(...values: (Json | undefined)[]): string[] {
  return [...new Set(values.flatMap((value) => (isJsonObject(value) ? Object.keys(value) : [])))];
}
