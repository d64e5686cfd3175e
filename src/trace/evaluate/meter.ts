import { InputError } from '../../base/errors.js';
import { childrenOf, remembering } from '../values/derive.js';
import { LazyEntries } from '../values/lazy-entries.js';
import { isMapping, isSequence, type Value } from '../values/value.js';

const BASE_STEPS = 10_000_000;
const STEPS_PER_INSTANCE = 2_000;
const LARGEST_VALUE = 10_000_000;

/** Bounds the evaluation of one plan's source, which a pull request controls. */
export class Meter {
  /** How many expressions are being evaluated inside one another, through locals and modules too. */
  depth = 0;
  /** Counts the operations on unknown values that may still fail at apply, for `try` and `can`. */
  risks = 0;
  /** How many calls of `try` and `can` are around the expression that is being evaluated. */
  guards = 0;
  spent = 0;
  private readonly limit: number;

  constructor(instances: number) {
    this.limit = BASE_STEPS + STEPS_PER_INSTANCE * instances;
  }

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.limit) throw tooMuch(`takes more than ${this.limit} steps to evaluate`);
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
