import { formatKey } from '../../base/address.js';
import type { Span } from '../../base/span.js';
import type { Call, Expression, Range } from '../../hcl/ast.js';
import { holdsSecrets } from '../../providers/secrets.js';
import { evaluateArgument } from '../evaluate/body.js';
import type { Meter } from '../evaluate/meter.js';
import { locateIn, type Environment, type Scope } from '../evaluate/scope.js';
import { isOwnSecret, passSecrets, startSecret } from '../secrets/flow.js';
import {
  locationOf,
  writtenNames,
  type CallConfig,
  type ModuleConfig,
  type RepeatedConfig,
  type Site,
  type SourceFile,
  type VariableConfig,
} from '../source/config.js';
import { sensitisedUses } from '../source/sensitised.js';
import { opaque, withMarks } from '../values/derive.js';
import { LazyEntries } from '../values/lazy-entries.js';
import { SENSITIVE } from '../values/trail.js';
import { mapping, NULL, string, unknown, type Value } from '../values/value.js';
import { trailOfWholeResource, type TracedInstance } from './instance.js';
import { valueOfMentions } from './mentions.js';
import { Repetition, type Key } from './repetition.js';
import { rootValue, settleVariable, withType } from './variables.js';
import type { World } from './world.js';

export interface Caller {
  readonly parent: ModuleInstance;
  readonly call: CallConfig | undefined;
  readonly key: Key;
}

/** One instance of a module. Every name in it is evaluated when it is first read. */
export class ModuleInstance implements Environment {
  readonly meter: Meter;
  readonly files: Environment['files'];
  readonly scope: Scope = { environment: this, file: undefined, bindings: undefined };
  /** The plan's surviving instances, by block and key. */
  readonly resources = new Map<string, Map<Key, TracedInstance>>();
  /** Whether the plan keeps some instance in or beneath it. */
  private planned = false;
  private readonly children = new Map<string, Map<Key, ModuleInstance>>();
  private readonly repetitions = new Map<RepeatedConfig, Repetition>();
  /** Null while it is being computed. */
  private readonly values = new Map<string | Call, Value | null>();

  /** `config` is undefined for a module that the plan only deletes. `prefix` is its address with a dot, or empty. */
  constructor(
    readonly world: World,
    readonly config: ModuleConfig | undefined,
    readonly prefix = '',
    readonly caller?: Caller,
  ) {
    this.meter = world.meter;
    this.files = world.plan;
  }

  child(name: string, key: Key): ModuleInstance {
    let instances = this.children.get(name);
    if (!instances) this.children.set(name, (instances = new Map<Key, ModuleInstance>()));
    let child = instances.get(key);
    if (!child) {
      this.meter.spend(100);
      const call = this.config?.calls.get(name);
      const prefix = `${this.prefix}module.${name}${formatKey(key)}.`;
      instances.set(key, (child = this.spawn(call?.module, prefix, { parent: this, call, key })));
    }
    return child;
  }

  protected spawn(config: ModuleConfig | undefined, prefix: string, caller: Caller): ModuleInstance {
    return new ModuleInstance(this.world, config, prefix, caller);
  }

  /** A module without resources leaves no instance in the plan, so the source is asked first. */
  childKeys(name: string, call: CallConfig): Key[] {
    const keys = this.repetition(call).keys();
    if (keys && call.body.file) return keys;
    const planned = [...(this.children.get(name) ?? [])].filter(([, child]) => child.planned).map(([key]) => key);
    return planned.length > 0 ? planned : (keys ?? []);
  }

  markPlanned(): void {
    if (this.planned) return;
    this.planned = true;
    this.caller?.parent.markPlanned();
  }

  /** This instance and all that the source puts beneath it, as far as they pass the test. */
  *descendants(wanted: (config: ModuleConfig) => boolean): Generator<ModuleInstance> {
    yield this;
    for (const [name, call] of this.config?.calls ?? []) {
      if (!wanted(call.module)) continue;
      for (const key of this.childKeys(name, call)) yield* this.child(name, key).descendants(wanted);
    }
  }

  repetition(config: RepeatedConfig): Repetition {
    let repetition = this.repetitions.get(config);
    if (!repetition) this.repetitions.set(config, (repetition = new Repetition(config, this.scope)));
    return repetition;
  }

  /** A module that does not configure a provider itself has its caller's. */
  providerAddress(name: string): string {
    if (name.includes(':')) return name.replace(':', '.provider.');
    const isOwn = this.config?.providers.some(
      ({ body, ...block }) =>
        [block.name, block.alias].filter(Boolean).join('.') === name && writtenNames(body).length > 0,
    );
    if (isOwn || !this.caller) return `${this.prefix}provider.${name}`;
    return this.caller.parent.providerAddress(this.caller.call?.providers?.get(name) ?? name);
  }

  lookUp(root: string, name: string): Value {
    const address = `${root}.${name}`;
    return this.values.get(address) ?? this.once(address, () => this.compute(root, name) ?? this.missing(address));
  }

  /** What an output block gives, before its own mark. */
  outputSource(name: string): Value {
    return this.once(`output.${name}`, () => {
      const output = this.config?.outputs.get(name);
      if (!output?.value) return this.missing(`output.${name}`);
      return withType(evaluateArgument(output.value, this.scope), output.type, `output.${name}`);
    });
  }

  /** What the calling module reads. */
  output(name: string): Value | undefined {
    const output = this.config?.outputs.get(name);
    if (!output) return this.config && !this.config.gap ? undefined : this.missing(`output.${name}`);
    return this.once(`.${name}`, () => {
      const source = this.outputSource(name);
      const value = passSecrets(source, this.prefix + name, this.locateSite(output.value));
      if (!output.sensitive) return value;
      return this.marked(isOwnSecret(source) ? this.secret(value, name, this.locateSite(output)) : value);
    });
  }

