import { appendTo } from '../../base/collections.js';
import type { Block } from '../../hcl/ast.js';
import type { Argument, BodyConfig, NestedBlock, SourceFile } from './config.js';
import { staticPath, unquoted } from './traversal.js';

export function readBody(block: Block, file: SourceFile): BodyConfig {
  const args = new Map<string, Argument>();
  for (const { name, value, range } of block.body.attributes) {
    args.set(name, { expression: value, file, range });
  }
  const blocks = new Map<string, NestedBlock[]>();
  for (const nested of block.body.blocks) {
    const body = readBody(nested, file);
    const generated = nested.type === 'dynamic' ? nested.labels[0] : undefined;
    appendTo(blocks, generated ?? nested.type, generated === undefined ? { body } : dynamicBlock(generated, body));
  }
  return { arguments: args, blocks, file, range: block.range };
}

function dynamicBlock(type: string, wrapper: BodyConfig): NestedBlock {
  const forEach = wrapper.arguments.get('for_each');
  const iterator = wrapper.arguments.get('iterator');
  const named = iterator && staticPath(unquoted(iterator.expression))?.[0];
  return {
    body: { ...(firstBlock(wrapper, 'content') ?? wrapper), range: wrapper.range },
    dynamic: forEach && { forEach, iterator: String(named ?? type) },
  };
}

export function firstBlock(body: BodyConfig, type: string): BodyConfig | undefined {
  return body.blocks.get(type)?.[0]?.body;
}

/** An override replaces each argument, and all nested blocks of each type; only `lifecycle` merges further. */
export function overrideBody(base: BodyConfig, override: BodyConfig): BodyConfig {
  const kept = without(base, [...override.arguments.keys(), ...override.blocks.keys()]);
  const blocks = new Map([...kept.blocks, ...override.blocks]);
  const [lifecycle, newLifecycle] = [firstBlock(base, 'lifecycle'), firstBlock(override, 'lifecycle')];
  if (lifecycle && newLifecycle) blocks.set('lifecycle', [{ body: overrideBody(lifecycle, newLifecycle) }]);
  return { ...base, arguments: new Map([...kept.arguments, ...override.arguments]), blocks };
}

export function without(body: BodyConfig, names: readonly string[]): BodyConfig {
  return {
    ...body,
    arguments: new Map([...body.arguments].filter(([name]) => !names.includes(name))),
    blocks: new Map([...body.blocks].filter(([name]) => !names.includes(name))),
  };
}

export function literalText(body: BodyConfig, name: string): string | undefined {
  const expression = body.arguments.get(name)?.expression;
  return expression?.kind === 'literal' ? String(expression.value) : undefined;
}
