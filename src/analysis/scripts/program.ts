import { parse } from 'acorn';
import { analyze, type Reference, type Variable } from 'eslint-scope';
import type { Class, Function as FunctionNode, Node, Program } from 'estree';

/** A parsed script, with the links that the syntax tree lacks. */
export interface Script {
  readonly program: Program;
  readonly nodes: readonly Node[];
  parentOf(node: Node): Node | undefined;
  /** What an identifier declares or refers to; undefined for a global. */
  variableOf(node: Node): Variable | undefined;
  /** Every use of a name that the script does not declare. */
  readonly globals: readonly Reference[];
}

/** Undefined for text that is no JavaScript of that kind. */
export function parseScript(text: string, sourceType: 'script' | 'module'): Script | undefined {
  let program: Program;
  try {
    program = parse(text, { ecmaVersion: 'latest', sourceType, ranges: true }) as Program;
  } catch {
    return undefined;
  }
  const { scopes, globalScope } = analyze(program, {
    ecmaVersion: 2026,
    sourceType,
    fallback: 'iteration',
    ignoreEval: true,
  });
  const variables = new Map<unknown, Variable>();
  for (const variable of scopes.flatMap((scope) => scope.variables)) {
    for (const identifier of variable.identifiers) variables.set(identifier, variable);
    for (const { identifier } of variable.references) variables.set(identifier, variable);
  }
  const parents = new Map<Node, Node>();
  const nodes = nodesIn(program, (inner, parent) => parents.set(inner, parent));
  return {
    program,
    nodes,
    parentOf: (node) => parents.get(node),
    variableOf: (node) => variables.get(node),
    globals: globalScope?.through.filter(({ identifier }) => !globalScope.set.has(identifier.name)) ?? [],
  };
}

/** The node and everything inside it. */
export function nodesIn(root: Node, visit?: (inner: Node, parent: Node) => void): Node[] {
  const nodes = [root];
  for (const node of nodes) {
    for (const inner of Object.values(node).flat().filter(isNode)) {
      visit?.(inner, node);
      nodes.push(inner);
    }
  }
  return nodes;
}

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value && 'range' in value;
}

export function isFunction(node: Node): node is Node & FunctionNode {
  return /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression)$/.test(node.type);
}

export function isClass(node: Node): node is Node & Class {
  return node.type === 'ClassDeclaration' || node.type === 'ClassExpression';
}

/** The name in `a.name`, `a["name"]`, `{ name: … }` or a class's `name() {}`, unless it is computed at run time. */
export function propertyName(node: Node): string | undefined {
  if (!('computed' in node)) return undefined;
  const key = 'key' in node ? node.key : node.property;
  if (key.type === 'PrivateIdentifier') return `#${key.name}`;
  return key.type === 'Identifier' && !node.computed ? key.name : constantText(key);
}

export function constantText(node: Node): string | undefined {
  if (node.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined;
  return node.type === 'TemplateLiteral' && node.expressions.length === 0
    ? (node.quasis[0]?.value.cooked ?? undefined)
    : undefined;
}

export function enclosing(script: Script, node: Node, test: (outer: Node) => boolean): Node | undefined {
  let outer = script.parentOf(node);
  while (outer && !test(outer)) outer = script.parentOf(outer);
  return outer;
}

export function startOf(node: Node): number {
  return node.range?.[0] ?? 0;
}
