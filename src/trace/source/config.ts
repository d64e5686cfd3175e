import type { Path } from '../../base/json.js';
import type { Location } from '../../base/location.js';
import type { Expression, HclFile } from '../../hcl/ast.js';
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
  readonly line: number;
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
}

export interface ResourceConfig extends RepeatedConfig {
  /** `all` is the empty path. Undefined when the source cannot tell. */
  readonly ignoreChanges: readonly Path[] | undefined;
}

export interface CallConfig extends RepeatedConfig {
  readonly module: ModuleConfig;
  /** OpenTofu's `lifecycle { enabled }`. */
  readonly enabled?: Argument | undefined;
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

export function locationOf(site: Site | undefined): Location | undefined {
  return site?.file?.path === undefined ? undefined : { file: site.file.path, line: site.line };
}

export function writtenNames(body: BodyConfig): string[] {
  return [...body.arguments.keys(), ...body.blocks.keys()];
}

/** The deepest argument or block that is written along a path. */
export function siteAlong(body: BodyConfig, path: Path): Site {
  const [name, position] = path;
  if (typeof name !== 'string') return body;
  const argument = body.arguments.get(name);
  if (argument) return { file: argument.file, line: lineAlong(argument.expression, path.slice(1)) ?? argument.line };
  const blocks = body.blocks.get(name) ?? [];
  const indexed = typeof position === 'number';
  const block = (indexed && !blocks.some(({ dynamic }) => dynamic) ? blocks[position] : undefined) ?? blocks[0];
  return block ? siteAlong(block.body, path.slice(indexed ? 2 : 1)) : body;
}

function lineAlong(expression: Expression, [step, ...rest]: Path): number | undefined {
  if (expression.kind === 'tuple' && typeof step === 'number') {
    const item = expression.items[step];
    return item && (lineAlong(item, rest) ?? item.range.line);
  }
  if (expression.kind !== 'object' || step === undefined) return undefined;
  const entry = expression.entries.find(({ key }) => key.kind === 'literal' && key.value === step);
  return entry && (lineAlong(entry.value, rest) ?? entry.key.range.line);
}
