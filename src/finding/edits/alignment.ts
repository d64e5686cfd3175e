import { groupBy } from '../../base/collections.js';
import { HclSyntaxError, type Body, type HclFile } from '../../hcl/ast.js';
import { parseNative } from '../../hcl/native.js';
import { Lines } from './lines.js';

/** Puts `text` between two offsets. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A character of a block that is being edited: its offset in the file, or itself if it is new. */
type Cell = number | string;

/** The spaces before an equals sign or a trailing comment. */
interface Gap {
  readonly line: number;
  /** The last line of a heredoc, after which a run of aligned lines goes on. */
  readonly endLine: number;
  /** The offset at which the spaces end. */
  readonly end: number;
}

export function inOrder<Item extends Splice>(splices: readonly Item[]): Item[] {
  return splices.toSorted((a, b) => a.start - b.start || a.end - b.end);
}

/** Splices must be in order. */
export function spliced(text: string, splices: readonly Splice[]): string {
  const pieces = splices.map((splice, at) => text.slice(splices[at - 1]?.end ?? 0, splice.start) + splice.text);
  return pieces.join('') + text.slice(splices.at(-1)?.end ?? 0);
}

/** The splices in order, with those that realign their neighbours. Undefined if they overlap or break a block. */
export function keepAligned(
  { text, syntax }: { readonly text: string; readonly syntax: HclFile },
  drafts: readonly Splice[],
): Splice[] | undefined {
  const splices = inOrder(drafts);
  if (splices.some(({ start }, at) => start < (splices[at - 1]?.end ?? 0))) return undefined;
  const around = ({ start, end }: Splice): (typeof syntax.body.blocks)[number] | undefined =>
    syntax.body.blocks.find(({ range }) => range.start < start && end < range.end);
  const result: Splice[] = [];
  for (const [block, own] of groupBy(splices, around)) {
    const aligned = block ? alignBlock(text, block.range, own) : own;
    if (!aligned) return undefined;
    for (const splice of aligned) result.push(splice);
  }
  return inOrder(result);
}

function alignBlock(text: string, range: Omit<Splice, 'text'>, splices: readonly Splice[]): Splice[] | undefined {
  const original = Array.from({ length: range.end - range.start }, (_, at): Cell => range.start + at);
  let cells = splicedCells(original, splices, range.start);
  for (const gapsOf of [equalsGaps, commentGaps]) {
    const source = cells.map((cell) => (typeof cell === 'number' ? text.charAt(cell) : cell)).join('');
    try {
      cells = splicedCells(cells, realign(source, cells, gapsOf(parseNative(source), source)), 0);
    } catch (error) {
      if (error instanceof HclSyntaxError) return undefined;
      throw error;
    }
  }

  const result: Splice[] = [];
  let [start, added] = [range.start, ''];
  for (const cell of cells) {
    if (typeof cell === 'string') added += cell;
    else {
      if (cell !== start || added !== '') result.push({ start, end: cell, text: added });
      [start, added] = [cell + 1, ''];
    }
  }
  return result;
}

function splicedCells(cells: readonly Cell[], splices: readonly Splice[], base: number): Cell[] {
  const endOf = (at: number): number => (splices[at]?.end ?? base) - base;
  const pieces = splices.flatMap(({ start, text }, at) => [cells.slice(endOf(at - 1), start - base), text.split('')]);
  return [...pieces, cells.slice(endOf(splices.length - 1))].flat();
}

/** Lines up each run of gaps on successive lines in which something was edited. */
function realign(source: string, cells: readonly Cell[], gaps: readonly Gap[]): Splice[] {
  const lines = new Lines(source);
  const runs: Gap[][] = [];
  for (const gap of gaps.toSorted((a, b) => a.end - b.end)) {
    if (runs.at(-1)?.at(-1)?.endLine === gap.line - 1) runs.at(-1)?.push(gap);
    else runs.push([gap]);
  }
  const isEdited = ({ line }: Gap): boolean =>
    cells
      .slice(lines.start(line), lines.start(line + 1))
      .some((cell, at, all) => typeof cell === 'string' || cell !== Number(all[0]) + at);
  return runs
    .filter((run) => run.some(isEdited))
    .flatMap((run) => {
      const leads = run.map(({ line, end }) => source.slice(lines.start(line), end).trimEnd());
      const width = Math.max(...leads.map((lead) => Array.from(lead).length)) + 1;
      return run.flatMap(({ line, end }, at) => {
        const lead = leads[at] ?? '';
        const [start, text] = [lines.start(line) + lead.length, ' '.repeat(width - Array.from(lead).length)];
        return source.slice(start, end) === text ? [] : { start, end, text };
      });
    });
}

/** A value that opens a bracket for later lines ends a run, and is not aligned itself. */
function equalsGaps({ body: top }: HclFile, source: string): Gap[] {
  const within = (body: Body, header: number): Gap[] => [
    ...body.attributes.flatMap(({ range: { line, endLine, start } }) => {
      const end = source.indexOf('=', start);
      const isAligned = line > header && (line === endLine || /^= *<</.test(source.slice(end, end + 80)));
      return isAligned ? { line, endLine, end } : [];
    }),
    ...body.blocks.flatMap((block) => within(block.body, block.range.line)),
  ];
  return within(top, 0);
}

function commentGaps({ comments }: HclFile, source: string): Gap[] {
  const lines = new Lines(source);
  return comments
    .filter(
      ({ range: { line, start } }) => !source.startsWith('/*', start) && source.slice(lines.start(line), start).trim(),
    )
    .map(({ range: { line, start } }) => ({ line, endLine: line, end: start }));
}
