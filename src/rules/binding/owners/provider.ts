import { lazy } from '../../../base/collections.js';
import type { Instance, Trace } from '../../../trace/model.js';
import type { Value } from '../../../trace/values/value.js';
import { blockOf } from '../../configuration.js';

interface ProviderSettings {
  /** The same for the default configurations of `google` and `google-beta`, which serve one account. */
  readonly id: string;
  argument(name: string): Value | undefined;
}

export function providerOf(trace: Trace, instance: Instance): ProviderSettings {
  const key = blockOf(trace, instance.address)?.provider_config_key ?? '';
  const config = trace.plan.json.configuration?.provider_config?.[key];
  const address = [config?.module_address, 'provider', config?.name, config?.alias].filter(Boolean).join('.');
  const block = lazy(() => trace.providers().find((provider) => provider.address === address));
  return {
    id: config ? `${config.module_address ?? ''}:${config.alias ?? ''}` : key,
    argument: (name) => block()?.argument(name),
  };
}
