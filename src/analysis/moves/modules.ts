import { parseAddress, stepsOf } from '../../base/address.js';
import { groupBy, once } from '../../base/collections.js';
import type { ModuleInstance } from '../../trace/instances/module.js';
import type { Trace } from '../../trace/model.js';
import type { ModuleConfig, RepeatedConfig } from '../../trace/source/config.js';

/** A block in one instance of its module. */
export interface Place {
  readonly module: ModuleInstance;
  /** Its address within the module. */
  readonly block: string;
}

/** The address is empty for the root module. */
export function moduleAt({ root }: Trace, address: string): ModuleInstance {
  const steps = parseAddress(`${address}.any.any`)?.modules ?? [];
  return steps.reduce((parent, { name, key }) => parent.child(name, key), root);
}

/** For the address of a managed resource or a module call, without its own key. */
export function placeOf(trace: Trace, address: string): Place {
  const steps = stepsOf(address);
  const block = (steps.pop() ?? '').replace(/^\./, '');
  return { module: moduleAt(trace, steps.join('')), block };
}

export function configOf(module: ModuleConfig | undefined, block: string): RepeatedConfig | undefined {
  return block.startsWith('module.') ? module?.calls.get(block.slice('module.'.length)) : module?.resources.get(block);
}

export function blocksOf({ resources, calls }: ModuleConfig): string[] {
  return [...resources.keys(), ...[...calls.keys()].map((name) => `module.${name}`)];
}

/** Every module instance of this plan that has the same source, and so takes any edit to it. */
export function usersOf(trace: Trace, module: ModuleInstance): readonly ModuleInstance[] {
  if (!module.caller) return [module];
  return byDirectory(trace).get(module.config?.directory) ?? [module];
}

const byDirectory = once(({ root }: Trace) =>
  groupBy(
    root.descendants(() => true),
    ({ config }) => config?.directory,
  ),
);
