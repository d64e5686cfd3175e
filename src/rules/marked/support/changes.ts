import { isDeepStrictEqual } from 'node:util';
import { child, childMask, flagsAnything } from '../../../base/json.js';
import type { ChangeJson } from '../../../plan/json-format.js';
import type { Plan, Resource } from '../../../plan/model.js';
import type { RuleContext } from '../../rule.js';

/** Whether this apply makes the object, or changes the value or the marks of one of these attributes. */
export function changesAny(resource: Resource, attributes: Iterable<string>): boolean {
  const { action, before, after, afterUnknown, beforeSensitive, afterSensitive } = resource;
  if (resource.importing) return true;
  if (action !== 'update') return action !== 'no-op';
  return [...attributes].some(
    (name) =>
      flagsAnything(childMask(afterUnknown, name)) ||
      !isDeepStrictEqual(child(before, name), child(after, name)) ||
      flagsAnything(childMask(beforeSensitive, name)) !== flagsAnything(childMask(afterSensitive, name)),
  );
}

export function outputChange({ json: { output_changes: changes } }: Plan, name: string): ChangeJson | undefined {
  return changes && Object.hasOwn(changes, name) ? changes[name] : undefined;
}

export function changesOutput(plan: Plan, name: string): boolean {
  return outputChange(plan, name)?.actions?.some((action) => action !== 'no-op') ?? false;
}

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
