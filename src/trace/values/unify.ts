import { appendTo } from '../../base/collections.js';
import { remembering } from './derive.js';
import { LazyEntries } from './lazy-entries.js';
import type { AttributeType, Type } from './types.js';
import { isMapping, isSequence, type Mapping, type Sequence, type UnknownValue, type Value } from './value.js';

/** Also the type of an unknown value and of a bare `null`, which go along with any other. */
export const ANY: Type = { kind: 'any' };
export const STRING: Type = { kind: 'string' };
export const NUMBER: Type = { kind: 'number' };
export const BOOL: Type = { kind: 'bool' };
/** A resource or module. Its attributes are computed on demand, so neither it nor what it meets is converted. */
const UNEXAMINED: Type = { kind: 'any' };
const SIMPLE = { any: ANY, string: STRING, number: NUMBER, bool: BOOL };

// Equal types are one object, so a huge local in a conditional is examined, unified and converted only once.
const ids = new Map<Type, number>([UNEXAMINED, ...Object.values(SIMPLE)].map((type, id) => [type, id]));
const shared = new Map<string, Type>();
const typeOfCollection = remembering(examine);
const typesOfConstraints = new WeakMap<Type, Type>();
const unified = new Map<string, Type | undefined>();

function share(key: string, type: Type): Type {
  const existing = shared.get(key);
  if (existing) return existing;
  shared.set(key, type);
  ids.set(type, ids.size);
  return type;
}

function idsOf(types: readonly Type[]): string {
  return types.map((type) => ids.get(type)).join();
}

export function collectionType(kind: 'list' | 'set' | 'map', element: Type): Type {
  const inner = plainType(element);
  return share(`${kind} ${idsOf([inner])}`, { kind, element: inner });
}

function tupleType(elements: readonly Type[]): Type {
  return share(`tuple ${idsOf(elements)}`, { kind: 'tuple', elements });
}

function objectType(attributes: [string, Type][]): Type {
  attributes.sort(([a], [b]) => (a < b ? -1 : 1));
  const key = attributes.map(([name, type]) => `${name.length}:${name}${idsOf([type])}`).join();
  return (
    shared.get(key) ??
    share(key, {
      kind: 'object',
      attributes: new Map<string, AttributeType>(attributes.map(([name, type]) => [name, { type }])),
    })
  );
}

/** The shared form of a type constraint, without `optional()`. */
export function plainType(type: Type): Type {
  if (ids.has(type)) return type;
  let plain = typesOfConstraints.get(type);
  if (plain) return plain;
  if ('element' in type) plain = collectionType(type.kind, type.element);
  else if (type.kind === 'tuple') plain = tupleType(type.elements.map(plainType));
  else if (type.kind !== 'object') plain = SIMPLE[type.kind];
  else plain = objectType([...type.attributes].map(([name, attribute]) => [name, plainType(attribute.type)]));
  typesOfConstraints.set(type, plain);
  return plain;
}

export function typeOf(value: Value): Type {
  if (value.kind === 'unknown') return isText(value) ? STRING : ANY;
  if (value.kind === 'null') return plainType(value.type ?? ANY);
  if (!isSequence(value) && !isMapping(value)) return SIMPLE[value.kind];
  return typeOfCollection(value);
}

/** A present number is a length, which has no origin. */
function isText({ parts, document, present, trail }: UnknownValue): boolean {
  return parts !== undefined || document !== undefined || (present && trail.origins.length > 0);
}

function examine(value: Sequence | Mapping): Type {
  if (isMapping(value) && value.entries instanceof LazyEntries) return UNEXAMINED;
  if (value.kind === 'object') return objectType([...value.entries].map(([name, item]) => [name, typeOf(item)]));
  const types = (isSequence(value) ? value.items : [...value.entries.values()]).map(typeOf);
  if (value.kind === 'tuple') return tupleType(types);
  return collectionType(value.kind, types.length === 0 ? (value.element ?? ANY) : (unify(types) ?? UNEXAMINED));
}

/** The type that Terraform converts all of these to, if there is one. They come from `typeOf`. */
export function unify(types: readonly Type[]): Type | undefined {
  const distinct = new Set(types);
  if (distinct.has(UNEXAMINED)) return UNEXAMINED;
  distinct.delete(ANY);
  const rest = [...distinct];
  if (rest.length < 2) return rest[0] ?? ANY;
  const key = idsOf(rest);
  if (!unified.has(key)) unified.set(key, unifyDifferent(rest));
  return unified.get(key);
}

function unifyDifferent(types: readonly Type[]): Type | undefined {
  const kinds = new Set(types.map((type) => type.kind));
  const only = (...allowed: Type['kind'][]): boolean => [...kinds].every((kind) => allowed.includes(kind));
  if (only('string', 'number', 'bool')) return kinds.has('string') ? STRING : undefined;
  if (!only('object', 'map') && !only('tuple', 'list', 'set')) return undefined;

  const columns = new Map<string, Type[]>();
  for (const type of types) for (const [name, member] of membersOf(type)) appendTo(columns, name, member);
  if ((only('object') || only('tuple')) && [...columns.values()].every((column) => column.length === types.length)) {
    const members: [string, Type][] = [];
    for (const [name, column] of columns) {
      const member = unify(column);
      if (!member) return undefined;
      members.push([name, member]);
    }
    return kinds.has('object') ? objectType(members) : tupleType(members.map(([, member]) => member));
  }
  const kind = only('object', 'map') ? 'map' : kinds.has('set') && !kinds.has('list') ? 'set' : 'list';
  const element = unify([...columns.values()].flat());
  if (!element) return undefined;
  // Where a set meets another kind, Terraform takes one of the types as it is, and tries to convert the rest to it.
  const preferred = kinds.has('set')
    ? unify(
        types
          .filter((type) => type.kind === kind)
          .flatMap(membersOf)
          .map(([, type]) => type),
      )
    : ANY;
  return collectionType(kind, preferred === undefined || preferred === ANY ? element : preferred);
}

function membersOf(type: Type): [string, Type][] {
  if (type.kind === 'object') return [...type.attributes].map(([name, attribute]) => [name, attribute.type]);
  if (type.kind === 'tuple') return type.elements.map((element, index) => [String(index), element]);
  return 'element' in type ? [['', type.element]] : [];
}
