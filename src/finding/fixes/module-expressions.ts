import { nameIn } from '../../analysis/moves/positions.js';
import { appendTo, once } from '../../base/collections.js';
import type { Attribute, Block, Expression } from '../../hcl/ast.js';
import { childExpressions } from '../../hcl/walk.js';
import type { ModuleConfig, SourceFile } from '../../trace/source/config.js';
import { blockAddress } from '../../trace/source/from-hcl.js';
import { unquoted } from '../../trace/source/traversal.js';

/** An argument anywhere in a module's files, meta-arguments and provisioners included. */
export interface Written {
  readonly file: SourceFile;
  /** The address of the top-level block around it, if that has one. */
  readonly owner: string | undefined;
  /** The blocks around it, the outermost first. */
  readonly blocks: readonly Block[];
  readonly attribute: Attribute;
}

/** By the address of a block: its own arguments, and those that refer to it. Addresses of the past are no references. */
export const argumentsAbout = once(({ files }: ModuleConfig): ReadonlyMap<string, readonly Written[]> => {
  const about = new Map<string, Written[]>();
  const visit = (file: SourceFile, owner: string | undefined, blocks: readonly Block[]): void => {
    const { attributes, blocks: nested } = (blocks.at(-1) as Block).body;
    for (const attribute of attributes) {
      const written = { file, owner, blocks, attribute };
      const names = namesIn(attribute.value, isStatic(written));
      for (const name of new Set(owner === undefined ? names : [owner, ...names])) appendTo(about, name, written);
    }
    for (const block of nested) visit(file, owner, [...blocks, block]);
  };
  for (const file of files) {
    for (const block of file.syntax.body.blocks)
      if (block.type !== 'moved' && block.type !== 'removed') visit(file, blockAddress(block), [block]);
  }
  return about;
});

/** Terraform does not evaluate these, and takes only plain references in them. */
export function isStatic({ attribute: { name }, blocks }: Written): boolean {
  if (name === 'depends_on') return blocks.length === 1 || blocks[0]?.type === 'check';
  return blocks.some(({ type }) => type === 'lifecycle') && (name === 'replace_triggered_by' || name === 'actions');
}

/** The blocks, variables and locals that an expression refers to. */
export function namesIn(expression: Expression, mayBeQuoted = false): string[] {
  const plain = mayBeQuoted ? unquoted(expression) : expression;
  const name = nameIn(plain);
  return name === undefined ? childExpressions(plain).flatMap((child) => namesIn(child, mayBeQuoted)) : [name];
}

export function variablesIn(expression: Expression): string[] {
  return expression.kind === 'variable' ? [expression.name] : childExpressions(expression).flatMap(variablesIn);
}
