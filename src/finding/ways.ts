import type { Span } from '../base/span.js';
import { listNames } from '../base/wording.js';
import type { SecretStep } from '../trace/values/trail.js';
import { relate, type Related } from './finding.js';

/** How many places or secrets a message lists. */
export const MOST_NAMES = 5;

interface Stop {
  readonly name: string;
  readonly location: Span | undefined;
}

export interface Way {
  /** `var.db_password → local.url → output.database_url` */
  readonly way: string;
  readonly related: readonly Related[];
}

export function describeWay(last: SecretStep, ...ends: readonly Stop[]): Way {
  const stops: Stop[] = [...ends].reverse();
  for (let step: SecretStep | undefined = last; step; step = step.previous) stops.push(step);
  stops.reverse();
  return {
    way: stops.map(({ name }) => name).join(' → '),
    related: relate(stops.map(({ name, location }) => [name, location])),
  };
}

/** A finding shows the way of its first secret. This sentence names the rest, if there are any. */
export function otherSecrets(steps: readonly SecretStep[]): string {
  const [, ...others] = new Set(steps.map(({ source }) => source));
  return others.length > 0 ? ` The same goes for ${listNames(others, MOST_NAMES)}.` : '';
}
