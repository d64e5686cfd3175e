import path from 'node:path';
import { InputError } from '../../base/errors.js';
import type { Span } from '../../base/span.js';
import type { Checkout } from '../../plan/model.js';
import { indexOf } from '../../plan/terragrunt/repository-index.js';
import { repositoryOf } from '../../plan/terragrunt/originals.js';
import { isSameState } from '../../providers/backends.js';
import type { Trace } from '../../trace/model.js';
import { EvaluationError, unknown } from '../../trace/values/value.js';
import { Reader, type Link } from './reader.js';
import { workspaceOf } from './readers.js';
import type { StackRecord } from './record.js';
import { homeOf } from './sharers.js';
import { writtenState } from './state-name.js';
import { stacksOf, type Stack } from './survey.js';

/** An output that a failed plan asks for, and that another stack has yet to apply. */
export interface Awaited {
  readonly stack: string;
  readonly output: string;
  /** What that stack's plan does to it, if that plan is in the run. */
  readonly change?: 'is new' | 'changes' | undefined;
  readonly formerName?: string | undefined;
}

/** From the checkout alone: the line fails for want of this output, which the stack that it reads declares. */
export function awaitedAt(trace: Trace, { file, line }: Span, output: string): Awaited | undefined {
  const { plan } = trace;
  const [checkout, home, workspace] = [repositoryOf(plan.checkout), homeOf(plan), workspaceOf(trace)];
  if (
    ![...trace.files.values()].some(({ text }) => /\.(outputs|(nonsensitive_)?values)\b/.test(text)) &&
    !plan.copiedFrom
  )
    return undefined;
  const stacks = stacksOf(checkout);
  const own = stacks.find(({ folder }) => folder === home);
  const producers = stacks.filter((stack) => stack !== own && declares(checkout, stack, output));
  if (!own || producers.length === 0) return undefined;
  try {
    const reader = new Reader(checkout, own, workspace, plan.engine);
    const failsWithout = ({ address }: Link): boolean => {
      const outputs = {
        keys: () => [''],
        get: (name: string) => (name === output ? undefined : { value: unknown(), isSensitive: false }),
      };
      return [...reader.uses({ outputs, links: new Set([address]) }).values()].some(
        ({ outcome, argument: { file: own, range } }) =>
          outcome instanceof EvaluationError && own?.path === file && range.line <= line && line <= range.endLine,
      );
    };
    const isRead = ({ folder }: Stack, { target }: Link): boolean | undefined => {
      const state = typeof target === 'object' ? writtenState(checkout, folder, workspace, plan.engine) : undefined;
      return typeof target === 'object' ? state && isSameState(state, target) : target === folder;
    };
    const links = reader.links().filter(failsWithout);
    const producer = producers.find((stack) => links.some((link) => isRead(stack, link)));
    return producer && { stack: producer.name, output };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function declares(checkout: Checkout, { modules: [root] }: Stack, output: string): boolean {
  const names = (root !== undefined && indexOf(checkout).modules.get(root)) || [];
  return names.some((name) =>
    [...(checkout.readText(path.join(root ?? '', name)) ?? '').matchAll(/^\s*output\s+"?([\w-]+)/gm)].some(
      ([, declared]) => declared === output,
    ),
  );
}

/** From the plans of a run: the line fails today, and works once another of them is applied. */
export function awaitedInRun(
  stacks: readonly StackRecord[],
  plan: string,
  { file, line = 0 }: Partial<Span>,
): Awaited | undefined {
  const failed = stacks.find((record) => record.plan === plan)?.stack;
  for (const { stack, readings, outputs } of stacks) {
    // Where the checkout leaves the state open, the failure itself bears the link out.
    const verdicts = readings.flatMap((reading) => (reading.stack === failed ? reading.verdicts : []));
    const verdict = verdicts.find(
      ({ kind, uses }) =>
        kind === 'waits' &&
        uses.some(
          ({ location, endLine }) => location && location.file === file && location.line <= line && line <= endLine,
        ),
    );
    if (verdict)
      return {
        stack,
        output: verdict.output,
        change: outputs?.has(verdict.output) ? 'changes' : 'is new',
        formerName: verdict.predecessor,
      };
  }
  return undefined;
}
