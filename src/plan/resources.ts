import { formatKey, parseAddress } from '../base/address.js';
import { isJsonObject, valueAt, type JsonObject } from '../base/json.js';
import type {
  ChangeJson,
  InvocationJson,
  PlanJson,
  ResourceChangeJson,
  StateModuleJson,
  StateResourceJson,
} from './json-format.js';
import type { Action, Drift, Invocation, OutputChange, Plan, Resource } from './model.js';

const NO_PATHS: Resource['replacePaths'] = [];
const SINGLE_ACTIONS: readonly Action[] = ['no-op', 'create', 'read', 'update', 'delete', 'forget'];

/** What the layers above read in place of plan JSON. */
export function contentOf(
  json: PlanJson,
): Pick<Plan, 'resources' | 'invocations' | 'outputs' | 'variables' | 'drift' | 'complete' | 'deferred'> {
  const drift = new Map<string, Drift>();
  for (const { address, mode, deposed, change } of json.resource_drift ?? []) {
    const { actions = [], before, after } = change;
    if (mode === 'managed' && actionOf(actions) !== 'no-op')
      drift.set(objectKey(address, deposed), { address, deleted: actions.includes('delete'), before, after });
  }
  const outputs = Object.entries(json.output_changes ?? {}).map(([name, change]): [string, OutputChange] => {
    const { actions, before, after, after_unknown: afterUnknown } = change;
    const { before_sensitive: beforeSensitive, after_sensitive: afterSensitive } = change;
    const type = valueAt(json.planned_values?.outputs as JsonObject | undefined, [name, 'type']);
    return [name, { action: actionOf(actions), before, after, afterUnknown, beforeSensitive, afterSensitive, type }];
  });
  return {
    resources: resourcesOf(json, drift),
    invocations: (json.action_invocations ?? []).map(fromInvocation),
    outputs: new Map(outputs),
    variables: new Map(Object.entries(json.variables ?? {}).map(([name, { value }]) => [name, value])),
    drift: [...drift.values()],
    complete: json.complete,
    deferred: (json.deferred_changes ?? []).map((change) => change.resource_change?.address),
  };
}

/** The changes in the plan's order, then whatever else the state holds. Values are shared with the JSON, not copied. */
function resourcesOf(json: PlanJson, drift: ReadonlyMap<string, Drift>): Resource[] {
  const resources: Resource[] = [];
  const changes = json.resource_changes ?? [];
  for (const entry of changes) {
    if (isStored(entry)) resources.push(fromChange(entry, drift.get(objectKey(entry.address, entry.deposed))));
  }

  let seen: Set<string> | undefined;
  const addUnlisted = (module: StateModuleJson | undefined, action: 'no-op' | 'create'): void => {
    const moduleAddress = module?.address ?? '';
    for (const entry of module?.resources ?? []) {
      if (!isStored(entry)) continue;
      const address = fullAddress(entry, moduleAddress);
      const key = objectKey(address, entry.deposed_key);
      seen ??= new Set(changes.map((change) => objectKey(change.address, change.deposed)));
      if (seen.has(key)) continue;
      seen.add(key);
      resources.push(fromState(entry, address, moduleAddress, action, drift.get(key)));
    }
    for (const nested of module?.child_modules ?? []) addUnlisted(nested, action);
  };
  addUnlisted(json.prior_state?.values?.root_module, 'no-op');
  // A file that was stripped of its changes must not pass as an empty plan.
  if (!json.resource_changes) addUnlisted(json.planned_values?.root_module, 'create');
  return resources;
}

export function actionOf(actions: readonly string[] = []): Action {
  const first = actions[0];
  const second = actions[1];
  if (actions.length < 2) return SINGLE_ACTIONS.includes(first as Action) ? (first as Action) : 'other';
  const old = first === 'create' ? second : second === 'create' ? first : undefined;
  return actions.length === 2 && (old === 'delete' || old === 'forget') ? 'replace' : 'other';
}

