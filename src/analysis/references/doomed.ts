import { appendTo, lazy } from '../../base/collections.js';
import { child, valueAt } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { identifiesItself } from '../../providers/identity.js';
import {
  baseTypeOf,
  GENERATED_ID,
  GENERATED_PART,
  isRetained,
  NOTHING_IS_DESTROYED,
  TAKES_AN_ARN,
} from '../../providers/lifetimes.js';
import { isIdentifying, isName } from '../../providers/naming.js';
import type { Trace } from '../../trace/model.js';
import { factsOf, isUnknownAt, plannedValues, UNKNOWN } from '../moves/facts.js';
import { hasSegment, identifiersOf } from '../moves/identity.js';

/** An id or ARN that the plan takes away from its object. */
export interface Doomed {
  readonly resource: Resource;
  readonly identifier: string;
  /** It is a plain word that somebody chose, so it also occurs by chance. */
  readonly isName: boolean;
}

const SHORTEST_GENERATED = 6;

/** By identifier. Cheap: whether the identity lives on is asked only once something holds it. */
export function doomedIdentifiers(resources: readonly Resource[]): Map<string, Doomed[]> {
  const doomed = new Map<string, Doomed[]>();
  for (const resource of resources) {
    const lost = resource.destroys && !isRetained(resource) ? ownIdentifiers(resource) : changedIdentifiers(resource);
    for (const identifier of lost)
      appendTo(doomed, identifier, { resource, identifier, isName: isPlainName(resource, identifier) });
  }
  return doomed;
}

/** Those that an update changes. Providers often plan a new name and leave the ARN that ends in it as it was. */
function changedIdentifiers(resource: Resource): string[] {
  if (resource.action !== 'update') return [];
  const { type, before, after } = resource;
  const changes = Object.entries(before ?? {}).flatMap(([name, old]) => {
    const isPart = name === 'path' || identifiesItself(type, name);
    const planned = isPart ? child(after, name) : undefined;
    return typeof old === 'string' && old !== '' && typeof planned === 'string' && planned !== old
      ? [{ name, old }]
      : [];
  });
  if (changes.length === 0) return [];
  return ownIdentifiers(resource).filter((identifier) =>
    changes.some(({ name, old }) =>
      name === 'path' ? identifier.startsWith('arn:aws:iam:') : endsInName(identifier, old),
    ),
  );
}

/** A bucket's policy takes the id of its bucket, and a setting that of its account or region. Those are left out. */
function ownIdentifiers(resource: Resource): string[] {
  const { type, mode, before } = resource;
  if (mode !== 'managed' || NOTHING_IS_DESTROYED.test(type)) return [];
  const identifiers = identifiersOf(resource);
  const arn = typeof before?.arn === 'string' ? before.arn : '';
  if (TAKES_AN_ARN.test(type)) return [];
  return identifiers.filter((identifier) => {
    if (/^\d{12}$/.test(identifier)) return type === 'aws_organizations_account';
    if (identifier === arn || endsInName(arn, identifier) || identifier === before?.self_link) return true;
    const copies = Object.keys(before ?? {}).filter((name) => name !== 'id' && before?.[name] === identifier);
    return copies.every(
      (name) => name === 'url' || (name === 'allocation_id' && type === 'aws_eip') || isName(type, name),
    );
  });
}

function isPlainName(resource: Resource, identifier: string): boolean {
  if (/^(arn:|alias\/|https?:|projects\/|\/subscriptions\/)/.test(identifier)) return false;
  const names = namesOf(resource, resource.before).filter(([, text]) => text === identifier);
  if (names.some(([name]) => !name.endsWith('_id'))) return true;
  if (GENERATED_ID.test(identifier)) return false;
  return names.length > 0 || identifier.length < SHORTEST_GENERATED || !/\d/.test(identifier);
}

