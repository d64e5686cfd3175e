import type { Expression } from '../../hcl/ast.js';
import { childExpressions } from '../../hcl/walk.js';
import type { Value } from '../values/value.js';
import { boundValue, SPLAT_ITEM, type Environment, type Scope } from './scope.js';

const WORTH_SHARING = 40;

interface Result {
  readonly value: Value;
  readonly risks: number;
  /** What each of the expression's free names was bound to. */
  readonly inputs: readonly (readonly [name: string, value: Value | undefined])[];
}

const results = new WeakMap<Expression, WeakMap<Environment, Result>>();
const freeNamesOf = new WeakMap<Expression, ReadonlySet<string>>();

/**
 * Evaluates a costly expression once for all the instances and loop items that it does not depend on.
 * Otherwise `element(aws_subnet.a[*].id, count.index)` would take quadratic time.
 */
export function shared<Node extends Expression>(
  expression: Node,
  scope: Scope,
  compute: (expression: Node, scope: Scope) => Value,
): Value {
  if (!scope.bindings) return compute(expression, scope);
  const { environment } = scope;
  const { meter } = environment;
  const known = results.get(expression)?.get(environment);
  if (known?.inputs.every(([name, input]) => boundValue(scope, name) === input)) {
    meter.risks += known.risks;
    return known.value;
  }
  const { spent, risks } = meter;
  const value = compute(expression, scope);
  if (meter.spent - spent >= WORTH_SHARING) {
    const inputs = [...freeNames(expression)].map((name) => [name, boundValue(scope, name)] as const);
    const byEnvironment = results.get(expression) ?? new WeakMap<Environment, Result>();
    results.set(expression, byEnvironment.set(environment, { value, risks: meter.risks - risks, inputs }));
  }
  return value;
}

/** The names that an expression takes from around it. */
function freeNames(expression: Expression): ReadonlySet<string> {
  if (expression.kind === 'variable') return new Set([expression.name]);
  if (expression.kind === 'splat-item') return new Set([SPLAT_ITEM]);
  let names = freeNamesOf.get(expression);
  if (!names) {
    const own = expression.kind === 'for' ? [expression.keyName, expression.valueName] : [];
    if (expression.kind === 'splat') own.push(SPLAT_ITEM);
    // The first child of a loop is its collection, which does not see the loop's own names.
    const inChildren = childExpressions(expression).flatMap((child, index) =>
      [...freeNames(child)].filter((name) => index === 0 || !own.includes(name)),
    );
    freeNamesOf.set(expression, (names = new Set(inChildren)));
  }
  return names;
}
