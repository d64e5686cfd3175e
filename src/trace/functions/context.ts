import type { Span } from '../../base/span.js';
import type { Expression } from '../../hcl/ast.js';
import type { Checkout } from '../../plan/model.js';
import type { Value } from '../values/value.js';

/** What a function may ask of the place where it is called. */
export interface CallContext {
  readonly checkout: Checkout;
  /** Absolute. Relative paths start here, as they do in Terraform. */
  readonly rootDirectory: string;
  /** Whether the call is inside `try` or `can`, where a configuration expects it to fail at times. */
  readonly guarded: boolean;
  /** Of the call. */
  location(): Span | undefined;
  /** Evaluates a parsed template with nothing but these variables in scope. */
  render(template: Expression, variables: ReadonlyMap<string, Value>): Value;
  /** Charges work or memory, in items or hundreds of characters, against the evaluation limit. Call it before allocating. */
  spend(steps: number): void;
}

/** Throws `EvaluationError` where Terraform would fail. */
export type TerraformFunction = (args: readonly Value[], context: CallContext) => Value;
