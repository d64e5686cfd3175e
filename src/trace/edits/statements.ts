import { formatKey } from '../../base/address.js';
import type { Expression } from '../../hcl/ast.js';
import { firstBlock, literalText } from '../source/bodies.js';
import type { BodyConfig, ModuleConfig } from '../source/config.js';
import { unquoted } from '../source/traversal.js';

export const STATEMENT_KINDS = ['moved', 'import', 'removed'] as const;

export type Statements = Record<(typeof STATEMENT_KINDS)[number], readonly BodyConfig[]>;

export function statementsOf({ blocks }: ModuleConfig, kind: keyof Statements): BodyConfig[] {
  return [...(blocks?.get(kind)?.values() ?? [])];
}

/** What `from` or `to` names, in its module. A key that is computed is left out. */
export function addressIn(statement: BodyConfig, name: 'from' | 'to'): string {
  const argument = statement.arguments.get(name);
  return argument ? addressOf(unquoted(argument.expression)) : '';
}

function addressOf(node: Expression): string {
  if (node.kind === 'variable') return node.name;
  if (node.kind === 'attribute') return `${addressOf(node.source)}.${node.name}`;
  if (node.kind !== 'index') return '';
  const key = node.key.kind === 'literal' ? node.key.value : undefined;
  return addressOf(node.source) + (typeof key === 'string' || typeof key === 'number' ? formatKey(key) : '');
}

export function onlyForgets(removed: BodyConfig): boolean {
  const lifecycle = firstBlock(removed, 'lifecycle');
  // OpenTofu's block needs no `lifecycle`, and then forgets.
  return !lifecycle || literalText(lifecycle, 'destroy') === 'false';
}
