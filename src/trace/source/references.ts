import { once } from '../../base/collections.js';
import { formatPath, parsePath } from '../../base/path.js';
import type { Expression } from '../../hcl/ast.js';
import { childExpressions } from '../../hcl/walk.js';
import { writtenNames, type Argument, type BodyConfig, type ModuleConfig } from './config.js';
import { fullestReferences } from './from-plan-json.js';
import { staticPath } from './traversal.js';

/** What an expression refers to. Each reference is followed by the shorter ones that it starts with. */
export function referencesIn(expression: Expression | undefined, bound: readonly string[] = []): string[] {
  if (!expression) return [];
  const path = staticPath(expression);
  if (path) {
    if (bound.includes(String(path[0]))) return [];
    const shortest = path[0] === 'data' ? 3 : 2;
    return path.slice(shortest - 1).map((_, dropped) => formatPath(path.slice(0, path.length - dropped)));
  }
  const inner = expression.kind === 'for' ? [...bound, expression.keyName ?? '', expression.valueName] : bound;
  return childExpressions(expression).flatMap((child) =>
    referencesIn(child, expression.kind === 'for' && child === expression.collection ? bound : inner),
  );
}

/** Of an argument, or of the nested blocks of a type. Undefined if neither is written. */
export function referencesOfMember(
  body: BodyConfig,
  name: string,
  bound: readonly string[] = [],
): string[] | undefined {
  const argument = body.arguments.get(name);
  if (argument) return referencesIn(argument.expression, bound);
  return body.blocks.get(name)?.flatMap(({ body: nested, dynamic }) => {
    const inner = [...bound, dynamic?.iterator ?? ''];
    const content = writtenNames(nested).flatMap((member) => referencesOfMember(nested, member, inner) ?? []);
    return [...referencesIn(dynamic?.forEach.expression, bound), ...content];
  });
}

/** What a module's outputs refer to, and the locals among that in turn, without the shorter forms. */
export const outputReferences = once(({ outputs, locals }: ModuleConfig): string[] => {
  const read = (argument: Argument | undefined): string[] => fullestReferences(referencesIn(argument?.expression));
  const found = new Set([...outputs.values()].flatMap(({ value }) => read(value)));
  for (const reference of found) {
    const [root, name = ''] = parsePath(reference);
    for (const inner of root === 'local' ? read(locals.get(name)) : []) found.add(inner);
  }
  return [...found];
});

export function isRepetition(reference: string): boolean {
  return /^(count|each)\./.test(reference);
}
