import { once } from '../../base/collections.js';
import { writtenNames, type ModuleConfig, type RepeatedConfig } from '../source/config.js';
import { referencesIn, referencesOfMember } from '../source/references.js';

/** A module with fewer blocks holds no chain that is too deep to evaluate from its far end. */
const MANY_BLOCKS = 50;

/**
 * The module's locals, resources and calls, each after those that it reads. Evaluated in this order, a chain of any length
 * takes one level of the stack. Empty for a small module.
 */
export const dependencyOrder = once((config: ModuleConfig): readonly string[] => {
  const { locals, resources, calls } = config;
  if (locals.size + resources.size + calls.size < MANY_BLOCKS) return [];
  const reads = new Map<string, string[]>();
  for (const [name, { expression }] of locals) reads.set(`local.${name}`, referencesIn(expression));
  for (const [name, block] of resources) reads.set(name, readBy(block));
  for (const [name, call] of calls) reads.set(`module.${name}`, readBy(call));

  const order: string[] = [];
  const entered = new Set<string>();
  const pending = [...reads.keys()].reverse().map((name) => ({ name, isDone: false }));
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { name, isDone } = next;
    if (isDone) order.push(name);
    if (entered.has(name)) continue;
    entered.add(name);
    pending.push({ name, isDone: true });
    for (const read of reads.get(name) ?? []) if (reads.has(read)) pending.push({ name: read, isDone: false });
  }
  return order;
});

function readBy({ body, count, forEach }: RepeatedConfig): string[] {
  const members = writtenNames(body).flatMap((name) => referencesOfMember(body, name) ?? []);
  return [...members, ...referencesIn((count ?? forEach)?.expression)];
}
