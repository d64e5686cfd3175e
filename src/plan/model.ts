import type { Json, JsonObject } from '../base/json.js';
import type { Path } from '../base/path.js';
import type { Span } from '../base/span.js';
import type { OutputJson, PlanJson } from './json-format.js';

export interface Plan {
  /** As reports name it: from the repository root, else the current folder. */
  readonly path: string;
  readonly engine: 'terraform' | 'opentofu';
  /** The release that made the plan, if it says. */
  readonly version: string | undefined;
  /** For `plan/` and `trace/` alone. Empty when all that there is of the plan is the log of its failure. */
  readonly json: PlanJson;
  /** The world around the apply: `prior_state` overlaid with the changes. Data sources are in it. */
  readonly resources: readonly Resource[];
  /** The `action` blocks that the apply runs, once for each time that it does. */
  readonly invocations: readonly Invocation[];
  /** The root outputs that the plan lists, by name. */
  readonly outputs: ReadonlyMap<string, OutputChange>;
  /** The values of the root module's variables. */
  readonly variables: ReadonlyMap<string, Json | undefined>;
  /** The managed objects that were changed or deleted outside Terraform. */
  readonly drift: readonly Drift[];
  /** Undefined where the release does not say whether the plan covers the whole configuration. */
  readonly complete: boolean | undefined;
  /** The address of each change that is put off. Keys that are not known yet are written as `[*]`. */
  readonly deferred: readonly (string | undefined)[];
  readonly archive: SavedPlan | undefined;
  /** Set for a saved plan that was decoded without `show`. Its `json` has a `configuration` only once it is traced. */
  readonly direct?: DirectReading | undefined;
  /** A saved plan in the folder of JSON that was named alone. It has `sourceIfSame` if the JSON was written from it. */
  readonly beside?: { readonly name: string; readonly sourceIfSame: SavedPlan['modules'] | undefined } | undefined;
  /** The checkout is of another commit than the plan by design, so that a difference between them is no fault. */
  readonly isOfOtherCommit?: boolean | undefined;
  /** Set when the plan errored. Without a log it has no diagnostics, but may name a block whose condition failed. */
  readonly failure:
    { readonly diagnostics: readonly Diagnostic[]; readonly brokenBlock?: string | undefined } | undefined;
  /** Absolute path of the root module. */
  readonly rootDirectory: string;
  /** Under Terragrunt: the unit, and its source where that is plainly a folder of the repository. */
  readonly copiedFrom?: { readonly unit: string; readonly source: string | undefined } | undefined;
  readonly checkout: Checkout;
  /** Where to point when the root module itself is not in the repository, as under Terragrunt. */
  readonly callSite: Span | undefined;
}

/** A saved plan lacks some of the marks that providers' schemas give. This is where no table makes up for that. */
export interface DirectReading {
  /** By address: the attributes that may be marked, before or after, although the masks do not say so. */
  readonly marksInDoubt: ReadonlyMap<string, readonly string[]>;
  /** What those hold. Redaction hides it. */
  readonly hiddenValues: readonly Json[];
  /** Says so, in words that follow "because". */
  readonly doubt: string | undefined;
}

/** A forgetting replacement is a `replace`. An action that a later format adds is `other`. */
export type Action = 'no-op' | 'create' | 'read' | 'update' | 'replace' | 'delete' | 'forget' | 'other';

/** One instance. If the plan lists no change for it, it is a `no-op` with its state as both `before` and `after`. */
export interface Resource {
  readonly address: string;
  /** Of its module instance, such as `module.a["x"].module.b`; empty in the root module. */
  readonly moduleAddress: string;
  readonly mode: 'managed' | 'data';
  readonly type: string;
  readonly name: string;
  readonly index: string | number | undefined;
  readonly providerName: string | undefined;
  readonly action: Action;
  /** Whether the remote object of `before` is destroyed; false where it is only forgotten. */
  readonly destroys: boolean;
  readonly reason: string | undefined;
  /** False when only `prior_state` has it: a data source read during the plan, or anything outside a targeted plan. */
  readonly listed: boolean;
  /** A leftover of a failed replacement, which shares its address with the current object. */
  readonly deposed: boolean;
  readonly importing: boolean;
  /** The `id` or `identity` that it is imported by. Plans print both, and neither has marks. */
  readonly importedBy?: JsonObject | undefined;
  readonly previousAddress: string | undefined;
  readonly before: JsonObject | undefined;
  /** Undefined when nothing is left after the apply. */
  readonly after: JsonObject | undefined;
  readonly afterUnknown: Json | undefined;
  readonly beforeSensitive: Json | undefined;
  readonly afterSensitive: Json | undefined;
  readonly replacePaths: readonly Path[];
  readonly drift: Drift | undefined;
}