/** OpenTofu also lists ephemeral resources, which are never part of the world. */
function isStored({ mode }: { readonly mode: string }): boolean {
  return mode === 'managed' || mode === 'data';
}

function objectKey(address: string, deposed: string | undefined): string {
  return deposed ? `${address} ${deposed}` : address;
}

/** Up to 0.13, the state's addresses can lack their module, its keys, or their own key. */
function fullAddress({ address, mode, type, name, index }: StateResourceJson, moduleAddress: string): string {
  const hasModule =
    moduleAddress === '' || (address.startsWith(moduleAddress) && address[moduleAddress.length] === '.');
  if (hasModule && (index === undefined || address.endsWith(']'))) return address;
  // Those releases did not yet escape template sequences in keys.
  const key = formatKey(index).replace(/([$%])\1\{/g, '$1{');
  return `${moduleAddress && `${moduleAddress}.`}${mode === 'data' ? 'data.' : ''}${type}.${name}${key}`;
}

function moduleAddressOf({ address, module_address }: ResourceChangeJson): string {
  if (module_address !== undefined || !address.startsWith('module.')) return module_address ?? '';
  return (parseAddress(address)?.modules ?? []).map(({ name, key }) => `module.${name}${formatKey(key)}`).join('.');
}

function afterOf({ after }: ChangeJson, action: Action): JsonObject | undefined {
  if (action === 'delete' || action === 'forget') return undefined;
  if (isJsonObject(after)) return after;
  // An object of which nothing is known yet is written as null.
  return action === 'no-op' || action === 'other' ? undefined : {};
}

function fromChange(entry: ResourceChangeJson, drift: Drift | undefined): Resource {
  const { change } = entry;
  const action = actionOf(change.actions);
  return {
    address: entry.address,
    moduleAddress: moduleAddressOf(entry),
    mode: entry.mode === 'data' ? 'data' : 'managed',
    type: entry.type,
    name: entry.name,
    index: entry.index,
    providerName: entry.provider_name,
    action,
    destroys: entry.mode === 'managed' && change.actions?.includes('delete') === true,
    reason: entry.action_reason,
    listed: true,
    deposed: Boolean(entry.deposed),
    importing: change.importing !== undefined,
    importedBy: change.importing,
    previousAddress: entry.previous_address,
    before: isJsonObject(change.before) ? change.before : undefined,
    after: afterOf(change, action),
    afterUnknown: change.after_unknown,
    beforeSensitive: change.before_sensitive,
    afterSensitive: change.after_sensitive,
    replacePaths: change.replace_paths ?? NO_PATHS,
    drift,
  };
}

function fromInvocation(entry: InvocationJson): Invocation {
  const { address, type, config_values: after, config_unknown, config_sensitive } = entry;
  const asResource = address.replace(`action.${type}.`, `${type}.`);
  const change = { actions: ['create'], after, after_unknown: config_unknown, after_sensitive: config_sensitive };
  const index = parseAddress(asResource)?.key;
  const resource = fromChange({ ...entry, address: asResource, mode: 'managed', index, change }, undefined);
  return { ...resource, address, triggeredBy: entry.lifecycle_action_trigger?.triggering_resource_address };
}

function fromState(
  entry: StateResourceJson,
  address: string,
  moduleAddress: string,
  action: 'no-op' | 'create',
  drift: Drift | undefined,
): Resource {
  const values = entry.values ?? {};
  const exists = action === 'no-op';
  return {
    address,
    moduleAddress,
    mode: entry.mode === 'data' ? 'data' : 'managed',
    type: entry.type,
    name: entry.name,
    index: entry.index,
    providerName: entry.provider_name,
    action,
    destroys: false,
    reason: undefined,
    listed: !exists,
    deposed: Boolean(entry.deposed_key),
    importing: false,
    previousAddress: undefined,
    before: exists ? values : undefined,
    after: values,
    afterUnknown: undefined,
    beforeSensitive: exists ? entry.sensitive_values : undefined,
    afterSensitive: entry.sensitive_values,
    replacePaths: NO_PATHS,
    drift,
  };
}
