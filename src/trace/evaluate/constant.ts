import type { Expression } from '../../hcl/ast.js';
import type { SourceFile } from '../source/config.js';
import type { Value } from '../values/value.js';
import { evaluateOrDoubt } from './expression.js';
import { Meter } from './meter.js';
import { emptyEnvironment } from './scope.js';

/** Evaluates what may neither refer to anything nor call a function, such as the default in a type constraint. */
export function evaluateConstant(expression: Expression, file?: SourceFile): Value {
  const environment = emptyEnvironment(new Meter(0), undefined);
  return evaluateOrDoubt(expression, { environment, file, bindings: undefined });
}
