import { lazy, once } from '../../base/collections.js';
import type { Checkout, Plan } from '../../plan/model.js';
import type { StateName } from '../../providers/backends.js';
import { evaluateMember } from '../../trace/evaluate/body.js';
import type { ModuleConfig, SourceFile, VariableConfig } from '../../trace/source/config.js';
import { typeConstraint } from '../../trace/source/type-constraint.js';
import { readsOutputs, withMocks } from '../../trace/unplanned/mocks.js';
import { loadRoot, UnplannedModule, type RootSource, type UnplannedInstance } from '../../trace/unplanned/module.js';
import { inputIn, Unit, type Dependency } from '../../trace/unplanned/unit.js';
import { asVariable, inside, useOf, usesIn, usesOfBody, type Place, type Use } from '../../trace/unplanned/uses.js';
import { toJson } from '../../trace/values/json.js';
import { LazyEntries } from '../../trace/values/lazy-entries.js';
import {
  attempt,
  EvaluationError,
  isMapping,
  isSequence,
  mapping,
  sequence,
  string,
  unknown,
  type Mapping,
  type Value,
} from '../../trace/values/value.js';
import type { Published } from './outputs.js';
import { stateNamedBy } from './state-name.js';
import type { Stack } from './survey.js';

/** One way in which a stack reads another's outputs. */
export interface Link {
  /** Of the data source's instance, or a dependency's name and folder. */
  readonly address: string;
  /** The state that a data source names, or the folder that a dependency does. */
  readonly target: StateName | string | undefined;
  /** Whether it stands for the instances of a block whose keys cannot be told. */
  readonly hasOpenKeys?: boolean;
}

/** The outputs that a reader is shown, and through which of its links. */
export interface Showing {
  readonly outputs: { keys(): Iterable<string>; get(name: string): Published | undefined };
  readonly links: ReadonlySet<string>;
  /** Hears the name of each output that is asked for, whether or not it is there. */
  readonly onRead?: (name: string) => void;
}

const STATE_READER = /^data\.(terraform_remote_state|tfe_outputs)\./;

/** A stack of the checkout, evaluated without a plan of its own. */
export class Reader {
  private readonly parsed = new Map<string, SourceFile | null>();
  private readonly source: RootSource | undefined;

  constructor(
    private readonly checkout: Checkout,
    readonly stack: Stack,
    private readonly workspace: string | undefined,
    engine: Plan['engine'],
  ) {
    const [root] = stack.modules;
    this.source = root === undefined ? undefined : loadRoot(checkout, root, engine);
  }

  /** The files of its modules, and the Terragrunt files that evaluation has read. */
  files(): SourceFile[] {
    return [
      ...[...this.parsed.values()].flatMap((file) => file ?? []),
      ...this.modules().flatMap(({ files }) => files),
    ];
  }

  /** A file of it that does not parse. */
  gap(): string | undefined {
    return this.modules().find(({ gap }) => gap?.location)?.gap?.location?.file;
  }

  links(): Link[] {
    const { unit, root } = this.evaluate(undefined);
    const dependencies = (unit?.everyDependency() ?? []).filter(readsOutputs);
    return [
      ...dependencies.map((dependency) => ({ address: addressOf(dependency), target: dependency.folder })),
      ...(root ? stateReadersIn(root) : []).map((instance) => ({
        address: instance.address,
        target: this.stateOf(instance),
        hasOpenKeys: !instance.module.repetition(instance.config).keys(),
      })),
    ];
  }

  /** Everything that its next plan evaluates, by key. */
  uses(showing: Showing): Map<string, Use> {
    const { unit, root } = this.evaluate(showing);
    const uses = [...(unit ? usesOfUnit(unit, this.source?.config) : []), ...(root ? usesIn(root) : [])];
    return new Map(uses.map((use) => [use.key, use]));
  }

  /** What one of its own outputs comes to, as far as the checkout tells. */
  output(name: string): Value | undefined {
    return this.evaluate(undefined).root?.output(name);
  }

  private readonly modules = lazy(() => {
    const modules = this.source ? [this.source.config] : [];
    for (const { calls } of modules) modules.push(...[...calls.values()].map(({ module }) => module));
    return modules;
  });

  private evaluate(showing: Showing | undefined): { unit: Unit | undefined; root: UnplannedModule | undefined } {
    const { checkout, stack, parsed, source, workspace } = this;
    const outputsOf = (dependency: Dependency): Value | undefined =>
      showing?.links.has(addressOf(dependency)) ? withMocks(dependency, outputsObject(showing)) : undefined;
    const unit = stack.unit && new Unit(checkout, stack.folder, { parsed, outputsOf });
    const answer = (instance: UnplannedInstance): Value | undefined =>
      showing?.links.has(instance.address) ? answerOf(instance, showing) : undefined;
    const input = (name: string, variable: VariableConfig): Value | undefined =>
      handedOver(unit?.input(name), variable);
    return { unit, root: source && UnplannedModule.root(source, { workspace, answer, input }) };
  }

  private stateOf({ block, config, scope, module }: UnplannedInstance): StateName {
    const isHcp = block.startsWith('data.tfe_outputs.');
    const argument = (name: string): Value | undefined =>
      evaluateMember(config.body, name, scope) ?? (isHcp ? providerSetting(module, config.provider, name) : undefined);
    return stateNamedBy(isHcp ? 'tfe_outputs' : 'terraform_remote_state', argument, this.stack.folder);
  }
}

