import path from 'node:path';
import { formatKey } from '../../base/address.js';
import { kept, lazy } from '../../base/collections.js';
import { contentOf } from '../../plan/resources.js';
import type { Checkout, Plan } from '../../plan/model.js';
import { evaluateArgument, evaluateMember } from '../evaluate/body.js';
import type { Scope } from '../evaluate/scope.js';
import { ModuleInstance, type Caller } from '../instances/module.js';
import { populate } from '../instances/populate.js';
import type { Key } from '../instances/repetition.js';
import type { World } from '../instances/world.js';
import { writtenNames, type ModuleConfig, type ResourceConfig, type VariableConfig } from '../source/config.js';
import { loadCheckoutSource } from '../source/load.js';
import { opaque } from '../values/derive.js';
import { LazyEntries } from '../values/lazy-entries.js';
import { isPrimitive, mapping, string, unknown, type Value } from '../values/value.js';
import { automaticVariables } from './variables.js';

/** A root module as the checkout has it. */
export interface RootSource {
  readonly config: ModuleConfig;
  /** Stands in for the plan that it lacks. */
  readonly plan: Plan;
  /** What the files that Terraform loads unasked give a variable. */
  readonly automatic: (name: string) => Value | undefined;
}

/** What is taken to hold around a root module that has no plan. */
export interface Assumptions {
  readonly workspace: string | undefined;
  /** What Terragrunt hands to a variable. */
  readonly input?: ((name: string, variable: VariableConfig) => Value | undefined) | undefined;
  /** The attributes of an instance, where more is known of them than its arguments. */
  readonly answer?: (instance: UnplannedInstance) => Value | undefined;
}

export interface UnplannedInstance {
  readonly address: string;
  /** Its `blockKey`. */
  readonly block: string;
  readonly module: UnplannedModule;
  readonly config: ResourceConfig;
  readonly scope: Scope;
}

/** Undefined if the folder holds no configuration. Throws an `InputError` for one that is over a limit. */
export function loadRoot(checkout: Checkout, folder: string, engine: Plan['engine']): RootSource | undefined {
  const plan: Plan = {
    path: path.relative(checkout.root, folder),
    engine,
    version: undefined,
    json: {},
    ...contentOf({}),
    archive: undefined,
    failure: undefined,
    rootDirectory: folder,
    checkout,
    callSite: undefined,
  };
  const config = loadCheckoutSource(plan);
  const assigned = lazy(() => automaticVariables(checkout, folder));
  return config && { config, plan, automatic: (name) => assigned()(name) };
}

/** A module instance with no plan behind it: what only a provider could say is unknown. */
export class UnplannedModule extends ModuleInstance {
  static root(source: RootSource, assumptions: Assumptions): UnplannedModule {
    return new UnplannedModule(source, assumptions, populate(source.plan, source.config, false).world, source.config);
  }

  private constructor(
    private readonly source: RootSource,
    private readonly assumptions: Assumptions,
    world: World,
    config: ModuleConfig | undefined,
    prefix?: string,
    caller?: Caller,
  ) {
    super(world, config, prefix, caller);
  }

  override child(name: string, key: Key): UnplannedModule {
    const child = super.child(name, key);
    if (child instanceof UnplannedModule) return child;
    throw new TypeError('The child of a module without a plan has one.');
  }

  override lookUp(root: string, name: string): Value {
    const { workspace } = this.assumptions;
    const isWorkspace = (root === 'terraform' || root === 'tofu') && name === 'workspace';
    return isWorkspace && workspace !== undefined ? string(workspace) : super.lookUp(root, name);
  }

  instance(block: string, config: ResourceConfig, key: Key): UnplannedInstance {
    const scope = this.repetition(config).scopeOf(key);
    return { address: this.prefix + block + formatKey(key), block, module: this, config, scope };
  }

  protected override spawn(config: ModuleConfig | undefined, prefix: string, caller: Caller): ModuleInstance {
    return new UnplannedModule(this.source, this.assumptions, this.world, config, prefix, caller);
  }

  protected override rootValue(name: string, config: VariableConfig): Value | undefined {
    // Terragrunt's inputs arrive through the environment, which variable files overrule.
    const given = this.source.automatic(name) ?? this.assumptions.input?.(name, config);
    return given ?? (config.default && evaluateArgument(config.default, this.scope));
  }

  protected override moduleValue(name: string): Value | undefined {
    const call = this.config?.calls.get(name);
    if (!call || call.module.files.length > 0) return super.moduleValue(name);
    return opaque([], { reason: `${this.prefix}module.${name} is not in the checkout`, location: undefined });
  }

  protected override resourceValue(block: string): Value | undefined {
    const config = this.config?.resources.get(block);
    if (!config) return undefined;
    const repetition = this.repetition(config);
    const keys = repetition.keys();
    if (!keys) return opaque([repetition.value()]);
    const values = new Map<Key, Value>();
    return repetition.gather(keys, (key) =>
      kept(values, key, () => {
        const instance = this.instance(block, config, key);
        return this.assumptions.answer?.(instance) ?? attributesOf(instance);
      }),
    );
  }
}

/** A provider keeps a written string, but converts a collection to a type that only its schema tells. */
function attributesOf({ block, config: { body }, scope }: UnplannedInstance): Value {
  const isBuiltIn = block.startsWith('terraform_data.');
  const attributes = new Map<string, Value>();
  const attribute = (name: string): Value => {
    // Stands in while it is computed, should the source refer to itself.
    attributes.set(name, unknown());
    const written = evaluateMember(body, isBuiltIn && name === 'output' ? 'input' : name, scope);
    if (!written) return unknown(undefined, name === 'id');
    return isBuiltIn || isPrimitive(written) ? written : opaque([written]);
  };
  const names = (): string[] => [...new Set(['id', ...writtenNames(body)])];
  return mapping('object', new LazyEntries(names, (name) => kept(attributes, name, attribute)));
}
