import { lazy } from '../../base/collections.js';
import type { Resource } from '../../plan/model.js';
import type { Trace } from '../../trace/model.js';
import { doomedIdentifiers, heirFinder } from '../references/doomed.js';
import { textsIn } from './difference.js';
import type { Outputs } from './outputs.js';

/** An identifier that an output carries today, and that nothing answers to after the apply. */
export interface LostId {
  readonly resource: Resource;
  readonly identifier: string;
}

/** Nothing remote is destroyed with these, but a copy of their id is out of date all the same. */
const STAND_INS = /^(random_(id|pet|uuid\d?)|null_resource)$/;

export function lostIdFinder(trace: Trace, before: Outputs, after: Outputs): (output: string) => LostId[] {
  const { resources } = trace.plan;
  const doomed = lazy(() => {
    const found = doomedIdentifiers(resources);
    for (const resource of resources.filter(({ destroys, type }) => destroys && STAND_INS.test(type))) {
      for (const identifier of [resource.before?.id, resource.before?.hex]) {
        if (typeof identifier === 'string') found.set(identifier, [{ resource, identifier, isName: false }]);
      }
    }
    return found;
  });
  const heirsOf = heirFinder(trace);
  return (output) => {
    const [old, current] = [before.get(output)?.value, after.get(output)?.value];
    if (!old || doomed().size === 0) return [];
    const texts = new Set(textsIn(old));
    const staying = wordsOf(current ? textsIn(current) : []);
    return [...wordsOf([...texts])]
      .flatMap((word) => (staying.has(word) ? [] : (doomed().get(word) ?? [])))
      .filter(
        (lost) =>
          (!lost.isName || texts.has(lost.identifier)) &&
          (STAND_INS.test(lost.resource.type) || heirsOf(lost).length === 0),
      );
  };
}

/** Each text, and the pieces of it that may be an id or an ARN. */
export function wordsOf(texts: readonly string[]): Set<string> {
  return new Set(
    texts.flatMap((text) => [
      text,
      ...text.split(/\/\*|[\s,;"'=]+/),
      ...text.split(/[^\w-]+/),
      ...text.split(/[^\dA-Za-z]+/),
    ]),
  );
}
