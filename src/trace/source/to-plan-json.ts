import type { Json, JsonObject } from '../../base/json.js';
import { needsShow } from '../../plan/direct/release.js';
import type { ModuleConfigJson, ProviderConfigJson } from '../../plan/json-format.js';
import type { Plan } from '../../plan/model.js';
import { evaluateConstant } from '../evaluate/constant.js';
import { withType } from '../instances/variables.js';
import { toJson } from '../values/json.js';
import type { Argument, BodyConfig, ModuleConfig, VariableConfig } from './config.js';

/**
 * Gives a plan that was read directly what `show` takes from the source: variables' defaults, and a `configuration`.
 * That has constants but no references, for which the source itself serves.
 */
export function withConfiguration(plan: Plan, root: ModuleConfig): Plan {
  const providers: Record<string, ProviderConfigJson> = {};
  const convert = (module: ModuleConfig, names: readonly string[]): ModuleConfigJson => {
    if (module.gap && plan.archive?.modules.get(names.join('.'))?.files.size)
      throw needsShow(`${plan.path} cannot be read directly, because ${module.gap.reason}.`);
    const address = names.map((name) => `module.${name}`).join('.') || undefined;
    for (const { name, alias, body } of module.providers) {
      const key = `${address ? `${address}:` : ''}${name}${alias ? `.${alias}` : ''}`;
      providers[key] = { name, alias, module_address: address, expressions: expressionsOf(body) };
    }
    return {
      variables: recordOf(module.variables, (each) => ({ default: defaultOf(each), sensitive: each.secret })),
      outputs: recordOf(module.outputs, ({ value, sensitive }) => ({ expression: constantOf(value), sensitive })),
      resources: [...module.resources].map(([key, { body }]) => {
        const [name = '', type = '', mode = 'managed'] = key.split('.').reverse();
        return { mode, type, name, expressions: expressionsOf(body) };
      }),
      module_calls: recordOf(module.calls, (call, name) => ({
        expressions: expressionsOf(call.body),
        module: convert(call.module, [...names, name]),
      })),
    };
  };

  const configuration = { root_module: convert(root, []), provider_config: providers };
  const variables = new Map(plan.variables);
  for (const [name, { default: value }] of Object.entries(configuration.root_module.variables ?? {})) {
    if (!variables.has(name) && value !== undefined) variables.set(name, value);
  }
  return {
    ...plan,
    variables,
    json: { ...plan.json, configuration, variables: recordOf(variables, (value) => ({ value })) },
  };
}

function recordOf<Item, Result>(
  items: ReadonlyMap<string, Item>,
  convert: (item: Item, name: string) => Result,
): Record<string, Result> {
  return Object.fromEntries([...items].map(([name, item]) => [name, convert(item, name)]));
}

function defaultOf({ default: written, type }: VariableConfig): Json | undefined {
  return written && toJson(withType(evaluateConstant(written.expression), type, 'a default'));
}

function constantOf(argument: Argument | undefined): { constant_value?: Json } {
  const mayBeConstant = argument && !['attribute', 'index', 'splat', 'call'].includes(argument.expression.kind);
  return mayBeConstant ? { constant_value: toJson(evaluateConstant(argument.expression)) } : {};
}

function expressionsOf(body: BodyConfig): JsonObject {
  return {
    ...recordOf(body.arguments, constantOf),
    ...recordOf(body.blocks, (blocks) =>
      blocks.filter(({ dynamic }) => !dynamic).map((each) => expressionsOf(each.body)),
    ),
  };
}
