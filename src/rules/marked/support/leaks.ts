import { flagsAnything, maskAt, valueAt, type Json, type Path } from '../../../base/json.js';
import { parseAddress } from '../../../plan/address.js';
import { secretAttributesOf } from '../../../providers/secrets.js';
import type { Instance, Output, Trace } from '../../../trace/model.js';
import { holdingsOf, isProvidersCopy, type Holdings } from '../../../trace/secrets/holdings.js';
import { forEachText } from '../../../trace/secrets/leaves.js';
import { forEachLeaf } from '../../../trace/values/derive.js';
import type { SecretStep } from '../../../trace/values/trail.js';
import type { RuleContext } from '../../rule.js';
import { outputChange } from './changes.js';
import { inheritedSecrets, type Inherited } from './defaults.js';
import { recogniseFormerSecrets } from './former-secrets.js';

/** A secret in a place without a mark. The path is empty for an instance's key, and for an output. */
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
    const held = this.holdings.byInstance.get(instance) ?? [];
    const unmarked = held.filter(({ path, marked }) => !marked && !isHiddenBySchema(instance, path));
    return resource.after ? [...(this.inherited.get(instance) ?? []), ...unmarked, ...this.inKeys(instance)] : [];
  }

  before(instance: Instance): Leak[] {
    const { resource } = instance;
    const { recognise } = this.holdings;
    // An imported object has no marks yet, but no plan has printed it either.
    if (!resource.before || resource.action === 'no-op' || resource.importing) return [];
    const held = this.holdings.byInstance.get(instance) ?? [];
    const isUnmarked = (path: Path): boolean =>
      !flagsAnything(maskAt(resource.beforeSensitive, path)) && !isHiddenBySchema(instance, path);

    // What only now gets its mark is found even when it is too short to search for.
    const leaks: Leak[] = held.filter(({ path }) => isUnchanged(instance, path) && isUnmarked(path));
    if (recognise ?? this.recogniseFormer) {
      forEachText(resource.before, (text, path) => {
        const current = recognise?.(text).find(({ telling }) => telling);
        const former = this.recogniseFormer?.(text).find(
          ({ telling, holders }) => telling || (holders.has(instance) && isProvidersCopy(resource, path)),
        );
        const step = current?.step ?? (former && !isUnchanged(instance, path) ? former.step : undefined);
        if (step && isUnmarked(path)) leaks.push({ path: [...path], step });
      });
    }
    return resource.after ? leaks : [...leaks, ...this.inKeys(instance)];
  }

  inOutput(output: Output): Leak | undefined {
    let step: SecretStep | undefined;
    if (this.trace.secretSources().length === 0) return undefined;
    forEachLeaf(output.value(), (leaf) => {
      if (!leaf.trail.marks.sensitive) step ??= this.holdings.secretIn(leaf);
    });
    step ??= this.byValue(outputChange(this.trace.plan, output.name)?.after, false);
    return step && { path: [], step };
  }

  /** Plan JSON flags an output if either side is sensitive, so only the saved plan shows that it used not to be. */
  inFormerOutput(name: string): Leak | undefined {
    const { plan } = this.trace;
    const change = outputChange(plan, name);
    const step = change?.actions?.includes('no-op') ? undefined : this.byValue(change?.before, true);
    if (!step) return undefined;
    const previous = change?.before_sensitive ? plan.archive?.previousOutputs()?.get(name) : {};
    return previous && !previous.sensitive ? { path: [], step } : undefined;
  }

  private byValue(value: Json | undefined, orFormer: boolean): SecretStep | undefined {
    let step: SecretStep | undefined;
    forEachText({ value }, (text) => {
      const sightings = [
        ...(this.holdings.recognise?.(text) ?? []),
        ...((orFormer && this.recogniseFormer?.(text)) || []),
      ];
      step ??= sightings.find(({ telling }) => telling)?.step;
    });
    return step;
  }

  private inKeys({ address }: Instance): Leak[] {
    const { recognise } = this.holdings;
    if (!recognise || !address.includes('["') || recognise(address).length === 0) return [];
    const parsed = parseAddress(address);
    const keys = [...(parsed?.modules ?? []).map(({ key }) => key), parsed?.key];
    const [sighting] = keys.flatMap((key) =>
      typeof key === 'string' ? recognise(key).filter(({ telling, traced }) => telling || traced) : [],
    );
    return sighting ? [{ path: [], step: sighting.step }] : [];
  }
}

function isUnchanged({ resource }: Instance, path: Path): boolean {
  const before = valueAt(resource.before, path);
  return before !== undefined && before !== null && before === valueAt(resource.after, path);
}

/** Some releases leave the schema's marks out of plan JSON, although their plans hide these attributes. */
function isHiddenBySchema({ resource }: Instance, [name]: Path): boolean {
  return secretAttributesOf(resource.type).includes(String(name));
}
