import type { Base } from '../../plan/base/base.js';
import type { Trace } from '../../trace/model.js';
import type { Comparison } from './model.js';

/** Throws an `InputError` if the base cannot be read. */
export function compareWithBase(trace: Trace, base: Base): Promise<Comparison> {
  const reason = `the causes in ${trace.plan.path} are not traced`;
  return Promise.resolve({ base, trace: undefined, causesOf: () => [{ kind: 'unknown', reason }] });
}
