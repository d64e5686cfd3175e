import type { Plan } from '../../plan/model.js';
import type { RuleContext } from '../context.js';

/** Whether the plan says which attributes are marked. */
export function showsMarks({ version = '' }: Plan): boolean {
  return !/^0\.(\d|1[0-4])\./.test(version);
}

export function noteMissingMarks(context: RuleContext): void {
  if (showsMarks(context.trace.plan)) return;
  context.note(
    'Terraform before 0.15 writes no sensitive marks into a plan, so the marked/ rules could not run in full. ' +
      'Plan with a later release to check them.',
  );
}
