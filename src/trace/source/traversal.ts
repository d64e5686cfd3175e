import type { Path } from '../../base/path.js';
import { HclSyntaxError, type Expression } from '../../hcl/ast.js';
import { parseExpression } from '../../hcl/native.js';

/** The steps of `a.b["c"][0]`; undefined for anything but a name followed by fixed steps. */
export function staticPath(expression: Expression): Path | undefined {
  const steps: (string | number)[] = [];
  for (let node = expression; ; node = node.source) {
    if (node.kind === 'variable') return [node.name, ...steps.reverse()];
    if (node.kind === 'attribute') steps.push(node.name);
    else if (node.kind !== 'index' || node.key.kind !== 'literal') return undefined;
    else steps.push(typeof node.key.value === 'number' ? node.key.value : String(node.key.value));
  }
}

export function tryParseExpression(text: string): Expression | undefined {
  try {
    return parseExpression(text);
  } catch (error) {
    if (error instanceof HclSyntaxError) return undefined;
    throw error;
  }
}

/** JSON syntax, and Terraform 0.11, write types and references in quotes. */
export function unquoted(expression: Expression): Expression {
  if (expression.kind !== 'literal' || typeof expression.value !== 'string') return expression;
  return tryParseExpression(expression.value) ?? expression;
}
