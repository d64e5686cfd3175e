import { child, childMask, isJsonObject, type Json, type JsonObject } from '../base/json.js';
import type { Edge } from './edges.js';
import type { Trace } from './model.js';
import { REDACTED, redactKeys, type Redact } from './secrets/redactor.js';

const UNMASKED = [
  ...['constant_value', 'identity', 'before_identity', 'after_identity', 'importing'],
  ...['after_unknown', 'before_sensitive', 'after_sensitive', 'sensitive_values', 'config_sensitive', 'config_unknown'],
];
/** The keys that hold values, each with the key of the mask beside it. */
const MASKS = new Map([
  ['before', 'before_sensitive'],
  ['after', 'after_sensitive'],
  ['values', 'sensitive_values'],
  ['config_values', 'config_sensitive'],
  ['value', 'sensitive'],
  ['default', 'sensitive'],
  ...UNMASKED.map((key) => [key, ''] as const),
]);
/** Only directly under these are the keys of a value the names of attributes. */
const RESOURCE_HOLDERS = new Set(['change', 'resources', 'action_invocations']);
/** The keys of these are users' names, and `prior_state.values` is no resource's values. */
const BY_NAME = new Set(['variables', 'outputs', 'output_changes', 'expressions', 'module_calls', 'prior_state']);
/** The format's own words, and names from the source. Policies match on these. */
const NAMES = new Set(['mode', 'type', 'name', 'provider_name', 'provider_config_key', 'actions', 'action_reason']);
const ADDRESSES = new Set([
  'address',
  'module_address',
  'previous_address',
  'references',
  'depends_on',
  'resource',
  'triggering_resource_address',
]);

/** Plan JSON with `references` on each resource change. What is marked, or is a known secret, is redacted. */
export function enrichedPlan(trace: Trace, edgesOf: (address: string) => Edge[], redact: Redact): JsonObject {
  const { json } = trace.plan;
  const declared = json.configuration?.root_module?.variables ?? {};
  const plan = new PlanRedactor(redact).structure(json as JsonObject, '') as JsonObject;
  for (const [name, variable] of Object.entries(isJsonObject(plan.variables) ? plan.variables : {})) {
    const isSecret = Object.hasOwn(declared, name) && declared[name]?.sensitive === true;
    if (isSecret && isJsonObject(variable)) variable.value = REDACTED;
  }
  for (const [index, { address, deposed }] of (json.resource_changes ?? []).entries()) {
    const change = child(plan.resource_changes, index);
    const edges = deposed === undefined ? edgesOf(address) : [];
    if (isJsonObject(change)) change.references = edges.map((edge) => ({ ...edge }));
  }
  return plan;
}

class PlanRedactor {
  constructor(private readonly redact: Redact) {}

  structure(json: Json, key: string): Json {
    if (Array.isArray(json)) return json.map((item) => this.structure(item, key));
    if (typeof json === 'string' && NAMES.has(key)) return json;
    if (typeof json === 'string' && ADDRESSES.has(key)) return redactKeys(json, this.redact);
    // An output's type repeats the keys of its value.
    if (!isJsonObject(json) || key === 'type') return this.value(json, undefined, false);
    const isByName = BY_NAME.has(key);
    return mapEntries(json, (name, item) => {
      const maskKey = isByName ? undefined : MASKS.get(name);
      if (maskKey === undefined) return [name, this.structure(item, isByName ? '' : name)];
      return [name, this.value(item, child(json, maskKey), RESOURCE_HOLDERS.has(key))];
    });
  }

  /** `named` says that the keys at this level are attribute names, not data. */
  private value(json: Json, mask: Json | undefined, named: boolean): Json {
    if (Array.isArray(json)) return json.map((item, index) => this.value(item, childMask(mask, index), false));
    if (isJsonObject(json)) {
      return mapEntries(json, (name, item) => [
        named ? name : this.redact(name),
        this.value(item, childMask(mask, name), false),
      ]);
    }
    if (json === null) return json;
    if (mask === true) return REDACTED;
    const redacted = this.redact(String(json));
    return redacted === String(json) ? json : redacted;
  }
}

function mapEntries(json: JsonObject, change: (name: string, item: Json) => [string, Json]): JsonObject {
  return Object.fromEntries(Object.entries(json).map(([name, item]) => change(name, item ?? null)));
}
