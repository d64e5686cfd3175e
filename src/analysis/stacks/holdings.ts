import { withoutKeys } from '../../base/address.js';
import { groupBy, kept } from '../../base/collections.js';
import { hexDigest } from '../../base/hash.js';
import { child, flagsAnything, isJsonObject } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { COMPLETE_KEYS } from '../../providers/identity.js';
import { baseTypeOf, isRetained, NOTHING_IS_DESTROYED } from '../../providers/lifetimes.js';
import { isIdentifying } from '../../providers/naming.js';
import { UNIQUE_IDENTIFIER, WORLDWIDE_TYPES } from '../../providers/scopes.js';
import { importIdOf } from '../../providers/twins.js';
import type { Trace } from '../../trace/model.js';
import type { RuleContext } from '../context.js';
import { holdsData } from '../data.js';
import { attributeOf, factsOf, plannedValues, type Facts } from '../moves/facts.js';
import { hasName } from '../moves/identity.js';
import { tenancyFinder, type Tenancy } from './tenancy.js';

/** An object that the plan destroys or imports, so that another stack must not have it too. */
export interface Claim {
  readonly address: string;
  readonly type: string;
  readonly role: 'destroys' | 'replaces' | 'imports';
  readonly tenancy: Tenancy;
  /** The digest of its identifier, and whether that means one object wherever it is found. */
  readonly identity: number;
  readonly isUnique: boolean;
  readonly holdsData: boolean;
  /** Of one that is destroyed: the digest of each of its values, by path. */
  readonly facts: ReadonlyMap<string, number>;
  /** How many instances of its block the plan deletes, if the block is gone. */
  readonly ofGoneBlock: number | undefined;
  /** What an `import` block takes for it. */
  readonly importId: string | undefined;
}

/** What many objects have in common. */
export interface Kind {
  readonly role: 'keeps' | 'imports' | 'creates';
  readonly type: string;
  readonly tenancy: Tenancy;
  /** Of a new object: the paths whose values make it the one that it is, and all that are known. */
  readonly naming: readonly string[];
  readonly written: readonly string[];
}

/** The objects of a stack after the apply, as digests in typed arrays, since a run keeps those of every plan. */
export interface Holdings {
  readonly kinds: readonly Kind[];
  readonly kindAt: Uint32Array;
  /** Of its identifier, or of the `naming` values of a new object. */
  readonly identityAt: Float64Array;
  /** Of the `written` values of a new object. */
  readonly contentAt: Float64Array;
  /** One to a line; empty for an object that is only kept. */
  readonly addresses: Buffer;
}

export function digest(...parts: readonly (string | number | undefined)[]): number {
  return parseInt(hexDigest('sha256', parts.join('\0')).slice(0, 12), 16);
}

/** Of the values at these paths. */
export function digestAt(
  type: string,
  paths: readonly string[],
  valueAt: (path: string) => number | undefined,
): number {
  return digest(baseTypeOf(type), ...paths.flatMap((path) => [path, valueAt(path)]));
}

function isRemote({ mode, type }: Resource): boolean {
  return mode === 'managed' && !NOTHING_IS_DESTROYED.test(type);
}

function identifierOf({ before }: Resource): string | undefined {
  // A child object may carry the ARN of its parent, so the id counts too.
  const parts = [before?.arn ?? before?.self_link, before?.id].filter(
    (part) => typeof part === 'string' && part !== '',
  );
  return parts.length > 0 ? (parts as string[]).join(' ') : undefined;
}

export function claimedIn({ plan }: Trace): Resource[] {
  const isClaimed = (resource: Resource): boolean =>
    resource.importing || (resource.destroys && !resource.deposed && !isRetained(resource));
  return plan.resources.filter(
    (resource) => isRemote(resource) && isClaimed(resource) && identifierOf(resource) !== undefined,
  );
}

