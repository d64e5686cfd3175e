import path from 'node:path';
import { kept, lazy } from '../../base/collections.js';
import { InputError } from '../../base/errors.js';
import type { Base } from '../../plan/base/base.js';
import type { Plan } from '../../plan/model.js';
import { lineMap } from '../../trace/edits/align.js';
import { readDifference, type Difference } from '../../trace/edits/difference.js';
import type { Edit } from '../../trace/edits/edit.js';
import type { Instance, Trace } from '../../trace/model.js';
import { traceBase } from '../../trace/variants/base-trace.js';
import { Study } from '../../trace/variants/study.js';
import { Explainer, unknownCause } from './explain.js';
import type { Cause, Comparison, Subject } from './model.js';
import { isChanged } from './subjects.js';

/** Throws an `InputError` if the base cannot be read. */
export async function compareWithBase(trace: Trace, base: Base): Promise<Comparison> {
  const { plan, root } = trace;
  const giveAll = (cause: Cause): Comparison['causesOf'] => {
    const causes = [cause];
    return (subject) => (isChanged(plan, subject) ? causes : []);
  };
  const undecided = (reason: string): Comparison => ({
    base,
    trace: undefined,
    causesOf: giveAll(unknownCause(reason)),
  });
  if (trace.source === 'plan-json' || !root.config) return undecided('the source that was planned is not at hand');

  const difference = await readDifference(plan, root.config, base);
  if (typeof difference === 'string') return undecided(difference);
  const study = await studied(difference);
  if (typeof study === 'string') return undecided(study);
  const explainer = new Explainer(study, await anchors(plan, base));
  const explain = (subject: Subject): readonly Cause[] => {
    const causes = explainer.causesOf(subject);
    if (!subject.attributes?.length) return causes;
    const ofTargets = explainer.targetCausesOf(subject);
    if (ofTargets.length > 0) return [...ofTargets, ...causes.filter(({ kind }) => kind !== 'base')];
    return causes.map((cause) => onArgument(cause, trace.instance(subject.address), subject.attributes?.[0] ?? ''));
  };
  const baseTrace = lazy(() => {
    const traced = withinLimits(() => traceBase(study));
    return typeof traced === 'string' ? undefined : traced;
  });
  let settled =
    plan.archive?.mode === 'destroy' ? giveAll({ kind: 'base', reason: 'the plan was made with -destroy' }) : undefined;
  return {
    base,
    get trace() {
      return baseTrace();
    },
    causesOf(subject: Subject) {
      const causes = settled?.(subject) ?? withinLimits(() => explain(subject));
      return typeof causes === 'string' ? (settled = giveAll(unknownCause(causes)))(subject) : causes;
    },
  };
}

/** Of a block that is added whole, the line that matters is the argument's. */
function onArgument(cause: Cause, instance: Instance | undefined, attribute: string): Cause {
  const header = cause.side === 'head' && instance?.resource.action === 'create' ? instance.locate() : undefined;
  if (!header || header.file !== cause.file || header.line !== cause.line) return cause;
  const argument = instance?.locate([attribute]);
  return argument?.file === header.file ? { ...cause, line: argument.line } : cause;
}

/** Evaluates both sides, and again if the base turns out to read a changed file that the head does not. */
async function studied(difference: Difference): Promise<Study | string> {
  for (;;) {
    const study = new Study(difference);
    const changes = difference.plan.failure ? [] : study.inOrder();
    const readHead = withinLimits(() => {
      for (const change of changes) change.readHead();
    });
    await difference.files.fetch();
    const readBase = withinLimits(() => {
      for (const change of changes)
        for (const aspect of [...change.aspects, ...change.averted]) aspect.read(study.base);
    });
    const failure = readHead ?? readBase;
    if (failure !== undefined) return failure;
    if (!(await difference.files.fetch())) return study;
  }
}

/** The base is no more to be trusted than the head, but it must not change the verdict. */
function withinLimits<Result>(work: () => Result): Result | string {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError || error instanceof RangeError)
      return 'the comparison takes more than the limits allow';
    throw error;
  }
}

async function anchors({ checkout }: Plan, base: Base): Promise<(edit: Edit) => number | undefined> {
  // What has an edit has been fetched.
  const old = await base.read((each) => each);
  const maps = new Map<string, (line: number) => number | undefined>();
  const mapOf = (name: string): ((line: number) => number | undefined) => {
    const [before, after] = [old, checkout].map((side) => side.readText(path.join(checkout.root, name)));
    return before === undefined || after === undefined ? () => undefined : lineMap(before, after);
  };
  return ({ file, line }) => kept(maps, file, mapOf)(line);
}
