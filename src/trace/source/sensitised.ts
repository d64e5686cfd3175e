import { once } from '../../base/collections.js';
import { formatPath } from '../../base/path.js';
import type { Expression } from '../../hcl/ast.js';
import { childExpressions } from '../../hcl/walk.js';
import type { BodyConfig, ModuleConfig } from './config.js';
import { staticPath } from './traversal.js';

const NOT_MODULE_WIDE = new Set<unknown>(['each', 'count', 'path', 'terraform']);

export function callsSensitive(module: ModuleConfig): boolean {
  return module.files.some(({ text }) => /\bsensitive\s*\(/.test(text));
}

/** What `sensitive()` is given is a secret at every other use too. Maps each such use to the name that it reads. */
export const sensitisedUses = once((module: ModuleConfig): ReadonlyMap<Expression, string> => {
  if (!callsSensitive(module)) return new Map();
  const names = new Set<string>();
  const reads: [Expression, string][] = [];
  const visit = (expression: Expression, bound: readonly unknown[]): void => {
    const nameOf = (node: Expression | undefined): string | undefined => {
      const path = node && staticPath(node);
      return path && path.length > 1 && !NOT_MODULE_WIDE.has(path[0]) && !bound.includes(path[0])
        ? formatPath(path)
        : undefined;
    };
    const read = nameOf(expression);
    if (read !== undefined) reads.push([expression, read]);
    const given =
      expression.kind === 'call' && expression.name === 'sensitive' ? nameOf(expression.arguments[0]) : undefined;
    if (given !== undefined) names.add(given);
    const inner = expression.kind === 'for' ? [...bound, expression.keyName, expression.valueName] : bound;
    for (const nested of childExpressions(expression)) visit(nested, inner);
  };
  const visitBody = (body: BodyConfig, bound: readonly unknown[]): void => {
    for (const { expression } of body.arguments.values()) visit(expression, bound);
    for (const { body: nested, dynamic } of [...body.blocks.values()].flat()) {
      if (dynamic) visit(dynamic.forEach.expression, bound);
      visitBody(nested, [...bound, dynamic?.iterator]);
    }
  };
  for (const { expression } of module.locals.values()) visit(expression, []);
  for (const { value } of module.outputs.values()) if (value) visit(value.expression, []);
  for (const { body } of [...module.resources.values(), ...module.calls.values(), ...module.providers])
    visitBody(body, []);
  return new Map(reads.filter(([, name]) => names.has(name)));
});
