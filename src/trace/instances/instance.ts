import { child, childMask, flagsAnything, isJsonObject } from '../../base/json.js';
import { formatPath, startsWith, type Path } from '../../base/path.js';
import type { Span } from '../../base/span.js';
import type { Resource } from '../../plan/model.js';
import { carrierOf } from '../../providers/carriers.js';
import { isNeverEmpty } from '../../providers/identity.js';
import { isKnownSecret, isProviderSecret, isUnmarkedSecret } from '../../providers/secrets.js';
import { evaluateMember } from '../evaluate/body.js';
import type { Scope } from '../evaluate/scope.js';
import type { Instance, Reference } from '../model.js';
import { passSecrets, startSecret } from '../secrets/flow.js';
import { blockKey, siteAlong, writtenNames, type ResourceConfig } from '../source/config.js';
import { deepTrail, embedding, mapLeaves, withoutMarks, withTrail } from '../values/derive.js';
import { LazyEntries } from '../values/lazy-entries.js';
import { joinTrails, NO_TRAIL, uncertain, type Trail } from '../values/trail.js';
import { mapping, NULL, unknown, type Value } from '../values/value.js';
import { align, type Aligner } from './align.js';
import { contradictsPlan } from './contradiction.js';
import { exportValue } from './export.js';
import { lookedUpBy } from './lookups.js';
import type { ModuleInstance } from './module.js';
import { referencesOf } from './references.js';

/** The way from one instance to another takes as much of the stack as this many nested expressions. */
const LEVELS_PER_INSTANCE = 3;

const instancesByValue = new WeakMap<Value, Resource>();

/** For plan JSON, which mentions a resource without saying which attribute is read. */
export function trailOfWholeResource(value: Value): Trail | undefined {
  const resource = instancesByValue.get(value);
  return resource && { ...NO_TRAIL, origins: [{ resource, path: [], certain: false, whole: false, carrier: false }] };
}

export class TracedInstance implements Instance, Aligner {
  readonly address: string;
  readonly survives: boolean;
  /** Undefined when the block is gone, or this instance of it. */
  readonly config: ResourceConfig | undefined;
  private scope: Scope | undefined;
  private object: Value | undefined;
  private contradicted: boolean | undefined;
  private arguments: Map<string, Value | undefined> | undefined;
  private values: Map<string, Value> | undefined;
  private exported: Map<string, Value> | undefined;

  constructor(
    readonly resource: Resource,
    readonly module: ModuleInstance,
    private readonly block: ResourceConfig | undefined,
  ) {
    this.address = resource.address;
    this.survives = resource.after !== undefined;
    this.config = this.survives ? block : undefined;
  }

  get downloaded(): boolean {
    let module: ModuleInstance | undefined = this.module;
    while (module && !module.config) module = module.caller?.parent;
    return module?.config?.downloaded ?? false;
  }

  get provider(): string {
    return this.block ? this.module.providerAddress(this.block.provider) : '';
  }

  argumentNames(): readonly string[] {
    return this.config ? writtenNames(this.config.body) : [];
  }

  argument(name: string): Value | undefined {
    const { config } = this;
    if (!config || (!config.body.arguments.has(name) && !config.body.blocks.has(name))) return undefined;
    this.arguments ??= new Map();
    if (this.arguments.has(name)) return this.arguments.get(name);
    // Stands in while it is computed, should the source refer to itself.
    this.arguments.set(name, unknown());
    this.scope ??= this.module.repetition(config).scopeOf(this.resource.index);
    const { meter } = this.module;
    meter.depth += LEVELS_PER_INSTANCE;
    let value: Value | undefined;
    try {
      value = evaluateMember(config.body, name, this.scope);
    } finally {
      meter.depth -= LEVELS_PER_INSTANCE;
    }
    this.arguments.set(name, value);
    return value;
  }

  value(name: string): Value {
    let value = this.values?.get(name);
    if (!value) {
      const { after, afterUnknown, afterSensitive } = this.resource;
      const planned = {
        json: child(after, name),
        unknown: childMask(afterUnknown, name),
        sensitive: childMask(afterSensitive, name),
      };
      value = this.survives ? align(planned, this.source(name), [name], this) : NULL;
      (this.values ??= new Map()).set(name, value);
    }
    return value;
  }

