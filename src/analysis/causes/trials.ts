import { kept, once } from '../../base/collections.js';
import type { Aspect } from '../../trace/variants/aspect.js';
import type { Reading } from '../../trace/variants/reading.js';
import type { Study } from '../../trace/variants/study.js';
import { Variant } from '../../trace/variants/variant.js';
import { findEdits, type Search, type Trial, type Verdict } from './search.js';

const BASE_STEPS = 5_000_000;
/** How many times the work for the head and the base. */
const MOST_ROUNDS = 40;
const STEPS_PER_VARIANT = 200;

const NO_EDITS: Verdict = { edits: [] };
const TOO_MANY: Verdict = { edits: [], doubt: 'too many edits reach it to try each of them' };

interface Inquiry {
  readonly aspect: Aspect;
  readonly search: Search;
  readings: Reading[];
  isStarved?: boolean;
}

const keyOf = once(
  ({ from, edits }: Trial) =>
    `${from} ${edits
      .map(({ id }) => id)
      .sort((a, b) => a - b)
      .join()}`,
);

/** Runs all the searches side by side, so that each variant is built once in a round, and let go before the next. */
export function findVerdicts(study: Study, aspects: Iterable<Aspect>): Map<Aspect, Verdict> {
  const verdicts = new Map<Aspect, Verdict>();
  const single = once((edits: Verdict['edits']): Verdict => ({ edits }));
  let inquiries: Inquiry[] = [];
  for (const aspect of aspects) {
    const [head, base] = [aspect.read(study.head), aspect.read(study.base)];
    const doubt = head.doubt ?? base.doubt;
    if (doubt === undefined && head.text === base.text) continue;
    const { edits } = study.reach.suspectsOf(aspect);
    if (head.text === base.text || (base.doubt !== undefined && head.doubt === undefined))
      verdicts.set(
        aspect,
        study.reach.owners(aspect).size > 0 || head.text !== base.text ? { edits: [], doubt } : NO_EDITS,
      );
    else if (edits.length === 1 && study.difference.edits.size === 1) verdicts.set(aspect, single(edits));
    else inquiries.push({ aspect, search: findEdits(edits, head, base), readings: [] });
  }

  let budget = BASE_STEPS + MOST_ROUNDS * (study.head.meter.spent + study.base.meter.spent + inquiries.length);
  while (inquiries.length > 0) {
    const wanted = new Map<string, { trial: Trial; askers: Inquiry[]; slots: number[] }>();
    inquiries = inquiries.filter((inquiry) => {
      const step = inquiry.isStarved ? { done: true as const, value: TOO_MANY } : inquiry.search.next(inquiry.readings);
      if (step.done) verdicts.set(inquiry.aspect, step.value);
      inquiry.readings = [];
      for (const [slot, trial] of step.done ? [] : step.value.entries()) {
        const { askers, slots } = kept(wanted, keyOf(trial), () => ({ trial, askers: [], slots: [] }));
        askers.push(inquiry);
        slots.push(slot);
      }
      return !step.done;
    });
    // What many changes wait for comes first.
    for (const { trial, askers, slots } of [...wanted.values()].sort((a, b) => b.askers.length - a.askers.length)) {
      const variant = budget > 0 ? variantFor(study, trial) : undefined;
      const before = variant?.meter.spent ?? 0;
      for (const [at, inquiry] of askers.entries()) {
        if (variant) inquiry.readings[slots[at] ?? 0] = shared(inquiry.aspect, variant);
        else inquiry.isStarved = true;
      }
      budget -= (variant?.meter.spent ?? 0) - before + STEPS_PER_VARIANT;
    }
  }
  return verdicts;
}

function variantFor(study: Study, { from, edits }: Trial): Variant {
  const [near, far] = from === 'head' ? [study.head, study.base] : [study.base, study.head];
  if (edits.length === 0) return near;
  if (edits.length === study.difference.edits.size) return far;
  const named = new Set(edits);
  return new Variant(study, (edit) => named.has(edit) === (from === 'base'));
}

/** Most variants read as one of the two sides, whose text is then kept only once. */
function shared(aspect: Aspect, variant: Variant): Reading {
  const reading = aspect.read(variant);
  const sides = [aspect.read(variant.study.head), aspect.read(variant.study.base)];
  return sides.find(({ text, doubt }) => text === reading.text && doubt === reading.doubt) ?? reading;
}
