import { formatKey } from '../../base/address.js';
import type { Path } from '../../base/path.js';
import type { Block } from '../../hcl/ast.js';
import { evaluateArgument } from '../evaluate/body.js';
import { evaluate } from '../evaluate/expression.js';
import { iterate } from '../evaluate/loops.js';
import { bind, type Scope } from '../evaluate/scope.js';
import type { Key } from '../instances/repetition.js';
import { readBody } from '../source/bodies.js';
import type { Argument, BodyConfig, CallConfig, RepeatedConfig, Site, VariableConfig } from '../source/config.js';
import { typeConstraint } from '../source/type-constraint.js';
import { identityKey } from '../values/compare.js';
import { convert, toBool, toNumber } from '../values/convert.js';
import {
  attempt,
  EvaluationError,
  fail,
  isMapping,
  mapping,
  number,
  sequence,
  string,
  unknown,
  type Value,
} from '../values/value.js';
import type { UnplannedModule } from './module.js';
import type { Scoped } from './unit.js';

/** One expression that a plan evaluates, in one instance. */
export interface Use {
  /** Tells it from the others, whatever its line. It holds instance keys, which are values. */
  readonly key: string;
  /** For messages, such as `aws_vpc.a.cidr_block`, without instance keys. */
  readonly name: string;
  readonly argument: Argument;
  readonly scope: Scope;
  /** Its value, or why Terraform refuses it. Of a `count` or `for_each`, only which instances there are. */
  readonly outcome: Value | EvaluationError;
  /**
   * What hangs on its value: the argument of a managed resource or of a module that is not at hand; something else that
   * the plan shows or acts on; or nothing but other uses.
   */
  readonly effect: 'object' | 'plan' | 'none';
  /** Of a resource's argument: its type, and the parts of the value that `ignore_changes` covers. */
  readonly resource?:
    { readonly type: string; readonly attribute: string; readonly ignored: readonly Path[] } | undefined;
  /** The `for_each` of each block and module call around it, the innermost first. */
  readonly loops: readonly Scoped<Argument>[];
  /** False in a block that may have no instance at all. */
  readonly isCertain: boolean;
}

/** Where in the configuration a walk stands. */
export interface Place extends Pick<Use, 'key' | 'name' | 'scope' | 'effect' | 'loops' | 'isCertain'> {
  readonly owner?: { readonly type: string; readonly ignored: readonly Path[] } | undefined;
}

type Check = (value: Value) => Value;

const CONDITIONS = new Set(['validation', 'precondition', 'postcondition']);

/** `check` is what Terraform asks of the value beyond evaluating it. */
export function useOf(place: Place, step: string, argument: Argument, check: Check = (value) => value): Use {
  const { key, name, scope, effect, loops, isCertain, owner } = inside(place, step);
  const outcome = attempt(() => check(evaluate(argument.expression, { ...scope, file: argument.file })));
  const resource = owner && { ...owner, attribute: step };
  return { key, name, argument, scope: { ...scope, file: argument.file }, outcome, effect, resource, loops, isCertain };
}

/** Every use in a module instance and beneath it. */
export function* usesIn(module: UnplannedModule, outer?: Place): Generator<Use> {
  const { config, scope } = module;
  if (!config) return;
  const place: Place = { key: '', name: '', loops: [], isCertain: true, ...outer, scope, effect: 'none' };
  const shown: Place = { ...place, effect: 'plan' };
  for (const [name, variable] of config.variables) yield* conditionsOf(variable, inside(place, `var.${name}`));
  for (const [name, local] of config.locals) yield useOf(place, `local.${name}`, local);
  for (const { name, alias = '', body } of config.providers)
    yield* usesOfBody(body, inside(shown, `provider.${name}`, alias));

  for (const [block, resource] of config.resources) {
    const isManaged = !/^(data|ephemeral)\./.test(block);
    const owner = { type: block.replace(/\.[^.]*$/, ''), ignored: resource.ignoreChanges ?? [] };
    for (const [key, instance] of yield* instancesOf(module, resource, inside(shown, block))) {
      yield* usesOfBody(resource.body, {
        ...instance,
        owner,
        effect: isManaged ? 'object' : 'plan',
        scope: module.repetition(resource).scopeOf(key),
      });
      yield* conditionsOf(resource.body, {
        ...instance,
        effect: 'none',
        scope: module.repetition(resource).scopeOf(key),
      });
    }
  }
  for (const [name, call] of config.calls) {
    const enabled = call.enabled && evaluateArgument(call.enabled, scope);
    if (enabled?.kind === 'bool' && !enabled.value) continue;
    for (const [key, instance] of yield* instancesOf(module, call, inside(shown, `module.${name}`))) {
      yield* usesOfCall(call, { ...instance, scope: module.repetition(call).scopeOf(key) });
      yield* usesIn(module.child(name, key), instance);
    }
  }
  for (const [name, output] of config.outputs) {
    if (output.value) yield useOf(module.caller ? place : shown, `output.${name}`, output.value);
    yield* conditionsOf(output, inside(place, `output.${name}`));
  }
  for (const file of config.files) {
    for (const [position, block] of file.syntax.body.blocks.entries()) {
      const id = block.type === 'import' ? readBody(block, file).arguments.get('id') : undefined;
      if (id) yield useOf(inside(place, 'import', `${file.name} ${position}`), 'id', id);
    }
  }
}

