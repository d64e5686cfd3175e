import { flagsAnything, maskAt, valueAt, type Json } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import { secretAttributesOf } from '../../providers/secrets.js';
import type { Instance, Output, Trace } from '../../trace/model.js';
import { matchOf, type Recognise, type Sighting } from '../../trace/secrets/by-value.js';
import { holdingsOf, isProvidersCopy, type Holdings } from '../../trace/secrets/holdings.js';
import { keysIn, secretKeys } from '../../trace/secrets/keys.js';
import { forEachText, leavesOf } from '../../trace/secrets/leaves.js';
import { forEachLeaf } from '../../trace/values/derive.js';
import type { SecretStep } from '../../trace/values/trail.js';
import type { RuleContext } from '../context.js';
import { inheritedSecrets, type Inherited } from './defaults.js';
import { recogniseFormerSecrets } from './former-secrets.js';
import { isMarkBackOnApply, isMarkInDoubt } from './marks.js';

/** A secret in a place without a mark. The path is empty for the instance's key. */
export interface Leak {
  readonly path: Path;
  readonly step: SecretStep;
  /** For what comes from a provider block. */
  readonly from?: Inherited['from'];
  readonly location?: Inherited['location'];
}

/** Finds what a plan would print of its secrets, after the apply and before it. */
export class Leaks {
  private readonly trace: Trace;
  private readonly holdings: Holdings;
  private readonly inherited: ReadonlyMap<Instance, readonly Inherited[]>;
  private readonly recogniseFormer: ReturnType<typeof recogniseFormerSecrets>;

  constructor(context: RuleContext) {
    const { trace } = context;
    this.trace = trace;
    this.inherited = inheritedSecrets(context);
    this.holdings = holdingsOf(trace);
    this.recogniseFormer = recogniseFormerSecrets(trace);
  }

  after(instance: Instance): Leak[] {
    const { resource } = instance;
    if (!resource.after) return [];
    const [held = [], inherited = []] = [this.holdings.byInstance.get(instance), this.inherited.get(instance)];
    if (held.length + inherited.length === 0) return this.inKeys(instance);
    // What a data source does not know yet is never printed: once it is known, the read is no longer part of a plan.
    const isShown = (path: Path): boolean => resource.mode === 'managed' || valueAt(resource.after, path) !== undefined;
    // A plan hides both sides of a change if the old one is marked.
    const staysHidden = (path: Path): boolean =>
      flagsAnything(maskAt(resource.beforeSensitive, path)) && isMarkBackOnApply(instance, path);
    const unmarked = held.filter(
      ({ path, marked }) => !marked && isShown(path) && !this.isHiddenBySchema(instance, path) && !staysHidden(path),
    );
    return [...inherited, ...unmarked, ...this.inKeys(instance)];
  }

  /** A plan prints what an object is imported by, and the id of a password is the password. */
  inImport(instance: Instance): SecretStep[] {
    const { importedBy, after } = instance.resource;
    if (!importedBy) return [];
    const texts = leavesOf(importedBy).map(String);
    const own = (this.holdings.byInstance.get(instance) ?? []).filter(({ path, marked }) => {
      const value = valueAt(after, path);
      return marked && typeof value === 'string' && texts.includes(value);
    });
    return [...own, ...tellingIn(texts, this.holdings.recognise)].map(({ step }) => matchOf(step));
  }

  before(instance: Instance): Leak[] {
    const { resource } = instance;
    const { recognise } = this.holdings;
    if (!resource.before || resource.action === 'no-op') return [];
    // An imported object has no marks of its own yet, and the plan hides what the configuration marks.
    const mask = resource.importing ? resource.afterSensitive : resource.beforeSensitive;
    const isUnmarked = (path: Path): boolean =>
      !flagsAnything(maskAt(mask, path)) && !this.isHiddenBySchema(instance, path);

    // What only now gets its mark is found even when it is too short to search for.
    const held = this.holdings.byInstance.get(instance) ?? [];
    const leaks: Leak[] = held.filter(({ path }) => isUnchanged(instance, path) && isUnmarked(path));
    if (recognise ?? this.recogniseFormer) {
      forEachText(resource.before, (text, path) => {
        const current = recognise?.(text).find(({ telling }) => telling);
        const former = this.recogniseFormer?.(text).find(
          ({ telling, holders }) => telling || (holders.has(instance) && isProvidersCopy(resource, path)),
        );
        const step = current?.step ?? former?.holders.get(instance) ?? former?.step;
        if (step && !isUnchanged(instance, path) && isUnmarked(path)) leaks.push({ path: [...path], step });
      });
    }
    return resource.after ? leaks : [...leaks, ...this.inKeys(instance)];
  }

  inOutput(output: Output): SecretStep[] {
    const { holdings, trace } = this;
    const change = trace.plan.outputs.get(output.name);
    // A destroy plan deletes outputs that are still in the source.
    if (output.sensitive || trace.secretSources().length === 0 || change?.action === 'delete') return [];
    const steps: SecretStep[] = [];
    forEachLeaf(output.value(), (leaf) => {
      if (!leaf.trail.marks.sensitive) steps.push(...holdings.secretsIn(leaf));
    });
    if (steps.length > 0) return steps;
    const sightings = tellingIn(change?.after, holdings.recognise);
    return sightings.filter((sighting) => !holdings.cameInAnId(sighting, output.value())).map(({ step }) => step);
  }

  /** Plan JSON flags an output if either side is sensitive, so only the saved plan shows that it used not to be. */
  inFormerOutput(name: string): SecretStep | undefined {
    const { plan } = this.trace;
    const change = plan.outputs.get(name);
    if (!change || change.action === 'no-op') return undefined;
    const sightingsIn = (value: Json | undefined): Sighting[] =>
      [this.holdings.recognise, this.recogniseFormer].flatMap((recognise) => tellingIn(value, recognise));
    const staying = new Set(change.afterSensitive ? [] : sightingsIn(change.after));
    const gone = sightingsIn(change.before).find((sighting) => !staying.has(sighting));
    if (!gone) return undefined;
    const wasMarked = change.beforeSensitive && plan.archive?.previousOutputs()?.get(name)?.sensitive !== false;
    return wasMarked ? undefined : gone.step;
  }

  private inKeys({ address }: Instance): Leak[] {
    if (!address.includes('["')) return [];
    const { recognise } = this.holdings;
    const pieces = secretKeys(this.trace);
    if (pieces.size === 0 && !recognise?.(address).length) return [];
    const [step] = keysIn(address).flatMap(
      ({ key }) => pieces.get(key) ?? recognise?.(key).find(({ telling, traced }) => telling || traced)?.step ?? [],
    );
    return step ? [{ path: [], step }] : [];
  }

  /** Some releases leave the schema's marks out of plan JSON, although their plans hide these attributes. */
  private isHiddenBySchema(instance: Instance, path: Path): boolean {
    const isListed = secretAttributesOf(instance.resource.type).includes(String(path[0]));
    return isListed || isMarkInDoubt(this.trace.plan, instance, path);
  }
}

function tellingIn(value: Json | undefined, recognise: Recognise | undefined): Sighting[] {
  const found: Sighting[] = [];
  if (recognise) forEachText({ value }, (text) => found.push(...recognise(text).filter(({ telling }) => telling)));
  return found;
}

function isUnchanged({ resource }: Instance, path: Path): boolean {
  const before = valueAt(resource.before, path);
  return before !== undefined && before !== null && before === valueAt(resource.after, path);
}
