import { flagsAnything, isJsonObject } from '../../base/json.js';
import { secretAttributesOf } from '../../providers/secrets.js';
import { evaluateMember } from '../evaluate/body.js';
import { writtenNames, type ModuleConfig } from '../source/config.js';
import { callsSensitive } from '../source/sensitised.js';
import type { TracedInstance } from './instance.js';
import type { ModuleInstance } from './module.js';

/** Evaluates every place where a secret or a mark can start, so that the world's lists of them are complete. */
export function visitSecretSources(root: ModuleInstance): void {
  const verdicts = new Map<ModuleConfig, boolean>();
  const mayStartOne = (config: ModuleConfig): boolean => {
    const verdict =
      verdicts.get(config) ??
      (callsSensitive(config) ||
        [...config.variables.values()].some(({ secret }) => secret) ||
        [...config.outputs.values()].some(({ sensitive }) => sensitive) ||
        [...config.calls.values()].some(({ module }) => mayStartOne(module)));
    verdicts.set(config, verdict);
    return verdict;
  };
  for (const module of root.descendants(mayStartOne)) visitModule(module);
  for (const instance of root.world.instances.values()) visitAttributes(instance);
}

function visitModule(module: ModuleInstance): void {
  const { config } = module;
  if (!config) return;
  for (const [name, { secret }] of config.variables) if (secret) module.lookUp('var', name);
  // Nothing reads a root output, so it starts no secret.
  if (module.caller) for (const [name, { sensitive }] of config.outputs) if (sensitive) module.output(name);
  if (!callsSensitive(config)) return;

  for (const name of config.locals.keys()) module.lookUp('local', name);
  for (const name of config.outputs.keys()) module.outputSource(name);
  for (const { body } of config.providers)
    for (const name of writtenNames(body)) evaluateMember(body, name, module.scope);
  for (const instances of module.resources.values()) {
    for (const instance of instances.values()) for (const name of instance.argumentNames()) instance.argument(name);
  }
  for (const [name, call] of config.calls) {
    for (const key of module.childKeys(name, call)) {
      for (const variable of call.body.arguments.keys()) module.child(name, key).lookUp('var', variable);
    }
  }
}

function visitAttributes(instance: TracedInstance): void {
  const { type, afterSensitive } = instance.resource;
  for (const name of secretAttributesOf(type)) instance.value(name);
  if (!isJsonObject(afterSensitive)) return;
  for (const name in afterSensitive) if (flagsAnything(afterSensitive[name])) instance.value(name);
}
