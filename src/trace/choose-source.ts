import type { Json, JsonObject } from '../base/json.js';
import { needsShow } from '../plan/direct/release.js';
import type { ModuleConfigJson, ProviderConfigJson } from '../plan/json-format.js';
import type { Plan } from '../plan/model.js';
import { evaluateConstant } from './evaluate/constant.js';
import { hasOtherKeys, readsFiles } from './instances/contradiction.js';
import type { ModuleInstance } from './instances/module.js';
import { populate } from './instances/populate.js';
import { withType } from './instances/variables.js';
import type { SourceKind } from './model.js';
import { blockKey, type Argument, type BodyConfig, type ModuleConfig, type VariableConfig } from './source/config.js';
import { rootFromPlanJson } from './source/from-plan-json.js';
import { loadCheckoutSource, loadSavedSource } from './source/load.js';
import { findDifference } from './source/staleness.js';
import { toJson } from './values/json.js';

export interface ChosenSource {
  readonly kind: SourceKind;
  readonly config: ModuleConfig;
  readonly root: ModuleInstance;
  /** The first block in which the checkout was found to differ from the plan. */
  readonly staleAt?: string | undefined;
}

/** The saved plan's own HCL; else the checkout's, if that is what was planned; else what plan JSON says of it. */
export function chooseSource(plan: Plan): ChosenSource {
  const saved = loadSavedSource(plan);
  if (saved) {
    const whole = plan.direct ? withConfiguration(plan, saved) : plan;
    return { kind: 'saved-plan', config: saved, root: populate(whole, saved, !readsFiles(saved)) };
  }

  const checkedOut = loadCheckoutSource(plan);
  const recorded = plan.json.configuration?.root_module;
  let staleAt = checkedOut && recorded && findDifference(checkedOut, recorded);
  if (checkedOut && staleAt === undefined) {
    const root = populate(plan, checkedOut, false);
    staleAt = blockWithOtherKeys(root);
    if (staleAt === undefined) return { kind: 'working-directory', config: checkedOut, root };
  }
  const config = rootFromPlanJson(plan.json);
  return { kind: 'plan-json', config, root: populate(plan, config, true), staleAt };
}

function blockWithOtherKeys(root: ModuleInstance): string | undefined {
  for (const { module, resource } of root.world.instances.values()) {
    const block = blockKey(resource.mode, resource.type, resource.name);
    if (hasOtherKeys(module, block)) return module.prefix + block;
  }
  return undefined;
}

/**
 * Gives a plan that was read directly what `show` takes from the source: variables' defaults, and a `configuration`.
 * That has constants but no references, for which the source itself serves.
 */
function withConfiguration(plan: Plan, root: ModuleConfig): Plan {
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
