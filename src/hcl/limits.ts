import { type Expression, HclLimitError } from './ast.js';
import { childExpressions } from './walk.js';

/** Blocks, brackets, strings and directives inside one another. Bounds the parser's own recursion. */
const MAX_NESTING = 256;

/** Levels of a syntax tree. A chain such as `a + b + c` adds one for each link without nesting anything. */
const MAX_HEIGHT = 1000;

export function checkNesting(depth: number, line: number): void {
  if (depth > MAX_NESTING) throw new HclLimitError(`The source is nested more than ${MAX_NESTING} levels deep.`, line);
}

/** Lets whoever reads the tree recurse over it without a guard of their own. */
export function checkHeight(root: Expression, sourceLength: number): Expression {
  // Every level takes at least one character, so most expressions need no second look.
  if (sourceLength > MAX_HEIGHT) checkBelow(root, 1);
  return root;
}

function checkBelow(expression: Expression, level: number): void {
  if (level > MAX_HEIGHT) {
    throw new HclLimitError(`An expression chains more than ${MAX_HEIGHT} operations.`, expression.range.line);
  }
  for (const child of childExpressions(expression)) checkBelow(child, level + 1);
}
