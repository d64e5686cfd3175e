import { groupBy } from '../../base/collections.js';
import { child, isJsonObject, type Json } from '../../base/json.js';
import { isMapping, isPrimitive, isSequence, type Value } from '../values/value.js';

const MOST_RIVALS = 64;

/**
 * For each planned item, the traced item that it came from. Plan JSON writes sets as arrays in an order of its own, so
 * items are paired by what is known of them. An item that is unknown in the plan is null or undefined here.
 */
export function pairItems(planned: readonly (Json | undefined)[], traced: readonly Value[]): (Value | undefined)[] {
  if (planned.length === traced.length && traced.every((item, index) => differences(item, planned[index]) === 0)) {
    return [...traced];
  }
  const fields = sharedFields(traced);
  const candidates = groupBy(traced.toReversed(), (item) =>
    fields.map((field) => knownText(field === undefined ? item : fieldOf(item, field))).join('\0'),
  );
  const paired = planned.map((json) => {
    const key = fields.map((field) => plannedText(field === undefined ? json : child(json, field))).join('\0');
    return takeClosest(candidates.get(key) ?? [], json, 0);
  });
  // A provider may respell a value, such as a protocol.
  const left = [...candidates.values()].flat();
  return paired.map((item, index) => item ?? takeClosest(left, planned[index], Infinity));
}

/** The fields that every item knows. Undefined stands for the item itself. */
function sharedFields(items: readonly Value[]): (string | undefined)[] {
  const [first] = items;
  if (!first || !isMapping(first)) return [undefined];
  return [...first.entries.keys()].filter((field) => items.every((item) => knownText(fieldOf(item, field)) !== ''));
}

function fieldOf(item: Value, field: string): Value | undefined {
  return isMapping(item) ? item.entries.get(field) : undefined;
}

function knownText(value: Value | undefined): string {
  return value && isPrimitive(value) ? String(value.value) : '';
}

function plannedText(json: Json | undefined): string {
  return typeof json === 'object' || json === undefined ? '' : String(json);
}

/** Removes and returns the candidate that differs least. They stand in reverse order, so that removing is cheap. */
function takeClosest(candidates: Value[], json: Json | undefined, tolerance: number): Value | undefined {
  let [best, fewest] = [-1, tolerance + 1];
  for (
    let index = candidates.length - 1;
    index >= Math.max(0, candidates.length - MOST_RIVALS) && fewest > 0;
    index--
  ) {
    const candidate = candidates[index];
    const count = candidate ? differences(candidate, json) : Infinity;
    if (count < fewest) [best, fewest] = [index, count];
  }
  return best < 0 ? undefined : candidates.splice(best, 1)[0];
}

function differences(traced: Value, json: Json | undefined): number {
  if (traced.kind === 'null') return 0;
  if (traced.kind === 'unknown') return traced.present && json !== null && json !== undefined ? 1 : 0;
  if (isPrimitive(traced)) return plannedText(json) === String(traced.value) ? 0 : 1;
  if (isSequence(traced)) {
    if (!Array.isArray(json)) return 0;
    const texts = new Set(json.map(plannedText));
    const absent = traced.items.filter((item) => isPrimitive(item) && !texts.has(String(item.value))).length;
    const [only] = traced.items;
    const nested =
      only && isMapping(only) && traced.items.length === 1 && json.length === 1 ? differences(only, json[0]) : 0;
    return absent + nested + (json.length === 0 && traced.items.length > 0 ? 1 : 0);
  }
  if (!isJsonObject(json)) return 0;
  let count = 0;
  for (const [name, item] of traced.entries) count += differences(item, child(json, name));
  return count;
}
