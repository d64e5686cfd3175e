import { parseAddress } from '../base/address.js';
import { InputError } from '../base/errors.js';
import { isJsonObject, type Json, type JsonObject } from '../base/json.js';
import type { PlanJson } from './json-format.js';

// Makes true what json-format.ts promises. A schema library would copy the plan, and cost more than parsing it.

/** Gives the way to what is wrong, or undefined if nothing is. Keys of maps are left out: they are the plan's content. */
type Shape = (value: Json | undefined) => string | undefined;

const string: Shape = (value) => (typeof value === 'string' ? undefined : '');
const boolean: Shape = (value) => (typeof value === 'boolean' ? undefined : '');
const key: Shape = (value) => (typeof value === 'number' ? undefined : string(value));
const anyObject: Shape = (value) => (isJsonObject(value) ? undefined : '');

function list(item: Shape): Shape {
  return (value) => {
    if (!Array.isArray(value)) return '';
    for (let index = 0; index < value.length; index++) {
      const wrong = item(value[index]);
      if (wrong !== undefined) return `[${index}]${wrong}`;
    }
    return undefined;
  };
}

function map(item: Shape): Shape {
  return (value) => {
    if (!isJsonObject(value)) return '';
    for (const entry of Object.values(value)) {
      const wrong = item(entry);
      if (wrong !== undefined) return `.*${wrong}`;
    }
    return undefined;
  };
}

/** Null counts as absent, and other fields may hold anything. */
function object(fields: Record<string, Shape>, required: readonly string[] = []): Shape {
  const shapes = new Map(Object.entries(fields));
  return (value) => {
    if (!isJsonObject(value)) return '';
    for (const name in value) {
      const shape = shapes.get(name);
      if (!shape) continue;
      const field = (value[name] ??= undefined);
      const wrong = field === undefined ? undefined : shape(field);
      if (wrong !== undefined) return `.${name}${wrong}`;
    }
    for (const name of required) if (value[name] === undefined) return `.${name}`;
    return undefined;
  };
}

function resource(fields: Record<string, Shape>, required: readonly string[]): Shape {
  const identity = { address: string, mode: string, type: string, name: string, index: key, provider_name: string };
  const shape = object({ ...identity, ...fields }, [...required, 'mode', 'type', 'name']);
  return (value) => {
    if (isJsonObject(value) && !(value.mode && value.type && value.name)) completeFromAddress(value);
    return shape(value);
  };
}

function completeFromAddress(value: JsonObject): void {
  const address = typeof value.address === 'string' ? parseAddress(value.address) : undefined;
  value.mode ??= address?.mode;
  value.type ??= address?.type;
  value.name ??= address?.name;
  value.index ??= address?.key;
}

const change = object({ actions: list(string), replace_paths: list(list(key)), importing: anyObject });

const resourceChange = resource(
  { module_address: string, previous_address: string, deposed: string, action_reason: string, change },
  ['address', 'change'],
);

const invocation = object(
  {
    ...{ address: string, type: string, name: string, provider_name: string, config_values: anyObject },
    lifecycle_action_trigger: object({ triggering_resource_address: string }),
  },
  ['address', 'type', 'name'],
);

const stateModule: Shape = object({
  address: string,
  resources: list(resource({ values: anyObject, deposed_key: string }, ['address'])),
  child_modules: list((value) => stateModule(value)),
});

const values = object({ outputs: map(object({ sensitive: boolean })), root_module: stateModule });
const expression = object({ references: list(string) });
const repeated = { expressions: anyObject, count_expression: expression, for_each_expression: expression };

const moduleConfig: Shape = object({
  resources: list(resource({ ...repeated, provider_config_key: string }, [])),
  module_calls: map(object({ ...repeated, source: string, module: (value) => moduleConfig(value) })),
  variables: map(object({ sensitive: boolean, ephemeral: boolean })),
  outputs: map(object({ expression, sensitive: boolean })),
});

const plan = object({
  format_version: string,
  terraform_version: string,
  timestamp: string,
  errored: boolean,
  complete: boolean,
  applyable: boolean,
  variables: map(anyObject),
  planned_values: values,
  prior_state: object({ values }),
  resource_changes: list(resourceChange),
  resource_drift: list(resourceChange),
  deferred_changes: list(object({ reason: string, resource_change: resourceChange })),
  action_invocations: list(invocation),
  output_changes: map(change),
  checks: list(object({ address: object({ kind: string, to_display: string }), status: string })),
  configuration: object({
    provider_config: map(
      object({ name: string, full_name: string, alias: string, module_address: string, expressions: anyObject }),
    ),
    root_module: moduleConfig,
  }),
});

export function asPlanJson(document: unknown, name: string): PlanJson {
  const remake = 'Write it again with `terraform show -json tfplan > plan.json`, and pass it on unedited.';
  if (!isJsonObject(document)) throw new InputError(`${name} is not valid JSON.`, remake);

  const laterFormat = formatRefusal(document, name);
  if (laterFormat) throw laterFormat;

  const wrong = plan(document);
  if (wrong === undefined) return document;
  throw new InputError(`${name} is malformed plan JSON: ${wrong.slice(1)} is missing or has the wrong type.`, remake);
}

/** For a document of format 2 or later, whatever else it holds. */
export function formatRefusal(document: unknown, name: string): InputError | undefined {
  const version = isJsonObject(document) ? document.format_version : undefined;
  const format = /^(\d{1,4})\.\d{1,4}/.exec(typeof version === 'string' ? version : '');
  if (!format || Number(format[1]) < 2) return undefined;
  return new InputError(
    `${name} has plan format ${format[0]}, and this release of tftether reads formats 0.x and 1.x.`,
    'Upgrade tftether, or plan with a Terraform release that writes format 1.x.',
  );
}
