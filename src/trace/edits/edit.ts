import { kept } from '../../base/collections.js';
import type { Range } from '../../hcl/ast.js';
import type { Site } from '../source/config.js';

export type Side = 'head' | 'base';

/** The smallest part of a pull request that can be left out: whatever it does at one line. */
export interface Edit {
  readonly id: number;
  /** From the repository root. Empty where the line is not in the repository. */
  readonly file: string;
  readonly line: number;
  readonly side: Side;
}

/** Whether a variant of the configuration has an edit. The head has all of them, and the base none. */
export type Choice = (edit: Edit) => boolean;

/** A part of the configuration, for any choice of the edits in it. */
export type Blend<Part> = (has: Choice) => Part;

export const ALL: Choice = () => true;
export const NONE: Choice = () => false;

/** The edits of one comparison. A line is one edit, however often its module is called. */
export class Edits {
  private readonly byLine = new Map<string, Edit>();

  get size(): number {
    return this.byLine.size;
  }

  at(side: Side, file: string | undefined, line: number): Edit {
    return kept(this.byLine, `${side} ${line} ${file}`, () => ({ id: this.size, file: file ?? '', line, side }));
  }

  /** For what only one side has. */
  atStart(side: Side, { file, range }: Site): Edit {
    return this.at(side, file?.path, range.line);
  }

  /** For what was rewritten: the first of its lines that the base lacks, else the first that the head lacks. */
  between(base: Site, head: Site): Edit {
    if (head.range.line === head.range.endLine) return this.atStart('head', head);
    const [old, current] = [linesIn(base), linesIn(head)];
    const [added, removed] = [firstMissing(current, old), firstMissing(old, current)];
    if (added < 0 && removed >= 0) return this.at('base', base.file?.path, base.range.line + removed);
    return this.at('head', head.file?.path, head.range.line + Math.max(added, 0));
  }
}

function linesIn({ file, range }: Site): string[] {
  return textOf(file?.text ?? '', range)
    .split('\n')
    .map((line) => line.replace(/\s+/g, ''));
}

export function textOf(text: string, { start, end }: Range): string {
  return text.slice(start, end);
}

function firstMissing(lines: readonly string[], others: readonly string[]): number {
  const known = new Set(others);
  return lines.findIndex((line) => line !== '' && !/^(#|\/\/)/.test(line) && !known.has(line));
}

export function either<Part>(edit: Edit, base: Blend<Part>, head: Blend<Part>): Blend<Part> {
  return (has) => (has(edit) ? head(has) : base(has));
}

/** The edits that a part hangs on. */
export function editsIn(blend: Blend<unknown>): Edit[] {
  const found = new Set<Edit>();
  for (const answer of [true, false]) {
    blend((edit) => {
      found.add(edit);
      return answer;
    });
  }
  return [...found];
}
