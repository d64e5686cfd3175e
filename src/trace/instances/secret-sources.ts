import { secretAttributesOf } from '../../providers/secrets.js';
import { evaluateMember } from '../evaluate/body.js';
import { invocationsOf } from '../secrets/invocations.js';
import { carriersOf, markedAttributes } from '../secrets/leaves.js';
import { dependencyOrder } from '../secrets/order.js';
import { writtenNames, type ModuleConfig } from '../source/config.js';
import { deepTrail, forEachLeaf } from '../values/derive.js';
import type { Value } from '../values/value.js';
import type { TracedInstance } from './instance.js';
import type { ModuleInstance } from './module.js';

/** Evaluates every place where a secret or a mark can start or a mark can end, so that the world's lists are complete. */
export function visitSecretSources(root: ModuleInstance): void {
  const changesMarks = memoized((config) => config.files.some(({ text }) => /\b(non)?sensitive\s*\(/.test(text)));
  const isOfInterest: (config: ModuleConfig) => boolean = memoized(
    (config) =>
      changesMarks(config) ||
      [...config.variables.values()].some(({ secret }) => secret) ||
      [...config.outputs.values()].some(({ sensitive }) => sensitive) ||
      [...config.calls.values()].some(({ module }) => isOfInterest(module)),
  );
  const seen = new Set<Value>();
  const noteUnmarked = (value: Value | undefined): void => {
    if (!value || deepTrail(value).secrets.length === 0 || seen.has(value)) return;
    seen.add(value);
    forEachLeaf(value, (leaf) => {
      if (leaf.trail.secrets.length > 0 && !leaf.trail.marks.sensitive) root.world.unmarkedSecrets.push(leaf);
    });
  };

  const holdsMany: (config: ModuleConfig) => boolean = memoized(
    (config) =>
      dependencyOrder(config).length > 0 || [...config.calls.values()].some(({ module }) => holdsMany(module)),
  );
  const large = [...root.descendants(holdsMany)];
  for (const module of large) evaluateInOrder(module, changesMarks);

  for (const module of root.descendants(isOfInterest)) {
    const { config } = module;
    if (!config) continue;
    for (const [name, { secret }] of config.variables) if (secret) module.lookUp('var', name);
    // Nothing reads a root output, so it starts no secret.
    if (module.caller) for (const [name, { sensitive }] of config.outputs) if (sensitive) module.output(name);
    if (changesMarks(config)) for (const value of everyValue(module, config)) noteUnmarked(value);
  }
  for (const action of invocationsOf(root))
    for (const name of action.argumentNames()) noteUnmarked(action.argument(name));
  for (const instance of root.world.instances.values()) {
    for (const value of providedSecrets(instance)) noteUnmarked(value);
  }
  // Without its mark a secret can be in any argument, so each will be read.
  if (root.world.unmarkedSecrets.length > 0) for (const module of large) evaluateInOrder(module, () => true);
}

/** The plan lists instances by name, and the first may stand at the far end of a chain. */
function evaluateInOrder(module: ModuleInstance, isReadWhole: (config: ModuleConfig) => boolean): void {
  const { config } = module;
  if (!config) return;
  const evaluate = (instance: TracedInstance): void => {
    providedSecrets(instance);
    for (const argument of isReadWhole(config) ? instance.argumentNames() : []) instance.argument(argument);
  };
  for (const name of dependencyOrder(config)) {
    module.resources.get(name)?.forEach(evaluate);
    const called = name.replace(/^module\./, '');
    const call = config.calls.get(called);
    for (const key of call ? module.childKeys(called, call) : [])
      for (const instances of module.child(called, key).resources.values()) instances.forEach(evaluate);
  }
}

function memoized(test: (config: ModuleConfig) => boolean): (config: ModuleConfig) => boolean {
  const verdicts = new Map<ModuleConfig, boolean>();
  return (config) => {
    const verdict = verdicts.get(config) ?? test(config);
    verdicts.set(config, verdict);
    return verdict;
  };
}

function* everyValue(module: ModuleInstance, config: ModuleConfig): Generator<Value | undefined> {
  for (const name of config.locals.keys()) yield module.lookUp('local', name);
  for (const name of config.outputs.keys()) yield module.outputSource(name);
  for (const { body } of config.providers) {
    for (const name of writtenNames(body)) yield evaluateMember(body, name, module.scope);
  }
  for (const block of [...config.resources.values(), ...config.calls.values()]) {
    if (block.forEach) yield module.repetition(block).value();
  }
  for (const instances of module.resources.values()) {
    for (const instance of instances.values()) {
      for (const name of instance.argumentNames()) yield instance.argument(name);
    }
  }
  for (const [name, call] of config.calls) {
    for (const key of module.childKeys(name, call)) {
      for (const variable of call.body.arguments.keys()) yield module.child(name, key).lookUp('var', variable);
    }
  }
}

/** Evaluates the marked attributes, and returns those in which a provider hands a secret to other blocks. */
function providedSecrets(instance: TracedInstance): Value[] {
  const { resource } = instance;
  const marked = markedAttributes(resource);
  const provided = secretAttributesOf(resource.type);
  if (marked.length + provided.length === 0) return [];
  for (const name of marked) instance.value(name);
  // Merged tags and labels are copies too, but hardly anything reads them.
  const handedOn = carriersOf(resource).filter((name) => name !== 'tags_all' && !name.endsWith('_labels'));
  return [...provided, ...handedOn].map((name) => instance.value(name));
}