/** Shaped like a resource that is created with the action's `config`, so that the trace reads both alike. */
export interface Invocation extends Resource {
  /** The address of the instance whose change runs it. Undefined in a plan that was made with `-invoke`. */
  readonly triggeredBy: string | undefined;
}

/** What the refresh found changed outside Terraform. */
export interface Drift {
  readonly address: string;
  readonly deleted: boolean;
  /** As Terraform last left the object, and as it is now. */
  readonly before: Json | undefined;
  readonly after: Json | undefined;
}

export interface OutputChange {
  readonly action: Action;
  readonly before: Json | undefined;
  readonly after: Json | undefined;
  readonly afterUnknown: Json | undefined;
  /** Plan JSON flags both sides if either is sensitive. */
  readonly beforeSensitive: Json | undefined;
  readonly afterSensitive: Json | undefined;
  /** After the apply. The plan has it only for a value that is wholly known. */
  readonly type: Json | undefined;
}

/** What the saved plan's archive holds beyond plan JSON. */
export interface SavedPlan {
  /** By module key: empty for the root, `a.b` for `module.a.module.b`. */
  readonly modules: ReadonlyMap<string, ArchivedModule>;
  /** From `tfstate-prev`; undefined where the archive has none. Both parse on first use. */
  previousOutputs(): ReadonlyMap<string, OutputJson> | undefined;
  /** Addresses of the data source instances in `tfstate-prev`. */
  previousDataSources(): ReadonlySet<string> | undefined;
  /** The value of `terraform.workspace`. */
  workspace(): string | undefined;
  /** Where the state is kept. Settings hold credentials too, so ask only for those that name the state. */
  backend(): { readonly type: string; setting(name: string): Json | undefined } | undefined;
  /** Of a root output after the apply, even where its value is not known. */
  outputType(name: string): Json | undefined;
  /** The option that left part of the configuration out of the plan, if any. */
  readonly narrowedBy: '-target' | '-exclude' | '-invoke' | undefined;
  readonly mode: 'normal' | 'destroy' | 'refresh-only';
}

export interface ArchivedModule {
  /** As in `modules.json`: from the root module, with forward slashes. */
  readonly directory: string;
  /** Text by file name. */
  readonly files: ReadonlyMap<string, string>;
}

/** An error of a failed plan. Terraform's detail is left behind on purpose: it can quote a secret. */
export interface Diagnostic {
  /** Terraform's, with an ellipsis for whatever could be a value. */
  readonly summary: string;
  /** From the root module. */
  readonly file: string | undefined;
  readonly line: number | undefined;
  /** The block with its modules and without keys, where the log names an instance. */
  readonly address: string | undefined;
  /** The block around the line, without its modules, where the log names one. */
  readonly block: string | undefined;
  /** What the detail comes down to, where it is recognised. */
  readonly cause: Cause | undefined;
  /** The function that failed and the key or argument at fault, each only if it stands in the source line. */
  readonly functionName: string | undefined;
  readonly name: string | undefined;
  /** The variables and locals that the source line reads. */
  readonly references: readonly string[];
}

export type Cause =
  | 'marked-panic'
  | 'crash'
  | 'sensitive-for-each'
  | 'unknown-instances'
  | 'sensitive-output'
  | 'ephemeral-value'
  | 'wrong-key'
  | 'wrong-index'
  | 'duplicate-key'
  | 'null-value'
  | 'undeclared'
  | 'unsupported-argument'
  | 'missing-argument'
  | 'missing-variable'
  | 'failed-condition'
  | 'prevent-destroy'
  | 'not-initialised'
  | 'state-locked'
  | 'failed-function';

/** The only way to users' files. Paths are absolute; nothing outside the checkout is read, even through a link. */
export interface Checkout {
  /** The repository root, else the current folder. */
  readonly root: string;
  /** Undefined when the file is missing, too large, no regular file, or outside the checkout. */
  readBytes(path: string): Uint8Array | undefined;
  readText(path: string): string | undefined;
  /** A folder's entries, sorted; undefined when it is missing or outside the checkout. */
  list(path: string): readonly { readonly name: string; readonly isDirectory: boolean }[] | undefined;
  /** The name that findings give a file. Undefined for what is not in the repository, such as a downloaded module. */
  repositoryPath(path: string): string | undefined;
}
