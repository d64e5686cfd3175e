import type { Span } from '../../base/span.js';

export interface Ignore {
  readonly location: Span;
  readonly reason: string;
  /** The last day on which it applies, in UTC, as YYYY-MM-DD. */
  readonly expires?: string | undefined;
  /** A rule's name or a pattern. */
  readonly rule?: string | undefined;
}

/** Applies to a finding that meets every condition that is given. */
export interface FileIgnore extends Ignore {
  readonly address?: string | undefined;
  readonly plan?: string | undefined;
  readonly fingerprint?: string | undefined;
  /** It covers what a pull request causes only if that pull request adds it. */
  readonly once?: boolean | undefined;
  /** The base has it already. */
  readonly merged?: boolean | undefined;
}

/** Ignores with the same conditions, which therefore always match together. */
export type Group = readonly Ignore[];

export function isDate(text: string): boolean {
  // Date rolls 30 February over into March, hence the round trip.
  return /^\d{4}-\d\d-\d\d$/.test(text) && (new Date(text).toJSON() as string | null)?.startsWith(text) === true;
}
