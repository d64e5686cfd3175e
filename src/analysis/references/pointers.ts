import { appendTo, lazy } from '../../base/collections.js';
import { valueAt } from '../../base/json.js';
import { rootOf } from '../../base/path.js';
import type { Span } from '../../base/span.js';
import { identifiesItself, namesItself } from '../../providers/identity.js';
import type { Relation } from '../../providers/relations.js';
import type { Instance, Reference, Trace } from '../../trace/model.js';
import { identityKey } from '../../trace/values/compare.js';
import { deepTrail, forEachLeaf } from '../../trace/values/derive.js';
import type { Origin } from '../../trace/values/trail.js';
import type { Value } from '../../trace/values/value.js';
import type { Subject } from '../causes/model.js';
import { placesAt } from '../sets/fields.js';
import { Referrers, referrersThrough } from './referrers.js';

const MOST_EXAMPLES = 6;

/** An attribute that may point at an instance, and why the plan cannot tell. */
export interface Suspect {
  readonly from: Instance;
  readonly attribute: string;
  /** Completes "because …". */
  readonly reason: string;
  readonly location: Span | undefined;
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
  /** Those of the examples that share their target. */
  readonly doubled = lazy(() => this.examples().filter(({ to }) => (this.certain.get(to)?.length ?? 0) > 1));
  private readonly certain = new Map<Instance, Reference[]>();
  private readonly possible = new Map<Instance, Pick<Suspect, 'from' | 'attribute'>>();
  /** The first attribute that may point at anything. */
  private open: Suspect | undefined;
  private readonly heldKeys = new Set<string>();
  private readonly seenOrigins = new Set<readonly Origin[]>();
  private readonly indexes: readonly Referrers[];

  constructor(
    trace: Trace,
    private readonly relation: Relation,
  ) {
    this.indexes = relation.referencedBy.map((from) => referrersThrough(trace, from));
    for (const { attribute = '', survivors, byTarget } of this.indexes) {
      for (const from of survivors) this.inspect(from, attribute);
      for (const [to, references] of byTarget) {
        for (const reference of to.resource.type === relation.every ? references : []) {
          if (!this.counts(reference)) continue;
          if (reference.certain) appendTo(this.certain, to, reference);
          else if (!this.possible.has(to)) this.possible.set(to, { from: reference.from, attribute });
        }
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
    const possible = this.possible.get(target);
    if (!possible) return this.open;
    const { from, attribute } = possible;
    const [doubt] = deepTrail(from.value(rootOf(attribute))).doubts;
    return suspect(from, attribute, doubt?.reason ?? whyAmbiguous(from), doubt?.location);
  }

  pointedAtBefore(target: Instance): Subject[] {
    return this.indexes.flatMap((index) => index.releasing(target));
  }

  /** Notes the names that an attribute holds, and whether it may point at anything. */
  private inspect(from: Instance, attribute: string): void {
    const name = rootOf(attribute);
    const isWritten = (from.argument(name)?.kind ?? 'null') !== 'null' || from.argumentNames().length === 0;
    for (const { value } of placesAt((root) => from.value(root), attribute)) {
      const { origins } = deepTrail(value);
      if (origins.length > 1 && this.seenOrigins.has(origins)) continue;
      this.seenOrigins.add(origins);
      forEachLeaf(value, (leaf) => {
        const key = identityKey(leaf);
        if (key !== undefined) this.heldKeys.add(key);
        if (leaf.kind !== 'unknown' || this.open) return;
        const [doubt] = leaf.trail.doubts;
        const reason = doubt?.reason ?? (isWritten ? whyOpen(leaf, this.relation.every) : undefined);
        if (reason !== undefined) this.open = suspect(from, attribute, reason, doubt?.location);
      });
    }
  }

  /** `"${bucket.name}-logs"` names another bucket. A team's own relation may well mean an ARN inside a document. */
  private counts({ whole, carrier, to, toPath }: Reference): boolean {
    if (whole) return true;
    return !carrier && (this.relation.lacks === undefined || typeof valueAt(to.resource.after, toPath) !== 'string');
  }
}

function suspect(from: Instance, attribute: string, reason: string, location: Span | undefined): Suspect {
  return { from, attribute, reason, location: location ?? from.locate([rootOf(attribute)]) };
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
