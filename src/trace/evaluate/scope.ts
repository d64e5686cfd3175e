import type { Span } from '../../base/span.js';
import type { Call, Expression, Range } from '../../hcl/ast.js';
import type { Checkout } from '../../plan/model.js';
import type { SourceFile } from '../source/config.js';
import type { Doubt } from '../values/trail.js';
import { EvaluationError, type Value } from '../values/value.js';
import type { Meter } from './meter.js';

/** The module instance that an expression is evaluated in. */
export interface Environment {
  readonly meter: Meter;
  /** Undefined where no function may be called. */
  readonly files: { readonly checkout: Checkout; readonly rootDirectory: string } | undefined;
  /** Functions beyond Terraform's, such as Terragrunt's. */
  readonly functions?: ReadonlyMap<string, (args: readonly Value[]) => Value>;
  /** What a call gives instead of its own result, if anything. `try` and `can` pass the value that works. */
  intercept?(name: string, args: readonly Value[], call?: (files?: Environment['files']) => Value): Value | undefined;
  /** The value of `root.name`, such as `var.a` or `aws_vpc.b`. A data source's `root` is `data.TYPE`. */
  lookUp(root: string, name: string): Value;
  /** Sees the value of each traversal, and of each call of `sensitive`, where a secret may start. */
  watch(expression: Expression, value: Value, scope: Scope): Value;
  /** The value of an expression of which plan JSON kept only what it mentions. */
  mentions(call: Call, scope: Scope): Value;
  /** Where a node is, or in a downloaded module the call that leads there. */
  locate(file: SourceFile | undefined, range: Range): Span | undefined;
}

export interface Scope {
  readonly environment: Environment;
  readonly file: SourceFile | undefined;
  readonly bindings: Binding | undefined;
}

/** `each`, `count`, and the names that loops and templates bring in, innermost first. */
export interface Binding {
  readonly name: string;
  readonly value: Value;
  readonly outer: Binding | undefined;
}

/** The name under which `intercept` sees the test of a conditional. */
export const CONDITION = '?';

/** The name under which a splat binds each of its items. */
export const SPLAT_ITEM = '*';

export function bind(scope: Scope, name: string, value: Value): Scope {
  return { environment: scope.environment, file: scope.file, bindings: { name, value, outer: scope.bindings } };
}

export function boundValue(scope: Scope, name: string): Value | undefined {
  let binding = scope.bindings;
  while (binding && binding.name !== name) binding = binding.outer;
  return binding?.value;
}

export function locateIn(scope: Scope, expression: Expression): Span | undefined {
  return scope.environment.locate(scope.file, expression.range);
}

export function doubtAt(scope: Scope, expression: Expression, reason: string): Doubt {
  return { reason, location: locateIn(scope, expression) };
}

/** For expressions that can refer to nothing. */
export function emptyEnvironment(meter: Meter, files: Environment['files']): Environment {
  const refuse = (): never => {
    throw new EvaluationError('nothing can be referred to here');
  };
  return { meter, files, lookUp: refuse, mentions: refuse, watch: (_, value) => value, locate: () => undefined };
}
