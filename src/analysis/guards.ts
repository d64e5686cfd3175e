import { once } from '../base/collections.js';
import { child, childMask, flagsAnything, type Json } from '../base/json.js';
import { parsePath, rootOf } from '../base/path.js';
import type { Span } from '../base/span.js';
import type { Resource } from '../plan/model.js';
import type { DataHolder, Setting } from '../providers/data-holders.js';
import type { Instance } from '../trace/model.js';
import { NULL } from '../trace/values/value.js';
import { isUnrelated } from './causes/model.js';
import { perPlan, type RuleContext } from './context.js';
import { holderOf, holds, naming, pathOf, valuesAt } from './data.js';
import { placesAt } from './sets/fields.js';

const separateGuards = once((rows: readonly DataHolder[]) => {
  const guards = rows.flatMap((row) => row.guardedBy?.map((guard) => ({ ...guard, holder: row.type })) ?? []);
  return new Map(guards.map((guard) => [guard.type, guard]));
});

/** The settings that protect a surviving data holder today, and that this instance gives up. */
export function lostGuards(context: RuleContext, instance: Instance): Setting[] {
  const { resource } = instance;
  if (resource.importing || !resource.before || resource.action === 'no-op') return [];
  const row = resource.action === 'update' ? holderOf(context, resource) : undefined;
  if (!row) return guardsOfAnother(context, instance);
  const guards = [...(row.locks ?? []), ...(row.locksWhileFull ?? []), ...(row.backups ?? [])];
  // Going from PREVENT to ABANDON keeps the object all the same.
  const keeping = row.keptBy?.filter((setting) => holds(setting, resource.after)).map(pathOf) ?? [];
  return guards.filter(
    (guard) => isLost(guard, resource) && !keeping.includes(pathOf(guard)) && isEdited(context, instance, guard),
  );
}

/** Of a resource such as a bucket's versioning, unless the holder goes too or gets another such resource. */
function guardsOfAnother(context: RuleContext, instance: Instance): Setting[] {
  const { resource } = instance;
  const guard = separateGuards(context.tables.dataHolders).get(resource.type);
  if (!guard || !(resource.destroys || resource.action === 'update')) return [];
  const name = child(resource.before, guard.join);
  if (naming(context.trace.plan, 'id', name).some(({ type, destroys }) => type === guard.holder && destroys)) return [];
  const stays = child(resource.after, guard.join) === name;
  if (!stays && guardedAfterwards(context).has(`${guard.type} ${JSON.stringify(name)}`)) return [];
  const isGone = isLost(guard.backup, stays ? resource : { ...resource, after: undefined, afterUnknown: undefined });
  return isGone && (!stays || isEdited(context, instance, guard.backup)) ? [guard.backup] : [];
}

const guardedAfterwards = perPlan(({ trace, tables }) => {
  const guarded = [...separateGuards(tables.dataHolders).values()].flatMap(({ type, join, backup }) =>
    trace
      .ofType(type)
      .flatMap(({ resource: { after } }) =>
        holds(backup, after) ? `${type} ${JSON.stringify(child(after, join))}` : [],
      ),
  );
  return new Set(guarded);
});

function isLost(guard: Setting, { before, after, afterUnknown, drift }: Resource): boolean {
  // A guard that was switched on by hand is drift, and the apply merely reverts it.
  if (!holds(guard, before) || (drift && !holds(guard, drift.before))) return false;
  return !holds(guard, after) && !isUnknown(afterUnknown, parsePath(pathOf(guard)));
}

function isUnknown(mask: Json | undefined, steps: readonly string[]): boolean {
  if (Array.isArray(mask)) return mask.some((item) => isUnknown(item, steps));
  const [step, ...rest] = steps;
  return step === undefined ? flagsAnything(mask) : isUnknown(childMask(mask, step), rest);
}

/** A setting that is not written goes to its provider's default, which is an edit only if it used to be written. */
function isEdited({ comparison }: RuleContext, instance: Instance, guard: Setting): boolean {
  const { address, resource, downloaded } = instance;
  const path = pathOf(guard);
  const writes = (side: Instance): boolean =>
    placesAt((name) => side.argument(name) ?? NULL, path).some(({ value }) => value.kind !== 'null');
  if (writes(instance)) return true;
  if (valuesAt(resource.before, path).every((value) => value === undefined || value === null)) return false;
  if (isUnrelated(comparison?.causesOf({ address, attributes: [rootOf(path)] }))) return false;
  const old = downloaded ? undefined : comparison?.trace?.instance(resource.previousAddress ?? address);
  return !old || writes(old);
}

/** Where an object that the base's block protects with `prevent_destroy` no longer has it. */
export function lostPreventDestroy(
  { trace, comparison }: RuleContext,
  instance: Instance,
): { location: Span | undefined } | undefined {
  const { address, previousAddress, before, importing } = instance.resource;
  const base = comparison?.trace;
  if (!base || !before || importing || !instance.survives || trace.source === 'plan-json') return undefined;
  const old = base.block(previousAddress ?? address) ?? base.block(address);
  const block = old?.preventDestroy?.isOn ? trace.block(address) : undefined;
  if (!block || (block.preventDestroy && block.preventDestroy.isOn !== false)) return undefined;
  return { location: block.preventDestroy?.location ?? instance.locate() };
}
