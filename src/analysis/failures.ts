import path from 'node:path';
import type { Span } from '../base/span.js';
import type { Attribute, Block, Body, Expression } from '../hcl/ast.js';
import type { Trace } from '../trace/model.js';

export type Collection = 'list' | 'map';

const MOST_LOCALS = 10;
const MAKES_LIST =
  /^(to(set|list)|set|list|tuple|concat|flatten|split|compact|distinct|sort|keys|values|set(union|subtract|intersection))$/;
const MAKES_MAP = /^(tomap|map|object|merge|zipmap)$/;

/** What the `for_each` on a line is given, where the source shows that. A log does not say so of a sensitive value. */
export function repeatedCollection({ files }: Trace, { file, line }: Span): Collection | undefined {
  const isInModule = (name: string): boolean => path.posix.dirname(name) === path.posix.dirname(file);
  const blocks = [...files].flatMap(([name, { syntax }]) => (isInModule(name) ? syntax.body.blocks : []));
  const argument = (among: (block: Block) => boolean, wanted: string): Expression | undefined =>
    blocks
      .filter(among)
      .flatMap(({ body }) => body.attributes)
      .find(({ name }) => name === wanted)?.value;

  const kindOf = (expression: Expression | undefined, depth: number): Collection | undefined => {
    switch (expression?.kind) {
      case 'tuple':
      case 'splat':
        return 'list';
      case 'object':
        return 'map';
      case 'for':
        return expression.key ? 'map' : 'list';
      case 'call':
        return MAKES_LIST.test(expression.name) ? 'list' : MAKES_MAP.test(expression.name) ? 'map' : undefined;
      case 'conditional':
        return kindOf(expression.whenTrue, depth) ?? kindOf(expression.whenFalse, depth);
      case 'attribute': {
        const { source, name } = expression;
        const root = source.kind === 'variable' && depth < MOST_LOCALS ? source.name : undefined;
        if (root === 'local')
          return kindOf(
            argument(({ type }) => type === 'locals', name),
            depth + 1,
          );
        // A type is written as a call.
        const isDeclaration = ({ type, labels }: Block): boolean => type === 'variable' && labels[0] === name;
        return root === 'var' ? kindOf(argument(isDeclaration, 'type'), depth + 1) : undefined;
      }
      default:
        return undefined;
    }
  };
  const body = files.get(file)?.syntax.body;
  const written = (body ? attributesIn(body) : []).find(
    ({ name, range }) => name === 'for_each' && range.line <= line && line <= range.endLine,
  );
  return kindOf(written?.value, 0);
}

function attributesIn({ attributes, blocks }: Body): Attribute[] {
  return [...attributes, ...blocks.flatMap(({ body }) => attributesIn(body))];
}
