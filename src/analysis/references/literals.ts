import { valueAt, type Json } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import type { Instance, Trace } from '../../trace/model.js';
import { childrenOf } from '../../trace/values/derive.js';
import type { Origin } from '../../trace/values/trail.js';
import { isMapping, isPrimitive, isSequence, type Value } from '../../trace/values/value.js';
import { perPlan, type RuleContext } from '../context.js';
import { stringsIn } from '../moves/facts.js';

/** The strings in the root module's variables. */
export const variableTexts = perPlan(({ trace }) =>
  [...trace.plan.variables.values()].flatMap((value) => stringsIn(value)),
);

/** Whether an identifier that stands at this path after the apply was put there as a literal. */
export function isWritten(context: RuleContext, instance: Instance, path: Path, identifier: string): boolean {
  const { trace } = context;
  const attribute = String(path[0]);
  const argument = instance.argument(attribute);
  // ignore_changes has no effect on an object that is being created.
  if (!argument || (instance.resource.before && !instance.resource.destroys && instance.ignores(path))) return false;
  if (spellsOut(trace, argument, identifier)) return true;

  // Plan JSON keeps only what an expression mentions. If that is nothing, or a variable that has it, it is a literal.
  const mentioned = trace.source === 'plan-json' && trace.block(instance.address)?.references(attribute);
  if (!mentioned || argument.kind === 'null' || !mentioned.every((name) => name.startsWith('var.'))) return false;
  return mentioned.length === 0 || variableTexts(context).some((text) => text.includes(identifier));
}

/** Whether the source spells the identifier out in this value, itself or in a variable, local, file or data source. */
function spellsOut(trace: Trace, value: Value, identifier: string, seen = new Set<Instance>()): boolean {
  const inner = value.kind === 'string' || value.kind === 'unknown' ? value.document : undefined;
  if (inner) return spellsOut(trace, inner, identifier, seen);
  if (value.kind === 'unknown') {
    const parts = value.parts?.some((part) => spellsOut(trace, part, identifier, seen));
    return parts ?? value.trail.origins.some((origin) => handsOn(trace, origin, identifier, seen));
  }
  if (value.kind !== 'string') return childrenOf(value).some((item) => spellsOut(trace, item, identifier, seen));
  if (!value.value.includes(identifier)) return false;

  const suppliers = value.trail.origins.filter(({ resource, path }) =>
    stringsIn(valueAt(resource.after, path)).some((text) => text.includes(identifier)),
  );
  return suppliers.length === 0 || suppliers.some((origin) => handsOn(trace, origin, identifier, seen));
}

/** A data source that was given the identifier, such as a policy document. A resource that was has its own finding. */
function handsOn(trace: Trace, { resource }: Origin, identifier: string, seen: Set<Instance>): boolean {
  const instance = resource.mode === 'data' ? trace.instance(resource.address) : undefined;
  if (!instance || seen.has(instance)) return false;
  seen.add(instance);
  return instance.argumentNames().some((name) => {
    const argument = instance.argument(name);
    return argument !== undefined && spellsOut(trace, argument, identifier, seen);
  });
}

/** What is known of a value that the plan leaves unknown: its known items, and the known pieces of its strings. */
export function knownPieces(value: Value): Json {
  if (isSequence(value)) return value.items.map((item) => knownPieces(item));
  if (isMapping(value)) return Object.fromEntries([...value.entries].map(([key, item]) => [key, knownPieces(item)]));
  if (value.kind !== 'unknown') return isPrimitive(value) ? value.value : null;
  if (value.document) return knownPieces(value.document);
  // The stand-in keeps "arn:…:orders${suffix}" from reading as the ARN of orders.
  if (value.parts) return value.parts.map((part) => (isPrimitive(part) ? String(part.value) : '_')).join('');
  const documents = value.trail.origins.filter(({ resource }) => resource.action === 'read');
  return documents.map(({ resource }) => resource.after ?? null);
}
