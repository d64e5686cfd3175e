import { createHash } from 'node:crypto';
import { CONDITION } from '../evaluate/scope.js';

import { deepTrail, isWhollyKnown, opaque } from '../values/derive.js';
import { NO_TRAIL, type Doubt } from '../values/trail.js';
import { unknown, type UnknownValue, type Value } from '../values/value.js';

// A variant's values stand for what Terraform would plan, and they can be unknown in three ways. Each is told by a
// doubt, because a doubt is the one thing that every operation hands on.

/** Terraform would not know it either, until another object is applied. */
export const PENDING: Doubt = { reason: 'it is known only after the apply', location: undefined };
/** Nor would it here, and on no later plan. */
export const RECURRING: Doubt = { reason: 'it is new on every plan', location: undefined };

export const STRANDED = opaque([], { reason: 'an object is moved only halfway', location: undefined });

/** Terraform would know it, and all that can be told here is what it is made from. */
export interface StandIn extends Doubt {
  readonly digest: string;
}

export function standIn(madeFrom: string): UnknownValue {
  const digest = createHash('sha1').update(madeFrom).digest('base64');
  const doubt: StandIn = { reason: 'only Terraform can compute it', location: undefined, digest };
  return unknown({ ...NO_TRAIL, doubts: [doubt] });
}

export function isStandIn(doubt: Doubt): doubt is StandIn {
  return 'digest' in doubt;
}

export function isPending(value: Value): boolean {
  return !isWhollyKnown(value) && deepTrail(value).doubts.some((doubt) => doubt === PENDING || doubt === RECURRING);
}

const IMPURE = new Set(['timestamp', 'plantimestamp', 'uuid', 'bcrypt']);
/** Terraform gives up on these as soon as anything in an argument is unknown. */
const ALL_OR_NOTHING = new Set(['try', 'can', 'distinct', 'jsonencode', 'yamlencode']);

const SKIPS_UNKNOWNS = new Set(['coalesce', 'coalescelist', 'lookup']);
const SYNTAX = new Set(['try', 'can', CONDITION]);

/** What a call gives in a variant, where that differs from the trace. */
export function plannedCall(
  name: string,
  args: readonly Value[],
  call: (() => Value) | undefined,
  describe: (value: Value) => string | undefined,
): Value | undefined {
  if (IMPURE.has(name)) return opaque(args, RECURRING);
  if (!SKIPS_UNKNOWNS.has(name) && args.some((value) => value.kind === 'unknown' && isPending(value)))
    return opaque(args);
  // The trace gives some of the providers' functions no value.
  const isKnown =
    SYNTAX.has(name) || (call !== undefined && !(name.startsWith('provider::') && call().kind === 'unknown'));
  if (isKnown && !ALL_OR_NOTHING.has(name)) return undefined;
  if (args.some(isPending)) return opaque(args);
  const texts = isKnown ? [undefined] : args.map(describe);
  return texts.includes(undefined) ? undefined : standIn(`${name}(${texts.join()})`);
}
