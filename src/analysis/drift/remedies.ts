import { formatKey } from '../../base/address.js';
import { flagsAnything, maskAt } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import type { Instance } from '../../trace/model.js';
import { isPrimitive, type Value } from '../../trace/values/value.js';
import type { RuleContext } from '../context.js';
import type { MemberChanges } from '../sets/changes.js';
import { leavesAt } from '../sets/fields.js';
import { kindOf } from '../sets/kinds.js';
import { MAP_KEY, type Member } from '../sets/member.js';
import { unlessSecret } from '../sets/names.js';
import type { Drifted } from './compare.js';
import { isReplacedAnyway, narrowestIgnorable, type Ignorable } from './ignoring.js';

/** What the configuration would have to say for the apply to leave an instance's hand edits alone. */
export interface Remedy {
  readonly instance: Instance;
  readonly declared: readonly Declared[];
  readonly ignored: readonly (Ignorable & { readonly isUnwritten?: boolean })[];
  /** For a Worker's `keep_bindings`. */
  readonly keptKinds: readonly string[];
}

/** A member in HCL: a string of the list at `path`, or the arguments of one more block there. */
export interface Declared {
  readonly path: Path;
  readonly item: string | ReadonlyMap<string, string>;
}

/** Undefined unless it saves every one of the edits. */
export function remedyForEdits(
  context: RuleContext,
  instance: Instance,
  edits: readonly Drifted[],
): Remedy | undefined {
  const ignored = edits.flatMap(({ path }) => narrowestIgnorable(instance.resource, path) ?? []);
  return ignored.length === edits.length
    ? checked(context, { instance, declared: [], ignored, keptKinds: [] })
    : undefined;
}

export function remedyForMembers(
  context: RuleContext,
  { instance, dropped, removed }: MemberChanges,
): Remedy | undefined {
  const { resource } = instance;
  const [declared, ignored, keptKinds]: [Declared[], Remedy['ignored'][number][], string[]] = [[], [], []];
  for (const member of dropped) {
    const { set, parts, path } = member;
    const [part] = parts;
    if (set.worker && set.kindField !== undefined) {
      const kind = kindOf(member);
      // It would also keep a binding of that kind which is removed on purpose.
      if (set.worker !== 'script' || !kind || resource.destroys || removed.some((other) => kindOf(other) === kind))
        return undefined;
      keptKinds.push(kind);
    } else if (set.declarable === true || isString(member)) {
      const item = declarationOf(context, instance, member);
      if (!item) return undefined;
      declared.push({ path, item });
    } else {
      const key = part?.field === MAP_KEY ? [part.shown] : [];
      const entry = narrowestIgnorable(resource, [...path, ...key]);
      if (!entry) return undefined;
      ignored.push({ ...entry, isUnwritten: key.length > 0 && entry.path.length > path.length });
    }
  }
  return checked(context, { instance, declared, ignored, keptKinds });
}

function checked(context: RuleContext, remedy: Remedy): Remedy | undefined {
  const { instance, ignored } = remedy;
  const namesSecret = ignored.some(({ path }) => path.slice(1).some((step) => isSecret(context, String(step))));
  return namesSecret || (ignored.length > 0 && isReplacedAnyway(instance.resource, ignored)) ? undefined : remedy;
}

function isSecret(context: RuleContext, name: string): boolean {
  return unlessSecret(context, name) !== name;
}

function isString({ parts: [part], set }: Member): boolean {
  return part?.field === '' && typeof part.path.at(-1) === 'number' && set.format !== 'policy-statements';
}

/** From its identity and its target alone. Whatever else it has, such as a description, is a value and is left out. */
function declarationOf(context: RuleContext, { resource }: Instance, member: Member): Declared['item'] | undefined {
  const { set, parts, path, fields } = member;
  const isPrivate = ({ value, path: own }: { value: Value; path: Path }): boolean =>
    flagsAnything(maskAt(resource.beforeSensitive, own)) ||
    (isPrimitive(value) && isSecret(context, String(value.value)));
  const block = parts[0]?.path.slice(0, path.length + 1) ?? [];
  const targets = (set.target ?? []).flatMap((field) => leavesAt(fields, field, block));
  const leaves = [...parts, ...targets].filter(({ value }) => value.kind !== 'null');
  if (leaves.some(isPrivate)) return undefined;
  if (isString(member)) return literal(parts[0]?.value);
  const written = new Map<string, string>();
  for (const leaf of leaves) {
    const [name, index, deeper] = leaf.path.slice(block.length);
    const text = literal(leaf.value);
    if (text === undefined || deeper !== undefined) return undefined;
    written.set(String(name), index === undefined ? text : `[${text}]`);
  }
  return written;
}

function literal(value: Value | undefined): string | undefined {
  if (!value || !isPrimitive(value)) return undefined;
  return value.kind === 'string' ? quoted(value.value) : String(value.value);
}

export function quoted(text: string): string {
  return formatKey(text).slice(1, -1);
}
