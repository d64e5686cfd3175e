import { groupBy, once } from '../base/collections.js';
import { hexDigest } from '../base/hash.js';
import type { Block, HclFile } from '../hcl/ast.js';
import type { Trace } from '../trace/model.js';
import { keepAligned, type Splice } from './edits/alignment.js';
import { linesOf } from './edits/lines.js';
import { previewsOf } from './edits/preview.js';
import type { Edit } from './finding.js';

// A fix is drafted as changes to files in native syntax, and `toEdits` finishes it. Drafts use "\n" throughout.

/** A file of the repository, as it was planned. */
export interface EditableFile {
  readonly path: string;
  readonly text: string;
  readonly syntax: HclFile;
}

export interface Draft extends Splice {
  readonly file: EditableFile;
}

export interface BlockInFile {
  readonly file: EditableFile;
  readonly block: Block;
}

/** Undefined for JSON syntax, and for what is not in the repository. */
export function editableFile(trace: Trace, path: string): EditableFile | undefined {
  return editableFiles(trace).get(path);
}

const editableFiles = once(({ files }: Trace) => {
  const native = [...files].filter(([path]) => !path.endsWith('.json'));
  return new Map(native.map(([path, { text, syntax }]) => [path, { path, text, syntax }]));
});

/** The block of a resource, module call or `output.NAME`. Undefined also if an override file has a say in it. */
export function editableBlock(trace: Trace, address: string): BlockInFile | undefined {
  const location = trace.declarationsOf(address)[0]?.location;
  const file = location && editableFile(trace, location.file);
  const block = file?.syntax.body.blocks.find(({ range }) => range.line === location?.line);
  if (!file || !block) return undefined;
  const folder = file.path.slice(0, file.path.lastIndexOf('/') + 1);
  const isSame = ({ type, labels }: Block): boolean => type === block.type && labels.join() === block.labels.join();
  const isOverridden = [...trace.files].some(
    ([path, { syntax }]) =>
      path.startsWith(folder) &&
      /^([^/]*_)?override\.[^/]*$/.test(path.slice(folder.length)) &&
      syntax.body.blocks.some(isSame),
  );
  return isOverridden ? undefined : { file, block };
}

export function replace(file: EditableFile, { start, end }: Omit<Splice, 'text'>, text: string): Draft {
  return { file, start, end, text };
}

/** Top-level blocks, after an empty line. A comment behind the closing brace stays there. */
export function insertAfter({ file, block }: BlockInFile, text: string): Draft {
  const trailing = file.syntax.comments.findLast(({ range }) => range.line === block.range.endLine);
  const at = linesOf(file).end(trailing?.range.endLine ?? block.range.endLine);
  return { file, start: at, end: at, text: `\n\n${text}` };
}

/** Top-level blocks, at the file's end. */
export function append(file: EditableFile, text: string): Draft {
  const at = file.text.trimEnd().length;
  return { file, start: at, end: at, text: at === 0 ? text : `\n\n${text}` };
}

/** Arguments or nested blocks, given without indentation, as the last thing in a block at any depth. */
export function addTo({ file, block }: BlockInFile, text: string): Draft[] {
  const { line, endLine, end } = block.range;
  const lines = linesOf(file);
  const outer = lines.indent(line);
  const [first] = [...block.body.attributes, ...block.body.blocks];
  const inner = first && first.range.line > line ? lines.indent(first.range.line) : `${outer}  `;
  const added = `${first && /^[^=\n]*\{\n/.test(text) ? '\n' : ''}${text.replace(/^(?=.)/gm, inner)}`;
  if (endLine > line)
    return [replace(file, { start: lines.end(endLine - 1), end: lines.end(endLine - 1) }, `\n${added}`)];
  // A block on one line holds at most one argument, and has to be opened.
  const bareEnd = (offset: number): number => file.text.slice(0, offset).trimEnd().length;
  const closing = replace(file, { start: bareEnd(end - 1), end: end - 1 }, `\n${added}\n${outer}`);
  if (!first) return [closing];
  return [replace(file, { start: bareEnd(first.range.start), end: first.range.start }, `\n${inner}`), closing];
}

/** Gives an argument another expression, or adds it after the block's last argument. */
export function setArgument({ file, block }: BlockInFile, name: string, expression: string): Draft[] {
  const { attributes } = block.body;
  const written = attributes.find((attribute) => attribute.name === name);
  if (written) {
    // An expression's own range leaves out its parentheses.
    const start = written.range.start + (/^[^=]*=\s*/.exec(file.text.slice(written.range.start))?.[0].length ?? 0);
    return [replace(file, { start, end: written.range.end }, expression)];
  }
  const last = attributes.at(-1)?.range;
  if (!last || last.line === block.range.line) return addTo({ file, block }, `${name} = ${expression}`);
  const at = linesOf(file).end(last.endLine);
  return [replace(file, { start: at, end: at }, `\n${linesOf(file).indent(last.line)}${name} = ${expression}`)];
}

/**
 * Aligns equals signs and trailing comments as `terraform fmt` does, and takes each file's line ends. Undefined if drafts
 * overlap, or leave a block that does not parse.
 */
export function toEdits(drafts: readonly Draft[]): Edit[] | undefined {
  const edits: Edit[] = [];
  for (const own of groupBy(drafts, ({ file }) => file.path).values()) {
    const { file } = own[0] as Draft;
    const distinct = new Map(own.map((draft) => [`${draft.start} ${draft.end} ${draft.text}`, draft]));
    const splices = keepAligned(file, [...distinct.values()]);
    if (!splices) return undefined;
    const lines = linesOf(file);
    const previews = previewsOf(file, splices);
    for (const splice of splices) {
      const [from, to] = [lines.position(splice.start), lines.position(splice.end)];
      const span = { file: file.path, ...from, endLine: to.line, endColumn: to.column };
      edits.push({ ...span, hash: hashOf(file), text: lines.withOwnEnds(splice.text), preview: previews.get(splice) });
    }
  }
  return edits;
}

/** The same whatever the line ends, since a checkout may convert them. */
export const hashOf = once(({ text }: { readonly text: string }) =>
  hexDigest('sha256', text.replaceAll('\r\n', '\n')).slice(0, 16),
);
