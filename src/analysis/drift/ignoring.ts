import { formatKey } from '../../base/address.js';
import { child, flagsAnything, isJsonObject, maskAt, valueAt, type Json } from '../../base/json.js';
import { formatPath, startsWith, type Path } from '../../base/path.js';
import type { Resource } from '../../plan/model.js';
import { ECHOES } from '../../providers/drift-noise.js';
import { isListBlock, MAP_NAME } from '../../providers/shapes.js';
import { canonical } from './sameness.js';

/** An entry for `ignore_changes`. */
export interface Ignorable {
  readonly path: Path;
  /** As Terraform wants it written: a map's key always in brackets. */
  readonly text: string;
}

/** As much of a path as Terraform is sure to follow. Undefined for what only the provider sets. */
export function narrowestIgnorable(resource: Resource, wanted: Path): Ignorable | undefined {
  const { type, before, after, drift } = resource;
  if (ECHOES.has(String(wanted[0]))) return undefined;
  for (let at = 1; at < wanted.length; at++) {
    const [path, step = ''] = [wanted.slice(0, at), wanted[at]];
    const name = path.at(-1);
    if (typeof name === 'number') continue;
    const [now, next] = [valueAt(before, path), valueAt(after, path)];
    if (typeof step === 'string' && isMap(String(name), step, [valueAt(drift?.before, path), now, next]))
      return { path: [...path, step], text: formatPath(path) + formatKey(step) };
    if (
      typeof step === 'string' ||
      !isListBlock(type, String(name)) ||
      !isSameBlock(child(now, step), child(next, step))
    )
      return { path, text: formatPath(path) };
  }
  return { path: wanted, text: formatPath(wanted) };
}

/** An object always has all of its keys. */
function isMap(name: string, key: string, sides: readonly (Json | undefined)[]): boolean {
  const given = sides.filter(isJsonObject);
  const holdsText = given.every((side) => Object.values(side).every((value) => typeof value === 'string'));
  return given.some((side) => !Object.hasOwn(side, key)) || (MAP_NAME.test(name) && holdsText);
}

function isSameBlock(one: Json | undefined, other: Json | undefined): boolean {
  return isJsonObject(one) && isJsonObject(other) && canonical(one.name) === canonical(other.name);
}

/** Whether the plan changes something at the path that the configuration asks for, as opposed to undoing drift there. */
export function hasWantedChange(resource: Resource, path: Path): boolean {
  const { action, before, after, afterUnknown, drift } = resource;
  if (action !== 'update' && action !== 'replace') return false;
  const planned = canonical(valueAt(after, path));
  const isSame = (side: Json | undefined): boolean => canonical(valueAt(side, path)) === planned;
  return flagsAnything(maskAt(afterUnknown, path)) || !(isSame(before) || (drift && isSame(drift.before)));
}

/** A new object is made from the configuration alone, whatever is ignored. */
export function isReplacedAnyway({ action, replacePaths }: Resource, ignored: readonly Ignorable[]): boolean {
  const isIgnored = (forcing: Path): boolean => ignored.some(({ path }) => startsWith(forcing, path));
  return action === 'replace' && !(replacePaths.length > 0 && replacePaths.every(isIgnored));
}
