import type { Node } from 'estree';
import { definitionsOf, parametersAt, propertiesOf } from './definitions.js';
import { isClass, isFunction, propertyName, type Script } from './program.js';

/** Where the runtime, or a router on its behalf, hands a module its bindings. */
export interface Entries {
  /** Parameters and imported names that are `env`. */
  readonly env: Node[];
  /** Those that have it as their property `env`. */
  readonly holders: Node[];
  /** Exported classes whose base class sets `this.env`. */
  readonly classes: Node[];
}

const HANDLERS = ['fetch', 'scheduled', 'queue', 'email', 'tail', 'tailStream', 'trace', 'test'];
const ROUTES = new Set(['get', 'post', 'put', 'patch', 'delete', 'options', 'head', 'all', 'use', 'on', 'notFound']);

export function entriesOf(script: Script): Entries {
  const entries: Entries = { env: [], holders: [], classes: [] };
  for (const node of script.nodes) {
    if (node.type === 'ImportDeclaration' && node.source.value === 'cloudflare:workers') {
      for (const specifier of node.specifiers) {
        if (specifier.type !== 'ImportSpecifier') entries.holders.push(specifier.local);
        else if (exportedName(specifier.imported) === 'env') entries.env.push(specifier.local);
      }
    } else if (node.type === 'ExportDefaultDeclaration') {
      addExport(script, entries, node.declaration as Node, true);
    } else if (node.type === 'ExportNamedDeclaration' && !node.source) {
      const { declaration, specifiers } = node;
      const declared =
        declaration?.type === 'VariableDeclaration'
          ? declaration.declarations.map(({ id }) => id)
          : [declaration ?? []].flat();
      for (const value of declared) addExport(script, entries, value, false);
      for (const { local, exported } of specifiers)
        addExport(script, entries, local, exportedName(exported) === 'default');
    } else if (node.type === 'CallExpression' && ROUTES.has(propertyName(node.callee) ?? '')) {
      // Hono gives a route a context with `env` in it, and itty-router passes `env` on after the request.
      const routes = node.arguments.flatMap((argument) => definitionsOf(script, argument)).filter(isFunction);
      entries.holders.push(...parametersAt(routes, 0));
      entries.env.push(
        ...parametersAt(routes, 1).filter((parameter) => isEnvByName(parameter) || isPath(node.arguments[0])),
      );
    }
  }
  return entries;
}

function addExport(script: Script, entries: Entries, value: Node, isDefault: boolean): void {
  for (const definition of definitionsOf(script, value)) {
    if (isFunction(definition)) {
      // Another module of the Worker calls it, unless it is only a callback in what is exported.
      const isCallback = !isDefault && script.parentOf(definition)?.type === 'CallExpression';
      if (!isCallback) entries.env.push(...definition.params.filter(isEnvByName));
    } else if (isClass(definition)) {
      entries.env.push(...parametersAt([definition], 1));
      if (definition.superClass) entries.classes.push(definition);
    }
    if (isDefault) {
      const handlers = HANDLERS.flatMap((name) => propertiesOf(definition, name));
      entries.env.push(
        ...parametersAt(
          handlers.flatMap((handler) => definitionsOf(script, handler)),
          1,
        ),
      );
    }
  }
}

function exportedName(node: Node): unknown {
  return node.type === 'Identifier' ? node.name : 'value' in node && node.value;
}

function isEnvByName(parameter: Node): boolean {
  return parameter.type === 'Identifier' && parameter.name === 'env';
}

function isPath(node: Node | undefined): boolean {
  return node?.type === 'Literal' && typeof node.value === 'string' && /^[/*]/.test(node.value);
}
