import { appendTo, lazy } from '../../base/collections.js';
import { child, valueAt, type Json } from '../../base/json.js';
import type { Location } from '../../base/location.js';
import { identifiesItself, namesItself } from '../../providers/identity.js';
import type { Relation } from '../../providers/relations.js';
import type { Instance, Reference, Trace } from '../../trace/model.js';
import { identityKey } from '../../trace/values/compare.js';
import { deepTrail, forEachLeaf } from '../../trace/values/derive.js';
import type { Origin } from '../../trace/values/trail.js';
import type { Value } from '../../trace/values/value.js';

const MOST_EXAMPLES = 6;

/** An attribute that may point at an instance, and why the plan cannot tell. */
export interface Suspect {
  readonly from: Instance;
  readonly attribute: string;
  /** Completes "because …". */
  readonly reason: string;
  readonly location: Location | undefined;
}

/** What the attributes that a relation names point to, gathered in one pass over their instances. */
export class Pointers {
  /** A few references, first those that share a target: one of them was probably meant for another. */
  readonly examples = lazy(() =>
    [...this.certain.values()]
      .sort((a, b) => b.length - a.length)
      .flat()
      .slice(0, MOST_EXAMPLES),
  );
  private readonly certain = new Map<Instance, Reference[]>();
  private readonly possible = new Map<Instance, Suspect>();
  /** The first attribute that may point at anything. */
  private open: Suspect | undefined;
  private readonly heldKeys = new Set<string>();
  private readonly heldBefore = new Set<string>();
  private readonly seenOrigins = new Set<readonly Origin[]>();

  constructor(
    trace: Trace,
    private readonly relation: Relation,
  ) {
    for (const pointer of relation.referencedBy) {
      const [type = '', ...steps] = pointer.split('.');
      const attribute = steps.join('.');
      const name = attribute.split(/[.[]/, 1).join();
      for (const from of trace.ofType(type)) {
        if (from.resource.action !== 'no-op') this.noteBefore(child(from.resource.before, name));
        if (from.survives) this.follow(from, attribute, name);
      }
    }
  }

  pointAt(target: Instance): boolean {
    if (this.certain.has(target)) return true;
    // Both may be given one name, with no reference between them.
    const names = target.argumentNames().filter((name) => namesItself(target.resource.type, name));
    return names.some((name) => this.heldKeys.has(identityKey(target.value(name)) ?? ''));
  }

  suspectFor(target: Instance): Suspect | undefined {
    return this.possible.get(target) ?? this.open;
  }

  /** Whether this apply changes or deletes something that pointed at the target. */
  pointedAtBefore({ resource: { type, before } }: Instance): boolean {
    return Object.entries(before ?? {}).some(
      ([name, text]) => typeof text === 'string' && this.heldBefore.has(text) && identifiesItself(type, name),
    );
  }

  private noteBefore(json: Json | undefined): void {
    if (typeof json === 'string') for (const text of [json, ...json.split('"')]) this.heldBefore.add(text);
    else if (typeof json === 'object' && json !== null) for (const item of Object.values(json)) this.noteBefore(item);
  }

  private follow(from: Instance, attribute: string, name: string): void {
    const value = from.value(name);
    const suspect = (reason: string, location?: Location): Suspect => ({
      from,
      attribute,
      reason,
      location: location ?? from.locate([name]),
    });
    // Thousands of instances can share one list of candidates, which is then read once.
    const { origins, doubts } = deepTrail(value);
    if (origins.length > 1 && this.seenOrigins.has(origins)) return;
    this.seenOrigins.add(origins);

    const inner = attribute.match(/[^.[\]"]+/g)?.filter((step) => !/^\d+$/.test(step)) ?? [];
    const isWritten = (from.argument(name)?.kind ?? 'null') !== 'null' || from.argumentNames().length === 0;
    const visit = (leaf: Value, path: readonly (string | number)[]): void => {
      const names = path.filter((step) => typeof step === 'string');
      if (names.some((step, index) => index < inner.length && step !== inner[index])) return;
      const key = identityKey(leaf);
      if (key !== undefined) this.heldKeys.add(key);
      if (leaf.kind !== 'unknown' || this.open) return;
      const [doubt] = leaf.trail.doubts;
      const reason = doubt?.reason ?? (isWritten ? whyOpen(leaf, this.relation.every) : undefined);
      if (reason !== undefined) this.open = suspect(reason, doubt?.location);
    };
    forEachLeaf(value, visit, [name]);

    for (const reference of from.references(attribute)) {
      const { to } = reference;
      if (to.resource.type !== this.relation.every || !this.counts(reference)) continue;
      if (reference.certain) appendTo(this.certain, to, reference);
      else if (!this.possible.has(to))
        this.possible.set(to, suspect(doubts[0]?.reason ?? whyAmbiguous(from), doubts[0]?.location));
    }
  }

  /** `"${bucket.name}-logs"` names another bucket. A team's own relation may well mean an ARN inside a document. */
  private counts({ whole, carrier, to, toPath }: Reference): boolean {
    if (whole) return true;
    return !carrier && (this.relation.lacks === undefined || typeof valueAt(to.resource.after, toPath) !== 'string');
  }
}

/** Why an unknown value may turn out to name any instance of a type, if it may. */
export function whyOpen(leaf: Value, type: string): string | undefined {
  const born = leaf.trail.origins.filter(({ carrier }) => !carrier);
  if (born.length === 0) return 'parts' in leaf && leaf.parts ? undefined : 'its value is known only after the apply';
  const unsettled = born.find(({ resource, path, whole }) => {
    const name = String(path[0]);
    if (valueAt(resource.after, path) !== undefined && valueAt(resource.afterUnknown, path) !== true) return false;
    if (resource.mode === 'data') return true;
    // Such as the `vpc_id` that a provider fills in for a security group.
    return whole && resource.type !== type && !identifiesItself(resource.type, name);
  });
  if (!unsettled) return undefined;
  const { address, mode } = unsettled.resource;
  return `it comes from ${address}, ${mode === 'data' ? 'which is read only during' : 'whose value is known only after'} the apply`;
}

function whyAmbiguous(from: Instance): string {
  return from.ignores([]) === undefined
    ? 'plan JSON alone does not say which instance it reads'
    : 'the choice hangs on a value that is known only after the apply';
}
