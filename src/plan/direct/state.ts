import { formatKey } from '../../base/address.js';
import { groupBy } from '../../base/collections.js';
import { child, isJsonObject, valueAt, type Json, type JsonObject } from '../../base/json.js';
import { documentAt, parseDocument } from '../documents.js';
import type { OutputJson, StateModuleJson, StateResourceJson } from '../json-format.js';
import { put } from '../saved/msgpack.js';
import { outputsIn } from '../saved/state.js';
import { damaged } from '../saved/zip.js';
import { maskOf, type Pending } from './changes.js';
import { asPath, sideOf, type Pattern } from './masks.js';
import { compare, identify, type Identity } from './objects.js';

export interface State {
  readonly outputs: Record<string, OutputJson>;
  readonly instances: readonly Pending<StateResourceJson>[];
}

/** The refreshed state, less the instances that `isListed` says have a change, which holds their values too. */
export function readState(
  text: string | undefined,
  name: string,
  isListed: (address: string, deposed: string | undefined) => boolean,
  hasAllMarks: (identity: Identity) => boolean,
): State {
  const state = text?.startsWith('{') && parseDocument(text, documentAt(text, 0, `The state in ${name}`));
  if (!isJsonObject(state)) throw damaged(name);
  const instances = objectsIn(state.resources).flatMap((resource) => {
    const mode = resource.mode === 'managed' ? undefined : resource.mode;
    const block = [resource.module, mode, resource.type, resource.name].filter((part) => typeof part === 'string');
    return objectsIn(resource.instances).flatMap((instance) => {
      const { index_key: key, attributes } = instance;
      const index = typeof key === 'string' || typeof key === 'number' ? key : undefined;
      const [address, deposed] = [block.join('.') + formatKey(index), textOf(instance.deposed)];
      if (isListed(address, deposed)) return [];
      const identity = identify(address, textOf(resource.provider ?? instance.provider) ?? '', deposed, name);
      if (!identity) return [];
      const values = isJsonObject(attributes) ? (unwrapped(attributes) as JsonObject) : {};
      const after = sideOf({ value: values, unknown: undefined }, pathsOf(instance.sensitive_attributes));
      const toJson = (): StateResourceJson => ({
        address,
        mode: identity.mode,
        type: identity.type,
        name: identity.name,
        index,
        provider_name: identity.provider,
        deposed_key: deposed,
        values,
        sensitive_values: maskOf(after),
      });
      const entry = { identity, before: undefined, after, hasAllMarks: hasAllMarks(identity), mayHoldNumbers: false };
      return { ...entry, kind: 'state' as const, toJson };
    });
  });
  return { outputs: Object.fromEntries(outputsIn(isJsonObject(state.outputs) ? state.outputs : {})), instances };
}

export function modulesOf({ instances }: State): StateModuleJson {
  const sorted = instances.toSorted(
    ({ identity: a }, { identity: b }) => compare(a.module, b.module) || compare(a.address, b.address),
  );
  const modules = [...groupBy(sorted, ({ identity }) => identity.module)];
  return { child_modules: modules.map(([address, own]) => ({ address, resources: own.map((each) => each.toJson()) })) };
}

function objectsIn(list: Json | undefined): JsonObject[] {
  return Array.isArray(list) ? list.filter(isJsonObject) : [];
}

function textOf(value: Json | undefined): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

function pathsOf(paths: Json | undefined): Pattern[] {
  return (Array.isArray(paths) ? paths : []).map((path) =>
    asPath(objectsIn(path).map((step) => (step.type === 'index' ? valueAt(step, ['value', 'value']) : step.value))),
  );
}

/** A value that may be of any type is stored with its type. The keys of a real object are sorted the other way. */
function unwrapped(value: Json): Json {
  if (Array.isArray(value)) return value.map(unwrapped);
  if (!isJsonObject(value)) return value;
  const keys = Object.keys(value);
  if (keys.length === 2 && keys[0] === 'value' && keys[1] === 'type') return unwrapped(value.value ?? null);
  for (const key of keys) put(value, key, unwrapped(child(value, key) ?? null));
  return value;
}
