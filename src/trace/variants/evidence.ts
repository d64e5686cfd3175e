import { child, isJsonObject, type Json } from '../../base/json.js';
import { fromJson } from '../values/json.js';
import { isMapping, isPrimitive, isSequence, NULL, type Value } from '../values/value.js';
import { documentIn, isAlike, isEmpty, keysOf, UNKNOWN } from './planned.js';
import { readExactly } from './reading.js';

// Signs that the base would change an attribute too. Providers respell what they are given, so a mere difference is none.

/** Whether the base gives something else than the state holds, at a place where the head gives just what is planned. */
export function contradictsState(base: Value, head: Value, before: Json | undefined, after: Json | undefined): boolean {
  if (after === UNKNOWN) return false;
  const [old, current] = [documentOf(base), documentOf(head)];
  if (old && current) return contradictsState(old, current, documentIn(before), documentIn(after));
  if (isPrimitive(head) || isPrimitive(base)) {
    const isPlanned = isPrimitive(head) ? isRespelled(head.value, after) : isEmpty(after);
    return isPlanned && isPrimitive(base) && !isAlike(before, after) && !isRespelled(base.value, before);
  }
  if (isMapping(base) && isMapping(head)) {
    const [was, will] = [onlyItem(before), onlyItem(after)];
    const isDropped = (key: string): boolean =>
      isJsonObject(will) && child(will, key) === undefined && !base.entries.has(key) && !isEmpty(child(was, key));
    const clashes = ([key, item]: [string, Value]): boolean =>
      contradictsState(item, head.entries.get(key) ?? NULL, child(was, key), child(will, key));
    return keysOf([was]).some(isDropped) || [...base.entries].some(clashes);
  }
  if (!isSequence(base) || !isSequence(head)) return false;
  const [was = [], will = []] = [before, after].map((json) =>
    Array.isArray(json) ? json : isEmpty(json) ? [] : [json],
  );
  if (head.items.length !== will.length) return false;
  if (base.items.length === 1 && was.length === 1 && will.length === 1)
    return contradictsState(base.items[0] ?? NULL, head.items[0] ?? NULL, was[0], will[0]);
  if (base.items.every(isPrimitive) && was.every((item) => typeof item !== 'object')) {
    const [given, held] = [new Set(base.items.map(({ value }) => String(value))), new Set(was.map(String))];
    const isPlanned = head.items.every(
      (item) =>
        isPrimitive(item) && will.some((json) => typeof json !== 'object' && String(json) === String(item.value)),
    );
    if (isPlanned && (given.size !== held.size || [...given].some((item) => !held.has(item)))) return true;
  } else if (base.items.length !== was.length) return true;
  const isUnedited = readExactly(base).text === readExactly(head).text;
  return isUnedited && !isAlike(before, after) && !JSON.stringify(after).includes(JSON.stringify(UNKNOWN));
}

function documentOf(value: Value): Value | undefined {
  const document = value.kind === 'string' ? documentIn(value.value) : undefined;
  return document === undefined ? undefined : fromJson(document);
}

function onlyItem(json: Json | undefined): Json | undefined {
  return Array.isArray(json) && json.length === 1 ? json[0] : json;
}

/** In another case, with a dot or a slash at its end, or as a part of an ARN or a path. */
function isRespelled(written: string | number | boolean, held: Json | undefined): boolean {
  if (typeof held === 'object' || held === undefined)
    return isEmpty(held) && (written === '' || written === false || written === 0);
  const [a = '', b = ''] = [written, held].map((each) => String(each).toLowerCase().trim().replace(/[./]$/, ''));
  const endsIn = (long: string, short: string): boolean =>
    long.endsWith(short) && /^arn:|^(https?:\/)?\/|^projects\//.test(long) && short !== '';
  return a === b || endsIn(a, b) || endsIn(b, a);
}

/** Whether the plan changes something that was changed outside Terraform. `stored` is what Terraform last left. */
export function undoesDrift(stored: Json | undefined, before: Json | undefined, after: Json | undefined): boolean {
  const sides = [stored, before, after].map((json) => documentIn(json) ?? onlyItem(json));
  const [left, found, planned] = sides;
  if (!sides.every((json) => isJsonObject(json) || isEmpty(json)))
    return !isAlike(left, found) && !isAlike(found, planned);
  return keysOf(sides).some((key) => undoesDrift(child(left, key), child(found, key), child(planned, key)));
}
