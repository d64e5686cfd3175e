import type { Location } from '../../../base/location.js';
import { listNames } from '../../../base/wording.js';
import type { SecretStep } from '../../../trace/values/trail.js';

/** How many places or secrets a message lists. */
export const MOST_NAMES = 5;

interface Stop {
  readonly name: string;
  readonly location: Location | undefined;
}

/** `var.db_password → local.url → output.database_url (main.tf:5, 11, 15)` */
export function describeWay(last: SecretStep, ...ends: readonly Stop[]): string {
  const stops: Stop[] = [...ends].reverse();
  for (let step: SecretStep | undefined = last; step; step = step.previous) stops.push(step);
  stops.reverse();

  const lines: string[] = [];
  let previous: Location | undefined;
  for (const { location } of stops) {
    if (!location || (location.file === previous?.file && location.line === previous.line)) continue;
    lines.push(location.file === previous?.file ? String(location.line) : `${location.file}:${location.line}`);
    previous = location;
  }
  const names = stops.map(({ name }) => name).join(' → ');
  return lines.length > 0 ? `${names} (${lines.join(', ')})` : names;
}

/** A finding shows the way of its first secret. This sentence names the rest, if there are any. */
export function otherSecrets(steps: readonly SecretStep[]): string {
  const [, ...others] = new Set(steps.map(({ source }) => source));
  return others.length > 0 ? ` The same goes for ${listNames(others, MOST_NAMES)}.` : '';
}
