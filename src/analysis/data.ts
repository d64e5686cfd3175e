import { groupBy, once, remembered } from '../base/collections.js';
import { child, isJsonObject, type Json } from '../base/json.js';
import { parsePath, walk, type Tree } from '../base/path.js';
import type { Plan, Resource } from '../plan/model.js';
import type { DataHolder, Setting } from '../providers/data-holders.js';
import type { RuleContext } from './context.js';

type Known = Pick<RuleContext, 'tables' | 'trace'>;

const SWITCHED_OFF = /^(|0|false|inactive|suspended|unprotected|(.*_)?disabled)$/i;

const JSON_TREE: Tree<Json | undefined> = {
  items: (node) => (Array.isArray(node) ? node : undefined),
  entries: (node, name) => [child(node, name)],
};

const byType = once((rows: readonly DataHolder[]) => new Map(rows.map((row) => [row.type, row])));

/** The row of an object that holds data of its own, going by its state, or by the plan if it is new. */
export function holderOf({ tables }: Known, resource: Resource): DataHolder | undefined {
  const row = resource.mode === 'managed' ? byType(tables.dataHolders).get(resource.type) : undefined;
  const values = resource.before ?? resource.after;
  return row?.unless?.some((setting) => holds(setting, values)) ? undefined : row;
}

/** Whether destroying the object would lose data: it is no replica or view, and nothing says to keep it. */
export function holdsData(context: Known, resource: Resource): boolean {
  const row = holderOf(context, resource);
  const values = resource.before ?? resource.after;
  if (!row || row.keptBy?.some((setting) => holds(setting, values))) return false;
  if (row.contentsBy !== undefined) return contentsOf(context, resource).length > 0;
  return !row.keptThrough?.some(({ types, join, name, setting }) =>
    naming(context.trace.plan, name, valuesAt(values, join)[0]).some(
      ({ type, before }) => types.includes(type) && holds(setting, before),
    ),
  );
}

/** The holders that lie in a resource group, and go with it whatever the plan says of them. */
export function contentsOf(context: Known, resource: Resource): Resource[] {
  const attribute = holderOf(context, resource)?.contentsBy;
  const inside = attribute === undefined ? [] : naming(context.trace.plan, attribute, resource.before?.name);
  return inside.filter((other) => other.type !== resource.type && holderOf(context, other));
}

const indexes = new WeakMap<Plan, Map<string, Map<Json | undefined, Resource[]>>>();

/** The objects that have this name at a path today. */
export function naming(plan: Plan, path: string, name: Json | undefined): Resource[] {
  const index = remembered(indexes, plan, path, () =>
    groupBy(plan.resources, ({ mode, before }) => (mode === 'managed' ? valuesAt(before, path)[0] : undefined)),
  );
  return (name ? index.get(name) : undefined) ?? [];
}

export function valuesAt(values: Json | undefined, path: string): (Json | undefined)[] {
  return walk(JSON_TREE, values, parsePath(path));
}

export function holds(setting: Setting, values: Json | undefined): boolean {
  const wanted = setting.split('=')[1]?.split('|');
  const isMet = valuesAt(values, pathOf(setting)).some((value) =>
    wanted ? typeof value !== 'object' && wanted.includes(String(value)) : isSwitchedOn(value),
  );
  return isMet !== setting.startsWith('!');
}

export function pathOf(setting: Setting): string {
  return setting.replace(/^!|=.*/g, '');
}

function isSwitchedOn(value: Json | undefined): boolean {
  if (Array.isArray(value)) return value.length > 0;
  return isJsonObject(value) || !SWITCHED_OFF.test(String(value ?? ''));
}
