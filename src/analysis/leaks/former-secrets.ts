import { lazy } from '../../base/collections.js';
import { valueAt } from '../../base/json.js';
import { formatPath, type Path } from '../../base/path.js';
import { isPublic } from '../../providers/credentials.js';
import { isArn, isUnmarkedSecret, lastName } from '../../providers/secrets.js';
import type { Instance, Trace } from '../../trace/model.js';
import { handedOver, isCommonplace, matchOf, recognising, type Sighting } from '../../trace/secrets/by-value.js';
import { holdingsOf } from '../../trace/secrets/holdings.js';
import { forEachMarked } from '../../trace/secrets/leaves.js';
import { createSearch } from '../../trace/secrets/search.js';
import { searchable } from '../../trace/secrets/spellings.js';
import { forEachLeaf } from '../../trace/values/derive.js';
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
  const spared = lazy(() => createSearch(sparedTexts(trace)));
  const isHarmless = ({ resource }: Instance, path: Path, text: string): boolean =>
    DIGEST.test(text) ||
    isPublic(lastName(path), text) ||
    // It is marked for a field that is no secret, or such a field takes its place.
    (!holdingsOf(trace).recognise?.(text).length &&
      [text, valueAt(resource.after, path)].some((one) => typeof one === 'string' && spared()(one).length > 0));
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
      const isCertain = (successor && !handedOver(trace).has(successor.source)) ?? isUnmarkedSecret(resource, path);
      if (!successor && !isCertain && isHarmless(instance, path, text)) return;
      const name = `${resource.address}.${formatPath(path)}`;
      const step = successor ?? { name, source: name, location: undefined, previous: undefined };
      const former = formers.get(text) ?? {
        step: matchOf(step),
        telling: isCertain && !isCommonplace(text),
        holders: new Map(),
      };
      former.holders.set(instance, step);
      formers.set(text, former);
    });
  }
  return formers.size > 0 ? recognising(formers) : undefined;
}

function sparedTexts(trace: Trace): string[] {
  const texts: string[] = [];
  for (const { value } of trace.secretSources()) {
    forEachLeaf(value, (leaf) => {
      if (leaf.kind === 'string' && leaf.trail.secrets.length === 0) texts.push(leaf.value);
    });
  }
  return texts;
}
