import { kept, lazy } from '../../base/collections.js';
import { HclSyntaxError, type Block } from '../../hcl/ast.js';
import { parseNative } from '../../hcl/native.js';
import { evaluateOrDoubt } from '../../trace/evaluate/expression.js';
import { Meter } from '../../trace/evaluate/meter.js';
import { emptyEnvironment } from '../../trace/evaluate/scope.js';
import { unknown, type Value } from '../../trace/values/value.js';

// Loading every stack of a large repository costs many times more than reading it. A look at the text rules most of them
// out, and leaves in whatever it is not sure of.

/** What the text of one module shows of the states that it reads. */
export interface Glance {
  /** Each data source that reads a state, with all that it refers to unknown. Undefined if one could not be made out. */
  readonly readers: () => readonly SketchedReader[] | undefined;
  /** The outputs that it names. Undefined if it takes them in another way too. */
  readonly outputs: readonly string[] | undefined;
}

export interface SketchedReader {
  readonly type: string;
  readonly arguments: ReadonlyMap<string, Value>;
}

const READER_LABEL = /(?<![.\w])(?:terraform_remote_state|tfe_outputs)(?![.\w])/g;
const READER_BLOCK = /^data +"(?:terraform_remote_state|tfe_outputs)"[^]*?^\}/gm;
const OUTPUT = /(?:\.|\[")(?:outputs|(?:nonsensitive_)?values)\b(?:\.([\p{L}_][\p{L}\p{N}_-]*))?/gu;
const NAMING_ARGUMENTS = ['backend', 'config', 'workspace', 'organization'];

/** `sketches` is shared between modules, which often hold the same block. */
export function glanceAt(text: string, sketches: Map<string, SketchedReader | null>): Glance {
  const count = text.match(READER_LABEL)?.length ?? 0;
  const blocks = count === 0 ? [] : (text.match(READER_BLOCK) ?? []);
  const names = new Set(Array.from(text.matchAll(OUTPUT), ([, name]) => name));
  return {
    readers: sketchesOf(blocks, count, sketches),
    outputs: names.has(undefined) ? undefined : ([...names] as string[]),
  };
}

function sketchesOf(
  blocks: readonly string[],
  count: number,
  sketches: Map<string, SketchedReader | null>,
): Glance['readers'] {
  return lazy(() => {
    const readers = blocks.flatMap((block) => kept(sketches, block, sketch) ?? []);
    return readers.length === count ? readers : undefined;
  });
}

function sketch(text: string): SketchedReader | null {
  let block: Block | undefined;
  try {
    [block] = parseNative(text).body.blocks;
  } catch (error) {
    if (!(error instanceof HclSyntaxError)) throw error;
  }
  if (!block) return null;
  const environment = { ...emptyEnvironment(new Meter(0), undefined), lookUp: () => unknown() };
  const scope = { environment, file: undefined, bindings: undefined };
  const written = block.body.attributes.filter(({ name }) => NAMING_ARGUMENTS.includes(name));
  return {
    type: block.labels[0] ?? '',
    arguments: new Map(written.map(({ name, value }) => [name, evaluateOrDoubt(value, scope)])),
  };
}
