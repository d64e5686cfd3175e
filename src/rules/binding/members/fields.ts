import { isDeepStrictEqual } from 'node:util';
import { child, childMask, flagsAnything, type Json, type Path } from '../../../base/json.js';
import type { Resource } from '../../../plan/model.js';
import type { Instance } from '../../../trace/model.js';
import { fromJson } from '../../../trace/values/json.js';
import { isMapping, isPrimitive, isSequence, NULL, type Value } from '../../../trace/values/value.js';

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
  const { resource } = instance;
  return (name) => (isUnknownAfter(resource, name) ? instance.value(name) : fromJson(child(resource.after, name)));
}

/** As Terraform last left them, whatever has happened to the object since. */
export function attributesInState({ resource }: Instance): Attributes {
  return attributesIn(resource.drift?.before ?? resource.before);
}

export function attributesOf(block: Value): Attributes {
  if (block.kind === 'unknown') return () => block;
  return (name) => (isMapping(block) ? block.entries.get(name) : undefined) ?? NULL;
}

function isUnknownAfter(resource: Resource, name: string): boolean {
  return flagsAnything(childMask(resource.afterUnknown, name));
}

/** The attribute that a table's path starts with. */
export function rootOf(path: string): string {
  return path.split('.', 1).join();
}

export function isChanged(resource: Resource, path: string): boolean {
  const name = rootOf(path);
  return (
    isUnknownAfter(resource, name) || !isDeepStrictEqual(child(resource.before, name), child(resource.after, name))
  );
}

/** Everything at a table's path. An unknown value on the way stands for whatever is beneath it. */
export function placesAt(attributes: Attributes, path: string, start: Path = []): Place[] {
  const [root = '', ...steps] = path.split('.');
  let places: Place[] = [{ value: attributes(root), path: [...start, root], holder: undefined }];
  for (const step of steps) {
    places = places.flatMap(itemsAt).map(({ value, path: outer, holder }) => ({
      value: attributesOf(value)(step),
      path: [...outer, step],
      holder: textOf(attributesOf(value)('name')) || holder,
    }));
  }
  return places;
}

/** Each item of a list; anything else is its own one item. */
export function itemsAt(place: Place): Place[] {
  if (!isSequence(place.value)) return [place];
  return place.value.items.map((value, index) => ({ ...place, value, path: [...place.path, index] }));
}

/** The single values at a path, without those that providers use for "not set": null, false and "". */
export function leavesAt(attributes: Attributes, path: string, start: Path = []): Place[] {
  return placesAt(attributes, path, start)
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
