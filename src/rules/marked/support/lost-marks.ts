import { child, childMask, flagsAnything, valueAt, type Json, type Path } from '../../../base/json.js';
import type { Plan } from '../../../plan/model.js';
import { isArn, isCredentialName, isIdentifier } from '../../../providers/secrets.js';
import { forEachMarked, stepsOf } from '../../../trace/secrets/leaves.js';
import { searchable } from '../../../trace/secrets/spellings.js';
import { deepTrail } from '../../../trace/values/derive.js';
import { isMapping, isSequence, type Value } from '../../../trace/values/value.js';

/** One attribute or output, before and after the apply. */
export interface Sides {
  readonly before: Json | undefined;
  readonly beforeMask: Json | undefined;
  readonly after: Json | undefined;
  readonly afterMask: Json | undefined;
  readonly unknownMask: Json | undefined;
  /** The value after the apply, as traced. */
  readonly traced: () => Value | undefined;
  /** The mark may have been there for a single part of it, as that of a set or an output is. */
  readonly isMarkedForAnyPart?: boolean;
}

type Leaf = string | number | boolean;

/** The values of the root variables that are not sensitive. */
export function plainVariables({ json }: Plan): string[] {
  const declared = json.configuration?.root_module?.variables ?? {};
  return Object.entries(json.variables ?? {})
    .filter(([name]) => !(Object.hasOwn(declared, name) && declared[name]?.sensitive))
    .flatMap(([, { value }]) => leavesOf(value, true).flatMap((leaf) => searchable(leaf) ?? []));
}

/** The paths that lose their mark while their value stays, or is only rotated. A mark that goes with its value is not lost. */
export function lostMarks(name: string, variables: readonly string[], attribute: Sides): Path[] {
  const stillMarked = new Set(leavesOf(attribute.after, attribute.afterMask));
  const present = new Set(leavesOf(attribute.after, true));

  const walk = (sides: Sides, path: Path): Path[] => {
    if (!flagsAnything(sides.beforeMask) || sides.afterMask === true) return [];
    if (sides.beforeMask !== true) {
      return [...stepsOf(sides.beforeMask)].flatMap((step) => walk(stepInto(sides, step), [...path, step]));
    }
    const old = leavesOf(sides.before, true).filter((leaf) => leaf !== '');
    if (old.length === 0 || flagsAnything(sides.afterMask) || old.some((leaf) => stillMarked.has(leaf))) return [];
    // In a list, the value may only have moved.
    const hasMoved =
      path.some((step) => typeof step === 'number') && old.every((leaf) => searchable(leaf) && present.has(leaf));
    return hasMoved || stays(sides, old) || isRotated(sides, old, path, variables) ? [path] : [];
  };
  return walk(attribute, [name]);
}

function stays({ before, after, isMarkedForAnyPart }: Sides, old: readonly Leaf[]): boolean {
  const now = leavesOf(after, true);
  const kept = new Set(now);
  const [only] = old;
  if (typeof before !== 'object') {
    const text = searchable(only);
    return now.some((leaf) => String(leaf) === String(only) || (text !== undefined && String(leaf).includes(text)));
  }
  if (isMarkedForAnyPart === true || Array.isArray(before)) return old.every((leaf) => kept.has(leaf));
  return old.some((leaf) => kept.has(leaf));
}

/** A new value is taken for the next secret if it comes from a variable or a resource, or stands under a credential's name. */
function isRotated(sides: Sides, old: readonly Leaf[], path: Path, variables: readonly string[]): boolean {
  const traced = sides.traced();
  // Terraform can lose the mark of an unknown value until the apply.
  if (traced && flagsAnything(sides.unknownMask) && deepTrail(traced).marks.sensitive) return false;
  return (traced !== undefined && isFromElsewhere(traced, sides)) || holdsNewInput(sides, old, path, variables);
}

/** Whether it holds a secret, or is a single value that some resource generates. */
function isFromElsewhere(traced: Value, { before }: Sides): boolean {
  const { secrets, origins } = deepTrail(traced);
  const isCopied = typeof before !== 'object' && origins.some((origin) => origin.whole && origin.certain);
  return secrets.length > 0 || (isCopied && !origins.some(({ resource, path }) => isIdentifier(resource, path)));
}

function holdsNewInput(sides: Sides, old: readonly Leaf[], path: Path, variables: readonly string[]): boolean {
  const oldText = old.join('\n');
  const replacements: { text: string; name: string }[] = [];
  forEachMarked(sides.after, true, (leaf, below) => {
    const name = String([...path, ...below].findLast((step) => typeof step === 'string'));
    if ((valueAt(sides.before, below) ?? null) !== null) replacements.push({ text: String(leaf), name });
  });
  return replacements.some(({ text, name }) => {
    if (oldText.includes(text) || isArn(text) || /^\s*[[{]/.test(text)) return false;
    return isCredentialName(name) || variables.some((value) => text.includes(value) && !oldText.includes(value));
  });
}

function stepInto(sides: Sides, step: string | number): Sides {
  return {
    before: child(sides.before, step),
    beforeMask: childMask(sides.beforeMask, step),
    after: child(sides.after, step),
    afterMask: childMask(sides.afterMask, step),
    unknownMask: childMask(sides.unknownMask, step),
    traced: () => {
      const value = sides.traced();
      if (value && isSequence(value)) return value.items[Number(step)];
      return value && isMapping(value) ? value.entries.get(String(step)) : undefined;
    },
  };
}

function leavesOf(value: Json | undefined, mask: Json | undefined): Leaf[] {
  const leaves: Leaf[] = [];
  forEachMarked(value, mask, (leaf) => leaves.push(leaf));
  return leaves;
}
