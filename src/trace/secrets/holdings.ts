import { once } from '../../base/collections.js';
import { child, flagsAnything, isJsonObject, maskAt, valueAt } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import type { Resource } from '../../plan/model.js';
import { carrierOf, ECHOES } from '../../providers/carriers.js';
import { isIdentifier } from '../../providers/secrets.js';
import type { Instance, Trace } from '../model.js';
import { deepTrail, forEachLeaf } from '../values/derive.js';
import type { SecretStep } from '../values/trail.js';
import { isPrimitive, type Value } from '../values/value.js';
import { recogniseSecrets, type Recognise, type Sighting } from './by-value.js';
import { carriersOf, forEachText, markedAttributes, someText } from './leaves.js';

const NO_NAMES: readonly string[] = [];

/** A secret in a leaf of an instance, after the apply. */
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

  private readonly suspects = new Map<Instance, readonly string[]>();

  constructor(private readonly trace: Trace) {
    const recognise = (this.recognise = recogniseSecrets(trace));
    if (trace.secretSources().length + trace.markedValues().length === 0) return;
    const holdsOne = (text: string): boolean => recognise !== undefined && recognise(text).length > 0;
    for (const instance of [...trace.instances, ...trace.invocations()]) {
      if (!instance.survives) continue;
      const suspects = suspectsIn(instance, trace);
      if (suspects.length > 0) this.suspects.set(instance, suspects);
      const written = suspects.flatMap((name) => this.tracedIn(instance, name));
      // This quick look spares most instances of a large plan the search for paths and ways.
      if (written.length === 0 && !(recognise && someText(instance.resource.after, holdsOne))) continue;
      const holdings = this.withCopies(instance, written);
      if (holdings.length > 0) this.byInstance.set(instance, holdings);
    }
    for (const [instance, holding] of this.foreseenEchoes())
      this.byInstance.set(instance, [...(this.byInstance.get(instance) ?? []), holding]);
  }

  /** The attributes that a secret or a marked value can reach through the source. */
  reachable(instance: Instance): readonly string[] {
    return this.suspects.get(instance) ?? NO_NAMES;
  }

  /** The secrets in a traced leaf. One that went through something the trace cannot follow may be a digest by now. */
  secretsIn(leaf: Value): readonly SecretStep[] {
    const { secrets, doubts, marks } = leaf.trail;
    if (secrets.length > 0 && doubts.length === 0) return secrets;
    const sightings = (isPrimitive(leaf) && this.recognise?.(String(leaf.value))) || [];
    // Plan JSON alone follows no secret, so there a mark must do to tell a secret from its double.
    const isMarkEnough = marks.sensitive && this.trace.source === 'plan-json';
    return sightings
      .filter((seen) => (seen.telling || isMarkEnough) && !this.cameInAnId(seen, leaf))
      .map(({ step }) => step);
  }

  /** Another resource's id or ARN is no secret. One that is built from a secret is reported on that resource alone. */
  cameInAnId(sighting: Sighting, value: Value): boolean {
    return deepTrail(value).origins.some(({ resource, path }) => {
      const id = isIdentifier(resource, path) && isProvidersCopy(resource, path) && valueAt(resource.after, path);
      return typeof id === 'string' && this.recognise?.(id).includes(sighting);
    });
  }

  /** What an instance that is not there yet will read back from the one that it points to. */
  private *foreseenEchoes(): Generator<[Instance, Holding]> {
    for (const { type, attribute, pointer } of ECHOES) {
      for (const instance of this.trace.ofType(type)) {
        if (child(instance.resource.afterUnknown, attribute) !== true) continue;
        const target = instance.references(pointer).find(({ certain, carrier }) => certain && !carrier)?.to;
        const held = target && this.byInstance.get(target)?.find(({ path }) => path[0] === attribute);
        if (!target || !held) continue;
        const [name, location] = [`${target.address}.${attribute}`, target.locate([attribute])];
        const step =
          held.step.name === name ? held.step : { name, location, previous: held.step, source: held.step.source };
        yield [instance, { path: [attribute], step, marked: isMarked(instance.resource, [attribute]) }];
      }
    }
  }

  private withCopies(instance: Instance, written: readonly Holding[]): Holding[] {
    const carriers = written.length > 0 ? carriersOf(instance.resource) : NO_NAMES;
    const traced = [...written, ...carriers.flatMap((name) => this.tracedIn(instance, name))];
    return [...traced, ...this.copiesIn(instance, traced)];
  }

  private tracedIn(instance: Instance, name: string): Holding[] {
    const value = instance.value(name);
    if (deepTrail(value).secrets.length === 0 && this.trace.source !== 'plan-json') return [];
    const holdings: Holding[] = [];
    forEachLeaf(value, (leaf, below) => {
      const path = [name, ...below];
      // Terraform can lose the mark of an unknown value until the apply, so the trace's mark counts too.
      const marked = leaf.trail.marks.sensitive || isMarked(instance.resource, path);
      for (const step of this.secretsIn(leaf)) holdings.push({ path, step, marked });
    });
    return holdings;
  }

  /** By value, in the leaves to which the trace led no secret. */
  private copiesIn(instance: Instance, traced: readonly Holding[]): Holding[] {
    const { recognise } = this;
    if (!recognise) return [];
    const { resource } = instance;
    const settled = new Set(traced.map(({ path }) => path.join('\0')));
    // The way to another attribute of this instance leads on to what the provider fills in.
    const ways = new Map(traced.toReversed().map(({ step }) => [step.source, step]));
    const copies: Holding[] = [];
    forEachText(resource.after, (text, path) => {
      for (const sighting of recognise(text)) {
        if (settled.has(path.join('\0'))) return;
        const isWritten = !isProvidersCopy(resource, path) && instance.argumentNames().includes(String(path[0]));
        const way = isWritten ? undefined : ways.get(sighting.step.source);
        const isCopy =
          (way !== undefined && isProvidersCopy(resource, path)) ||
          (sighting.telling && !this.cameInAnId(sighting, instance.value(String(path[0]))));
        if (isCopy) copies.push({ path: [...path], step: way ?? sighting.step, marked: isMarked(resource, path) });
      }
    });
    return copies;
  }
}

