import type { Instance } from '../../trace/model.js';
import { attributesAfter, leavesAt, textAt, textOf } from './fields.js';
import { kindOf } from './kinds.js';
import type { Member } from './member.js';

const UPLOAD_KEEPS = new Set(['secret_text', 'secret_key']);

/** A test of whether the Worker keeps a binding although the plan shows it as removed. */
export function keptByUpload(worker: Instance): (member: Member) => boolean {
  const kept = leavesAt(attributesAfter(worker), 'keep_bindings').map(({ value }) => textOf(value));
  return (member) => {
    // A script that is replaced starts from nothing.
    if (member.set.worker !== 'script' || worker.resource.destroys) return false;
    const kind = kindOf(member);
    return UPLOAD_KEEPS.has(kind ?? '') || kept.includes(undefined) || kept.includes(kind);
  };
}

/** A test of whether an `inherit` binding carries a member over under a new name. */
export function renamedBy(after: readonly Member[]): (member: Member) => boolean {
  const oldNames = new Set(
    after.filter((member) => kindOf(member) === 'inherit').map(({ fields }) => textAt(fields, 'old_name')),
  );
  return ({ parts }) => oldNames.has(undefined) || oldNames.has(parts[0]?.text);
}

/** A secret may be there unseen, and an inherited binding may be a secret, unless the whole script is made anew. */
export function isCertainlyUnbound(worker: Instance, member: Member): boolean {
  if (member.set.worker === 'script' && worker.resource.destroys) return true;
  const kind = kindOf(member);
  return kind !== undefined && kind !== 'inherit' && !UPLOAD_KEEPS.has(kind);
}
