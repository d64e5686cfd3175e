import type { Comparison } from '../analysis/causes/model.js';
import { InputError } from '../base/errors.js';
import { listNames } from '../base/wording.js';
import { Base, type BaseSource } from '../plan/base/base.js';
import type { Checkout } from '../plan/model.js';
import type { Trace } from '../trace/model.js';
import { policiesAgainst, type Policies } from './base-policy.js';
import type { Policy } from './policy.js';

export interface BaseOptions {
  /** From the repository root. With none, `.tftether.yml` is read if it is there. */
  readonly configFiles: readonly string[];
  /** The commit to compare with. Throws an `InputError` if it cannot be read, which only gives a note. */
  readonly base?: (() => BaseSource | Promise<BaseSource>) | undefined;
  readonly configFrom?: 'head' | 'base' | undefined;
}

/** What a run is judged against. */
export interface Basis extends Policies {
  readonly base?: Base | undefined;
  /** A base was asked for, whether or not it can be read. */
  readonly isWanted?: boolean | undefined;
  readonly notes?: readonly string[] | undefined;
}

const NEED_A_BASE = ['change/guard-removed', 'change/state-lost', 'change/unrelated'];

export async function openBasis(head: Policy, options: BaseOptions, checkout: Checkout): Promise<Basis> {
  if (!options.base) return { judging: head };
  const fromBase = options.configFrom === 'base';
  let base: Base | undefined;
  try {
    base = new Base(await options.base(), checkout);
    const policies = await policiesAgainst(base, head, options.configFiles, checkout, fromBase);
    const isPutOff = fromBase && policies.judging.rules !== head.rules;
    const notes = isPutOff
      ? [
          "The base's configuration judges this change. Edits to it count once they are merged, but for new entries with a fingerprint.",
        ]
      : [];
    return { ...policies, base, isWanted: true, notes };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Falling back on the head's would let a pull request judge itself.
    if (fromBase)
      throw new InputError(`config-from is base, but the base cannot be read. ${error.problem}`, error.nextStep);
    const note = base
      ? `What this change's edits to the configuration hide is not shown. ${error.message}`
      : noteOnBase(error);
    return { judging: head, base, isWanted: true, notes: [note] };
  }
}

export async function compare(
  trace: Trace,
  { base, fromBase }: Basis,
  note: (text: string) => void,
): Promise<Comparison | undefined> {
  try {
    if (!base) return undefined;
    if (base.root !== trace.plan.checkout.root) {
      throw new InputError(
        `${trace.plan.path} lies in another repository than the working directory.`,
        'Make a folder of that repository the working directory.',
      );
    }
    const { compareWithBase } = await import('../analysis/causes/compare.js');
    return await compareWithBase(trace, base);
  } catch (error) {
    if (fromBase) throw error;
    note(noteOnBase(error));
    return undefined;
  }
}

export function notesWithoutBase({ levels }: Policy): string[] {
  const idle = NEED_A_BASE.filter((rule) => levels.get(rule) !== 'off');
  if (idle.length === 0) return [];
  return [
    `There is no base to compare with, so changes have no causes, and ${listNames(idle)} could not run in full. Name one with the input base, or --base.`,
  ];
}

/** Anything but an `InputError` is a crash, and is thrown on. */
export function noteOnBase(error: unknown): string {
  if (!(error instanceof InputError)) throw error;
  return `The base cannot be read, so causes are unknown, and the rules that need a base stay quiet. ${error.message}`;
}
