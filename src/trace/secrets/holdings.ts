import { flagsAnything, maskAt, type Path } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { carrierOf } from '../../providers/carriers.js';
import type { Instance, Trace } from '../model.js';
import { deepTrail, forEachLeaf } from '../values/derive.js';
import type { SecretStep } from '../values/trail.js';
import { isPrimitive, type Value } from '../values/value.js';
import { recogniseSecrets, type Recognise } from './by-value.js';
import { carriersOf, forEachText, markedAttributes, someText } from './leaves.js';

/** A leaf of an instance that holds a secret after the apply. */
export interface Holding {
  readonly path: Path;
  /** The last step that is known of its way there. */
  readonly step: SecretStep;
  readonly marked: boolean;
}

/** Where one plan's secrets are: by the trace, and by value for what providers copy. */
export class Holdings {
  /** Only the instances that hold one. */
  readonly byInstance = new Map<Instance, readonly Holding[]>();
  /** Undefined when no secret is known and long enough to search for. */
  readonly recognise: Recognise | undefined;

  constructor(private readonly trace: Trace) {
    this.recognise = recogniseSecrets(trace);
    if (trace.secretSources().length === 0) return;
    for (const instance of trace.instances) {
      const holdings = instance.survives && this.mayHoldOne(instance) ? this.findIn(instance) : [];
      if (holdings.length > 0) this.byInstance.set(instance, holdings);
    }
  }

  /** The attributes that a secret can reach through the source: the marked ones, unless some secret lost its mark. */
  reachable(instance: Instance): readonly string[] {
    const marked = markedAttributes(instance.resource);
    const hasMarks = instance.resource.afterSensitive !== undefined;
    if (hasMarks && this.trace.unmarkedSecrets().length === 0) return marked;
    return [...new Set([...marked, ...instance.argumentNames()])];
  }

  /** The secret in a traced leaf. One that went through something the trace cannot follow may be a digest by now. */
  secretIn(leaf: Value): SecretStep | undefined {
    const { secrets, doubts, marks } = leaf.trail;
    if (secrets.length > 0 && doubts.length === 0) return secrets[0];
    const sightings = isPrimitive(leaf) ? this.recognise?.(String(leaf.value)) : undefined;
    // Plan JSON alone follows no secret, so there a mark must do to tell a secret from its double.
    return sightings?.find(({ telling }) => telling || (marks.sensitive && this.trace.source === 'plan-json'))?.step;
  }

  /** A quick look that spares most instances of a large plan the search for paths and ways. */
  private mayHoldOne(instance: Instance): boolean {
    const { recognise } = this;
    if (this.reachable(instance).length > 0) return true;
    return recognise !== undefined && someText(instance.resource.after, (text) => recognise(text).length > 0);
  }

  private findIn(instance: Instance): Holding[] {
    const { resource } = instance;
    const byPath = new Map<string, Holding>();
    const waysBySource = new Map<string, SecretStep>();
    const add = (path: Path, step: SecretStep, markedByTrace: boolean): void => {
      const key = path.join('\0');
      // Terraform can lose the mark of an unknown value until the apply, so the trace's mark counts too.
      const marked = markedByTrace || flagsAnything(maskAt(resource.afterSensitive, path));
      if (!byPath.has(key)) byPath.set(key, { path: [...path], step, marked });
      if (!waysBySource.has(step.source)) waysBySource.set(step.source, step);
    };
    const follow = (name: string): void => {
      const value = instance.value(name);
      if (deepTrail(value).secrets.length === 0 && this.trace.source !== 'plan-json') return;
      forEachLeaf(value, (leaf, path) => {
        const step = this.secretIn(leaf);
        if (step) add([name, ...path], step, leaf.trail.marks.sensitive);
      });
    };

    for (const name of this.reachable(instance)) follow(name);
    if (byPath.size > 0) for (const name of carriersOf(resource)) follow(name);
    const { recognise } = this;
    if (recognise) {
      forEachText(resource.after, (text, path) => {
        for (const { step, telling } of recognise(text)) {
          // The way to another attribute of this instance leads on to the copy.
          const way = waysBySource.get(step.source);
          if (telling || (way && isProvidersCopy(resource, path))) add(path, way ?? step, false);
        }
      });
    }
    return [...byPath.values()];
  }
}

const holdingsByTrace = new WeakMap<Trace, Holdings>();

export function holdingsOf(trace: Trace): Holdings {
  let holdings = holdingsByTrace.get(trace);
  if (!holdings) holdingsByTrace.set(trace, (holdings = new Holdings(trace)));
  return holdings;
}

/** Whether the attribute is one that providers fill from the arguments. */
export function isProvidersCopy(resource: Resource, [name]: Path): boolean {
  return name === 'id' || name === 'arn' || carrierOf(resource, String(name)) !== undefined;
}
