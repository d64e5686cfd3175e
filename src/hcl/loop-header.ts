import type { Expression, For } from './ast.js';
import type { Scanner } from './scanner.js';

export type LoopHeader = Pick<For, 'keyName' | 'valueName' | 'collection'>;

export type ExpressionReader = (scanner: Scanner) => Expression;

/** The `key, value in collection` after `for`, in an expression or a directive. */
export function readLoopHeader(scanner: Scanner, readExpression: ExpressionReader): LoopHeader {
  const first = scanner.expectName('a variable name after "for"');
  const second = scanner.accept(',') ? scanner.expectName('a second variable name') : undefined;
  if (!scanner.acceptKeyword('in')) scanner.expected('"in" after the variable names');
  return {
    keyName: second === undefined ? undefined : first,
    valueName: second ?? first,
    collection: readExpression(scanner),
  };
}