  ignores(path: Path): boolean | undefined {
    return this.block?.ignoreChanges?.some((ignored) => startsWith(path, ignored));
  }

  references(attribute?: string): readonly Reference[] {
    return referencesOf(this, attribute);
  }

  locate(path: Path = []): Span | undefined {
    return this.module.locateSite(this.block && siteAlong(this.block.body, path));
  }

  attributeNames(): string[] {
    const { after, afterUnknown } = this.resource;
    return [
      ...new Set([...Object.keys(after ?? {}), ...(isJsonObject(afterUnknown) ? Object.keys(afterUnknown) : [])]),
    ];
  }

  /** What a reference to this instance gives. */
  asValue(): Value {
    if (!this.object) {
      const entries = new LazyEntries(
        () => this.attributeNames(),
        (name) => this.export(name),
      );
      instancesByValue.set((this.object = mapping('object', entries)), this.resource);
    }
    return this.object;
  }

  overruled(path: Path): boolean {
    // Terraform plans a new object, or a replacement, from the configuration alone.
    const { action } = this.resource;
    return action !== 'create' && action !== 'replace' && this.ignores(path) === true;
  }

  computed(leaf: Value, path: Path, marked: boolean): Value {
    const { resource, module } = this;
    let value = leaf;
    if (leaf.kind === 'unknown') {
      const isFilled = path.length === 1 && isNeverEmpty(resource.type, String(path[0]));
      // Without its block, there is no telling what the source gives.
      const trail =
        this.config || isFilled
          ? NO_TRAIL
          : module.missing(blockKey(resource.mode, resource.type, resource.name)).trail;
      value = unknown(trail, isFilled);
    }
    if (!(marked ? isProviderSecret(resource, path) : isUnmarkedSecret(resource, path))) return value;
    const written = this.argument(String(path[0])) ?? NULL;
    // What is written, but ignored, is marked by the schema alone.
    if (this.ignores(path) && written.kind !== 'null') return value;
    // A marked argument leaves its mark on whatever the provider fills in, even when it is null.
    if (deepTrail(written).marks.sensitive && !isKnownSecret(resource, path)) return value;
    const source = { name: `${this.address}.${formatPath(path)}`, location: this.locate() };
    value = startSecret(value, source.name, source.location);
    module.world.secretSources.push({ ...source, value });
    return value;
  }

  /** What the source has behind an attribute: its argument, or what a computed attribute hands on. */
  private source(name: string): Value | undefined {
    const written = this.argument(name);
    if (written && written.kind !== 'null') return this.vouchFor(written);
    const carrier = this.config && carrierOf(this.resource, name);
    if (!carrier) return lookedUpBy(this, name)?.export(name);
    const given = 'echoes' in carrier ? this.value(carrier.echoes) : this.rendered();
    return flagsAnything(childMask(this.resource.afterSensitive, name)) ? given : withoutMarks(given);
  }

  private rendered(): Value {
    return unknown(embedding(this.argumentNames().map((name) => this.vouchFor(this.argument(name) ?? NULL))), true);
  }

  /** What was read from a checkout that has since changed gives no certain edge. */
  private vouchFor(value: Value): Value {
    if (this.module.world.exact || deepTrail(value).origins.length === 0) return value;
    if (!(this.contradicted ??= contradictsPlan(this))) return value;
    const doubts = [{ reason: 'the checkout no longer gives the values that were planned', location: this.locate() }];
    return mapLeaves(value, (leaf) => withTrail(leaf, joinTrails([uncertain(leaf.trail), { ...NO_TRAIL, doubts }])));
  }

  private export(name: string): Value | undefined {
    let value = this.exported?.get(name);
    if (!value) {
      const { resource } = this;
      if (child(resource.after, name) === undefined && child(resource.afterUnknown, name) === undefined)
        return undefined;
      value = exportValue(this.value(name), resource, [name]);
      if (deepTrail(value).secrets.length > 0)
        value = passSecrets(value, `${this.address}.${name}`, this.locate([name]));
      (this.exported ??= new Map()).set(name, value);
    }
    return value;
  }
}
