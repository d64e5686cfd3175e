import { startsWith, type Path } from '../../base/path.js';
import type { Plan } from '../../plan/model.js';
import type { Instance } from '../../trace/model.js';
import { forEachLeaf } from '../../trace/values/derive.js';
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

/** Whether the mark may only be missing because the saved plan was read without the provider's schema. */
export function isMarkInDoubt({ direct }: Plan, { address }: Instance, [name]: Path): boolean {
  return direct?.marksInDoubt.get(address)?.includes(String(name)) ?? false;
}

/** For the one plan that makes an object anew, Terraform leaves its schema's marks off whatever reads it. */
export function isMarkBackOnApply(instance: Instance, path: Path): boolean {
  const written = instance.argument(String(path[0]));
  let isBack = false;
  if (!written) return false;
  const visit: Parameters<typeof forEachLeaf>[1] = ({ trail: { marks, origins, secrets } }, place) => {
    const isThere = startsWith(place, path) || startsWith(path, place);
    // A digest has no origins.
    const readsNewObject =
      origins.some(({ resource }) => resource.action === 'replace' || resource.action === 'create') ||
      origins.length + secrets.length === 0;
    isBack ||= isThere && marks.sensitive && readsNewObject;
  };
  forEachLeaf(written, visit, path.slice(0, 1));
  return isBack;
}
