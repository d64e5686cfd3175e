import type { Node } from 'estree';
import { enclosing, isClass, isFunction, propertyName, type Script } from './program.js';

// A bundler's aliases are two or three deep, and a cycle must end.
const MOST_STEPS = 8;

/** The functions, classes and object literals that an expression stands for. An instance counts as its class. */
export function definitionsOf(script: Script, node: Node, seen = new Set<Node>(), steps = 0): Node[] {
  if (isFunction(node) || isClass(node) || node.type === 'ObjectExpression') return [node];
  if (steps > MOST_STEPS || seen.has(node)) return [];
  seen.add(node);
  const follow = (next: Node): Node[] => definitionsOf(script, next, seen, steps + 1);
  switch (node.type) {
    case 'Identifier':
      return valuesOf(script, node).flatMap(follow);
    case 'NewExpression':
      return follow(node.callee);
    case 'SequenceExpression':
      return node.expressions.slice(-1).flatMap(follow);
    case 'ThisExpression':
      return [ownerOfThis(script, node) ?? []].flat();
    case 'Super':
      return [enclosing(script, node, isClass) ?? []]
        .flat()
        .flatMap((own) => (isClass(own) && own.superClass ? follow(own.superClass) : []));
    case 'MemberExpression':
      return follow(node.object).flatMap((holder) => propertiesOf(holder, propertyName(node)).flatMap(follow));
    case 'CallExpression':
      // Wrappers such as esbuild's `__name(f, "f")` and `withSentry(options, handlers)` give back what they are given.
      return node.arguments.flatMap(follow);
    default:
      return [];
  }
}

function valuesOf(script: Script, identifier: Node): Node[] {
  const variable = script.variableOf(identifier);
  if (!variable) return [];
  const declared = variable.defs.flatMap(({ type, node }) =>
    type === 'FunctionName' || type === 'ClassName' ? [node] : [],
  );
  const assigned = variable.references.flatMap(({ writeExpr, identifier: target }) => {
    const parent = script.parentOf(target as Node);
    const isWhole = parent?.type === 'VariableDeclarator' || parent?.type === 'AssignmentExpression';
    return writeExpr && isWhole ? [writeExpr] : [];
  });
  return [...declared, ...assigned];
}

/** The values that an object literal or a class gives a name. */
export function propertiesOf(holder: Node, name: string | undefined): Node[] {
  const entries = holder.type === 'ObjectExpression' ? holder.properties : isClass(holder) ? holder.body.body : [];
  return entries.flatMap((entry) =>
    'value' in entry && entry.value && name && propertyName(entry) === name ? [entry.value] : [],
  );
}

/** The class or object literal whose method or field a `this` stands in. */
export function ownerOfThis(script: Script, node: Node): Node | undefined {
  const scope = enclosing(script, node, ({ type }) =>
    /^(Function(Expression|Declaration)|PropertyDefinition)$/.test(type),
  );
  const entry = scope?.type === 'PropertyDefinition' ? scope : scope && script.parentOf(scope);
  if (!entry || propertyName(entry) === undefined || entry.type === 'MemberExpression') return undefined;
  return enclosing(script, entry, (outer) => isClass(outer) || outer.type === 'ObjectExpression');
}

/** The parameter that gets a call's argument at a position, in each function or constructor that may be called. */
export function parametersAt(callees: readonly Node[], position: number): Node[] {
  return callees
    .flatMap((callee) => (isClass(callee) ? propertiesOf(callee, 'constructor') : [callee]))
    .flatMap((callee) => (isFunction(callee) ? callee.params.slice(position, position + 1) : []));
}
