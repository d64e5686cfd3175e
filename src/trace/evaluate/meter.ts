import { kept } from '../../base/collections.js';
import { InputError } from '../../base/errors.js';
import { childrenOf, remembering } from '../values/derive.js';
import { LazyEntries } from '../values/lazy-entries.js';
import type { Doubt } from '../values/trail.js';
import { isMapping, isSequence, type Value } from '../values/value.js';

const BASE_STEPS = 20_000_000;
const STEPS_PER_INSTANCE = 4_000;
/** What one evaluation of an argument may always take. */
const FREE_STEPS = 500;
const LARGEST_VALUE = 10_000_000;

/** An argument has had its share of the steps. It is no `EvaluationError`, so `try` does not catch it. */
export class OutOfSteps extends Error {}

/**
 * Bounds the evaluation of one plan's source, which a pull request controls. Over all its instances, an argument may take
 * as many steps as it leaves to the others.
 */
export class Meter {
  /** How many expressions are being evaluated inside one another, through locals and modules too. */
  depth = 0;
  /** Counts the operations on unknown values that may still fail at apply, for `try` and `can`. */
  risks = 0;
  /** How many calls of `try` and `can` are around the expression that is being evaluated. */
  guards = 0;
  spent = 0;
  /** Of the arguments that ran out of steps. */
  readonly doubts = new Map<object, Doubt>();
  private readonly limit: number;
  private readonly accounts = new Map<object, { steps: number }>();
  private account: { steps: number } | undefined;
  private free = 0;

  constructor(instances: number) {
    this.limit = BASE_STEPS + STEPS_PER_INSTANCE * instances;
  }

  spend(steps: number): void {
    const { account, limit } = this;
    if (account && steps <= limit) {
      account.steps += steps;
      // The work that is refused is not done, so it does not count against the others.
      if ((this.free -= steps) < 0 && account.steps > limit - this.spent) throw new OutOfSteps();
    }
    this.spent += steps;
    if (this.spent > limit) throw tooMuch(`takes more than ${limit} steps to evaluate`);
  }

  /** Charges the steps to an argument, but for those of the arguments that it reads. */
  charging<Result>(argument: object, compute: () => Result): Result {
    const { account, free } = this;
    this.account = kept(this.accounts, argument, () => ({ steps: 0 }));
    this.free = FREE_STEPS;
    try {
      return compute();
    } finally {
      this.account = account;
      this.free = free;
    }
  }

  /** Collections share their parts, so a few steps can build one that is too large ever to walk. */
  weigh<Kind extends Value>(value: Kind): Kind {
    if (sizeOf(value) > LARGEST_VALUE) throw tooMuch(`builds a value of more than ${LARGEST_VALUE} parts`);
    return value;
  }
}

const sizeOfContents = remembering((value) => childrenOf(value).reduce((size, item) => size + sizeOf(item), 1));

function sizeOf(value: Value): number {
  if (value.kind === 'string') return 1 + value.value.length / 100;
  return isSequence(value) || (isMapping(value) && !(value.entries instanceof LazyEntries)) ? sizeOfContents(value) : 1;
}

function tooMuch(what: string): InputError {
  return new InputError(
    `The configuration ${what}, which is the limit.`,
    'Look for nested for expressions, or for locals that double one another, or split the configuration.',
  );
}
