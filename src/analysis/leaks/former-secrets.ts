import { lazy } from '../../base/collections.js';
import { valueAt } from '../../base/json.js';
import { formatPath } from '../../base/path.js';
import { isArn, isUnmarkedSecret } from '../../providers/secrets.js';
import type { Instance, Trace } from '../../trace/model.js';
import { isCommonplace, recognising, type Sighting } from '../../trace/secrets/by-value.js';
import { holdingsOf } from '../../trace/secrets/holdings.js';
import { forEachMarked } from '../../trace/secrets/leaves.js';
import { searchable } from '../../trace/secrets/spellings.js';
import type { SecretStep } from '../../trace/values/trail.js';

/** A value that was a secret before this apply, and that the configuration no longer has. */
export interface FormerSecret extends Sighting {
  /** The instances in which it was marked, each with the way there. */
  readonly holders: Map<Instance, SecretStep>;
}

const DIGEST = /^([\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{128})$/;

/**
 * The state keeps marks but not where they came from. A marked value is known to have been a secret if a secret takes its
 * place, or if a provider generated it. Any other is only told by its own instance's copy.
 */
export function recogniseFormerSecrets(trace: Trace): ((text: string) => readonly FormerSecret[]) | undefined {
  const formers = new Map<string, FormerSecret>();
  for (const instance of trace.instances) {
    const { resource } = instance;
    if (resource.action === 'no-op' || !resource.before) continue;
    const successors = lazy(
      () =>
        new Map(
          holdingsOf(trace)
            .byInstance.get(instance)
            ?.map(({ path, step }) => [formatPath(path), step]),
        ),
    );
    forEachMarked(resource.before, resource.beforeSensitive, (leaf, path, itself) => {
      const text = searchable(leaf);
      if (text === undefined || isArn(text) || valueAt(resource.after, path) === leaf) return;
      const successor = itself ? successors().get(formatPath(path)) : undefined;
      const isCertain = successor !== undefined || isUnmarkedSecret(resource, path);
      if (!isCertain && DIGEST.test(text)) return;
      const name = `${resource.address}.${formatPath(path)}`;
      const step = successor ?? { name, source: name, location: undefined, previous: undefined };
      const former = formers.get(text) ?? { step, telling: isCertain && !isCommonplace(text), holders: new Map() };
      former.holders.set(instance, step);
      formers.set(text, former);
    });
  }
  return formers.size > 0 ? recognising(formers) : undefined;
}
