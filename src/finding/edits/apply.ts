import { groupBy, kept } from '../../base/collections.js';
import { parseNative } from '../../hcl/native.js';
import { hashOf } from '../edits.js';
import type { Edit } from '../finding.js';
import { inOrder, spliced, type Splice } from './alignment.js';
import { linesOf } from './lines.js';

/** Why a fix is left alone. */
export interface Obstacle {
  readonly kind: 'changed' | 'overlap';
  readonly file: string;
}

export interface Applied<Fix> {
  /** Of each file that is edited. */
  readonly texts: ReadonlyMap<string, { readonly before: string; readonly after: string }>;
  readonly obstacles: ReadonlyMap<Fix, Obstacle>;
}

interface Placed<Fix> extends Splice {
  readonly fixes: Fix[];
}

/**
 * Applies each fix whole or not at all, and an edit that several share once. `read` gives a file's text without its byte
 * order mark, or undefined if it may not be written.
 */
export function applyFixes<Fix extends { readonly edits?: readonly Edit[] | undefined }>(
  fixes: readonly Fix[],
  read: (file: string) => string | undefined,
): Applied<Fix> {
  const files = new Map<string, { text: string; placed: Map<string, Placed<Fix>> }>();
  const obstacles = new Map<Fix, Obstacle>();
  const open = (name: string): NonNullable<ReturnType<typeof files.get>> =>
    kept(files, name, () => ({ text: read(name) ?? '\0', placed: new Map() }));
  for (const fix of fixes) {
    const changed = fix.edits?.find(({ file, hash }) => hashOf(open(file)) !== hash);
    if (changed) obstacles.set(fix, { kind: 'changed', file: changed.file });
    for (const [name, edits] of groupBy(changed ? [] : (fix.edits ?? []), ({ file }) => file)) {
      const file = open(name);
      const lines = linesOf(file);
      for (const { line, column, endLine, endColumn, text } of edits) {
        const [start, end] = [lines.start(line) + column - 1, lines.start(endLine) + endColumn - 1];
        const splice = { start, end, text: lines.withOwnEnds(text) };
        kept(file.placed, JSON.stringify(splice), () => ({ ...splice, fixes: [] })).fixes.push(fix);
      }
    }
  }

  for (const [file, { text, placed }] of files) {
    for (const fix of clashing(text, inOrder([...placed.values()]))) obstacles.set(fix, { kind: 'overlap', file });
  }
  const texts = new Map<string, { before: string; after: string }>();
  for (const [file, { text, placed }] of files) {
    const clear = [...placed.values()].filter((splice) => splice.fixes.some((fix) => !obstacles.has(fix)));
    if (clear.length > 0) texts.set(file, { before: text, after: spliced(text, inOrder(clear)) });
  }
  return { texts, obstacles };
}

/** Blocks may follow one another at one place, but two additions at one place inside a block may be the same setting. */
function* clashing<Fix>(text: string, splices: readonly Placed<Fix>[]): Generator<Fix> {
  const blocks = splices.length > 1 ? parseNative(text).body.blocks : [];
  const isInBlock = (at: number): boolean => blocks.some(({ range }) => range.start < at && at < range.end);
  let furthest: Placed<Fix> | undefined;
  for (const splice of splices) {
    const isRival = furthest?.start === splice.start && !splice.fixes.some((fix) => furthest?.fixes.includes(fix));
    if (furthest && (splice.start < furthest.end || (isRival && isInBlock(splice.start))))
      yield* [...furthest.fixes, ...splice.fixes];
    if (splice.end >= (furthest?.end ?? 0)) furthest = splice;
  }
}