export function inside(place: Place, step: string, key: Key = ''): Place {
  const { owner } = place;
  const ignored = owner?.ignored.flatMap((path) => (path.length === 0 || path[0] === step ? [path.slice(1)] : []));
  return {
    ...place,
    key: `${place.key}.${step}${key}`,
    name: place.name === '' ? step : `${place.name}.${step}`,
    owner: owner && { ...owner, ignored: ignored ?? [] },
  };
}

/** Where the keys cannot be told, one instance without a key stands for whichever there are. */
function* instancesOf(module: UnplannedModule, config: RepeatedConfig, place: Place): Generator<Use, [Key, Place][]> {
  const { count, forEach } = config;
  const use = count ? useOf(place, 'count', count, asCount) : forEach && useOf(place, 'for_each', forEach, asKeys);
  if (use) yield use;
  if (use?.outcome instanceof EvaluationError) return [];
  const keys = module.repetition(config).keys();
  const loops = forEach ? [{ part: forEach, scope: place.scope }, ...place.loops] : place.loops;
  if (!keys)
    return [
      [
        undefined,
        { ...place, loops, key: `${place.key}[*]`, isCertain: place.isCertain && use?.outcome.kind === 'tuple' },
      ],
    ];
  return keys.map((key) => [key, { ...place, loops, key: place.key + formatKey(key) }]);
}

function asCount(value: Value): Value {
  const count = toNumber(value);
  return count.kind === 'unknown' || (Number.isInteger(count.value) && count.value >= 0)
    ? count
    : fail('count takes a whole number');
}

function asKeys(value: Value): Value {
  if (value.kind === 'unknown') return value;
  if (isMapping(value))
    return sequence(
      'tuple',
      [...value.entries.keys()].sort().map((key) => string(key)),
    );
  if (value.kind !== 'set')
    return fail(`for_each takes a map or a set, and gets ${value.kind === 'null' ? '' : 'a '}${value.kind}`);
  const isText = ({ kind }: Value): boolean => kind === 'string' || kind === 'unknown';
  return value.items.every(isText) ? sequence('tuple', value.items) : fail('for_each takes a set of strings only');
}

export function* usesOfBody(body: BodyConfig, place: Place): Generator<Use> {
  for (const [name, argument] of body.arguments) yield useOf(place, name, argument);
  for (const [type, blocks] of body.blocks) {
    for (const [position, { body: nested, dynamic }] of blocks.entries()) {
      const within = inside(place, type, position);
      // `ignore_changes` counts the blocks of a type, whose order only the provider knows.
      const ignored = within.owner?.ignored.map((path) => path.slice(1)) ?? [];
      const block = { ...within, owner: within.owner && { ...within.owner, ignored } };
      if (!dynamic) {
        yield* usesOfBody(nested, block);
        continue;
      }
      let items: (readonly [Value, Value])[] = [];
      const use = useOf(block, 'for_each', dynamic.forEach, (collection) => {
        items = iterate(collection);
        return collection.kind === 'unknown' ? collection : number(items.length);
      });
      yield use;
      const isCertain = place.isCertain && 'kind' in use.outcome && use.outcome.kind === 'number';
      const loops = [{ part: dynamic.forEach, scope: place.scope }, ...place.loops];
      // Such blocks are often a set, so their order is no change.
      const ordered = items
        .map((item) => ({ item, order: identityKey(item[1]) ?? '' }))
        .sort((a, b) => (a.order < b.order ? -1 : Number(a.order > b.order)));
      for (const [index, { item }] of ordered.entries()) {
        const iterator = mapping('object', new Map(Object.entries({ key: item[0], value: item[1] })));
        yield* usesOfBody(nested, {
          ...block,
          loops,
          isCertain,
          key: `${block.key}[${index}]`,
          scope: bind(place.scope, dynamic.iterator, iterator),
        });
      }
    }
  }
}

function* usesOfCall({ body, module }: CallConfig, place: Place): Generator<Use> {
  const effect = module.files.length === 0 ? 'object' : 'none';
  for (const [name, argument] of body.arguments) {
    yield useOf({ ...place, effect }, name, argument, (value) => asVariable(value, module.variables.get(name)));
  }
}

export function asVariable(value: Value, variable: VariableConfig | undefined): Value {
  if (value.kind === 'null' && variable && !variable.nullable && !variable.default)
    fail('the variable is not nullable');
  return variable?.type ? convert(value, typeConstraint(variable.type.expression)) : value;
}

/** The configuration leaves conditions out, so they are taken from the block's syntax. */
function* conditionsOf({ file, range }: Site, place: Place): Generator<Use> {
  const nested = (block: Block | undefined): Block[] =>
    (block?.body.blocks ?? []).flatMap((inner) =>
      inner.type === 'lifecycle' ? nested(inner) : CONDITIONS.has(inner.type) ? [inner] : [],
    );
  const scope = bind(place.scope, 'self', unknown());
  for (const [position, block] of nested(file?.syntax.body.blocks.find((each) => each.range === range)).entries()) {
    const condition = file && readBody(block, file).arguments.get('condition');
    if (condition) yield useOf(inside({ ...place, scope }, block.type, position), 'condition', condition, holding);
  }
}

function holding(value: Value): Value {
  const truth = toBool(value);
  return truth.kind === 'bool' && !truth.value ? fail('the condition no longer holds') : truth;
}
