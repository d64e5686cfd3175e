import { once } from '../../base/collections.js';
import type { Expression } from '../../hcl/ast.js';
import { evaluateConstant } from '../evaluate/constant.js';
import type { AttributeType, Type } from '../values/types.js';
import { NULL } from '../values/value.js';
import { unquoted } from './traversal.js';

const ANY: Type = { kind: 'any' };

/** A constraint that a later release adds reads as `any`, which converts nothing. */
export const typeConstraint = once((expression: Expression) => readType(unquoted(expression)));

function readType(expression: Expression | undefined): Type {
  if (expression?.kind === 'variable') {
    const { name } = expression;
    if (name === 'string' || name === 'number' || name === 'bool') return { kind: name };
    return name === 'list' || name === 'map' ? { kind: name, element: ANY } : ANY;
  }
  if (expression?.kind !== 'call') return ANY;
  const { name } = expression;
  const [argument] = expression.arguments;
  if (name === 'list' || name === 'set' || name === 'map') return { kind: name, element: readType(argument) };
  if (name === 'tuple' && argument?.kind === 'tuple') return { kind: name, elements: argument.items.map(readType) };
  if (name !== 'object' || argument?.kind !== 'object') return ANY;
  const attributes = new Map<string, AttributeType>();
  for (const { key, value } of argument.entries) {
    if (key.kind === 'literal') attributes.set(String(key.value), readAttribute(value));
  }
  return { kind: name, attributes };
}

function readAttribute(expression: Expression): AttributeType {
  if (expression.kind !== 'call' || expression.name !== 'optional') return { type: readType(expression) };
  const [type, fallback] = expression.arguments;
  return { type: readType(type), fallback: fallback ? evaluateConstant(fallback) : NULL };
}