function isMarked({ afterSensitive }: Resource, path: Path): boolean {
  return flagsAnything(maskAt(afterSensitive, path));
}

/**
 * As long as no secret loses its mark in the source, only a marked attribute can hold one. Or an unknown collection: a
 * map of tags with one unknown value is planned as unknown as a whole, without the marks of its entries.
 */
function suspectsIn(instance: Instance, trace: Trace): readonly string[] {
  const { afterSensitive, afterUnknown } = instance.resource;
  // Nothing of an action is the provider's doing, and plan JSON alone does not say what is written in it.
  if ('triggeredBy' in instance.resource) return instance.argumentNames();
  const marked = markedAttributes(instance.resource);
  const withWritten = (names: readonly string[]): readonly string[] =>
    names.length === 0 ? marked : [...new Set([...marked, ...names])];
  if (afterSensitive === undefined || trace.unmarkedSecrets().length > 0) return withWritten(instance.argumentNames());
  let unknown: string[] | undefined;
  if (isJsonObject(afterSensitive) && isJsonObject(afterUnknown)) {
    for (const name in afterSensitive) {
      const isUnknownCollection = typeof afterSensitive[name] === 'object' && flagsAnything(afterUnknown[name]);
      if (isUnknownCollection && instance.argument(name)) (unknown ??= []).push(name);
    }
  }
  return withWritten(unknown ?? NO_NAMES);
}

export const holdingsOf = once((trace: Trace) => new Holdings(trace));

/** Whether the attribute is one that providers fill from the arguments. */
export function isProvidersCopy(resource: Resource, [name]: Path): boolean {
  return name === 'id' || name === 'arn' || carrierOf(resource, String(name)) !== undefined;
}
