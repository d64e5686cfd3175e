import { appendTo, remembered } from '../../base/collections.js';
import { child } from '../../base/json.js';
import { rootOf } from '../../base/path.js';
import { identifiesItself } from '../../providers/identity.js';
import type { Instance, Reference, Trace } from '../../trace/model.js';
import { deepTrail, forEachLeaf } from '../../trace/values/derive.js';
import type { Origin } from '../../trace/values/trail.js';
import type { Subject } from '../causes/model.js';
import { applyChanges } from '../changes.js';
import { stringsIn } from '../moves/facts.js';

/** Who points at what, through the attributes that `TYPE` or `TYPE.PATH` names. */
export class Referrers {
  readonly attribute: string | undefined;
  readonly survivors: readonly Instance[];
  /** Of those that hold the very same unknown value, only the first is listed. */
  readonly byTarget = new Map<Instance, Reference[]>();
  /** By that first one: the others. */
  private readonly alike = new Map<Instance, Instance[]>();
  /** By each string that stood in them: the attributes which the apply changes. */
  private readonly released = new Map<string, Subject[]>();

  constructor(trace: Trace, from: string) {
    const type = rootOf(from);
    const attribute = (this.attribute = from.slice(type.length + 1) || undefined);
    for (const { resource } of trace.ofType(type)) {
      for (const name of attribute === undefined ? Object.keys(resource.before ?? {}) : [rootOf(attribute)]) {
        if (!resource.before || !applyChanges(trace.plan, resource, [name])) continue;
        for (const text of stringsIn(child(resource.before, name)))
          for (const piece of [text, ...text.split('"')])
            if (piece !== '') appendTo(this.released, piece, { address: resource.address, attributes: [name] });
      }
    }
    this.survivors = trace.ofType(type).filter(({ survives }) => survives);
    const firsts = new Map<readonly Origin[] | undefined, Instance>();
    for (const instance of this.survivors) {
      const shared = attribute === undefined ? undefined : sharedOrigins(instance, rootOf(attribute));
      const first = shared && firsts.get(shared);
      if (first) appendTo(this.alike, first, instance);
      else for (const reference of instance.references(attribute)) appendTo(this.byTarget, reference.to, reference);
      if (!first) firsts.set(shared, instance);
    }
  }

  pointingAt(target: Instance): Reference[] {
    return (this.byTarget.get(target) ?? []).flatMap((reference) => [
      reference,
      ...(this.alike.get(reference.from) ?? []).map((from) => ({ ...reference, from })),
    ]);
  }

  /** What pointed at the target, and is changed or deleted by this apply. */
  releasing({ resource: { type, before } }: Instance): Subject[] {
    return Object.entries(before ?? {}).flatMap(([name, text]) =>
      typeof text === 'string' && identifiesItself(type, name) ? (this.released.get(text) ?? []) : [],
    );
  }
}

const indexes = new WeakMap<Trace, Map<string, Referrers>>();

export function referrersThrough(trace: Trace, from: string): Referrers {
  return remembered(indexes, trace, from, () => new Referrers(trace, from));
}

/** Thousands of instances can share one list of candidates, which is then read once. A literal id is one's own. */
function sharedOrigins(instance: Instance, name: string): readonly Origin[] | undefined {
  const value = instance.value(name);
  let { origins }: { origins: readonly Origin[] } = deepTrail(value);
  forEachLeaf(value, (leaf) => {
    if (leaf.kind === 'string') origins = [];
  });
  return origins.length > 1 ? origins : undefined;
}
