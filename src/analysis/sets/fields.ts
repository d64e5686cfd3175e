import { child, childMask, flagsAnything, type Json } from '../../base/json.js';
import { parsePath, walk, type Path, type Tree } from '../../base/path.js';
import type { Instance } from '../../trace/model.js';
import { fromJson } from '../../trace/values/json.js';
import { isMapping, isPrimitive, isSequence, NULL, type Value } from '../../trace/values/value.js';

/** The attributes of an instance or a block, at one moment. */
export type Attributes = (name: string) => Value;

export interface Place {
  readonly value: Value;
  readonly path: Path;
  /** The name of the innermost named block on the way, such as a container. */
  readonly holder: string | undefined;
}

export function attributesIn(json: Json | undefined): Attributes {
  return (name) => fromJson(child(json, name));
}

/** Only what the plan leaves unknown is worth tracing: the source often knows its keys, or where it comes from. */
export function attributesAfter(instance: Instance): Attributes {
  const { after, afterUnknown } = instance.resource;
  return (name) => (flagsAnything(childMask(afterUnknown, name)) ? instance.value(name) : fromJson(child(after, name)));
}

/** As Terraform last left them, whatever has happened to the object since. */
export function attributesInState({ resource }: Instance): Attributes {
  return attributesIn(resource.drift?.before ?? resource.before);
}

export function attributesOf(block: Value): Attributes {
  if (block.kind === 'unknown') return () => block;
  return (name) => (isMapping(block) ? block.entries.get(name) : undefined) ?? NULL;
}

const PLACES: Tree<Place> = {
  items: (place) => (isSequence(place.value) ? itemsAt(place) : undefined),
  entries: ({ value, path, holder }, name) => [
    { value: attributesOf(value)(name), path: [...path, name], holder: textOf(attributesOf(value)('name')) || holder },
  ],
};

/** Everything at a written path. An unknown value on the way stands for whatever is beneath it. */
export function placesAt(attributes: Attributes, path: string, start: Path = []): Place[] {
  const [root = '', ...steps] = parsePath(path);
  return walk(PLACES, { value: attributes(root), path: [...start, root], holder: undefined }, steps);
}

/** Each item of a list; anything else is its own one item. */
export function itemsAt(place: Place): Place[] {
  if (!isSequence(place.value)) return [place];
  return place.value.items.map((value, index) => ({ ...place, value, path: [...place.path, index] }));
}

/** The single values at a path, or at each of `a|b`, without those that providers use for "not set": null, false and "". */
export function leavesAt(attributes: Attributes, path: string, start: Path = []): Place[] {
  return path
    .split('|')
    .flatMap((one) => placesAt(attributes, one, start))
    .flatMap(itemsAt)
    .filter(({ value }) => textOf(value) !== '');
}

/** Undefined for an unknown value, and empty for one that is not set or is no single value. */
export function textOf(value: Value): string | undefined {
  if (value.kind === 'unknown') return undefined;
  return isPrimitive(value) && value.value !== false ? String(value.value) : '';
}

export function textAt(attributes: Attributes, path: string): string | undefined {
  const [leaf] = leavesAt(attributes, path);
  return leaf ? textOf(leaf.value) : '';
}

/** Whether a row's or rival's `when` is known to hold. */
export function satisfies(attributes: Attributes, when: Readonly<Record<string, string | boolean>> = {}): boolean {
  return Object.entries(when).every(([path, wanted]) => textAt(attributes, path) === String(wanted || ''));
}
