import { groupBy } from '../../base/collections.js';
import { readingsOf, type StackRecord } from './record.js';

/** A stack to plan and apply, in the order that changed outputs call for. */
export interface NextStack {
  /** Its folder. */
  readonly stack: string;
  /** From 1. Stacks of one step may go in any order. */
  readonly step: number;
  /** Its plan in this run, if it has one. */
  readonly plan?: string | undefined;
  /** The stacks before it whose changed outputs it reads. */
  readonly reads: readonly { readonly stack: string; readonly outputs: readonly string[] }[];
  /** Its next plan fails. */
  readonly broken?: boolean | undefined;
}

/** The producers of the run and the readers that they affect. Undefined if there are none. */
export function nextStacks(records: readonly StackRecord[]): NextStack[] | undefined {
  const links = readingsOf(records).filter(({ reading }) => reading.isAffected);
  if (links.length === 0) return undefined;
  const byReader = groupBy(links, ({ reading }) => reading.stack);
  const steps = new Map<string, number>();
  const stepOf = (stack: string): number => {
    if (!steps.has(stack)) {
      // Stacks may read each other, and then the circle is cut here.
      steps.set(stack, 0);
      steps.set(stack, 1 + Math.max(0, ...(byReader.get(stack) ?? []).map(({ producer }) => stepOf(producer.stack))));
    }
    return steps.get(stack) ?? 1;
  };
  const stacks = new Set(links.flatMap(({ producer, reading }) => [producer.stack, reading.stack]));
  return [...stacks]
    .map((stack) => {
      const own = byReader.get(stack) ?? [];
      const reads = [...groupBy(own, ({ producer }) => producer.stack)].map(([producer, all]) => ({
        stack: producer,
        outputs: [...new Set(all.flatMap(({ reading }) => reading.outputs))].sort(),
      }));
      const broken = own.some(({ reading }) => reading.verdicts.some(({ kind }) => kind === 'fails')) || undefined;
      return {
        stack,
        step: stepOf(stack),
        plan: records.find((record) => record.stack === stack)?.plan,
        reads,
        broken,
      };
    })
    .sort((a, b) => a.step - b.step || (a.stack < b.stack ? -1 : 1));
}
