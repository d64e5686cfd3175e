import { writtenNames, type Argument, type BodyConfig, type NestedBlock, type Site } from '../source/config.js';
import { either, textOf, type Blend, type Edit, type Side } from './edit.js';
import type { Expressions } from './expressions.js';
import { blendSequence } from './sequences.js';
import { shapeOfBlock } from './shapes.js';

/** What a body has under one name. */
type Member = Argument | readonly NestedBlock[] | undefined;

/** By name, the arguments and nested blocks that differ. */
export type Members = ReadonlyMap<string, Blend<Member>>;

export function blendMembers(base: BodyConfig, head: BodyConfig, expressions: Expressions): Members {
  const { edits } = expressions;
  const members = new Map<string, Blend<Member>>();
  const alone = (side: Side, member: Member): Blend<Member> =>
    member && 'expression' in member ? withExpression(member, expressions.alone(side, member)) : () => member;
  // One takes the place of the other, and a block with both or neither is not valid.
  const repeatsAnew = (name: string, other: string): Argument | undefined =>
    base.arguments.has(name) && !head.arguments.has(name) ? head.arguments.get(other) : undefined;
  const successors = new Map([
    ['count', repeatsAnew('count', 'for_each')],
    ['for_each', repeatsAnew('for_each', 'count')],
  ]);

  for (const name of new Set([...writtenNames(base), ...writtenNames(head)])) {
    const [old, current] = [base, head].map((body) => body.arguments.get(name) ?? body.blocks.get(name));
    const [from, to] = [base.arguments.get(name), head.arguments.get(name)];
    let blend: Blend<Member> | undefined;
    if (from && to) blend = blendArgument(from, to, expressions);
    else if (!from && !to) blend = blendBlocks(base.blocks.get(name) ?? [], head.blocks.get(name) ?? [], expressions);
    else {
      const added = siteOf(current) ?? successors.get(name);
      const edit = added ? edits.atStart('head', added) : edits.atStart('base', siteOf(old) ?? base);
      blend = either(edit, alone('base', old), alone('head', current));
    }
    if (blend) members.set(name, blend);
  }
  return members;
}

function siteOf(member: Member): Site | undefined {
  return member && ('expression' in member ? member : member[0]?.body);
}

export function withMembers(head: BodyConfig, members: Members): Blend<BodyConfig> | undefined {
  if (members.size === 0) return undefined;
  return (has) => {
    const [args, blocks] = [new Map(head.arguments), new Map(head.blocks)];
    for (const [name, blend] of members) {
      const member = blend(has);
      args.delete(name);
      blocks.delete(name);
      if (member && 'expression' in member) args.set(name, member);
      else if (member?.length) blocks.set(name, member);
    }
    return { ...head, arguments: args, blocks };
  };
}

export function blendArgument(base: Argument, head: Argument, expressions: Expressions): Blend<Argument> | undefined {
  const expression = expressions.blend(base, head);
  return expression && withExpression(head, expression);
}

export function withExpression(argument: Argument, expression: Blend<Argument['expression']>): Blend<Argument> {
  return (has) => ({ ...argument, expression: expression(has) });
}

/** The members of a block that only one side has. They hold edits only where they have twins. */
export function membersAlone(side: Side, body: BodyConfig, expressions: Expressions): Members {
  const long = [...body.arguments].filter(([, { range }]) => range.endLine > range.line);
  return new Map(long.map(([name, argument]) => [name, withExpression(argument, expressions.alone(side, argument))]));
}

export function blendBlocks(
  base: readonly NestedBlock[],
  head: readonly NestedBlock[],
  expressions: Expressions,
): Blend<NestedBlock[]> | undefined {
  const { edits } = expressions;
  const dynamics = (blocks: readonly NestedBlock[]): number => blocks.filter(({ dynamic }) => dynamic).length;
  // Blocks that are folded into a dynamic one, or the reverse, come and go together.
  const isFolded =
    (dynamics(head) - dynamics(base)) * (head.length - dynamics(head) - base.length + dynamics(base)) < 0;
  const known = new Set(isFolded ? base.map(shapeOfBlock) : []);
  const fold = isFolded
    ? head.find((block) => !known.has(shapeOfBlock(block)) && !block.dynamic === dynamics(head) < dynamics(base))
    : undefined;
  return blendSequence(base, head, {
    key: shapeOfBlock,
    text: ({ body }) => textOf(body.file?.text ?? '', body.range),
    standsFor: () => true,
    canPair: (from, to) => !from.dynamic === !to.dynamic,
    blend: (from, to) => blendBlock(from, to, expressions),
    editOf: ({ body }, side): Edit => (fold ? edits.atStart('head', fold.body) : edits.atStart(side, body)),
  });
}

function blendBlock(base: NestedBlock, head: NestedBlock, expressions: Expressions): Blend<NestedBlock> | undefined {
  if (base.dynamic?.iterator !== head.dynamic?.iterator)
    return either(
      expressions.edits.between(base.body, head.body),
      () => base,
      () => head,
    );
  const body = withMembers(head.body, blendMembers(base.body, head.body, expressions));
  const forEach =
    base.dynamic && head.dynamic && blendArgument(base.dynamic.forEach, head.dynamic.forEach, expressions);
  if (!body && !forEach) return undefined;
  return (has) => ({
    body: body?.(has) ?? head.body,
    dynamic: head.dynamic && { ...head.dynamic, forEach: forEach?.(has) ?? head.dynamic.forEach },
  });
}
