import { isDeepStrictEqual } from 'node:util';
import { child, isJsonObject, type Json } from '../base/json.js';
import { pairItems } from './instances/pairing.js';
import type { Trace } from './model.js';
import { isMapping, isPrimitive, isSequence, type Value } from './values/value.js';

export interface Coverage {
  /** The written arguments of new instances whose values the plan knows. */
  readonly known: number;
  /** Those for which evaluating the source gives the plan's value. */
  readonly reproduced: number;
}

/** How well the trace understood a configuration, measured against what Terraform computed from it. */
export function measureCoverage(trace: Trace): Coverage {
  const coverage = { known: 0, reproduced: 0 };
  for (const instance of trace.instances) {
    const { action, after } = instance.resource;
    if (action !== 'create' && action !== 'replace') continue;
    for (const name of instance.argumentNames()) {
      const [planned, traced] = [child(after, name), instance.argument(name)];
      // A null argument leaves the value to the provider.
      if (planned === undefined || planned === null || !traced || traced.kind === 'null') continue;
      coverage.known++;
      if (reproduces(traced, planned)) coverage.reproduced++;
    }
  }
  return coverage;
}

function reproduces(traced: Value | undefined, planned: Json | undefined): boolean {
  if (planned === undefined || planned === null || traced?.kind === 'null') return true;
  if (!traced || traced.kind === 'unknown') return false;
  if (isPrimitive(traced)) return typeof planned !== 'object' && sameText(String(traced.value), String(planned));
  if (isMapping(traced)) {
    const object = Array.isArray(planned) && planned.length === 1 ? planned[0] : planned;
    return isJsonObject(object) && [...traced.entries].every(([name, item]) => reproduces(item, child(object, name)));
  }
  if (!isSequence(traced)) return false;
  const items = Array.isArray(planned) ? planned : [planned];
  const paired = pairItems(items, traced.items);
  return items.every((item, index) => reproduces(paired[index], item));
}

/** Providers reformat JSON documents. */
function sameText(a: string, b: string): boolean {
  try {
    return a === b || isDeepStrictEqual(JSON.parse(a), JSON.parse(b));
  } catch {
    return false;
  }
}
