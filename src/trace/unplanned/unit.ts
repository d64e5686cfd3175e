import path from 'node:path';
import { kept, lazy, once } from '../../base/collections.js';
import { HclSyntaxError, type Block, type Expression } from '../../hcl/ast.js';
import { parseNative } from '../../hcl/native.js';
import type { Checkout } from '../../plan/model.js';
import { holdsConfiguration, isInside } from '../../plan/paths.js';
import { UNIT_FILE } from '../../plan/terragrunt/repository-index.js';
import { evaluateArgument } from '../evaluate/body.js';
import { Meter } from '../evaluate/meter.js';
import { bind, emptyEnvironment, type Scope } from '../evaluate/scope.js';
import { overrideBody, readBody } from '../source/bodies.js';
import { locationOf, type Argument, type BodyConfig, type SourceFile } from '../source/config.js';
import { childrenOf, opaque } from '../values/derive.js';
import { LazyEntries } from '../values/lazy-entries.js';
import { isMapping, isSequence, mapping, sequence, unknown, type Value } from '../values/value.js';
import { unitFunctions } from './unit-functions.js';

/** An argument or a block of a Terragrunt file, with the scope that it is evaluated in. */
export interface Scoped<Part> {
  readonly part: Part;
  readonly scope: Scope;
}

export interface Dependency {
  readonly name: string;
  /** The absolute path of the unit that it names, if that can be told. */
  readonly folder: string | undefined;
  readonly body: BodyConfig;
  setting(name: string): Value | undefined;
}

export interface UnitAssumptions {
  /** What `dependency.NAME.outputs` gives. The default is unknown. */
  readonly outputsOf?: (dependency: Dependency) => Value | undefined;
  /** By absolute path. Units share their parent files, and evaluations of one unit must share its syntax. */
  readonly parsed?: Map<string, SourceFile | null>;
}

/** One file, as one unit sees it. */
interface Layer {
  readonly file: SourceFile;
  readonly scope: Scope;
  readonly locals: Value;
}

const DEEPEST_READ = 16;

/** A Terragrunt unit: its `terragrunt.hcl` with the files that it includes, evaluated from the checkout alone. */
export class Unit {
  /** Every file that evaluation has read so far, by its absolute path. */
  readonly files = new Map<string, SourceFile>();
  /** The absolute paths of those that do not parse. */
  readonly unparsed = new Set<string>();
  private readonly parsed: Map<string, SourceFile | null>;
  private readonly own: Layer | undefined;
  private readonly includes = new Map<string, Layer & { readonly strategy: string; readonly folder: string }>();
  /** The files that it has read with `read_terragrunt_config`. */
  private readonly others: Unit[] = [];
  private readonly dependencyValues = new Map<string, Value>();

  /** `file` is set for a file that is read with `read_terragrunt_config`. */
  constructor(
    readonly checkout: Checkout,
    readonly folder: string,
    private readonly assumptions: UnitAssumptions = {},
    file = path.join(folder, UNIT_FILE),
    private readonly outer?: { readonly unit: Unit; readonly depth: number },
    private readonly meter: Meter = outer?.unit.meter ?? new Meter(0),
  ) {
    this.parsed = outer?.unit.parsed ?? assumptions.parsed ?? new Map<string, SourceFile | null>();
    if (outer) [this.files, this.unparsed] = [outer.unit.files, outer.unit.unparsed];
    const own = (this.own = this.layer(file, undefined));
    for (const block of own ? blocksOf(own, 'include') : []) {
      const setting = (name: string): string | undefined => textOf(settingOf(block, name));
      const included = setting('path');
      const absolute = included === undefined ? undefined : path.resolve(folder, included);
      const layer = absolute === undefined ? undefined : this.layer(absolute, path.dirname(absolute));
      if (!layer || absolute === undefined) this.unparsed.add(absolute ?? file);
      else {
        const strategy = setting('merge_strategy') ?? 'shallow';
        this.includes.set(block.label, { ...layer, strategy, folder: path.dirname(absolute) });
      }
    }
  }

  /** The `inputs` arguments, those that overrule last. */
  readonly inputArguments = lazy((): Scoped<Argument>[] =>
    this.merged().flatMap((layer) => argumentOf(layer, 'inputs')),
  );

  private readonly inputLayers = lazy(() =>
    this.inputArguments().map((layer) => ({ ...layer, value: evaluateArgument(layer.part, layer.scope) })),
  );

  /** Unknown where it cannot be told which inputs there are. */
  inputs(): Value {
    const values = this.inputLayers().map(({ value }) => value);
    return values.every(isMapping)
      ? lazyObject(
          () => this.inputNames(),
          (name) => this.input(name),
        )
      : opaque(values);
  }

  /** Those that can be told. */
  inputNames(): Set<string> {
    return new Set(
      this.inputLayers().flatMap(({ part, value }) => [
        ...(isMapping(value) ? value.entries : writtenInputs(part)).keys(),
      ]),
    );
  }

