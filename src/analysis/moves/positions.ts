import type { Expression, Splat } from '../../hcl/ast.js';
import { childExpressions } from '../../hcl/walk.js';
import type { Argument, BodyConfig } from '../../trace/source/config.js';
import { staticPath } from '../../trace/source/traversal.js';

// The ways in which HCL takes a row by its position.

/** `count.index`, or the `each.key` of a `for_each` whose keys are positions. */
export function isPosition(expression: Expression): boolean {
  return expression.kind === 'attribute' && /^(count,index|each,key)$/.test(staticPath(expression)?.join() ?? '');
}

/** The list in `list[count.index]` or `element(list, count.index)`. */
export function pickedFrom(expression: Expression): Expression | undefined {
  const isElement = expression.kind === 'call' && expression.name === 'element';
  const [list, key] = isElement || expression.kind === 'index' ? childExpressions(expression) : [];
  return key && isPosition(argumentOf(key, 'tonumber') ?? key) ? list : undefined;
}

/** The one argument of a call of one of these functions. */
export function argumentOf(expression: Expression, ...names: string[]): Expression | undefined {
  const isCall = expression.kind === 'call' && names.includes(expression.name) && !expression.expandsLast;
  return isCall && expression.arguments.length === 1 ? expression.arguments[0] : undefined;
}

/** What a reference such as `aws_vpc.a`, `data.aws_ami.b` or `local.c` names, if the expression is no more than that. */
export function nameIn(expression: Expression): string | undefined {
  const path = expression.kind === 'attribute' ? staticPath(expression) : undefined;
  const steps = path?.[0] === 'resource' ? path.slice(1) : path;
  return steps?.length === (steps?.[0] === 'data' || steps?.[0] === 'ephemeral' ? 3 : 2) ? steps.join('.') : undefined;
}

/** A splat whose steps are all fixed, as in `list[*].id`. */
export function isPlainSplat(expression: Expression): expression is Splat {
  if (expression.kind !== 'splat') return false;
  let step = expression.each;
  while (step.kind === 'attribute' || (step.kind === 'index' && step.key.kind === 'literal')) step = step.source;
  return step.kind === 'splat-item';
}

/** `list` for `list[*].id`, and any other expression as it is. */
export function withoutSplat(expression: Expression): Expression {
  return isPlainSplat(expression) ? expression.source : expression;
}

/** The lists that these expressions pick from by position, and undefined for each other use of the position. */
export function positionUses(written: readonly Argument[]): (Argument | undefined)[] {
  return written.flatMap((argument) => {
    const within = (expression: Expression): (Argument | undefined)[] => {
      const list = pickedFrom(expression);
      if (list) return [{ ...argument, expression: list }, ...within(list)];
      return isPosition(expression) ? [undefined] : childExpressions(expression).flatMap(within);
    };
    return within(argument.expression);
  });
}

/** At any depth, or only those of one argument or type of nested block. */
export function argumentsIn(body: BodyConfig, only?: string): Argument[] {
  const named = <Item>(items: ReadonlyMap<string, Item>): Item[] =>
    [...items].flatMap(([name, item]) => (only === undefined || name === only ? [item] : []));
  const nested = named(body.blocks).flat();
  return [
    ...named(body.arguments),
    ...nested.flatMap((block) => [...(block.dynamic ? [block.dynamic.forEach] : []), ...argumentsIn(block.body)]),
  ];
}

/** The part of an object that is written at a path, as far as it can be followed, and the steps that are left. */
export function partAt(expression: Expression, steps: readonly string[]): [Expression, readonly string[]] {
  const object = argumentOf(expression, 'jsonencode') ?? expression;
  const entries = object.kind === 'object' ? object.entries : [];
  const entry = entries.find(({ key }) => key.kind === 'literal' && key.value === steps[0]);
  return entry ? partAt(entry.value, steps.slice(1)) : [expression, steps];
}

export function sourceOf({ file, expression: { range } }: Pick<Argument, 'file' | 'expression'>): string {
  return file?.text.slice(range.start, range.end) ?? '';
}

/** Equal for expressions that differ only in their layout. */
export function spellingOf(written: Pick<Argument, 'file' | 'expression'>): string {
  return sourceOf(written).replace(/("(?:[^"\\]|\\.)*")|\s+/g, '$1');
}
