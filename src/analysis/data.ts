import { once } from '../base/collections.js';
import { child, isJsonObject, type Json } from '../base/json.js';
import { parsePath, walk, type Tree } from '../base/path.js';
import type { Resource } from '../plan/model.js';
import { DATA_HOLDERS, type DataHolder, type Setting } from '../providers/data-holders.js';
import type { RuleContext } from './context.js';

type WithTables = Pick<RuleContext, 'tables'>;

const SWITCHED_OFF = /^(|0|false|inactive|suspended|unprotected|(.*_)?disabled)$/i;

const JSON_TREE: Tree<Json | undefined> = {
  items: (node) => (Array.isArray(node) ? node : undefined),
  entries: (node, name) => [child(node, name)],
};

const byType = once((rows: readonly DataHolder[]) => new Map(rows.map((row) => [row.type, row])));

/** The row of an object that holds data of its own, going by its state, or by the plan if it is new. */
export function holderOf({ tables }: WithTables, resource: Resource): DataHolder | undefined {
  const row = resource.mode === 'managed' ? byType(tables.dataHolders ?? DATA_HOLDERS).get(resource.type) : undefined;
  const values = resource.before ?? resource.after;
  return row?.unless?.some((setting) => holds(setting, values)) ? undefined : row;
}

/** Whether destroying the object would lose data: it is no replica or view, and the provider is not told to keep it. */
export function holdsData(context: WithTables, resource: Resource): boolean {
  const row = holderOf(context, resource);
  return row !== undefined && !row.keptBy?.some((setting) => holds(setting, resource.before ?? resource.after));
}

export function holds(setting: Setting, values: Json | undefined): boolean {
  const wanted = setting.split('=')[1]?.split('|');
  const found = walk(JSON_TREE, values, parsePath(pathOf(setting)));
  const isMet = found.some((value) =>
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
