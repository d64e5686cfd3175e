import type { Plan, Resource } from '../../plan/model.js';
import { populate } from '../instances/populate.js';
import type { Trace } from '../model.js';
import { tracePlan } from '../trace.js';
import { toJson } from '../values/json.js';
import { isInState } from './places.js';
import type { Study } from './study.js';
import { parseAddress, formatKey } from '../../base/address.js';

/** The base's configuration against the state, as a plan that changes nothing. Undefined if the base has no such stack. */
export function traceBase({ difference: { plan, baseConfig: config }, base }: Study): Trace | undefined {
  if (!config) return undefined;
  const variables = new Map(
    [...config.variables.keys()].map((name) => [name, toJson(base.root.lookUp('var', name))] as const),
  );
  const unchanged: Plan = {
    ...plan,
    checkout: base.checkout,
    json: { ...plan.json, variables: Object.fromEntries([...variables].map(([name, value]) => [name, { value }])) },
    variables,
    outputs: new Map(),
    resources: plan.resources.filter((resource) => isInState(resource) || resource.mode === 'data').map(atRest),
  };
  return tracePlan(unchanged, { kind: 'working-directory', config, root: populate(unchanged, config, true) });
}

function atRest(resource: Resource): Resource {
  const { mode, before, beforeSensitive, previousAddress } = resource;
  if (mode === 'data') return resource;
  const former = previousAddress === undefined ? undefined : parseAddress(previousAddress);
  const moved = former && {
    address: previousAddress,
    moduleAddress: former.modules.map(({ name, key }) => `module.${name}${formatKey(key)}`).join('.'),
    type: former.type,
    name: former.name,
    index: former.key,
  };
  const rest = {
    action: 'no-op',
    destroys: false,
    reason: undefined,
    previousAddress: undefined,
    replacePaths: [],
  } as const;
  return {
    ...resource,
    ...moved,
    ...rest,
    after: before,
    afterUnknown: undefined,
    afterSensitive: beforeSensitive,
  };
}
