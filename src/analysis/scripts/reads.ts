import { getLineInfo } from 'acorn';
import type { Node } from 'estree';
import { groupBy } from '../../base/collections.js';
import { entriesOf } from './entries.js';
import { EnvFlow, kindOfUse, type Use } from './flow.js';
import { enclosing, isFunction, nodesIn, parseScript, startOf, type Script } from './program.js';

interface BindingRead {
  readonly name: string;
  readonly line: number;
  /** A bare name, which throws when it is not bound. */
  readonly isGlobal: boolean;
}

/** The first read of each of these names that counts on the binding. Undefined if the text does not parse. */
export function bindingReads(text: string, isModule: boolean, names: ReadonlySet<string>): BindingRead[] | undefined {
  try {
    // Text without imports and exports is a service worker, unless the resource says otherwise.
    const script = (isModule ? undefined : parseScript(text, 'script')) ?? parseScript(text, 'module');
    if (!script) return undefined;
    const uses = usesIn(script).filter(({ name }) => names.has(name));
    return [...groupBy(uses, ({ name }) => name)].flatMap(([name, own]) => {
      const node = firstUnguardedRead(script, own);
      return node ? { name, line: getLineInfo(text, startOf(node)).line, isGlobal: node.type === 'Identifier' } : [];
    });
  } catch (error) {
    // The scope analysis recurses, and a long enough chain of operators overflows the stack.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function usesIn(script: Script): Use[] {
  const flow = new EnvFlow(script);
  if (script.program.sourceType === 'module') return flow.follow(entriesOf(script), []);
  const globals = script.globals.map(({ identifier }): Use => {
    const node = identifier as Node;
    return { name: identifier.name, node, kind: kindOfUse(script, node) };
  });
  const globalObjects = globals.filter(({ name }) => name === 'globalThis' || name === 'self').map(({ node }) => node);
  return globals.concat(flow.follow({ env: [], holders: [], classes: [] }, globalObjects));
}

/** A read is guarded by an earlier probe that reaches it, and by any assignment to the name. */
function firstUnguardedRead(script: Script, uses: readonly Use[]): Node | undefined {
  if (uses.some(({ kind }) => kind === 'write')) return undefined;
  const guarded = new Set<Node>();
  for (const { node, kind } of uses.toSorted((a, b) => startOf(a.node) - startOf(b.node))) {
    if (kind === 'probe') guarded.add(reachOf(script, node));
    else if (!enclosing(script, node, (outer) => guarded.has(outer))) return node;
  }
  return undefined;
}

const LASTING = /^(AssignmentExpression|(Return|Throw|Break|Continue)Statement)$/;

/** All of its function, unless it only decides an `if` that leaves no mark on what comes after it. */
function reachOf(script: Script, probe: Node): Node {
  const statement = enclosing(script, probe, (outer) => /(Statement|Declaration)$/.test(outer.type));
  if (statement?.type === 'IfStatement' && !nodesIn(statement).some(({ type }) => LASTING.test(type))) return statement;
  return enclosing(script, probe, isFunction) ?? script.program;
}
