import { isJsonObject, type Json, type JsonObject } from '../../base/json.js';
import type { Expression, Range } from '../../hcl/ast.js';
import type { ExpressionJson, ModuleConfigJson, PlanJson, RepeatedConfigJson } from '../../plan/json-format.js';
import {
  blockKey,
  type Argument,
  type BodyConfig,
  type ModuleConfig,
  type NestedBlock,
  type ProviderConfig,
  type RepeatedConfig,
} from './config.js';
import { tryParseExpression } from './traversal.js';

/** Plan JSON keeps only what an expression mentions. That becomes a call of this name, which no source can spell. */
export const MENTIONS = '<mentions>';

const NO_RANGE: Range = { line: 0, endLine: 0, start: 0, end: 0 };
const NO_SITE = { file: undefined, range: NO_RANGE };

export function rootFromPlanJson({ configuration }: PlanJson): ModuleConfig {
  const providers = Object.values(configuration?.provider_config ?? {})
    .filter((provider) => provider.module_address === undefined)
    .map(({ name = '', alias, expressions }): ProviderConfig => ({ name, alias, body: bodyFrom(expressions, []) }));
  return { ...moduleFromPlanJson(configuration?.root_module, false), providers };
}

export function moduleFromPlanJson(json: ModuleConfigJson | undefined, downloaded: boolean): ModuleConfig {
  const read = <Given, Config>(
    record: Readonly<Record<string, Given>> | undefined,
    interpret: (given: Given) => Config,
  ): Map<string, Config> => new Map(Object.entries(record ?? {}).map(([name, given]) => [name, interpret(given)]));
  return {
    directory: '.',
    downloaded,
    files: [],
    gap: json ? undefined : { reason: 'the plan holds no configuration for it', location: undefined },
    locals: new Map(),
    providers: [],
    requiredVersions: [],
    variables: read(json?.variables, (variable) => ({
      ...NO_SITE,
      type: undefined,
      default: variable.default === undefined ? undefined : { ...NO_SITE, expression: constant(variable.default) },
      secret: variable.sensitive === true || variable.ephemeral === true,
      nullable: true,
    })),
    outputs: read(json?.outputs, (output) => ({
      ...NO_SITE,
      value: argumentFrom(output.expression ?? {}, []),
      sensitive: output.sensitive === true,
    })),
    resources: new Map(
      (json?.resources ?? []).map((resource) => [
        blockKey(resource.mode, resource.type, resource.name),
        { ...repeatedFrom(resource), ignoreChanges: undefined, provider: resource.provider_config_key ?? '' },
      ]),
    ),
    calls: read(json?.module_calls, (call) => ({
      ...repeatedFrom(call),
      module: moduleFromPlanJson(call.module, downloaded || !isLocalSource(call.source)),
    })),
  };
}

export function isLocalSource(source: string | undefined): source is string {
  return source !== undefined && /^\.\.?([/\\]|$)/.test(source);
}

/** Nested blocks stand beside expressions, as their own expressions alone or in a list. */
export function isExpressionJson(json: Json | undefined): json is JsonObject & ExpressionJson {
  return (
    isJsonObject(json) &&
    (Object.hasOwn(json, 'constant_value') || Array.isArray(json.references) || Object.keys(json).length === 0)
  );
}

/** Each reference is followed by its own prefixes (`a.b.id`, `a.b`), which say nothing more. */
export function fullestReferences(references: readonly string[] = []): string[] {
  return references.filter((reference, index) => {
    const previous = references[index - 1] ?? '';
    return !previous.startsWith(`${reference}.`) && !previous.startsWith(`${reference}[`);
  });
}

function repeatedFrom(json: RepeatedConfigJson): RepeatedConfig {
  return {
    body: bodyFrom(json.expressions, fullestReferences(json.for_each_expression?.references)),
    count: json.count_expression && argumentFrom(json.count_expression, []),
    forEach: json.for_each_expression && argumentFrom(json.for_each_expression, []),
  };
}

function bodyFrom(expressions: JsonObject | undefined, repeatedOver: readonly string[]): BodyConfig {
  const args = new Map<string, Argument>();
  const blocks = new Map<string, NestedBlock[]>();
  for (const [name, json] of Object.entries(expressions ?? {})) {
    if (isExpressionJson(json)) {
      args.set(name, argumentFrom(json, repeatedOver));
    } else {
      const bodies = [json].flat().filter(isJsonObject);
      blocks.set(
        name,
        bodies.map((nested) => ({ body: bodyFrom(nested, repeatedOver) })),
      );
    }
  }
  return { ...NO_SITE, arguments: args, blocks };
}

function argumentFrom(json: ExpressionJson, repeatedOver: readonly string[]): Argument {
  if (json.constant_value !== undefined) return { ...NO_SITE, expression: constant(json.constant_value) };
  const mentioned = fullestReferences(json.references).flatMap((reference) =>
    reference.startsWith('each.value') ? ['each.key', ...repeatedOver] : [reference],
  );
  const args = [...new Set(mentioned)].map((reference) => tryParseExpression(reference) ?? constant(null));
  return {
    ...NO_SITE,
    expression: { kind: 'call', range: NO_RANGE, name: MENTIONS, arguments: args, expandsLast: false },
  };
}

function constant(json: Json | undefined): Expression {
  if (Array.isArray(json)) return { kind: 'tuple', range: NO_RANGE, items: json.map(constant) };
  if (!isJsonObject(json)) return { kind: 'literal', range: NO_RANGE, value: json ?? null };
  const entries = Object.entries(json).map(([key, value]) => ({ key: constant(key), value: constant(value) }));
  return { kind: 'object', range: NO_RANGE, entries };
}
