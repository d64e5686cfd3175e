import { appendTo } from '../../base/collections.js';
import { child, childMask, valueAt } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import type { Span } from '../../base/span.js';
import { PROVIDER_DEFAULTS, type ProviderDefault } from '../../providers/sinks.js';
import type { Instance, ProviderBlock, Trace } from '../../trace/model.js';
import { holdingsOf } from '../../trace/secrets/holdings.js';
import { forEachLeaf } from '../../trace/values/derive.js';
import type { SecretStep } from '../../trace/values/trail.js';
import { NULL } from '../../trace/values/value.js';
import { perPlan } from '../context.js';

/** A secret that an instance gets from its provider's default tags or labels. */
export interface Inherited {
  readonly from: ProviderDefault;
  /** In the attribute that merges them, such as `tags_all.Owner`. */
  readonly path: Path;
  readonly step: SecretStep;
  /** In the provider block. */
  readonly location: Span | undefined;
}

export const inheritedSecrets = perPlan(({ trace }): ReadonlyMap<Instance, readonly Inherited[]> => {
  const inherited = new Map<Instance, Inherited[]>();
  if (trace.secretSources().length === 0) return inherited;
  const offered = new Map(trace.providers().map((provider) => [provider.address, secretDefaultsOf(provider, trace)]));
  const offers = [...offered.values()].flat();
  const receive = (instance: Instance, offer: Inherited): void => {
    const { after, afterUnknown } = instance.resource;
    const [merged = '', key = ''] = offer.path;
    const isMerged = childMask(afterUnknown, merged) === true || valueAt(after, offer.path) !== undefined;
    const own = [offer.from.own, key];
    const isOverridden = (valueAt(after, own) ?? valueAt(afterUnknown, own)) !== undefined;
    if (isMerged && !isOverridden) appendTo(inherited, instance, offer);
  };

  for (const instance of offers.length > 0 ? trace.instances : []) {
    if (instance.resource.mode !== 'managed' || !instance.survives) continue;
    for (const offer of offered.get(instance.provider) ?? []) receive(instance, offer);
  }
  // Plan JSON alone shows no secret in a provider block, only its copy.
  for (const [instance, holdings] of holdingsOf(trace).byInstance) {
    for (const { path, step } of inherited.has(instance) ? [] : holdings) {
      const from = PROVIDER_DEFAULTS.find(({ merged }) => merged === path[0]);
      if (!from || path.length < 2 || child(instance.resource.afterUnknown, from.own) === true) continue;
      const offer = offers.find((candidate) => candidate.step.source === step.source);
      if (offer ?? trace.source === 'plan-json') receive(instance, { from, path, step, location: offer?.location });
    }
  }
  return inherited;
});

function secretDefaultsOf(provider: ProviderBlock, trace: Trace): Inherited[] {
  const offers: Inherited[] = [];
  for (const from of PROVIDER_DEFAULTS.filter(({ providers }) => providers.includes(provider.name))) {
    forEachLeaf(provider.argument(from.argument) ?? NULL, (leaf, path) => {
      const [step] = holdingsOf(trace).secretsIn(leaf);
      const key = path.at(-1);
      if (!step || typeof key !== 'string') return;
      offers.push({ from, path: [from.merged, key], step, location: provider.locate([from.argument, ...path]) });
    });
  }
  return offers;
}