export function claimsOf(context: RuleContext): Claim[] {
  const { trace } = context;
  const tenancyOf = tenancyFinder(trace);
  const deleted = groupBy(
    trace.plan.resources.filter(({ action }) => action === 'delete'),
    ({ address }) => withoutKeys(address),
  );
  return claimedIn(trace).map((resource) => {
    const { address, type, action, destroys, before = {} } = resource;
    const identifier = identifierOf(resource) ?? '';
    const facts = action === 'delete' ? [...factsOf(Object.entries(before)).known] : [];
    return {
      address,
      type,
      role: !destroys ? 'imports' : action === 'delete' ? 'destroys' : 'replaces',
      tenancy: tenancyOf(resource),
      identity: digest(baseTypeOf(type), identifier),
      isUnique: WORLDWIDE_TYPES.test(type) || identifier.split(' ').some((part) => UNIQUE_IDENTIFIER.test(part)),
      holdsData: holdsData(context, resource),
      facts: new Map(facts.map(([path, text]) => [path, digest(text)])),
      ofGoneBlock: trace.block(address) ? undefined : deleted.get(withoutKeys(address))?.length,
      importId: action === 'delete' && !hasMarkedName(resource) ? importIdOf(type, before) : undefined,
    };
  });
}

/** An id is made from the name, but does not get its mark. */
function hasMarkedName({ type, beforeSensitive: marks }: Resource): boolean {
  return Object.entries(isJsonObject(marks) ? marks : {}).some(
    ([name, mark]) => flagsAnything(mark) && isIdentifying(type, name),
  );
}

export function holdingsOf({ trace }: RuleContext): Holdings {
  const tenancyOf = tenancyFinder(trace);
  const kinds = new Map<string, { kind: Kind; position: number }>();
  const rows: [kind: number, identity: number, content: number, address: string][] = [];
  const add = (
    resource: Resource,
    rest: Pick<Kind, 'role' | 'naming' | 'written'>,
    identity: number,
    content = 0,
  ): void => {
    const kind = { type: baseTypeOf(resource.type), tenancy: tenancyOf(resource), ...rest };
    const { position } = kept(kinds, JSON.stringify(kind), () => ({ kind, position: kinds.size }));
    rows.push([position, identity, content, rest.role === 'keeps' ? '' : resource.address]);
  };
  for (const resource of trace.plan.resources) {
    const { type, action, after, importing, address } = resource;
    if (!isRemote(resource) || !after || action === 'replace') continue;
    const identifier = identifierOf(resource);
    if (identifier !== undefined) {
      add(
        resource,
        { role: importing ? 'imports' : 'keeps', naming: [], written: [] },
        digest(baseTypeOf(type), identifier),
      );
    } else if (action === 'create') {
      const argumentNames = trace.instance(address)?.argumentNames() ?? [];
      // Most new objects of a large plan go into a new parent, which shows without their facts.
      if (argumentNames.some((name) => child(resource.afterUnknown, name) === true && isNaming(type, name))) continue;
      const facts = factsOf(Object.entries(plannedValues(resource)));
      const naming = namingPaths(type, facts, argumentNames);
      if (!naming) continue;
      const written = [...facts.known.keys()]
        .filter((path) => !/^(tags|tags_all|labels|description|region)$/.test(attributeOf(path)))
        .sort();
      const digestOf = (paths: readonly string[]): number =>
        digestAt(type, paths, (path) => digest(facts.known.get(path)));
      add(resource, { role: 'creates', naming, written }, digestOf(naming), digestOf(written));
    }
  }
  return {
    kinds: [...kinds.values()].map(({ kind }) => kind),
    kindAt: Uint32Array.from(rows, (row) => row[0]),
    identityAt: Float64Array.from(rows, (row) => row[1]),
    contentAt: Float64Array.from(rows, (row) => row[2]),
    addresses: Buffer.from(rows.map((row) => row[3]).join('\n')),
  };
}

function isNaming(type: string, path: string): boolean {
  return isIdentifying(type, path) && !(path === 'region' && type.startsWith('aws_'));
}

/** Undefined if the new object has no name of its own yet, or goes into a parent that is new too. */
function namingPaths(type: string, facts: Facts, argumentNames: readonly string[]): string[] | undefined {
  const names = (path: string): boolean => isNaming(type, path);
  const isOpen = [...facts.unknown].some(
    (path) => names(path) && (argumentNames.includes(path) || COMPLETE_KEYS.get(type)?.includes(path)),
  );
  return isOpen || !hasName(type, facts) ? undefined : [...facts.known.keys()].filter(names).sort();
}
