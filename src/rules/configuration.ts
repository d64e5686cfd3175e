import { child, isJsonObject, type Json } from '../base/json.js';
import { withoutKeys } from '../plan/address.js';
import type { ModuleConfigJson, RepeatedConfigJson } from '../plan/json-format.js';
import type { Trace } from '../trace/model.js';

// Plan JSON's `configuration` says less than the source does, but every plan has it.

export type Block = RepeatedConfigJson & { readonly provider_config_key?: string };

const blocksByTrace = new WeakMap<Trace, Map<string, Block>>();

/** The block of a resource, data source or module call, by its address with or without keys. */
export function blockOf(trace: Trace, address: string): Block | undefined {
  let blocks = blocksByTrace.get(trace);
  if (!blocks) blocksByTrace.set(trace, (blocks = new Map(blocksIn(trace.plan.json.configuration?.root_module, ''))));
  return blocks.get(withoutKeys(address));
}

function* blocksIn(module: ModuleConfigJson | undefined, prefix: string): Iterable<[string, Block]> {
  for (const block of module?.resources ?? []) {
    yield [`${prefix}${block.mode === 'managed' ? '' : `${block.mode}.`}${block.type}.${block.name}`, block];
  }
  for (const [name, call] of Object.entries(module?.module_calls ?? {})) {
    yield [`${prefix}module.${name}`, call];
    yield* blocksIn(call.module, `${prefix}module.${name}.`);
  }
}

/** What an argument or nested block refers to. Undefined if it is not written, or only as a `dynamic` block. */
export function referencesOf(block: Block | undefined, name: string): string[] | undefined {
  const expression = child(block?.expressions, name);
  return expression === undefined ? undefined : referencesIn(expression);
}

function referencesIn(expression: Json | undefined): string[] {
  if (Array.isArray(expression)) return expression.flatMap(referencesIn);
  if (!isJsonObject(expression) || Object.hasOwn(expression, 'constant_value')) return [];
  const { references } = expression;
  const names = Array.isArray(references) ? references.filter((name) => typeof name === 'string') : [];
  return names.length > 0 ? names : Object.values(expression).flatMap(referencesIn);
}

export function isRepetition(reference: string): boolean {
  return /^(count|each)\./.test(reference);
}

/** What the block's `count` or `for_each` refers to. */
export function repetitionReferences(block: Block | undefined): readonly string[] {
  return (block?.count_expression ?? block?.for_each_expression)?.references ?? [];
}
