import { formatKey, parseAddress } from '../../base/address.js';
import type { StateResourceJson } from '../json-format.js';
import { unknownEncoding } from '../saved/msgpack.js';
import type { Side } from './masks.js';

/** A resource instance or an action, as the saved plan names it. */
export interface Identity extends Pick<StateResourceJson, 'address' | 'mode' | 'type' | 'name'> {
  readonly module: string;
  readonly provider: string;
  /** Of each module instance on the way, then its own. */
  readonly steps: readonly { readonly name: string; readonly key: string | number | undefined }[];
  readonly deposed: string | undefined;
}

/** One entry of the saved plan, on its way to plan JSON. */
export interface Entry {
  readonly identity: Identity;
  readonly kind: 'change' | 'drift' | 'state';
  readonly before: Side | undefined;
  readonly after: Side | undefined;
  /** Whether this release records the schema's marks on `after`. No release can be trusted to on `before`. */
  readonly hasAllMarks: boolean;
  readonly mayHoldNumbers: boolean;
}

/** Undefined for an ephemeral resource, which OpenTofu lists. `provider` is the address of its configuration. */
export function identify(
  address: string,
  provider: string,
  deposed: string | undefined,
  file: string,
): Identity | undefined {
  const parsed = parseAddress(address);
  if (!parsed) {
    if (parseAddress(address.replace(/(^|\.)ephemeral\./g, '$1data.'))) return undefined;
    throw unknownEncoding(file, 'an address');
  }
  const { modules, mode, type, name, key } = parsed;
  return {
    address,
    mode,
    type,
    name,
    module: modules.map((call) => `module.${call.name}${formatKey(call.key)}`).join('.'),
    provider: /provider\["([^"]*)"\]/.exec(provider)?.[1] ?? provider,
    steps: [...modules, { name, key }],
    deposed,
  };
}

/** The order of plan JSON. The saved plan's follows the timing of the run. */
export function compareIdentities(a: Identity, b: Identity): number {
  if (a.steps.length !== b.steps.length) return a.steps.length - b.steps.length;
  for (let at = a.module === b.module ? a.steps.length - 1 : 0; at < a.steps.length; at++) {
    const step = a.steps[at];
    const other = b.steps[at];
    if (!step || !other) break;
    const byType = at < a.steps.length - 1 ? 0 : compare(a.mode, b.mode) || compare(a.type, b.type);
    const order = byType || compare(step.name, other.name) || compareKeys(step.key, other.key);
    if (order !== 0) return order;
  }
  return compare(a.deposed ?? '', b.deposed ?? '');
}

function compareKeys(a: string | number | undefined, b: string | number | undefined): number {
  if (typeof a === typeof b) return compare(a ?? 0, b ?? 0);
  return a === undefined || (b !== undefined && typeof a === 'number') ? -1 : 1;
}

export function compare(a: string | number, b: string | number): number {
  return a === b ? 0 : a < b ? -1 : 1;
}
