import { parseAddress } from '../../base/address.js';
import { once } from '../../base/collections.js';
import { TracedInstance } from '../instances/instance.js';
import type { ModuleInstance } from '../instances/module.js';

/** Nothing can read an action, so its instances stay out of the world. Plans print their arguments all the same. */
export const invocationsOf = once((root: ModuleInstance): TracedInstance[] =>
  root.world.plan.invocations.map((invocation) => {
    const { moduleAddress, type, name } = invocation;
    const calls = parseAddress(`${moduleAddress}.${type}.${name}`)?.modules ?? [];
    const module = calls.reduce((parent, call) => parent.child(call.name, call.key), root);
    return new TracedInstance(invocation, module, module.config?.resources.get(`action.${type}.${name}`));
  }),
);
