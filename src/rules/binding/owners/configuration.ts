import { lazy } from '../../../base/collections.js';
import { parseAddress } from '../../../plan/address.js';
import type { ModuleConfigJson, ResourceConfigJson } from '../../../plan/json-format.js';
import type { Instance, Trace } from '../../../trace/model.js';
import type { Value } from '../../../trace/values/value.js';

const blocksByModule = new WeakMap<ModuleConfigJson, Map<string, ResourceConfigJson>>();

/** The instance's block as plan JSON describes it. */
export function configurationOf({ plan }: Trace, { address, resource }: Instance): ResourceConfigJson | undefined {
  let module = plan.json.configuration?.root_module;
  const calls = resource.moduleAddress === '' ? [] : (parseAddress(address)?.modules ?? []);
  for (const { name } of calls) module = module?.module_calls?.[name]?.module;
  if (!module) return undefined;
  let blocks = blocksByModule.get(module);
  if (!blocks) {
    blocks = new Map(module.resources?.map((block) => [`${block.mode}.${block.type}.${block.name}`, block]));
    blocksByModule.set(module, blocks);
  }
  return blocks.get(`${resource.mode}.${resource.type}.${resource.name}`);
}

interface ProviderSettings {
  /** The same for the default configurations of `google` and `google-beta`, which serve one account. */
  readonly id: string;
  argument(name: string): Value | undefined;
}

export function providerOf(trace: Trace, instance: Instance): ProviderSettings {
  const key = configurationOf(trace, instance)?.provider_config_key ?? '';
  const config = trace.plan.json.configuration?.provider_config?.[key];
  const address = [config?.module_address, 'provider', config?.name, config?.alias].filter(Boolean).join('.');
  const block = lazy(() => trace.providers().find((provider) => provider.address === address));
  return {
    id: config ? `${config.module_address ?? ''}:${config.alias ?? ''}` : key,
    argument: (name) => block()?.argument(name),
  };
}
