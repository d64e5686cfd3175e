import type { Range } from './ast.js';

export function span(from: Range, to: Range): Range {
  return { line: from.line, endLine: to.endLine, start: from.start, end: to.end };
}
