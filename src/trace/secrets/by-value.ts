import { withoutKeys } from '../../base/address.js';
import { lazy, once } from '../../base/collections.js';
import type { Json } from '../../base/json.js';
import { credentialsWrittenIn, isCredentialName } from '../../providers/credentials.js';
import { isArn, isHarmlessName, lastName } from '../../providers/secrets.js';
import type { Trace } from '../model.js';
import { forEachLeaf } from '../values/derive.js';
import type { SecretStep } from '../values/trail.js';
import { isPrimitive, type Value } from '../values/value.js';
import { forEachMarked } from './leaves.js';
import { createSearch } from './search.js';
import { searchable } from './spellings.js';

/** A secret that was only found by its value. No way is known from where it starts to where it was found. */
export interface Match extends SecretStep {
  readonly byValue: true;
}

export interface Sighting {
  readonly step: Match;
  /** False where the same text may well stand elsewhere in its own right, so that only a provider's copy counts. */
  readonly telling: boolean;
  /** The trace saw this very text lose its mark. */
  readonly traced?: boolean;
}

/** The secrets that stand in a text, in any spelling. */
export type Recognise = (text: string) => readonly Sighting[];

const NOTHING: readonly never[] = [];
/** Such as `postgres` or `production`. */
const WORD = /^[A-Za-z][a-z]{7,12}$/;
/** Such as `eu-central-1`, `us-gov-west-1a` or `europe-west4`. */
const REGION = /^[a-z]+(-gov)?-(north|south|central|east|west)(east|west)?-?\d{1,2}(-?[a-z])?$/;
const AWS_ACCOUNT = /^\d{12}$/;
const MODULE_BOUNDARY = /^(?:module\.[^.]+\.)+(var\.)?([\w-]+)$/;

export function isCommonplace(text: string): boolean {
  return WORD.test(text) || REGION.test(text);
}

export function matchOf(step: SecretStep): Match {
  let first = step;
  while (first.previous) first = first.previous;
  return { byValue: true, ...first };
}

function startIn(leaf: Value, name: string): SecretStep | undefined {
  return leaf.trail.secrets.find(({ source, previous }) => !previous && source.startsWith(name));
}

/** The sources whose values may stand elsewhere in their own right, since only a child module calls them sensitive. */
export const handedOver = once((trace: Trace): ReadonlySet<string> => {
  const sources = new Set<string>();
  for (const { name, value } of trace.secretSources()) {
    if (!name.startsWith('module.')) continue;
    forEachLeaf(value, (leaf) => {
      const step = startIn(leaf, name);
      if (step && isOnlyHandedOver(name, leaf)) sources.add(step.source);
    });
  }
  return sources;
});

/** Searches for each known secret as it starts, and as it is where it loses its mark. */
export function recogniseSecrets(trace: Trace): Recognise | undefined {
  const sightings = new Map<string, Sighting>();
  const accounts = lazy(() => accountsOf(trace));
  const textOf = (leaf: Value): string | undefined => {
    const text = isPrimitive(leaf) ? searchable(leaf.value) : undefined;
    return text !== undefined && AWS_ACCOUNT.test(text) && accounts().has(text) ? undefined : text;
  };
  for (const { name, value } of trace.secretSources()) {
    forEachLeaf(value, (leaf) => {
      const [text, step] = [textOf(leaf), startIn(leaf, name)];
      if (text === undefined || !step) return;
      for (const secret of [text, ...credentialsIn(text)]) {
        if (sightings.get(secret)?.telling) continue;
        const telling = !isCommonplace(secret) && !isOnlyHandedOver(name, leaf);
        sightings.set(secret, { step: matchOf(step), telling });
      }
    });
  }
  for (const leaf of trace.unmarkedSecrets()) {
    const [text, step] = [textOf(leaf), leaf.trail.secrets[0]];
    if (text !== undefined && step)
      sightings.set(text, { ...(sightings.get(text) ?? { step: matchOf(step), telling: false }), traced: true });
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

/** Secret stores hold documents and URLs, of which the password travels on alone. */
export function credentialsIn(text: string): string[] {
  const credentials = credentialsWrittenIn(text).filter((credential) => searchable(credential) !== undefined);
  if (!text.startsWith('{')) return credentials;
  let document: Json;
  try {
    document = JSON.parse(text) as Json;
  } catch {
    return credentials;
  }
  forEachMarked(document, true, (leaf, path) => {
    const field = searchable(leaf);
    if (field !== undefined && isCredentialName(lastName(path)) && !isArn(field)) credentials.push(field);
  });
  return credentials;
}

/** Modules call a user name or an endpoint sensitive. That makes it a secret from there on, not where it came from. */
function isOnlyHandedOver(source: string, leaf: Value): boolean {
  const [, isVariable, name] = MODULE_BOUNDARY.exec(withoutKeys(source)) ?? [];
  if (name === undefined) return false;
  if (leaf.trail.origins.length > 0) return true;
  // A module often has a sensitive twin of an ordinary output, for the callers whose inputs are marked.
  return isVariable ? isHarmlessName(name) : !isCredentialName(name);
}

/** AWS writes an account's number into every ARN, URL and owner, whether or not a variable calls it sensitive. */
function accountsOf({ plan }: Trace): Set<string | undefined> {
  const arns = plan.resources.map(({ before, after }) => after?.arn ?? before?.arn);
  return new Set(arns.flatMap((arn) => (typeof arn === 'string' && isArn(arn) ? arn.split(':')[4] : [])));
}
