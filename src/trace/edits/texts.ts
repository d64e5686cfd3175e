import { either, type Blend, type Edit, type Edits, type Side } from './edit.js';
import { blendSequence, likeness, wordsIn, type Items } from './sequences.js';

/** A line, with the lines that are indented beneath it and the bracket that closes them. */
interface Outline {
  readonly text: string;
  readonly line: number;
  readonly children: Outline[];
  closer?: Outline | undefined;
}

const NESTED = /\.(json|ya?ml|hcl|tfvars)$/i;
/** Each line of these is a record of its own. In any other file, lines that are added together are one edit. */
const ROWS = /(\.(csv|tsv|txt|list|jsonl)|(^|\/)[^./]+)$/i;
const DEEPEST = 100;

/** The text of a data file or template, for any choice of its edited lines. Undefined if both are the same. */
export function blendText(file: string, base: string, head: string, edits: Edits): Blend<string> | undefined {
  const old = withLineEndsOf(head, base);
  // Git may have converted the line ends, so they count only where nothing else differs.
  if (old === head)
    return base === head
      ? undefined
      : either(
          edits.at('head', file, 1),
          () => base,
          () => head,
        );
  const isNested = NESTED.test(file);
  const editOf = ({ line }: Outline, side: Side): Edit => edits.at(side, file, line);
  const items: Items<Outline> = {
    key: (node) => (isNested ? textOf(node).replace(/,(?=\r?$)/gm, '') : node.text),
    text: textOf,
    canPair: (from, to) => isBlank(from.text) === isBlank(to.text) && !from.closer === !to.closer,
    standsFor: (from, to) =>
      (!isNested && !ROWS.test(file)) ||
      wordsIn(textOf(to).replace(/^\s*- /, '')).length < 2 ||
      likeness(wordsIn(from.text), wordsIn(to.text)) > 0.5,
    editOf: (node, side, previous) => (isNested || ROWS.test(file) ? undefined : previous) ?? editOf(node, side),
    blend(from, to) {
      const edit = from.text === to.text ? undefined : editOf(to, 'head');
      const children =
        from.children.length + to.children.length > 0 ? blendSequence(from.children, to.children, items) : undefined;
      const closer = from.closer && to.closer && items.blend(from.closer, to.closer);
      if (!edit && !children && !closer) return undefined;
      return (has) => ({
        text: edit && !has(edit) ? from.text : to.text,
        line: to.line,
        children: children?.(has) ?? to.children,
        closer: closer?.(has) ?? to.closer,
      });
    },
  };
  const lines = blendSequence(outlineOf(old, isNested), outlineOf(head, isNested), items);
  const hasCommas = /\.json$/i.test(file) && isJson(old) && isJson(head);
  return (has) => {
    const text = lines?.(has).map(textOf).join('\n') ?? head;
    return hasCommas && text !== old && text !== head ? withCommasMended(text) : text;
  };
}

export function withLineEndsOf(model: string, text: string): string {
  const isCrlf = model.includes('\r\n');
  return isCrlf === text.includes('\r\n') ? text : text.replace(/\r?\n/g, isCrlf ? '\r\n' : '\n');
}

function textOf({ text, children, closer }: Outline): string {
  if (children.length === 0 && !closer) return text;
  return [text, ...children.map(textOf), ...(closer ? [closer.text] : [])].join('\n');
}

function isBlank(line: string): boolean {
  return /^\s*(#|\/\/|$)/.test(line);
}

function outlineOf(text: string, isNested: boolean): Outline[] {
  const nodes = text.split('\n').map((line, at): Outline => ({ text: line, line: at + 1, children: [] }));
  if (!isNested) return nodes;
  const roots: Outline[] = [];
  const open: { node: Outline; depth: number }[] = [];
  let blanks: Outline[] = [];
  for (const node of nodes) {
    if (isBlank(node.text)) {
      blanks.push(node);
      continue;
    }
    // YAML lets a list stand as far left as its key.
    const depth = node.text.search(/\S/) + (/^\s*-(\s|$)/.test(node.text) ? 0.5 : 0);
    while ((open.at(-1)?.depth ?? -1) > depth) open.pop();
    const sibling = open.at(-1)?.depth === depth ? open.pop()?.node : undefined;
    const closed = /^\s*[\]})]/.test(node.text) ? sibling : undefined;
    const siblings = (closed ?? open.at(-1)?.node)?.children ?? roots;
    for (const blank of blanks) siblings.push(blank);
    blanks = [];
    if (closed) closed.closer = node;
    else {
      siblings.push(node);
      if (open.length < DEEPEST) open.push({ node, depth });
    }
  }
  return [...roots, ...blanks];
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The last item of a JSON list has no comma, whichever item that now is. */
function withCommasMended(text: string): string {
  return text.replace(/,(?=\r?\n\s*[\]}])/g, '').replace(/(?<=[^\s,:[{])(?=\r?\n\s*[^\s,:\]}])/g, ',');
}
