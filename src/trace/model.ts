import type { Path } from '../base/path.js';
import type { Span } from '../base/span.js';
import type { HclFile } from '../hcl/ast.js';
import type { Plan, Resource } from '../plan/model.js';
import type { ModuleInstance } from './instances/module.js';
import type { Doubt } from './values/trail.js';
import type { Value } from './values/value.js';

export type SourceKind = 'saved-plan' | 'working-directory' | 'plan-json';

/** What rules see of a plan and its source. Everything is computed on first use, and once. */
export interface Trace {
  readonly plan: Plan;
  readonly source: SourceKind;
  /** The root module, for analyses that read or evaluate source of their own choosing. */
  readonly root: ModuleInstance;
  /** What the reader should know about the source, such as a file that did not parse. Complete only after the rules ran. */
  readonly problems: readonly Doubt[];
  /** One for each of `plan.resources` that is not deposed, those that the plan deletes included. */
  readonly instances: readonly Instance[];
  instance(address: string): Instance | undefined;
  /** One for each of `plan.invocations`, with the action's `config` as its arguments. */
  invocations(): readonly Instance[];
  /** Managed instances only. */
  ofType(type: string): readonly Instance[];
  /** Root outputs in the source. One that the plan deletes is only in `plan.outputs`. */
  outputs(): readonly Output[];
  providers(): readonly ProviderBlock[];
  /** Every `required_version` that is written, in any module. */
  requiredVersions(): readonly { readonly constraint: string; readonly location: Span | undefined }[];
  /** The known values at which secrets start, after evaluating every such place. `name` is a `SecretStep.source`. */
  secretSources(): readonly SecretSource[];
  /** The values of every variable, module argument and module output that is marked, secret or not: for redaction. */
  markedValues(): readonly Value[];
  /** The secret leaves that have lost their marks, where they lost them. Without any, a secret is always marked. */
  unmarkedSecrets(): readonly Value[];
  /** For the address of a resource or module with `count`, without its own index: the rows of the list that is counted. */
  rowsOf(address: string): readonly (Span | undefined)[] | undefined;
  /** For a resource, module or `output.NAME`, with or without keys: its block, then each module call around it. */
  declarationsOf(address: string): readonly Declaration[];
  /** The block of a resource, data source or module call, by its address with or without keys. */
  block(address: string): Block | undefined;
  /** The configuration files that are in the repository, by the name that findings give them. */
  readonly files: ReadonlyMap<string, { readonly text: string; readonly syntax: HclFile }>;
  /** The innermost block around a line of a file named from the root module, such as `module.a.aws_vpc.b` or `local.c`. */
  blockAt(file: string, line: number): { address: string; location: Span | undefined; text: string } | undefined;
}

/** What a block says, unevaluated. References are in the scope of its module. */
export interface Block {
  /** Of an argument or of nested blocks. Undefined if it is not written. */
  references(name: string): readonly string[] | undefined;
  /** What its `count` or `for_each` refers to. */
  readonly repeatedOver: readonly string[];
  /** The references to it in its module's outputs, also by way of locals, such as `aws_vpc.a` or `aws_vpc.a[0].id`. */
  exports(): readonly string[];
  /** Whether it is written with an equals sign. */
  isArgument(name: string): boolean;
  /** Of a resource that writes it. `isOn` is undefined for anything but a literal. */
  readonly preventDestroy?: { readonly isOn: boolean | undefined; readonly location: Span | undefined } | undefined;
}

export interface Declaration {
  /** Without instance keys. */
  readonly address: string;
  /** Undefined in a downloaded module, and without source. */
  readonly location: Span | undefined;
  readonly downloaded: boolean;
}

export interface Instance {
  readonly address: string;
  readonly resource: Resource;
  /** Whether it is still there after the apply. */
  readonly survives: boolean;
  /** Whether its block is in a module that is not in the repository. */
  readonly downloaded: boolean;
  /** The `ProviderBlock.address` of its provider's configuration, written or not. Empty when its own block is gone. */
  readonly provider: string;
  /** The arguments and nested block types in its block, `dynamic` ones included. Empty when the block is gone. */
  argumentNames(): readonly string[];
  /**
   * What the source gives an argument, or undefined if it is not written. Nested blocks are a list of objects in
   * source order, which need not be the plan's. `ignore_changes` is not applied.
   */
  argument(name: string): Value | undefined;
  /**
   * An attribute after the apply: the plan's value and marks, in the plan's order where that can be told, with the
   * origins and secrets of the source. What is computed, ignored or overruled has no origins.
   */
  value(name: string): Value;
  /** Whether `ignore_changes` covers the path or something around it. Undefined without source. */
  ignores(path: Path): boolean | undefined;
  /** What the attribute, or every attribute, points to. A path such as `a.b` covers `a[0].b[1]`. */
  references(attribute?: string): readonly Reference[];
  /** The deepest argument written along the path, else the block; in a downloaded module, the call that leads there. */
  locate(path?: Path): Span | undefined;
}

export interface Reference {
  readonly from: Instance;
  readonly path: Path;
  readonly to: Instance;
  readonly toPath: Path;
  readonly certain: boolean;
  /** The attribute holds the target's value and nothing else. */
  readonly whole: boolean;
  /** The target only handed the value on. That satisfies a relation, but it is no edge of the graph. */
  readonly carrier: boolean;
}

export interface Output {
  readonly name: string;
  /** `output.NAME` */
  readonly address: string;
  /** Whether the source says `sensitive = true`. */
  readonly sensitive: boolean;
  /** Of its `value` argument. */
  readonly location: Span | undefined;
  references(): readonly string[];
  /** As traced, before the output's own mark is put on it. */
  value(): Value;
}

export interface ProviderBlock {
  /** Such as `provider.aws` or `module.a.provider.aws.west`. */
  readonly address: string;
  readonly name: string;
  argumentNames(): readonly string[];
  argument(name: string): Value | undefined;
  locate(path?: Path): Span | undefined;
}

export interface SecretSource {
  readonly name: string;
  readonly location: Span | undefined;
  /** Each leaf of it that has a step in `trail.secrets` is a secret. */
  readonly value: Value;
}
