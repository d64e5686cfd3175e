import { once } from '../../base/collections.js';
import type { Path } from '../../base/path.js';
import type { Span } from '../../base/span.js';
import type { Expression, HclFile, Range } from '../../hcl/ast.js';
import { span } from '../../hcl/ranges.js';
import type { Doubt } from '../values/trail.js';

// A module's configuration with its override files merged in, whichever source it came from.

export interface SourceFile {
  /** From the root module, as Terraform's diagnostics name it. */
  readonly name: string;
  /** From the repository root; undefined in a downloaded module. */
  readonly path: string | undefined;
  readonly text: string;
  readonly syntax: HclFile;
}

/** Without a file when it comes from plan JSON. */
export interface Site {
  readonly file: SourceFile | undefined;
  readonly range: Range;
}

export interface Argument extends Site {
  readonly expression: Expression;
}

export interface BodyConfig extends Site {
  readonly arguments: ReadonlyMap<string, Argument>;
  /** By type; a `dynamic` block stands under the type that it generates. */
  readonly blocks: ReadonlyMap<string, readonly NestedBlock[]>;
}

export interface NestedBlock {
  readonly body: BodyConfig;
  readonly dynamic?: { readonly forEach: Argument; readonly iterator: string } | undefined;
}

export interface RepeatedConfig {
  /** Without the meta-arguments. */
  readonly body: BodyConfig;
  readonly count: Argument | undefined;
  readonly forEach: Argument | undefined;
  /** OpenTofu's `lifecycle { enabled }`. */
  readonly enabled?: Argument | undefined;
  readonly dependsOn?: Argument | undefined;
}

export interface ResourceConfig extends RepeatedConfig {
  /** Such as `aws` or `aws.west`. Plan JSON puts the module that configures it before a colon. */
  readonly provider: string;
  /** `all` is the empty path. Undefined when the source cannot tell. */
  readonly ignoreChanges: readonly Path[] | undefined;
  readonly preventDestroy?: Argument | undefined;
  readonly replaceTriggers?: Argument | undefined;
}

export interface CallConfig extends RepeatedConfig {
  readonly module: ModuleConfig;
  /** The caller's name for each provider configuration that it hands over. */
  readonly providers?: ReadonlyMap<string, string>;
}

export interface VariableConfig extends Site {
  readonly type: Argument | undefined;
  readonly default: Argument | undefined;
  /** Sensitive or ephemeral. */
  readonly secret: boolean;
  readonly nullable: boolean;
}

export interface OutputConfig extends Site {
  readonly value: Argument | undefined;
  readonly type?: Argument | undefined;
  readonly sensitive: boolean;
}

export interface ProviderConfig {
  readonly name: string;
  readonly alias: string | undefined;
  readonly body: BodyConfig;
}

export interface ModuleConfig {
  /** `path.module` */
  readonly directory: string;
  readonly downloaded: boolean;
  readonly files: readonly SourceFile[];
  /** Why blocks may be missing, such as a file that did not parse. */
  readonly gap: Doubt | undefined;
  /** As written, by kind and then by name; those without a name are numbered. Absent for plan JSON. */
  readonly blocks?: ReadonlyMap<string, ReadonlyMap<string, BodyConfig>> | undefined;
  readonly variables: ReadonlyMap<string, VariableConfig>;
  readonly locals: ReadonlyMap<string, Argument>;
  readonly outputs: ReadonlyMap<string, OutputConfig>;
  /** By `blockKey`. */
  readonly resources: ReadonlyMap<string, ResourceConfig>;
  readonly calls: ReadonlyMap<string, CallConfig>;
  readonly providers: readonly ProviderConfig[];
  readonly requiredVersions: readonly Argument[];
}

/** A resource's address within its module. */
export function blockKey(mode: string, type: string, name: string): string {
  return mode === 'managed' ? `${type}.${name}` : `${mode}.${type}.${name}`;
}

export function locationOf(site: Site | undefined): Span | undefined {
  if (site?.file?.path === undefined) return undefined;
  const { line, start, end } = site.range;
  const { offset = Infinity, length = 0 } = linesOf(site.file)[line - 1] ?? {};
  if (start < offset || start >= offset + length) return { file: site.file.path, line };
  return { file: site.file.path, line, column: start - offset + 1, endColumn: Math.min(end - offset, length) + 1 };
}

const linesOf = once(({ text }: SourceFile) => {
  let next = 0;
  return text
    .split('\n')
    .map((line) => ({ offset: (next += line.length + 1) - line.length - 1, length: line.trimEnd().length }));
});

export function writtenNames(body: BodyConfig): string[] {
  return [...body.arguments.keys(), ...body.blocks.keys()];
}

/** The deepest argument or block that is written along a path. */
export function siteAlong(body: BodyConfig, path: Path): Site {
  const [name, position] = path;
  if (typeof name !== 'string') return body;
  const argument = body.arguments.get(name);
  if (argument) return { file: argument.file, range: rangeAlong(argument.expression, path.slice(1)) ?? argument.range };
  const blocks = body.blocks.get(name) ?? [];
  const indexed = typeof position === 'number';
  const block = (indexed && !blocks.some(({ dynamic }) => dynamic) ? blocks[position] : undefined) ?? blocks[0];
  return block ? siteAlong(block.body, path.slice(indexed ? 2 : 1)) : body;
}

function rangeAlong(expression: Expression, [step, ...rest]: Path): Range | undefined {
  if (expression.kind === 'tuple' && typeof step === 'number') {
    const item = expression.items[step];
    return item && (rangeAlong(item, rest) ?? item.range);
  }
  if (expression.kind !== 'object' || step === undefined) return undefined;
  const entry = expression.entries.find(({ key }) => key.kind === 'literal' && key.value === step);
  return entry && (rangeAlong(entry.value, rest) ?? span(entry.key.range, entry.value.range));
}