function endsInName(identifier: string, name: string): boolean {
  const at = identifier.lastIndexOf(name);
  if (at < 0 || name === '' || /[\w-]/.test(name.startsWith('/') ? '' : identifier.charAt(at - 1))) return false;
  return /^(:\*|\/|@[\w.-]+)?$/.test(identifier.slice(at + name.length));
}

function namesOf({ type }: Resource, values: Resource['before']): [string, string][] {
  const metadata = ['metadata.name', valueAt(values, ['metadata', 0, 'name'])] as const;
  return [...Object.entries(values ?? {}), metadata].flatMap(([name, text]): [string, string][] =>
    typeof text === 'string' && text !== '' && isName(type, name) ? [[name, text]] : [],
  );
}

/** Finds the objects that answer to a doomed identifier after the apply: they have it, or their name will give it. */
export function heirFinder(trace: Trace): (doomed: Doomed) => readonly Resource[] {
  const index = lazy(() => {
    const heirs = new Map<string, Resource[]>();
    for (const resource of trace.plan.resources) {
      if (resource.mode !== 'managed' || !resource.after) continue;
      const lost = changedIdentifiers(resource);
      const held = ownIdentifiers({ ...resource, before: resource.after }).filter((text) => !lost.includes(text));
      for (const identifier of held) appendTo(heirs, identifier, resource);
      if (resource.action === 'no-op') continue;
      for (const [name, text] of namesOf(resource, plannedValues(resource))) {
        // A name that is made during the apply may turn out to be the old one.
        const isOpen =
          text === UNKNOWN && (trace.instance(resource.address)?.argument(name)?.kind ?? 'null') !== 'null';
        if (text !== UNKNOWN) appendTo(heirs, `${baseTypeOf(resource.type)}\0${name}\0${text}`, resource);
        else if (isOpen) appendTo(heirs, `${resource.address}\0${name}`, resource);
      }
    }
    return heirs;
  });
  return ({ resource, identifier }) => {
    if (comesBack(resource, identifier)) return [resource];
    const named = namesOf(resource, resource.before)
      .filter(([, text]) => endsInName(identifier, text))
      .flatMap(([name, text]) => [`${baseTypeOf(resource.type)}\0${name}\0${text}`, `${resource.address}\0${name}`])
      .flatMap((key) => index().get(key) ?? []);
    return [...(index().get(identifier) ?? []), ...named.filter((heir) => keepsScope(resource, heir, identifier))];
  };
}

/** A replacement gets the same identifier if nothing in it is generated, and nothing that it is built from changes. */
function comesBack(resource: Resource, identifier: string): boolean {
  if (resource.action !== 'replace' || isGenerated(resource, identifier)) return false;
  const planned = factsOf(Object.entries(plannedValues(resource)));
  return [...factsOf(Object.entries(resource.before ?? {})).known].every(
    ([path, text]) => planned.known.get(path) === text || isUnknownAt(planned, path) || !hasSegment(identifier, text),
  );
}

function isGenerated(resource: Resource, identifier: string): boolean {
  if (!/[:/]/.test(identifier)) return !isPlainName(resource, identifier);
  // An ARN that ends in the id, as a gateway's does, is as random as that id.
  const ids = identifiersOf(resource).filter((id) => !/[:/]/.test(id) && hasSegment(identifier, id));
  return (
    ids.some((id) => !isPlainName(resource, id)) ||
    GENERATED_PART.test(identifier.replace(/:\d{12}:|^\/subscriptions\/[^/]+/, ':'))
  );
}

/** Whether the region, path, project and whatever else is built into the identifier stay the same. */
function keepsScope(old: Resource, heir: Resource, identifier: string): boolean {
  return Object.entries(old.before ?? {}).every(([name, text]) => {
    const planned = child(heir.after, name);
    if (typeof text !== 'string' || typeof planned !== 'string' || planned === text) return true;
    if (name === 'path') return !identifier.startsWith('arn:aws:iam:');
    return name === 'id' || name === 'arn' || !isIdentifying(old.type, name) || !hasSegment(identifier, text);
  });
}
