// Builds plan JSON in the form that Terraform 1.15 gives it, and the HCL that goes with it.

const PROVIDER = 'registry.terraform.io/hashicorp/aws';

export const times = (count, build) => Array.from({ length: count }, (_, index) => build(index));

/** An expression, with the references that Terraform would list for it. Any other argument is a constant. */
export const expression = (source, ...references) => ({ source, references });

export function instance(type, name, index) {
  return {
    address: `${type}.${name}[${JSON.stringify(index)}]`,
    mode: 'managed',
    type,
    name,
    index,
    provider_name: PROVIDER,
  };
}

export function create(identity, after, unknown, afterSensitive = {}) {
  const afterUnknown = Object.fromEntries(unknown.map((name) => [name, true]));
  const change = { before: null, after, after_unknown: afterUnknown, before_sensitive: false };
  return { ...identity, change: { actions: ['create'], ...change, after_sensitive: afterSensitive } };
}

export function replace(identity, before, after, unknown) {
  const { change } = create(identity, after, unknown);
  const replacePaths = Object.keys(after)
    .filter((name) => JSON.stringify(after[name]) !== JSON.stringify(before[name]))
    .map((name) => [name]);
  return {
    ...identity,
    change: { ...change, actions: ['delete', 'create'], before, before_sensitive: {}, replace_paths: replacePaths },
    action_reason: 'replace_because_cannot_update',
  };
}

export function destroy(identity, before, reason) {
  const change = { before, after: null, after_unknown: {}, before_sensitive: {}, after_sensitive: false };
  return { ...identity, change: { actions: ['delete'], ...change }, action_reason: `delete_because_${reason}` };
}

export function keep(identity, values) {
  const change = { before: values, after: values, after_unknown: {}, before_sensitive: {}, after_sensitive: {} };
  return { ...identity, change: { actions: ['no-op'], ...change } };
}

/** `resources` maps `type.name` to arguments. `preamble` is HCL that plan JSON does not describe, such as locals. */
export function rootModule({ preamble = '', variables = {}, resources, changes }) {
  const blocks = Object.entries(resources).map(([address, args]) => ({ address, args, labels: address.split('.') }));
  const plan = {
    format_version: '1.2',
    terraform_version: '1.15.5',
    variables: mapValues(variables, ({ value }) => ({ value })),
    planned_values: valuesOf(changes, 'after'),
    resource_changes: changes,
    prior_state: { format_version: '1.0', terraform_version: '1.15.5', values: valuesOf(changes, 'before') },
    configuration: {
      provider_config: { aws: { name: 'aws', full_name: PROVIDER } },
      root_module: {
        resources: blocks.map(resourceJson),
        variables: mapValues(variables, ({ sensitive }) => ({ sensitive })),
      },
    },
    timestamp: '2026-01-01T00:00:00Z',
    applyable: true,
    complete: true,
    errored: false,
  };
  const source = [preamble, ...Object.entries(variables).map(variableHcl), ...blocks.map(resourceHcl)].join('\n');
  return { 'main.tf': source, 'plan.json': JSON.stringify(plan) };
}

function valuesOf(changes, side) {
  const resources = changes
    .filter(({ change }) => change[side] !== null)
    .map(({ type, name, index, change }) => ({
      ...instance(type, name, index),
      schema_version: 0,
      values: change[side],
      sensitive_values: change[`${side}_sensitive`],
    }));
  return { root_module: { resources } };
}

function resourceJson({ address, labels: [type, name], args: { count, for_each: forEach, ...args } }) {
  const toJson = (value) => (value.references ? { references: value.references } : { constant_value: value });
  return {
    address,
    mode: 'managed',
    type,
    name,
    provider_config_key: 'aws',
    expressions: mapValues(args, toJson),
    schema_version: 0,
    count_expression: count && toJson(count),
    for_each_expression: forEach && toJson(forEach),
  };
}

function resourceHcl({ labels: [type, name], args }) {
  const lines = Object.entries(args).map(([key, value]) => `  ${key} = ${value.source ?? JSON.stringify(value)}\n`);
  return `resource "${type}" "${name}" {\n${lines.join('')}}\n`;
}

function variableHcl([name, { type, sensitive = false }]) {
  return `variable "${name}" {\n  type = ${type}\n  sensitive = ${sensitive}\n}\n`;
}

function mapValues(object, transform) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value)]));
}

/** The `index`th block of 10.0.0.0/8 with this prefix length. */
export function cidrBlock(prefixLength, index) {
  const offset = index * 2 ** (32 - prefixLength);
  return `10.${offset >> 16}.${(offset >> 8) & 255}.${offset & 255}/${prefixLength}`;
}

/** Looks like an AWS id. Different numbers give different ids. */
export function hexId(prefix, number) {
  return `${prefix}-0${BigInt.asUintN(64, BigInt(number + 1) * 0x9e3779b97f4a7c15n)
    .toString(16)
    .padStart(16, '0')}`;
}
