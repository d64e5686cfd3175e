import { isDeepStrictEqual } from 'node:util';
import { isJsonObject, type Json, type JsonObject } from '../../base/json.js';
import { startsWith, type Path } from '../../base/path.js';
import type { Expression } from '../../hcl/ast.js';
import { childExpressions } from '../../hcl/walk.js';
import type {
  ExpressionJson,
  ModuleConfigJson,
  OutputConfigJson,
  RepeatedConfigJson,
  VariableConfigJson,
} from '../../plan/json-format.js';
import { evaluateConstant } from '../evaluate/constant.js';
import { toJson } from '../values/json.js';
import {
  blockKey,
  type Argument,
  type BodyConfig,
  type ModuleConfig,
  type OutputConfig,
  type RepeatedConfig,
  type Site,
  type VariableConfig,
} from './config.js';
import { fullestReferences, isExpressionJson } from './from-plan-json.js';
import { staticPath, tryParseExpression } from './traversal.js';

/** Names the first block in which the checkout differs from the configuration that plan JSON records. */
export function findDifference(module: ModuleConfig, json: ModuleConfigJson, prefix = ''): string | undefined {
  if (module.files.length === 0) return undefined;
  const planned = new Map((json.resources ?? []).map((block) => [blockKey(block.mode, block.type, block.name), block]));
  const calls = new Map(Object.entries(json.module_calls ?? {}));

  const differing = <Source extends Site | RepeatedConfig, Planned>(
    written: ReadonlyMap<string, Source>,
    recorded: ReadonlyMap<string, Planned>,
    agree: (source: Source, planned: Planned) => boolean,
  ): string | undefined =>
    [...new Set([...written.keys(), ...recorded.keys()])].find((key) => {
      const [source, plan] = [written.get(key), recorded.get(key)];
      if (source === undefined) return true;
      // What stands in for a file that does not parse was taken from plan JSON.
      if (!siteOf(source).file) return false;
      // Not every release records ephemeral resources.
      return plan === undefined ? !key.startsWith('ephemeral.') : !agree(source, plan);
    });

  const named = (kind: string, name: string | undefined): string | undefined => name && prefix + kind + name;
  const own =
    named('', differing(module.resources, planned, blocksAgree)) ??
    named('module.', differing(module.calls, calls, blocksAgree)) ??
    named('output.', differing(module.outputs, new Map(Object.entries(json.outputs ?? {})), outputsAgree)) ??
    named('var.', differing(module.variables, new Map(Object.entries(json.variables ?? {})), variablesAgree));
  if (own !== undefined) return own;
  for (const [name, { module: nested }] of calls) {
    const config = module.calls.get(name)?.module;
    const difference = config && nested && findDifference(config, nested, `${prefix}module.${name}.`);
    if (difference !== undefined) return difference;
  }
  return undefined;
}

function siteOf(block: Site | RepeatedConfig): Site {
  return 'body' in block ? block.body : block;
}

function outputsAgree(source: OutputConfig, json: OutputConfigJson): boolean {
  return source.sensitive === (json.sensitive === true) && expressionsAgree(source.value, json.expression ?? {});
}

function variablesAgree(source: VariableConfig, json: VariableConfigJson): boolean {
  // Not the other way round: plan JSON does not flag ephemeral variables, nor before 0.15 sensitive ones.
  if (json.sensitive === true && !source.secret) return false;
  // A default is recorded after its conversion to the variable's type, so only a plain one can be compared.
  const written = source.default?.expression;
  if (written?.kind !== 'literal' || json.default === undefined || typeof json.default === 'object') return true;
  return String(written.value).replaceAll('\r', '') === String(json.default).replaceAll('\r', '');
}

function blocksAgree(source: RepeatedConfig, json: RepeatedConfigJson): boolean {
  return (
    (!json.count_expression || expressionsAgree(source.count, json.count_expression)) &&
    (!json.for_each_expression || expressionsAgree(source.forEach, json.for_each_expression)) &&
    bodiesAgree(source.body, json.expressions ?? {})
  );
}

function bodiesAgree(source: BodyConfig, json: JsonObject): boolean {
  if ([...source.arguments.keys()].some((name) => !Object.hasOwn(json, name))) return false;
  return Object.entries(json).every(([name, recorded]) => {
    const blocks = source.blocks.get(name)?.filter(({ dynamic }) => !dynamic);
    if (!blocks && isExpressionJson(recorded)) return expressionsAgree(source.arguments.get(name), recorded);
    // JSON syntax writes blocks as arguments, and some providers take arguments as blocks.
    if (!blocks) return source.arguments.has(name);
    if (isExpressionJson(recorded)) return true;
    const bodies = [recorded].flat().filter(isJsonObject);
    return bodies.length === blocks.length && blocks.every(({ body }, index) => bodiesAgree(body, bodies[index] ?? {}));
  });
}

function expressionsAgree(source: Argument | undefined, json: ExpressionJson): boolean {
  if (!source) return false;
  const written = mentionedPaths(source.expression, []);
  const recorded = fullestReferences(json.references).flatMap((reference) => {
    const parsed = tryParseExpression(reference);
    return parsed ? mentionedPaths(parsed, []) : [];
  });
  // Old releases cut a reference short, and leave the keys out of a module's.
  const covers = (path: Path, reference: Path): boolean =>
    startsWith(path, reference) || (path[0] === 'module' && startsWith(path.toSpliced(2, 1), reference));
  return (
    written.every((path) => recorded.some((reference) => covers(path, reference))) &&
    recorded.every((reference) => written.some((path) => covers(path, reference))) &&
    (json.constant_value === undefined || constantsAgree(source.expression, json.constant_value))
  );
}

function constantsAgree(expression: Expression, recorded: Json): boolean {
  const written = toJson(evaluateConstant(expression));
  // Through JSON text, so that prototypes and line ends make no difference.
  const plain = (json: Json): unknown => JSON.parse(JSON.stringify(json).replaceAll('\\r\\n', '\\n'));
  return written === undefined || isDeepStrictEqual(plain(written), plain(recorded));
}

function mentionedPaths(expression: Expression, bound: readonly (string | undefined)[]): Path[] {
  const path = staticPath(expression);
  if (path) return bound.includes(String(path[0])) ? [] : [path];
  const inner = expression.kind === 'for' ? [...bound, expression.keyName, expression.valueName] : bound;
  return childExpressions(expression).flatMap((nested) =>
    mentionedPaths(nested, expression.kind === 'for' && nested === expression.collection ? bound : inner),
  );
}
