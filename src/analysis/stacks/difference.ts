import type { Path } from '../../base/path.js';
import { depthWantedBy, keepsTypes } from '../../providers/argument-types.js';
import type { Use } from '../../trace/unplanned/uses.js';
import { identityKey } from '../../trace/values/compare.js';
import { childrenOf, isWhollyKnown } from '../../trace/values/derive.js';
import { EvaluationError, isMapping, isPrimitive, isSequence, NULL, type Value } from '../../trace/values/value.js';

export function valueOf(use: Use | undefined): Value | undefined {
  return use?.outcome instanceof EvaluationError ? undefined : use?.outcome;
}

/** Why a use that worked is refused now. Undefined if it still works, or did not before. */
export function refusal(before: Use | undefined, after: Use | undefined): string | undefined {
  if (!after || before?.outcome instanceof EvaluationError) return undefined;
  if (after.outcome instanceof EvaluationError) return after.outcome.message;
  const wanted = after.resource && depthWantedBy(after.resource.type, after.resource.attribute);
  const depth = depthOf(after.outcome);
  if (wanted === undefined || !before || depthOf(before.outcome) !== wanted || (depth ?? wanted) === wanted)
    return undefined;
  return `it takes ${wanted === 0 ? 'a string' : 'a list of strings'}`;
}

/** How many lists are around its strings. Undefined where that cannot be told. */
function depthOf(value: Value | undefined): number | undefined {
  if (!value || value.kind === 'null') return undefined;
  if (value.kind === 'unknown') return value.present ? 0 : undefined;
  if (isPrimitive(value)) return 0;
  return isMapping(value) ? Infinity : 1 + (depthOf(value.items[0]) ?? 0);
}

/** Whether the reader's plan surely shows or does something else for it. */
export function takesAnotherValue(before: Use | undefined, after: Use | undefined): boolean {
  const [old, current] = [valueOf(before), valueOf(after)];
  if (!old || !current || !after || after.effect === 'none') return false;
  const { resource } = after;
  // An argument that gets the kind of value that it takes was edited to follow.
  const wanted = resource && depthWantedBy(resource.type, resource.attribute);
  if (wanted !== undefined && (depthOf(old) ?? wanted) !== wanted) return false;
  return differ(
    old,
    current,
    resource?.ignored ?? [],
    resource !== undefined && keepsTypes(resource.type, resource.attribute),
  );
}

/** Unless `byType`, the value is converted to a type that is not known here, so only its content counts. */
function differ(a: Value, b: Value, ignored: readonly Path[], byType: boolean): boolean {
  if (ignored.some((path) => path.length === 0)) return false;
  if (a.kind === 'unknown' && b.kind === 'unknown') {
    if (a.document && b.document) return differ(a.document, b.document, [], false);
    return (
      a.parts?.length === b.parts?.length &&
      (a.parts ?? []).some((part, at) => differ(part, b.parts?.[at] ?? part, [], false))
    );
  }
  if (a.kind === 'unknown' || b.kind === 'unknown')
    return [a, b].some(({ kind }) => kind === 'null') && [a, b].some((each) => 'present' in each && each.present);
  if (byType && a.kind !== b.kind) return true;
  const within = (step: string | number, x: Value = NULL, y: Value = NULL): boolean =>
    differ(
      x,
      y,
      ignored.flatMap(([first, ...rest]) => (first === step ? [rest] : [])),
      byType,
    );
  if (isPrimitive(a) && isPrimitive(b)) return String(a.value) !== String(b.value);
  if (isMapping(a) && isMapping(b)) {
    return [...a.entries.keys(), ...[...b.entries.keys()].filter((key) => !a.entries.has(key))].some((key) =>
      within(key, a.entries.get(key), b.entries.get(key)),
    );
  }
  if (!isSequence(a) || !isSequence(b)) return a.kind !== b.kind;
  if (a.shuffled || b.shuffled) return false;
  if (a.kind !== b.kind && (a.kind === 'set' || b.kind === 'set')) {
    const [ours, theirs] = [new Set(a.items.map(identityKey)), new Set(b.items.map(identityKey))];
    return (
      !ours.has(undefined) &&
      !theirs.has(undefined) &&
      (ours.size !== theirs.size || [...ours].some((key) => !theirs.has(key)))
    );
  }
  return a.items.length !== b.items.length || a.items.some((item, at) => within(at, item, b.items[at]));
}

/** Whether the two differ in anything that can be told, their types included. */
export function areUnlike(a: Value, b: Value): boolean {
  return differ(a, b, [], true);
}

/** The same, or one of them has a part that is known where the other's is not. */
export function mayBeUnlike(a: Value, b: Value): boolean {
  return (
    areUnlike(a, b) ||
    textsIn(a).sort().join('\0') !== textsIn(b).sort().join('\0') ||
    isWhollyKnown(a) !== isWhollyKnown(b)
  );
}

/** The known text in a value, keys included, but for the parts that are ignored. */
export function textsIn(value: Value, ignored: readonly Path[] = []): string[] {
  if (ignored.some((path) => path.length === 0)) return [];
  if (value.kind === 'string') return [value.value];
  if (value.kind === 'unknown')
    return [...(value.parts ?? []), ...(value.document ? [value.document] : [])].flatMap((part) => textsIn(part));
  const members: (readonly [string | number, Value])[] = isMapping(value)
    ? [...value.entries]
    : [...childrenOf(value).entries()];
  return members.flatMap(([step, member]) => [
    ...(typeof step === 'string' ? [step] : []),
    ...textsIn(
      member,
      ignored.flatMap(([first, ...rest]) => (first === step ? [rest] : [])),
    ),
  ]);
}