function addressOf({ name, folder = '' }: Dependency): string {
  return `dependency.${name} ${folder}`;
}

function providerSetting(module: UnplannedModule, provider: string, name: string): Value | undefined {
  let root: Pick<UnplannedModule, 'caller' | 'config' | 'scope'> = module;
  while (root.caller) root = root.caller.parent;
  const address = module.providerAddress(provider);
  const block = root.config?.providers.find(
    (each) => ['provider', each.name, each.alias].filter(Boolean).join('.') === address,
  );
  return block && evaluateMember(block.body, name, root.scope);
}

const readsState = once(
  ({ resources, calls }: ModuleConfig): boolean =>
    [...resources.keys()].some((block) => STATE_READER.test(block)) ||
    [...calls.values()].some(({ module }) => readsState(module)),
);

/** Where the keys of a block cannot be told, one instance without a key stands for them. */
function stateReadersIn(module: UnplannedModule): UnplannedInstance[] {
  const own = [...(module.config?.resources ?? [])].filter(([block]) => STATE_READER.test(block));
  const calls = [...(module.config?.calls ?? [])].filter(([, call]) => readsState(call.module));
  return [
    ...own.flatMap(([block, config]) =>
      (module.repetition(config).keys() ?? [undefined]).map((key) => module.instance(block, config, key)),
    ),
    ...calls.flatMap(([name, call]) =>
      (module.repetition(call).keys() ?? [undefined]).flatMap((key) => stateReadersIn(module.child(name, key))),
    ),
  ];
}

function outputsObject({ outputs, onRead }: Showing, fallbacks?: Mapping['entries'], hidesSensitive = false): Mapping {
  const output = (name: string): Value | undefined => {
    const published = outputs.get(name);
    return (hidesSensitive && published?.isSensitive ? undefined : published?.value) ?? fallbacks?.get(name);
  };
  const names = (): string[] => [...new Set([...outputs.keys(), ...(fallbacks?.keys() ?? [])])].filter(output);
  return mapping('object', new LazyEntries(names, (name) => (onRead?.(name), output(name))));
}

function answerOf({ block, config, scope }: UnplannedInstance, showing: Showing): Value {
  const members = new Map<string, Value>();
  if (block.startsWith('data.tfe_outputs.')) {
    members.set('values', untyped(outputsObject(showing)));
    members.set('nonsensitive_values', untyped(outputsObject(showing, undefined, true)));
  } else {
    const defaults = evaluateMember(config.body, 'defaults', scope);
    const fallbacks = defaults && isMapping(defaults) ? defaults.entries : undefined;
    members.set('outputs', defaults?.kind === 'unknown' ? defaults : outputsObject(showing, fallbacks));
  }
  const member = (name: string): Value => members.get(name) ?? evaluateMember(config.body, name, scope) ?? unknown();
  return mapping('object', new LazyEntries(() => members.keys(), member));
}

/** As it is after a trip through JSON. */
function untyped(value: Value): Value {
  if (isSequence(value)) return sequence('tuple', value.items.map(untyped), value.shuffled);
  if (!isMapping(value)) return value;
  const entry = (key: string): Value | undefined => {
    const item = value.entries.get(key);
    return item && untyped(item);
  };
  return mapping('object', new LazyEntries(() => value.entries.keys(), entry));
}

/** Terragrunt hands inputs over as text, which Terraform parses only for a variable whose type is no primitive one. */
function handedOver(input: Value | undefined, { type }: VariableConfig): Value | undefined {
  if (!input || input.kind === 'null') return undefined;
  const isParsed = type && !['string', 'number', 'bool'].includes(typeConstraint(type.expression).kind);
  if (isParsed || input.kind === 'string' || input.kind === 'unknown') return untyped(input);
  const json = toJson(input);
  return json === undefined ? unknown() : string(JSON.stringify(json));
}

function* usesOfUnit(unit: Unit, config: ModuleConfig | undefined): Generator<Use> {
  const at = (scope: Place['scope'], effect: Place['effect']): Place => ({
    key: 'unit',
    name: '',
    scope,
    effect,
    loops: [],
    isCertain: true,
  });
  const layers = unit.inputArguments();
  for (const name of unit.inputNames()) {
    const written = layers
      .flatMap(({ part, scope }) => ({ argument: inputIn(part, name), scope }))
      .findLast(({ argument }) => argument);
    const value = unit.input(name);
    if (!written?.argument || !value) continue;
    const use = useOf(inside(at(written.scope, config ? 'none' : 'object'), 'inputs'), name, written.argument);
    const variable = config?.variables.get(name);
    const given = variable && handedOver(value, variable);
    yield use.outcome instanceof EvaluationError
      ? use
      : { ...use, outcome: given ? attempt(() => asVariable(given, variable)) : value };
  }
  for (const [layer, { part, scope }] of layers.entries())
    yield useOf({ ...at(scope, 'none'), key: `unit${layer}` }, 'inputs', part);
  for (const type of ['generate', 'terraform']) {
    for (const { part, scope, label } of unit.blocks(type))
      yield* usesOfBody(part, inside(at(scope, 'plan'), type, label));
  }
}
