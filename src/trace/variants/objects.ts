import { child, childMask } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { LazyEntries } from '../values/lazy-entries.js';
import { mapping, type Value } from '../values/value.js';
import type { Change } from './change.js';
import { dataAttribute } from './data-sources.js';
import { addressOf, argumentAt, arrivalAt, isPlace, type Place } from './places.js';
import { isSame, keysOf, plannedValue, withUnknowns } from './planned.js';
import { readExactly } from './reading.js';
import { standIn, STRANDED } from './unknowns.js';
import { withPlannedParts, type Variant } from './variant.js';

// What a reference to an instance gives in a variant. That is how a change spreads: what the variant would not change
// keeps the value of the state, and so does whatever follows it.

export function objectAt(place: Place): Value {
  const { variant } = place.module;
  const address = addressOf(place);
  const resource = resourceAt(variant, address);
  const names = (): string[] => (resource ? keysOf([resource.before, resource.after, resource.afterUnknown]) : []);
  const compute = (name: string): Value | undefined => {
    if (!resource)
      return place.config.body.arguments.has(name) ? argumentAt(place, name) : standIn(`${address}.${name}`);
    if ([resource.after, resource.afterUnknown, resource.before].every((json) => child(json, name) === undefined))
      return undefined;
    if (resource.mode === 'data') return dataAttribute(place, resource, name);
    const change = variant.study.changeOf(resource);
    return change ? changedAttribute(variant, change, resource, name) : asPlanned(resource, name);
  };
  const values = new Map<string, Value | undefined>();
  const entry = (name: string): Value | undefined => {
    if (!values.has(name)) values.set(name, compute(name));
    return values.get(name);
  };
  return mapping('object', new LazyEntries(names, entry));
}

export function resourceAt(variant: Variant, address: string): Resource | undefined {
  return arrivalAt(variant, address) ?? variant.study.resourceAt(address);
}

export function asPlanned(resource: Resource, name: string): Value {
  const [before, after] = [
    child(resource.before, name),
    withUnknowns(child(resource.after, name), childMask(resource.afterUnknown, name)),
  ];
  const origins = [{ resource, path: [name], certain: true, whole: true, carrier: false }];
  return plannedValue(
    after,
    childMask(resource.afterSensitive, name),
    isSame(before, after) ? undefined : { before, origins },
  );
}

function changedAttribute(variant: Variant, change: Change, resource: Resource, name: string): Value {
  const asItIs = (): Value => plannedValue(child(resource.before, name), childMask(resource.beforeSensitive, name));
  if (!resource.after) return asItIs();
  const isKept = resource.before && isSame(change.before(name), change.after(name)) && !change.changesMarks(name);
  if (variant.isHead || isKept) return asPlanned(resource, name);
  if (change.isStrandedIn(variant)) return STRANDED;
  if (resource.before && !change.altersIn(variant, name)) return asItIs();
  // The variant would have some other object here, or none.
  if (!resource.before && !change.happensIn(variant) && (resource.drift || !change.presence?.isEdited))
    return standIn(`${resource.address}.${name}`);

  const { head } = variant.study;
  const [place, inHead] = [change.placeIn(variant), change.placeIn(head)];
  if (!isPlace(place) || !isPlace(inHead)) return asPlanned(resource, name);
  const aspect = resource.before && change.attribute(name);
  if (aspect && aspect.read(variant).text === aspect.read(head).text) return asPlanned(resource, name);
  const [own, given] =
    aspect?.name === name
      ? [aspect.valueIn(variant), aspect.valueIn(head)]
      : [argumentAt(place, name), argumentAt(inHead, name)];
  if (!('kind' in own) || !('kind' in given)) return asPlanned(resource, name);
  const { text, doubt } = readExactly(own);
  // Nested blocks lack what the provider fills in.
  if (!place.config.body.blocks.has(name) || doubt || text === readExactly(given).text)
    return withPlannedParts(own, given, asPlanned(resource, name));
  return standIn(text);
}
