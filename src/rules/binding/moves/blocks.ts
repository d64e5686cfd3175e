import { child, isJsonObject, type Json } from '../../../base/json.js';
import type { Location } from '../../../base/location.js';
import { withoutKeys } from '../../../plan/address.js';
import type { ModuleConfigJson, RepeatedConfigJson } from '../../../plan/json-format.js';
import type { Trace } from '../../../trace/model.js';
import { perPlan } from '../../rule.js';

const STEP = /\.?[^.[]+\.[^.[]+|\[(?:\d+|"(?:[^"\\]|\\.)*")\]/gs;

/** The address of a module or managed resource in pieces that add up to it: `module.a`, `[0]`, `.aws_vpc.b`. */
export function stepsOf(address: string): string[] {
  return address.match(STEP) ?? [];
}

export function isKey(step: string | undefined): boolean {
  return step?.startsWith('[') ?? false;
}

export function isModuleStep(step: string | undefined): boolean {
  return /^\.?module\./.test(step ?? '');
}

/** Finds a managed resource or module call in plan JSON's `configuration`, which every source of a plan has. */
export const blockFinder = perPlan(({ trace }) => {
  const blocks = new Map<string, RepeatedConfigJson>();
  const add = (module: ModuleConfigJson | undefined, prefix: string): void => {
    for (const block of module?.resources ?? []) {
      if (block.mode === 'managed') blocks.set(`${prefix}${block.type}.${block.name}`, block);
    }
    for (const [name, call] of Object.entries(module?.module_calls ?? {})) {
      blocks.set(`${prefix}module.${name}`, call);
      add(call.module, `${prefix}module.${name}.`);
    }
  };
  add(trace.plan.json.configuration?.root_module, '');
  return (address: string): RepeatedConfigJson | undefined => blocks.get(withoutKeys(address));
});

/** What an argument or nested block refers to. Undefined if it is not written, or only as a `dynamic` block. */
export function referencesOf(block: RepeatedConfigJson | undefined, name: string): string[] | undefined {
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
export function repetitionReferences(block: RepeatedConfigJson | undefined): readonly string[] {
  return (block?.count_expression ?? block?.for_each_expression)?.references ?? [];
}

/** The block, or the nearest module call around it that is in the repository. */
export function locateBlock(trace: Trace, address: string): Location | undefined {
  return trace.declarationsOf(address).find(({ location }) => location)?.location;
}

export function movedBlock(from: string, to: string): string {
  return `moved {\n  from = ${from}\n  to   = ${to}\n}`;
}
