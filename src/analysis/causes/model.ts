import { kept } from '../../base/collections.js';
import type { Base } from '../../plan/base/base.js';
import type { Trace } from '../../trace/model.js';

/** Why a change is planned. Built from names, never from values. */
export interface Cause {
  readonly kind: 'edit' | 'drift' | 'base' | 'unknown';
  /** Of an edit. `side` is `base` for a removed line or file, whose `line` counts in the base. */
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  readonly side?: 'head' | 'base' | undefined;
  /** For a removed line: the line of the checkout at which it stood. Absent if the file is gone. */
  readonly anchor?: number | undefined;
  /** The variables, locals and instances between the root and the change, the root first. */
  readonly via?: readonly string[] | undefined;
  /** Completes "because …". */
  readonly reason?: string | undefined;
  /** It happens on every plan, as with `timestamp()`. */
  readonly recurs?: boolean | undefined;
}

/**
 * An instance, a block or module with all its instances, or `output.NAME`. With `attributes`, only why those change, and
 * why an instance comes, goes or is replaced if that is what changes them or if the list is empty.
 */
export interface Subject {
  readonly address: string;
  readonly attributes?: readonly string[] | undefined;
}

/** One plan held against the base. */
export interface Comparison {
  readonly base: Base;
  /** The base's configuration, evaluated against the same state. Undefined if the base has no such stack. */
  readonly trace: Trace | undefined;
  /** Empty if the apply does not change the subject. */
  causesOf(subject: Subject): readonly Cause[];
}

/** Whether the pull request is surely not among these causes. */
export function isUnrelated(causes: readonly Cause[] = []): boolean {
  return causes.length > 0 && causes.every(({ kind }) => kind === 'drift' || kind === 'base');
}

/** Each root once, by the first way that it takes. */
export function distinctCauses(causes: readonly Cause[]): Cause[] {
  const distinct = new Map<string, Cause>();
  for (const cause of causes)
    kept(distinct, [cause.kind, cause.side, cause.line, cause.file, cause.reason].join(), () => cause);
  return [...distinct.values()];
}
