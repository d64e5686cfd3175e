import { listNames } from '../../base/wording.js';
import { NULL, type Value } from '../../trace/values/value.js';
import { leavesAt, textAt, textOf } from './fields.js';
import type { Member } from './member.js';

/** One field of a member's target. */
interface Aim {
  readonly text: string | undefined;
  readonly value: Value;
}

const SECRET_KINDS = new Set(['secret_text', 'secret_key', 'secrets_store_secret']);
const READABLE_KINDS = new Set(['plain_text', 'json']);

/** Undefined where the row has no kinds, or the member's is unknown. */
export function kindOf({ set, fields }: Member): string | undefined {
  if (set.kindField !== undefined) return textAt(fields, set.kindField) || undefined;
  if (set.secretField === undefined) return set.kind;
  if (textAt(fields, set.secretField) !== '') return 'secret_text';
  return textAt(fields, 'value') === '' ? undefined : 'plain_text';
}

export function isDowngraded(before: Member, after: Member): boolean {
  return SECRET_KINDS.has(kindOf(before) ?? '') && READABLE_KINDS.has(kindOf(after) ?? '');
}

/** What changes about a member that keeps its name: its kind, or the fields of its target. Undefined if neither. */
export function retargeting(before: Member, after: Member): string | undefined {
  const [from, to] = [kindOf(before), kindOf(after)];
  if (from === 'inherit' || to === 'inherit') return undefined;
  if (from !== to) {
    // An environment variable that gets its text from elsewhere is still the same variable.
    return from && to && before.set.secretField === undefined ? `changes from ${from} to ${to}` : undefined;
  }
  const [old, next] = [targetOf(before), targetOf(after)];
  const differs = ({ text, value }: Aim, from: readonly (Aim | undefined)[]): boolean =>
    text === undefined ? isNewObject(value) : from.every((aim) => aim?.text !== text);
  // A field that appears or disappears beside others is one that the provider fills in.
  const shared = [...next].filter(([field]) => old.has(field));
  const changed = shared.filter(([field, aim]) => differs(aim, [old.get(field)])).map(([field]) => field);
  if (changed.length > 0) return `gets another ${listNames(changed)}`;
  const isElsewhere =
    shared.length === 0 && old.size > 0 && [...next.values()].some((aim) => differs(aim, [...old.values()]));
  return isElsewhere ? `changes from ${listNames([...old.keys()])} to ${listNames([...next.keys()])}` : undefined;
}

function targetOf({ set, fields }: Member): Map<string, Aim> {
  const target = new Map<string, Aim>();
  for (const field of set.target ?? []) {
    const value = leavesAt(fields, field)[0]?.value ?? NULL;
    const written = textOf(value);
    const text = written === undefined ? undefined : (set.spelling?.(written, field) ?? written);
    if (text !== '') target.set(field, { text, value });
  }
  return target;
}

/** The id of an object that does not exist yet differs from every id that does. */
function isNewObject({ trail }: Value): boolean {
  return trail.origins.some(
    ({ resource, path, certain, whole, carrier }) =>
      certain && whole && !carrier && resource.action === 'create' && /^(id|arn)$/.test(path.join()),
  );
}
