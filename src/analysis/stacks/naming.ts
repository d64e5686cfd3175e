import type { Span } from '../../base/span.js';
import type { Expression } from '../../hcl/ast.js';
import { childExpressions } from '../../hcl/walk.js';
import { attempt } from '../../trace/evaluate/expression.js';
import { boundValue, type Scope } from '../../trace/evaluate/scope.js';
import { ModuleInstance } from '../../trace/instances/module.js';
import { locationOf, type Argument, type Site } from '../../trace/source/config.js';
import { staticPath } from '../../trace/source/traversal.js';
import type { Use } from '../../trace/unplanned/uses.js';
import { EvaluationError } from '../../trace/values/value.js';
import { areUnlike } from './difference.js';

/** An expression, with the module or Terragrunt file that it stands in. */
interface Placed extends Site {
  readonly expression: Expression;
  readonly environment: Scope['environment'];
}

const HOLDERS = new Set(['outputs', 'values', 'nonsensitive_values']);

/** The smallest part of a use's expression that fails, or else that differs, given its scope before and after. */
export function culpritOf(before: Use | undefined, after: Use): Expression {
  const fails = after.outcome instanceof EvaluationError;
  const goesWrong = (expression: Expression): boolean => {
    const current = attempt(expression, after.scope);
    const old = before && attempt(expression, before.scope);
    if (old instanceof EvaluationError) return false;
    return current instanceof EvaluationError || (!fails && old !== undefined && areUnlike(old, current));
  };
  // Only these evaluate each of their parts, in the same scope, and keep it as it is.
  const narrow = (expression: Expression): Expression => {
    const isPlain =
      ['object', 'tuple', 'template'].includes(expression.kind) ||
      (expression.kind === 'call' && /^(merge|concat|\w+encode)$/.test(expression.name));
    const part = isPlain ? childExpressions(expression).find(goesWrong) : undefined;
    return part ? narrow(part) : expression;
  };
  return narrow(after.argument.expression);
}

/**
 * Where the reader names the output that reaches an expression of a use: there, or in the locals, variables and modules
 * that it comes through. `inputs` are those of a Terragrunt unit, by variable.
 */
export function namingOf(
  output: string,
  use: Use,
  expression: Expression,
  inputs: (name: string) => Use | undefined,
): Span | undefined {
  const found: Placed[] = [{ ...use.argument, expression, environment: use.scope.environment }];
  const seen = new Set([expression]);
  let indirect: Placed | undefined;
  for (const placed of found) {
    for (const node of nodesOf(placed.expression)) {
      const holder = holderOf(node, output);
      const here = { ...placed, range: node.range };
      if (holder?.kind === 'attribute' && HOLDERS.has(holder.name)) return locate(here);
      if (holder && !(holder.kind === 'variable' && ['local', 'var'].includes(holder.name))) indirect ??= here;
      for (const source of sourcesOf(node, placed, use, inputs)) {
        if (!seen.has(source.expression)) found.push(source);
        seen.add(source.expression);
      }
    }
  }
  return locate(indirect ?? { ...use.argument, range: expression.range, environment: use.scope.environment });
}

export function locate({ file, range, environment }: Omit<Placed, 'expression'>): Span | undefined {
  return locationOf({ file, range }) ?? environment.locate(file, range);
}

export function nodesOf(expression: Expression): Expression[] {
  return [expression, ...childExpressions(expression).flatMap(nodesOf)];
}

/** What the node takes a member of that name from. */
function holderOf(node: Expression, name: string): Expression | undefined {
  const isName = (key: Expression | undefined): boolean => key?.kind === 'literal' && key.value === name;
  if (node.kind === 'attribute') return node.name === name ? node.source : undefined;
  if (node.kind === 'index') return isName(node.key) ? node.source : undefined;
  return node.kind === 'call' && node.name === 'lookup' && isName(node.arguments[1]) ? node.arguments[0] : undefined;
}

/** The expressions that a reference stands for. */
function sourcesOf(
  node: Expression,
  { environment: module }: Placed,
  use: Use,
  inputs: (name: string) => Use | undefined,
): Placed[] {
  const [root, name, ...steps] = (node.kind === 'attribute' && staticPath(node)) || [];
  if (typeof name !== 'string' || !(module instanceof ModuleInstance)) return [];
  const { config, caller } = module;
  const placed = (argument: Argument | undefined, environment: Placed['environment'] = module): Placed[] =>
    argument ? [{ ...argument, environment }] : [];
  switch (root) {
    case 'local':
      return placed(config?.locals.get(name)).map((local) => ({
        ...local,
        expression: partAt(local.expression, steps),
      }));
    case 'var': {
      const input = caller ? undefined : inputs(name);
      return input
        ? placed(input.argument, input.scope.environment)
        : placed(caller?.call?.body.arguments.get(name), caller?.parent);
    }
    case 'module': {
      const call = config?.calls.get(name);
      const child = call && module.child(name, module.childKeys(name, call)[0]);
      return [...(call?.module.outputs ?? [])].flatMap(([output, { value }]) =>
        steps.includes(output) ? placed(value, child) : [],
      );
    }
    default: {
      if (root === 'each' || boundValue(use.scope, String(root)))
        return use.loops.flatMap((loop) => placed(loop.part, loop.scope.environment));
      const written = config?.resources.get(`${String(root)}.${name}`)?.body.arguments.values() ?? [];
      return [...written].flatMap((argument) => placed(argument));
    }
  }
}

function partAt(expression: Expression, [step, ...rest]: readonly (string | number)[]): Expression {
  const entries = expression.kind === 'object' ? expression.entries : [];
  const part = entries.find(({ key }) => key.kind === 'literal' && key.value === step)?.value;
  return part ? partAt(part, rest) : expression;
}
