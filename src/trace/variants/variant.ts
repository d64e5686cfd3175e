import { kept, lazy } from '../../base/collections.js';

import type { Checkout, Plan } from '../../plan/model.js';
import { repositoryOf } from '../../plan/terragrunt/originals.js';
import type { Choice } from '../edits/edit.js';
import type { VariantConfig } from '../edits/modules.js';
import { UnitSettings } from '../edits/unit-settings.js';
import { Meter } from '../evaluate/meter.js';
import { Identifiers } from '../instances/identifiers.js';
import { ModuleInstance, type Caller } from '../instances/module.js';
import type { World } from '../instances/world.js';
import type { ModuleConfig } from '../source/config.js';
import { opaque, withMarks } from '../values/derive.js';
import { NO_TRAIL, SENSITIVE } from '../values/trail.js';
import { isMapping, mapping, NULL, type Value } from '../values/value.js';
import { objectAt } from './objects.js';
import { isDisabled } from './places.js';
import { readExactly } from './reading.js';
import type { Study } from './study.js';
import { plannedCall, standIn } from './unknowns.js';

const DECODERS = new Set(['csvdecode', 'jsondecode', 'yamldecode']);

/** The configuration with some of the pull request's edits, against the same state. Everything in it is lazy. */
export class Variant {
  readonly root: VariantModule;
  readonly checkout: Checkout;
  readonly meter: Meter;
  readonly unit: UnitSettings | undefined;
  /** What has been worked out in it, by whatever that is about. */
  private readonly memories = new Map<string, Map<unknown, unknown>>();

  constructor(
    readonly study: Study,
    readonly has: Choice,
  ) {
    const { plan, files, config } = study.difference;
    this.checkout = files.overlay(plan.checkout, has);
    this.meter = new Meter(plan.resources.length);
    this.unit = plan.copiedFrom && new UnitSettings(plan, files.overlay(repositoryOf(plan.checkout), has));
    const world: World = {
      plan: { ...plan, checkout: this.checkout },
      meter: this.meter,
      exact: true,
      instances: new Map(),
      identifiers: lazy(() => new Identifiers([])),
      variableFiles: () => new Map(),
      secretSources: [],
      markedValues: [],
      unmarkedSecrets: [],
    };
    this.root = new VariantModule(this, world, config(has));
  }

  get isHead(): boolean {
    return this === this.study.head;
  }

  /** Computes once. Edits of two sides together may make a loop, in which `meanwhile` stands in. */
  remember<Result>(topic: string, key: unknown, compute: () => Result, meanwhile?: Result): Result {
    let memory = this.memories.get(topic);
    if (!memory) this.memories.set(topic, (memory = new Map()));
    if (memory.has(key)) return memory.get(key) as Result;
    if (meanwhile !== undefined) memory.set(key, meanwhile);
    const result = compute();
    memory.set(key, result);
    return result;
  }

  /** Of a root variable; undefined where its default applies. */
  input(name: string): Value | undefined {
    const { inputs } = this.study.difference;
    return inputs.valueOf(name, this.has, () => this.unitInput(name));
  }

  private unitInput(name: string): Value | undefined {
    const { unit, study } = this;
    const [own, head] = [unit?.input(name), study.head.unit?.input(name)];
    if (unit && !unit.isComplete() && unit.text() !== study.head.unit?.text())
      return opaque([], { reason: 'the inputs of the Terragrunt unit could not be evaluated', location: undefined });
    return own && head ? withPlannedParts(own, head, study.difference.inputs.plannedValue(name)) : own;
  }
}

/** Where a value is the head's, the plan knows it better. */
export function withPlannedParts(own: Value, head: Value, planned: Value): Value {
  if (own === head || readExactly(own).text === readExactly(head).text) return planned;
  if (!isMapping(own) || !isMapping(head) || !isMapping(planned)) return own;
  const entries = [...own.entries].map(([key, item]) => {
    const [inHead, inPlan] = [head.entries.get(key), planned.entries.get(key)];
    return [key, inHead && inPlan ? withPlannedParts(item, inHead, inPlan) : item] as const;
  });
  return mapping('object', new Map(entries));
}

export class VariantModule extends ModuleInstance {
  declare readonly config: VariantConfig | undefined;

  constructor(
    readonly variant: Variant,
    world: World,
    config: ModuleConfig | undefined,
    prefix?: string,
    caller?: Caller,
  ) {
    super(world, config, prefix, caller);
  }

  override child(name: string, key: Caller['key']): VariantModule {
    return asVariant(super.child(name, key));
  }

  get parent(): VariantModule | undefined {
    return this.caller && asVariant(this.caller.parent);
  }

  protected override spawn(config: ModuleConfig | undefined, prefix: string, caller: Caller): ModuleInstance {
    return new VariantModule(this.variant, this.world, config, prefix, caller);
  }

  intercept(name: string, args: readonly Value[], call?: (files?: Plan) => Value): Value | undefined {
    const [text] = args;
    // A file that a variant leaves as the head has it is decoded only once, for the trace too.
    if (call && DECODERS.has(name) && text?.kind === 'string' && text.file !== undefined && text.trail === NO_TRAIL) {
      const { head, difference } = this.variant.study;
      const decoded = head.remember('decoded', `${name} ${text.file}`, () => new Map<string, Value>());
      return (
        decoded.get(text.value) ??
        (this.variant === head ? kept(decoded, text.value, () => call(difference.plan)) : undefined)
      );
    }
    return plannedCall(name, args, call, (value) => {
      const { text, doubt } = readExactly(value);
      return doubt === undefined ? text : undefined;
    });
  }

  /** No secret is followed here. */
  override watch(_: unknown, value: Value): Value {
    return value;
  }

  protected override secret(plain: Value): Value {
    return plain;
  }

  protected override marked(value: Value): Value {
    return withMarks(value, SENSITIVE);
  }

  override mentions(): Value {
    return opaque([], { reason: `the source of ${this.prefix.slice(0, -1)} is not at hand`, location: undefined });
  }

  /** The source of a downloaded module that the pull request drops is gone, but its outputs are not what takes their place. */
  override output(name: string): Value | undefined {
    return this.config?.gap && !this.config.blocks ? standIn(this.prefix + name) : super.output(name);
  }

  protected override rootValue(name: string): Value | undefined {
    return this.variant.input(name);
  }

  protected override resourceValue(block: string): Value | undefined {
    const config = this.config?.resources.get(block);
    if (!config) return undefined;
    const repetition = this.repetition(config);
    const keys = repetition.keys();
    if (!keys) return opaque([repetition.value()]);
    if (isDisabled(this, config)) return NULL;
    return repetition.gather(keys, (key) => objectAt({ module: this, block, config, key }));
  }
}

function asVariant(module: ModuleInstance): VariantModule {
  if (module instanceof VariantModule) return module;
  throw new Error('A variant holds a module of another evaluation.');
}
