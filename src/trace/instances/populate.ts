import { parseAddress } from '../../base/address.js';
import { kept, lazy } from '../../base/collections.js';
import type { Plan } from '../../plan/model.js';
import { Meter } from '../evaluate/meter.js';
import { blockKey, type ModuleConfig } from '../source/config.js';
import { readVariableFiles } from '../source/variable-files.js';
import { Identifiers } from './identifiers.js';
import { TracedInstance } from './instance.js';
import { ModuleInstance } from './module.js';
import type { Key } from './repetition.js';
import type { World } from './world.js';

/** Gives each instance of the plan its block and its module instance, and returns the root. Nothing is evaluated yet. */
export function populate(plan: Plan, config: ModuleConfig, exact: boolean): ModuleInstance {
  const instances = new Map<string, TracedInstance>();
  const world: World = {
    plan,
    exact,
    instances,
    meter: new Meter(plan.resources.length),
    identifiers: lazy(() => new Identifiers(instances.values())),
    variableFiles: lazy(() => readVariableFiles(plan)),
    secretSources: [],
    markedValues: [],
    unmarkedSecrets: [],
  };
  const root = new ModuleInstance(world, config);
  const modules = new Map([['', root]]);
  for (const resource of plan.resources) {
    if (resource.deposed) continue;
    let module = modules.get(resource.moduleAddress);
    if (!module) {
      module = (parseAddress(resource.address)?.modules ?? []).reduce(
        (parent, { name, key }) => parent.child(name, key),
        root,
      );
      modules.set(resource.moduleAddress, module);
    }
    const block = blockKey(resource.mode, resource.type, resource.name);
    const instance = new TracedInstance(resource, module, module.config?.resources.get(block));
    instances.set(resource.address, instance);
    if (!instance.survives) continue;
    const siblings = kept(module.resources, block, () => new Map<Key, TracedInstance>());
    siblings.set(resource.index, instance);
    module.markPlanned();
  }
  return root;
}
