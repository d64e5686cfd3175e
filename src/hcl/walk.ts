import type { Expression } from './ast.js';

/** The expressions directly inside this one, in the order of the source. */
export function childExpressions(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'literal':
    case 'variable':
    case 'splat-item':
      return [];
    case 'attribute':
      return [expression.source];
    case 'index':
      return [expression.source, expression.key];
    case 'splat':
      return [expression.source, expression.each];
    case 'call':
      return expression.arguments;
    case 'unary':
      return [expression.operand];
    case 'binary':
      return [expression.left, expression.right];
    case 'conditional':
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case 'tuple':
      return expression.items;
    case 'object':
      return expression.entries.flatMap(({ key, value }) => [key, value]);
    case 'for':
      return [expression.collection, expression.key, expression.value, expression.condition].filter(
        (part) => part !== undefined,
      );
    case 'template':
      return expression.parts;
    case 'template-join':
      return [expression.loop];
  }
}
