import { once } from '../../base/collections.js';
import type { Expression, For } from '../../hcl/ast.js';
import { childExpressions } from '../../hcl/walk.js';
import type { BodyConfig, NestedBlock } from '../source/config.js';

// What source means, without its layout and comments, as text that can be compared.

/** Of one node, without its children. */
export function labelOf(node: Expression): string {
  switch (node.kind) {
    case 'literal':
      return node.digits ?? JSON.stringify(node.value);
    case 'variable':
    case 'attribute':
      return `${node.kind} ${node.name}`;
    case 'call':
      return `call ${node.name} ${node.expandsLast}`;
    case 'unary':
    case 'binary':
      return `${node.kind} ${node.operator}`;
    case 'for':
      return `for ${node.keyName} ${node.valueName} ${!node.key} ${!node.condition} ${node.groups}`;
    default:
      return node.kind;
  }
}

export const shapeOf: (expression: Expression) => string = once((expression) => {
  const children = childExpressions(expression);
  return children.length === 0 ? labelOf(expression) : `${labelOf(expression)}(${children.map(shapeOf).join()})`;
});

export function shapeOfBlock({ body, dynamic }: NestedBlock): string {
  return (dynamic ? `${dynamic.iterator} in ${shapeOf(dynamic.forEach.expression)}` : '') + shapeOfBody(body);
}

function shapeOfBody(body: BodyConfig): string {
  const members = [
    ...[...body.arguments].map(([name, { expression }]) => `${name}=${shapeOf(expression)}`),
    ...[...body.blocks].map(([name, blocks]) => name + blocks.map(shapeOfBlock).join()),
  ];
  return `{${members.sort().join()}}`;
}

/** The node with other children, given in the order of `childExpressions`. */
export function withChildren(node: Expression, children: readonly Expression[]): Expression {
  let taken = 0;
  const next = (): Expression => children[taken++] ?? node;
  switch (node.kind) {
    case 'literal':
    case 'variable':
    case 'splat-item':
      return node;
    case 'attribute':
      return { ...node, source: next() };
    case 'index':
      return { ...node, source: next(), key: next() };
    case 'splat':
      return { ...node, source: next(), each: next() };
    case 'call':
      return { ...node, arguments: children };
    case 'unary':
      return { ...node, operand: next() };
    case 'binary':
      return { ...node, left: next(), right: next() };
    case 'conditional':
      return { ...node, condition: next(), whenTrue: next(), whenFalse: next() };
    case 'tuple':
      return { ...node, items: children };
    case 'object':
      return { ...node, entries: node.entries.map(() => ({ key: next(), value: next() })) };
    case 'for':
      return {
        ...node,
        collection: next(),
        key: node.key && next(),
        value: next(),
        condition: node.condition && next(),
      };
    case 'template':
      return { ...node, parts: children };
    case 'template-join':
      return { ...node, loop: next() as For };
  }
}
