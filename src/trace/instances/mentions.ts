import type { Call } from '../../hcl/ast.js';
import { attempt } from '../evaluate/expression.js';
import { bind, type Scope } from '../evaluate/scope.js';
import { childrenOf } from '../values/derive.js';
import { joinTrails, NO_MARKS, NO_TRAIL, uncertain, type Trail } from '../values/trail.js';
import { EvaluationError, unknown, type Value } from '../values/value.js';

/**
 * An expression of which plan JSON kept only what it mentions. One lone value is taken as copied; among several, any may
 * be. No secret is followed, because `nonsensitive(x)` and `sha256(x)` look alike here.
 */
export function valueOfMentions(
  call: Call,
  moduleScope: Scope,
  wholeResource: (value: Value) => Trail | undefined,
): Value {
  const scope = bind(bind(moduleScope, 'each', unknown()), 'count', unknown());
  const values = call.arguments.map((mention) => attempt(mention, scope));
  const trailOf = (value: Value | EvaluationError): Trail => {
    if (value instanceof EvaluationError) return NO_TRAIL;
    return wholeResource(value) ?? joinTrails([value.trail, ...childrenOf(value).map(trailOf)]);
  };
  const trail = { ...joinTrails(values.map(trailOf)), secrets: [], marks: NO_MARKS };
  const [only] = values;
  const isLone = values.length === 1 && only && !(only instanceof EvaluationError) && childrenOf(only).length === 0;
  return unknown(isLone ? trail : uncertain(trail));
}
