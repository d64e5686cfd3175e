import { Undecided } from './values.js';

const STEPS_PER_INSTANCE = 2_000_000;
const STEPS_PER_PLAN = 10_000_000;
/** Added to the plan's steps for each instance, so that no plan is too large for a reasonable expression. */
const ALLOWANCE = 5_000;
const CHARACTERS_PER_STEP = 8;
const MOST_QUESTIONS = 100;

export class OutOfSteps extends Error {
  readonly answer = new Undecided(
    'the expression takes too many steps',
    'Simplify it: nest fewer of all, exists, map and filter, and build shorter strings and lists.',
  );
}

/** What one expression may still do on one plan. Counting steps, not time, bounds memory too, and on any machine alike. */
export class Budget {
  private leftForPlan = STEPS_PER_PLAN;
  private leftForInstance = 0;
  private readonly questions = new Set<string>();

  nextInstance(): void {
    const available = this.leftForPlan + this.leftForInstance + ALLOWANCE;
    this.leftForInstance = Math.min(available, STEPS_PER_INSTANCE);
    this.leftForPlan = available - this.leftForInstance;
  }

  /** Call it before the work. */
  spend(steps: number): void {
    if (steps > this.leftForInstance) throw new OutOfSteps();
    this.leftForInstance -= steps;
  }

  /** Each different question to the trace can cost a pass over the plan, and an expression can compute any number. */
  admit(question: string): void {
    if (!this.questions.has(question) && this.questions.size === MOST_QUESTIONS) throw new OutOfSteps();
    this.questions.add(question);
  }

  spendOnText(characters: number): void {
    this.spend(Math.ceil(characters / CHARACTERS_PER_STEP));
  }
}
