import { parseExpression } from '../../src/hcl/native.js';
import { openCheckout } from '../../src/plan/checkout.js';
import { evaluate } from '../../src/trace/evaluate/expression.js';
import { Meter } from '../../src/trace/evaluate/meter.js';
import { bind, emptyEnvironment } from '../../src/trace/evaluate/scope.js';

/**
 * Evaluates an expression, as text or parsed, outside any module, and throws `EvaluationError` where Terraform fails.
 * `variables` maps root names to values: for `var.a`, give `var` an object.
 */
export function evaluateStandalone(expression, variables = {}, rootDirectory = process.cwd()) {
  const files = { checkout: openCheckout(rootDirectory), rootDirectory };
  let scope = { environment: emptyEnvironment(new Meter(0), files), file: undefined, bindings: undefined };
  for (const [name, value] of Object.entries(variables)) scope = bind(scope, name, value);
  return evaluate(typeof expression === 'string' ? parseExpression(expression) : expression, scope);
}
