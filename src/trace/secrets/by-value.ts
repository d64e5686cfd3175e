import { withoutKeys } from '../../plan/address.js';
import { isCredentialName } from '../../providers/secrets.js';
import type { Trace } from '../model.js';
import { forEachLeaf } from '../values/derive.js';
import type { SecretStep } from '../values/trail.js';
import { isPrimitive, type Value } from '../values/value.js';
import { createSearch } from './search.js';
import { searchable } from './spellings.js';

export interface Sighting {
  readonly step: SecretStep;
  /** False where the same text may well stand elsewhere in its own right, so that only a provider's copy counts. */
  readonly telling: boolean;
  /** The trace saw this very text lose its mark. */
  readonly traced?: boolean;
}

/** The secrets that stand in a text, in any spelling. */
export type Recognise = (text: string) => readonly Sighting[];

const NOTHING: readonly never[] = [];
/** A word such as `postgres` or `production`, or the name of a region. */
const COMMONPLACE = /^([A-Za-z][a-z]{7,12}|[a-z]+(-[a-z]+){1,2}-?\d[a-z]?)$/;
const MODULE_BOUNDARY = /^(?:module\.[^.]+\.)+(?:var\.)?([\w-]+)$/;

export function isCommonplace(text: string): boolean {
  return COMMONPLACE.test(text);
}

/** Searches for each known secret as it starts, and as it is where it loses its mark. */
export function recogniseSecrets(trace: Trace): Recognise | undefined {
  const sightings = new Map<string, Sighting>();
  for (const { name, value } of trace.secretSources()) {
    forEachLeaf(value, (leaf) => {
      const [text, step] = [textOf(leaf), leaf.trail.secrets.find(({ source }) => source === name)];
      if (text === undefined || !step || sightings.get(text)?.telling) return;
      sightings.set(text, { step, telling: !isCommonplace(text) && !isOnlyHandedOver(name, leaf) });
    });
  }
  for (const leaf of trace.unmarkedSecrets()) {
    const [text, step] = [textOf(leaf), leaf.trail.secrets[0]];
    if (text !== undefined && step)
      sightings.set(text, { ...(sightings.get(text) ?? { step, telling: false }), traced: true });
  }
  return sightings.size > 0 ? recognising(sightings) : undefined;
}

export function recognising<Found>(byText: ReadonlyMap<string, Found>): (text: string) => readonly Found[] {
  const search = createSearch(byText.keys());
  return (text) => {
    const found = search(text);
    return found.length === 0 ? NOTHING : found.flatMap(({ secret }) => byText.get(secret) ?? []);
  };
}

/** Modules call a user name or an endpoint sensitive. That makes it a secret from there on, not where it came from. */
function isOnlyHandedOver(source: string, leaf: Value): boolean {
  const name = MODULE_BOUNDARY.exec(withoutKeys(source))?.[1];
  return name !== undefined && (leaf.trail.origins.length > 0 || !isCredentialName(name));
}

function textOf(leaf: Value): string | undefined {
  return isPrimitive(leaf) ? searchable(leaf.value) : undefined;
}
