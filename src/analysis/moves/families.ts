import { isDeepStrictEqual } from 'node:util';
import { formatKey, stepsOf } from '../../base/address.js';
import { appendTo, kept, once } from '../../base/collections.js';
import { child, type Json, type JsonObject } from '../../base/json.js';
import type { Plan, Resource } from '../../plan/model.js';
import { isRowName } from '../../providers/naming.js';
import { attributeOf, factsOf, UNKNOWN, type Facts } from './facts.js';

/** The instances of one `count`, on a resource or on a module call; or of a `for_each` whose keys are positions. */
export interface Family {
  /** Without its own index. */
  readonly address: string;
  /** Its indexes are the string keys of a `for_each`. */
  readonly quoted: boolean;
  readonly slots: ReadonlyMap<number, readonly Occupant[]>;
}

interface Occupant {
  readonly resource: Resource;
  /** Its address after the family's index; empty where the `count` is on the resource itself. */
  readonly rest: string;
}

/** What each index holds today, and what it is to hold. */
export interface Rows {
  readonly old: ReadonlyMap<number, Facts>;
  readonly planned: ReadonlyMap<number, Facts>;
}

const INDEX = /\[("?)(0|[1-9]\d*)"?\]/;

export function hasIndex({ address }: Resource): boolean {
  return INDEX.test(address);
}

export function keyAt({ quoted }: Family, index: number): string {
  return formatKey(quoted ? String(index) : index);
}

/** Outer ones first. */
export const familiesOf = once(({ resources }: Plan): Family[] => {
  const families = new Map<string, Family & { slots: Map<number, Occupant[]> }>();
  for (const resource of resources) {
    if (resource.mode !== 'managed' || resource.deposed || !hasIndex(resource)) continue;
    let address = '';
    for (const step of stepsOf(resource.address)) {
      const [whole, quote = '', index] = INDEX.exec(step) ?? [];
      if (whole === step) {
        const family = kept(families, address + quote, () => ({
          address,
          quoted: quote !== '',
          slots: new Map<number, Occupant[]>(),
        }));
        appendTo(family.slots, Number(index), { resource, rest: resource.address.slice(address.length + step.length) });
      }
      address += step;
    }
  }
  // Keys such as ports are numbers too, but positions run from 0 without a gap.
  const isPositional = ({ quoted, slots }: Family): boolean =>
    !quoted || [...slots.keys()].every((index) => index < slots.size);
  return [...families.values()]
    .filter(isPositional)
    .map((family) => ({ ...family, slots: new Map([...family.slots].sort(([a], [b]) => a - b)) }))
    .sort((a, b) => a.address.length - b.address.length);
});

/** The indexes that have an object before the apply, or after it. */
export function indexesOf({ slots }: Family, side: 'before' | 'after'): number[] {
  return [...slots].flatMap(([index, slot]) => (slot.some(({ resource }) => resource[side]) ? [index] : []));
}

export function occupantsOf(family: Family): Resource[] {
  return [...family.slots.values()].flat().map(({ resource }) => resource);
}

/** Whether a path of the family's rows holds what they are called by. */
export function nameTest(family: Family): (path: string) => boolean {
  const types = new Map(occupantsOf(family).map(({ address, type }) => [address, type]));
  const [first = 0] = family.slots.keys();
  return (path) => {
    const { rest, inner } = splitPath(path);
    return isRowName(types.get(family.address + keyAt(family, first) + rest) ?? '', inner);
  };
}

export function isTouched(slot: readonly Occupant[] | undefined): boolean {
  return slot?.some(({ resource }) => resource.action !== 'no-op') ?? false;
}

/** Whether the index exists both before and after the apply. */
export function isKept(slot: readonly Occupant[] | undefined): boolean {
  return slot?.some(({ resource }) => resource.before) === true && slot.some(({ resource }) => resource.after);
}

/** Whether the index stays, and the plan changes what stands there. */
export function isRewritten(slot: readonly Occupant[]): boolean {
  return isKept(slot) && isTouched(slot);
}

/** The attributes that get another known value at some index that is kept. Only those can show a slide. */
export function changedAttributes(family: Family, planned: ReadonlyMap<Resource, JsonObject>): Set<string> {
  const changed = new Set<string>();
  for (const slot of family.slots.values()) {
    if (!isKept(slot)) continue;
    for (const { resource } of slot) {
      const values = planned.get(resource);
      if (values === resource.after && resource.action === 'no-op') continue;
      for (const [name, value] of Object.entries(values ?? {})) {
        if (changed.has(name) || value === UNKNOWN || value === child(resource.before, name)) continue;
        if (!isDeepStrictEqual(value, child(resource.before, name))) changed.add(name);
      }
    }
  }
  return changed;
}

export function rowsOf(family: Family, planned: ReadonlyMap<Resource, JsonObject>, only?: ReadonlySet<string>): Rows {
  // One string for each path, so that its hash is computed once.
  const paths = new Map<string, Map<string, string>>();
  const pathOf = (rest: string, name: string): string => {
    const byName = kept(paths, rest, () => new Map<string, string>());
    return kept(byName, name, () => `${rest}\0${name}`);
  };
  const side = (valuesOf: (resource: Resource) => JsonObject | undefined): Map<number, Facts> => {
    const rows = new Map<number, Facts>();
    for (const [index, slot] of family.slots) {
      if (!slot.some(({ resource }) => valuesOf(resource))) continue;
      const attributes: [string, Json | undefined][] = [];
      for (const { resource, rest } of slot) {
        const values = valuesOf(resource);
        for (const name of only ?? Object.keys(values ?? {})) {
          const value = child(values, name);
          if (value && name !== 'tags_all') attributes.push([pathOf(rest, name), value]);
        }
      }
      rows.set(index, factsOf(attributes));
    }
    return rows;
  };
  return { old: side((resource) => resource.before), planned: side((resource) => planned.get(resource)) };
}

export function mapRows({ old, planned }: Rows, change: (row: Facts, index: number) => Facts): Rows {
  const side = (rows: Rows['old']): Rows['old'] =>
    new Map([...rows].map(([index, row]) => [index, change(row, index)]));
  return { old: side(old), planned: side(planned) };
}

/** The occupant behind a path of `Rows`, the path within it, and the attribute that this starts with. */
export function splitPath(path: string): { rest: string; inner: string; attribute: string } {
  const end = path.indexOf('\0');
  const inner = path.slice(end + 1);
  return { rest: path.slice(0, end), inner, attribute: attributeOf(inner) };
}