  /** An input that is written out is known even beside others that are not, such as those from a file of secrets. */
  input(name: string): Value | undefined {
    const isDeep = [...this.includes.values()].some(({ strategy }) => strategy === 'deep');
    return this.inputLayers().reduce<Value | undefined>((earlier, { part, scope, value }) => {
      const written = isMapping(value) ? undefined : inputIn(part, name);
      const given = isMapping(value)
        ? value.entries.get(name)
        : written && (written === part ? value : evaluateArgument(written, scope));
      return isDeep && earlier && given ? overlay(earlier, given, 'deep') : (given ?? earlier);
    }, undefined);
  }

  readonly dependencies = lazy((): ReadonlyMap<string, Dependency> => {
    const found = new Map<string, Dependency & { blocks: Scoped<BodyConfig>[] }>();
    for (const block of this.merged().flatMap((layer) => blocksOf(layer, 'dependency'))) {
      const earlier = found.get(block.label);
      const blocks = [...(earlier?.blocks ?? []), block];
      const setting = (name: string): Value | undefined => lastSetting(blocks, name);
      const written = textOf(setting('config_path'));
      const folder = written === undefined ? undefined : path.resolve(this.folder, written.replace(/[^/]*\.hcl$/, ''));
      const body = earlier ? overrideBody(earlier.body, block.part) : block.part;
      found.set(block.label, { name: block.label, folder, body, setting, blocks });
    }
    return found;
  });

  /** With those of the files that its locals read. */
  everyDependency(): Dependency[] {
    for (const { file, locals } of [...this.includes.values(), ...(this.own ? [this.own] : [])]) {
      if (file.text.includes('read_terragrunt_config')) childrenOf(locals);
    }
    return [...this.dependencies().values(), ...this.others.flatMap((other) => other.everyDependency())];
  }

  /** The blocks of a type in the unit and in what is merged into it, those that overrule last. */
  blocks(type: string): (Scoped<BodyConfig> & { readonly label: string })[] {
    return this.merged().flatMap((layer) => blocksOf(layer, type));
  }

  /** The folder of the checkout whose configuration it runs. Undefined if that is downloaded, or cannot be told. */
  source(): string | undefined {
    const written = lastSetting(this.blocks('terraform'), 'source');
    const text = written ? textOf(written) : '.';
    if (text === undefined || /^[\w+-]{2,}:|^git@/.test(text)) return undefined;
    const folder = path.resolve(this.folder, text.replace(/\?.*/, ''));
    return isInside(this.checkout.root, folder) && holdsConfiguration(folder) ? folder : undefined;
  }

  /** The unit that Terragrunt runs, also while a file is read on its behalf. */
  get original(): Unit {
    return this.outer?.unit.original ?? this;
  }

  /** The folder of the included file of that label, or of the only one. */
  includedFolder(label: string | undefined): string | undefined {
    return (label === undefined ? [...this.includes.values()][0] : this.includes.get(label))?.folder;
  }

  /** What `read_terragrunt_config` gives. Undefined if there is no such file. */
  read(file: string): Value | undefined {
    const depth = (this.outer?.depth ?? 0) + 1;
    if (depth > DEEPEST_READ) return unknown();
    this.meter.spend(1000);
    const other = new Unit(this.checkout, path.dirname(file), this.assumptions, file, { unit: this, depth });
    if (!other.own) return this.unparsed.has(file) ? unknown() : undefined;
    this.others.push(other);
    return exposed(other.own, () => other.inputs(), other.dependencyObject());
  }

  private merged(): Layer[] {
    const included = [...this.includes.values()].filter(({ strategy }) => strategy !== 'no_merge');
    return this.own ? [...included, this.own] : [];
  }

  private dependencyObject(): Value {
    return lazyObject(
      () => this.dependencies().keys(),
      (name) => {
        const dependency = this.dependencies().get(name);
        const outputs = (): Value => (dependency && this.assumptions.outputsOf?.(dependency)) ?? unknown();
        const member = (key: string): Value =>
          key === 'outputs' ? outputs() : (dependency?.setting(key) ?? unknown());
        // A dependency may also stand in a file that could not be read.
        return dependency ? lazyObject(() => ['outputs'], member) : unknown();
      },
      this.dependencyValues,
    );
  }

  private layer(absolute: string, includedFrom: string | undefined): Layer | undefined {
    const file = this.parse(absolute);
    if (!file) return undefined;
    const environment: Scope['environment'] = {
      ...emptyEnvironment(this.meter, { checkout: this.checkout, rootDirectory: this.folder }),
      functions: unitFunctions(this, includedFrom),
      lookUp: () => unknown(),
      locate: (within, range) => locationOf({ file: within, range }),
    };
    const written = new Map(
      file.syntax.body.blocks.flatMap((block) => (block.type === 'locals' ? [...readBody(block, file).arguments] : [])),
    );
    const locals = lazyObject(
      () => written.keys(),
      (name) => {
        const argument = written.get(name);
        return argument && evaluateArgument(argument, scope);
      },
    );
    const includes = lazyObject(
      () => this.includes.keys(),
      (name) => {
        const bare = this.includes.get('');
        const layer = this.includes.get(name) ?? bare;
        const inputs = (): Value =>
          (layer && argumentOf(layer, 'inputs').map(({ part }) => evaluateArgument(part, layer.scope))[0]) ?? EMPTY;
        const value = layer && exposed(layer, inputs, this.dependencyObject());
        return value && layer === bare && isMapping(value) ? value.entries.get(name) : (value ?? unknown());
      },
    );
    const names = { local: locals, include: includes, dependency: this.dependencyObject(), values: unknown() };
    const scope: Scope = Object.entries(names).reduce<Scope>((outer, [name, value]) => bind(outer, name, value), {
      environment,
      file,
      bindings: undefined,
    });
    return { file, scope, locals };
  }

