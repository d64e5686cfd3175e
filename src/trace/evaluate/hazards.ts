import type { Expression } from '../../hcl/ast.js';
import { hazardsOf } from '../secrets/hazards.js';
import { deepTrail, withMarks } from '../values/derive.js';
import { NO_MARKS } from '../values/trail.js';
import type { Value } from '../values/value.js';
import { locateIn, type Scope } from './scope.js';

/** Records on a result that the marks of its operands make some releases panic. */
export function withHazards<Kind extends Value>(
  result: Kind,
  operation: string,
  operands: readonly Value[],
  expression: Expression,
  scope: Scope,
): Kind {
  if (operands.every((operand) => deepTrail(operand).marks === NO_MARKS)) return result;
  const hazards = hazardsOf(operation, operands, () => locateIn(scope, expression));
  return hazards.length === 0 ? result : withMarks(result, { ...NO_MARKS, hazards });
}
