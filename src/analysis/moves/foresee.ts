import { valueAt, type Json, type JsonObject } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import type { Instance, Trace } from '../../trace/model.js';
import { deepTrail } from '../../trace/values/derive.js';
import { isMapping, isSequence, type Value } from '../../trace/values/value.js';
import { plannedValues, UNKNOWN } from './facts.js';

/** For a planned instance, the existing object that belongs at its address; null where it is truly new. */
export type Predecessors = ReadonlyMap<Resource, Resource | null>;

/**
 * What an instance would be planned as if the objects that it refers to had been moved properly: each reference holds
 * the value that the object has today. That is how a route table association is recognised by its subnet.
 */
export function foresee(instance: Instance, predecessors: Predecessors): JsonObject {
  const foreseen = instance.argumentNames().flatMap((name) => {
    const value = instance.value(name);
    const follows = deepTrail(value).origins.some((origin) => predecessors.has(origin.resource));
    return follows ? [[name, resolve(value, predecessors)] as const] : [];
  });
  return { ...plannedValues(instance.resource), ...Object.fromEntries(foreseen) };
}

/** The instances whose values are copied into this one's arguments. */
export function targetsOf(trace: Trace, resource: Resource): Resource[] {
  const instance = trace.instance(resource.address);
  const origins = instance?.argumentNames().flatMap((name) => deepTrail(instance.value(name)).origins);
  return origins?.map((origin) => origin.resource) ?? [];
}

function resolve(value: Value, predecessors: Predecessors): Json {
  if (isSequence(value)) return value.items.map((item) => resolve(item, predecessors));
  if (isMapping(value)) {
    return Object.fromEntries([...value.entries].map(([key, item]) => [key, resolve(item, predecessors)]));
  }
  for (const { resource, path, certain, whole } of value.trail.origins) {
    const predecessor = certain && whole ? predecessors.get(resource) : undefined;
    if (predecessor !== undefined) return valueAt(predecessor?.before, path) ?? UNKNOWN;
  }
  if (value.kind === 'null') return null;
  if (value.kind === 'number' || value.kind === 'bool') return value.value;
  if (value.kind === 'string') {
    const isBuilt = value.parts !== undefined || (value.document !== undefined && !value.yaml);
    if (!isBuilt || !value.trail.origins.some(({ resource }) => predecessors.has(resource))) return value.value;
  }
  if (value.document) return JSON.stringify(resolve(value.document, predecessors));
  const parts = value.parts?.map((part) => resolve(part, predecessors));
  return parts?.every((part) => part !== UNKNOWN && typeof part !== 'object') ? parts.map(String).join('') : UNKNOWN;
}
