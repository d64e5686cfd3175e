import path from 'node:path';
import type { Comparison } from '../../analysis/causes/model.js';
import type { Body, Range } from '../../hcl/ast.js';
import type { Trace } from '../../trace/model.js';
import { readInlineIgnores, type InlineIgnore } from './inline.js';

/** The base's inline ignores, each on the head's block or argument of the same name, wherever in its module that is now. */
export function inlineIgnoresInBase(
  head: Trace,
  { base, trace }: Comparison,
  ruleNames: readonly string[],
): InlineIgnore[] {
  const filesOf = (files: Trace['files'], changed: boolean): Trace['files'] =>
    new Map([...files].filter(([file]) => base.changes.has(file) === changed));
  const read = (files: Trace['files']): InlineIgnore[] =>
    readInlineIgnores(files, ruleNames).filter((found) => 'rule' in found);
  const kept = read(filesOf(head.files, false));
  const edited = filesOf(trace?.files ?? new Map(), true);
  const former = read(edited);
  if (former.length === 0) return kept;

  const names = new Map(targetsIn(edited).map(({ name, target }) => [target, name]));
  const targets = new Map(targetsIn(filesOf(head.files, true)).map((found) => [found.name, found]));
  const carried = former.flatMap((ignore) => {
    const { file, target } = targets.get(names.get(ignore.target) ?? '') ?? {};
    return file && target ? { ...ignore, target, location: { file, line: target.line } } : [];
  });
  return [...kept, ...carried];
}

function targetsIn(files: Trace['files']): { name: string; file: string; target: Range }[] {
  const within = (body: Body, outer: string, file: string): ReturnType<typeof targetsIn> => {
    const seen = new Map<string, number>();
    return [
      ...body.attributes.map(({ name, range }) => ({ name: `${outer} ${name}`, file, target: range })),
      ...body.blocks.flatMap((block) => {
        const header = JSON.stringify([block.type, ...block.labels]);
        const name = `${outer} ${header}${seen.get(header) ?? 0}`;
        // A local is known by its own name, whichever block holds it.
        if (block.type !== 'locals') seen.set(header, (seen.get(header) ?? 0) + 1);
        return [{ name, file, target: block.range }, ...within(block.body, name, file)];
      }),
    ];
  };
  return [...files].flatMap(([file, { syntax }]) => within(syntax.body, path.posix.dirname(file), file));
}