  watch(expression: Expression, value: Value, scope: Scope): Value {
    const uses = this.config && sensitisedUses(this.config);
    const name = expression.kind === 'call' ? 'sensitive()' : uses?.size ? uses.get(expression) : undefined;
    if (name === undefined) return value;
    if (expression.kind === 'call') this.world.markedValues.push(value);
    // A reference has been judged already, by its own name.
    if (expression.kind === 'call' && expression.arguments.some((given) => uses?.has(given))) return value;
    return this.secret(value, name, locateIn(scope, expression));
  }

  mentions(call: Call): Value {
    return this.once(call, () => {
      const value = valueOfMentions(call, this.scope, trailOfWholeResource);
      const gap = this.config?.gap;
      return gap ? opaque([value], gap) : value;
    });
  }

  locate(file: SourceFile | undefined, range: Range): Span | undefined {
    return this.locateSite({ file, range });
  }

  locateSite(site: Site | undefined): Span | undefined {
    const { caller } = this;
    return locationOf(site) ?? (caller ? caller.parent.locateSite(caller.call?.body) : this.world.plan.callSite);
  }

  /** Stands for something that is referred to, but that neither the source nor the plan has. */
  missing(name: string): Value {
    const isLeftOut = name.startsWith('local.') && this.config?.files.length === 0;
    const reason = isLeftOut ? `plan JSON leaves out ${name}` : `${this.prefix}${name} could not be found`;
    return opaque([], this.config?.gap ?? { reason, location: this.locateSite(undefined) });
  }

  private once(name: string | Call, compute: () => Value): Value {
    const known = this.values.get(name);
    if (known === null)
      return opaque([], { reason: 'a value depends on itself', location: this.locateSite(undefined) });
    if (known) return known;
    this.values.set(name, null);
    const value = compute();
    this.values.set(name, value);
    return value;
  }

  private compute(root: string, name: string): Value | undefined {
    switch (root) {
      case 'var':
        return this.variable(name);
      case 'local': {
        const local = this.config?.locals.get(name);
        return (
          local &&
          passSecrets(evaluateArgument(local, this.scope), `${this.prefix}local.${name}`, this.locateSite(local))
        );
      }
      case 'module':
        return this.moduleValue(name);
      case 'path':
        if (name === 'cwd') return string(this.world.plan.rootDirectory.replaceAll('\\', '/'));
        return string(name === 'module' ? (this.config?.directory ?? '.') : '.');
      case 'terraform':
      case 'tofu': {
        if (name !== 'workspace') return unknown();
        const workspace = this.world.plan.archive?.workspace();
        const reason = 'only the saved plan records terraform.workspace';
        return workspace === undefined ? opaque([], { reason, location: undefined }) : string(workspace);
      }
      default:
        return this.resourceValue(`${root}.${name}`);
    }
  }

  private variable(name: string): Value | undefined {
    const config = this.config?.variables.get(name);
    if (!config) return undefined;
    const { caller } = this;
    const argument = caller?.call?.body.arguments.get(name);
    let given = caller ? undefined : this.rootValue(name, config);
    if (caller?.call && argument) {
      const passed = evaluateArgument(argument, caller.parent.repetition(caller.call).scopeOf(caller.key));
      given = passSecrets(passed, `${this.prefix}var.${name}`, caller.parent.locateSite(argument));
    }
    const value = settleVariable(name, config, given, this.scope);
    return config.secret ? this.marked(this.secret(value, `var.${name}`, this.locateSite(config))) : value;
  }

  protected rootValue(name: string, config: VariableConfig): Value | undefined {
    return rootValue(this.world, name, config);
  }

  protected moduleValue(name: string): Value | undefined {
    const call = this.config?.calls.get(name);
    if (!call) return undefined;
    const enabled = call.enabled && evaluateArgument(call.enabled, this.scope);
    if (enabled?.kind === 'bool' && !enabled.value) return NULL;
    const repetition = this.repetition(call);
    const keys = this.childKeys(name, call);
    if (keys.length === 0 && repetition.value().kind === 'unknown') return opaque([repetition.value()]);
    return repetition.gather(keys, (key) => {
      const child = this.child(name, key);
      const outputs = new LazyEntries(
        () => call.module.outputs.keys(),
        (output) => child.output(output),
      );
      return mapping('object', outputs);
    });
  }

  protected resourceValue(block: string): Value | undefined {
    const config = this.config?.resources.get(block);
    if (!config) return undefined;
    const repetition = this.repetition(config);
    const planned = this.resources.get(block);
    if (planned) return repetition.gather([...planned.keys()], (key) => planned.get(key)?.asValue());
    // The plan has no ephemeral resources, and a targeted one lacks others.
    return repetition.gather(repetition.keys() ?? [], () => {
      if (!block.startsWith('ephemeral.')) return this.missing(block);
      const isSecret = holdsSecrets(block.split('.')[1] ?? '');
      return isSecret ? this.marked(this.secret(unknown(), block, this.locateSite(config.body))) : unknown();
    });
  }

  protected secret(plain: Value, localName: string, location: Span | undefined): Value {
    const name = this.prefix + localName;
    const value = startSecret(plain, name, location);
    if (value.kind !== 'null') this.world.secretSources.push({ name, location, value });
    return value;
  }

  protected marked(value: Value): Value {
    this.world.markedValues.push(value);
    return withMarks(value, SENSITIVE);
  }
}