  private parse(absolute: string): SourceFile | undefined {
    if (!this.parsed.has(absolute)) {
      const text = this.checkout.readText(absolute);
      if (text === undefined) return undefined;
      try {
        const name = path.basename(absolute);
        this.parsed.set(absolute, {
          name,
          path: this.checkout.repositoryPath(absolute),
          text,
          syntax: parseNative(text),
        });
      } catch (error) {
        if (!(error instanceof HclSyntaxError)) throw error;
        this.parsed.set(absolute, null);
      }
    }
    const file = this.parsed.get(absolute);
    if (file) this.files.set(absolute, file);
    else this.unparsed.add(absolute);
    return file ?? undefined;
  }
}

const EMPTY = mapping('object', new Map());

/** The entries of `inputs` that are written out, also inside `merge`. */
const writtenInputs = once(({ expression }: Argument) => {
  const entriesOf = (node: Expression): (readonly [string, Expression])[] => {
    if (node.kind === 'call' && node.name === 'merge') return node.arguments.flatMap(entriesOf);
    const entries = node.kind === 'object' ? node.entries : [];
    return entries.flatMap(({ key, value }) => (key.kind === 'literal' ? [[String(key.value), value] as const] : []));
  };
  return new Map(entriesOf(expression));
});

/** The entry of `inputs` that gives one of them; else all of it, unless it is plainly not there. */
export function inputIn(inputs: Argument, name: string): Argument | undefined {
  const expression = writtenInputs(inputs).get(name);
  if (expression) return { file: inputs.file, range: expression.range, expression };
  return inputs.expression.kind === 'object' ? undefined : inputs;
}

export function textOf(value: Value | undefined): string | undefined {
  return value?.kind === 'string' ? value.value : undefined;
}

export function lastSetting(blocks: readonly Scoped<BodyConfig>[], name: string): Value | undefined {
  const block = blocks.findLast(({ part }) => part.arguments.has(name));
  return block && settingOf(block, name);
}

function settingOf({ part, scope }: Scoped<BodyConfig>, name: string): Value | undefined {
  const argument = part.arguments.get(name);
  return argument && evaluateArgument(argument, scope);
}

function blocksOf({ file, scope }: Layer, type: string): (Scoped<BodyConfig> & { label: string })[] {
  const toScoped = (block: Block): Scoped<BodyConfig> & { label: string } => ({
    part: readBody(block, file),
    scope,
    label: block.labels[0] ?? '',
  });
  return file.syntax.body.blocks.filter((block) => block.type === type).map(toScoped);
}

function argumentOf({ file, scope }: Layer, name: string): Scoped<Argument>[] {
  const written = file.syntax.body.attributes.filter((attribute) => attribute.name === name);
  return written.map(({ value, range }) => ({ part: { expression: value, file, range }, scope }));
}

/** What another file sees of one that it includes or reads. */
function exposed(layer: Layer, inputs: () => Value, dependency: Value): Value {
  const members = new Map([
    ['locals', () => layer.locals],
    ['inputs', inputs],
    ['dependency', () => dependency],
  ]);
  return lazyObject(
    () => members.keys(),
    (name) => members.get(name)?.() ?? unknown(),
  );
}

/** Each member is computed once, and is unknown to whatever it needs for that. */
function lazyObject(
  names: () => Iterable<string>,
  compute: (name: string) => Value | undefined,
  values = new Map<string, Value | undefined>(),
): Value {
  const member = (name: string): Value | undefined =>
    kept(values, name, () => {
      values.set(name, unknown());
      return compute(name);
    });
  return mapping('object', new LazyEntries(names, member));
}

/** `over` wins. Beyond a shallow merge, maps are merged too, and in a deep one lists are joined. */
export function overlay(under: Value, over: Value, depth: 'shallow' | 'maps' | 'deep'): Value {
  if (depth === 'deep' && isSequence(under) && isSequence(over))
    return sequence('tuple', [...under.items, ...over.items]);
  if (!isMapping(under) || !isMapping(over)) return over;
  const entry = (key: string): Value | undefined => {
    const [earlier, later] = [under.entries.get(key), over.entries.get(key)];
    return earlier && later && depth !== 'shallow' ? overlay(earlier, later, depth) : (later ?? earlier);
  };
  return mapping('object', new LazyEntries(() => new Set([...under.entries.keys(), ...over.entries.keys()]), entry));
}
