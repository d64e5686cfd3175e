import type { Span } from '../base/span.js';
import { listNames } from '../base/wording.js';
import type { SecretStep } from '../trace/values/trail.js';
import { relate, type Related } from './finding.js';

/** How many places or secrets a message lists. */
export const MOST_NAMES = 5;

/** Of a longer way, the middle is left out. */
const STOPS_AT_EACH_END = 6;

interface Stop {
  readonly name: string;
  readonly location: Span | undefined;
}

export interface Way {
  /** `var.db_password → local.url → output.database_url`, or `it matches var.db_password by value`. */
  readonly way: string;
  readonly related: readonly Related[];
}

export function describeWay(last: SecretStep, ...ends: readonly Stop[]): Way {
  const spans = (stops: readonly Stop[]): Related[] => relate(stops.map(({ name, location }) => [name, location]));
  const start = startOf(last);
  const [first = last] = start;
  if ('byValue' in first) return { way: `it matches ${first.name} by value`, related: spans([first]) };
  const end: Stop[] = [];
  let step: SecretStep | undefined = last;
  for (; step && !start.includes(step) && end.length < STOPS_AT_EACH_END; step = step.previous) end.unshift(step);
  const gap = step && !start.includes(step) ? [{ name: '…', location: undefined }] : [];
  const stops = [...start, ...gap, ...end, ...ends];
  return { way: stops.map(({ name }) => name).join(' → '), related: spans(stops) };
}

const starts = new WeakMap<SecretStep, readonly SecretStep[]>();

/** The first steps of a way. They are remembered, since every instance of a long chain has a way through the others. */
function startOf(last: SecretStep): readonly SecretStep[] {
  const unseen: SecretStep[] = [];
  let step: SecretStep | undefined = last;
  for (; step && !starts.has(step); step = step.previous) unseen.push(step);
  let start = (step && starts.get(step)) ?? [];
  for (const next of unseen.reverse())
    starts.set(next, (start = start.length < STOPS_AT_EACH_END ? [...start, next] : start));
  return start;
}

/** A finding shows the way of its first secret. This sentence names the rest, if there are any. */
export function otherSecrets(steps: readonly SecretStep[]): string {
  const [, ...others] = new Set(steps.map(({ source }) => source));
  return others.length > 0 ? ` The same goes for ${listNames(others, MOST_NAMES)}.` : '';
}
