import { groupBy, lazy, once } from '../../base/collections.js';
import { isSameState } from '../../providers/backends.js';
import { baseTypeOf } from '../../providers/lifetimes.js';
import { WORLDWIDE_TYPES } from '../../providers/scopes.js';
import { digestAt, type Claim, type Kind } from './holdings.js';
import type { StackRecord } from './record.js';
import { isSameTenancy } from './tenancy.js';

/** An object that one plan destroys or imports, and that another stack has after its own apply. */
export interface Conflict {
  readonly owner: StackRecord;
  readonly claim: Claim;
  readonly other: StackRecord;
  readonly role: Kind['role'];
  /** In the other stack; undefined where it is only kept. */
  readonly address: string | undefined;
  /** For an object that is created again: whether all that is written of it is what the old one has. */
  readonly isAlike: boolean;
}

/** By plan, then by address. */
export const conflictsIn = once(
  (stacks: readonly StackRecord[]): ReadonlyMap<string, ReadonlyMap<string, Conflict>> => {
    const claims = stacks.flatMap((owner) => owner.claims.map((claim) => ({ owner, claim })));
    const byIdentity = groupBy(claims, ({ claim }) => claim.identity);
    const destroyed = groupBy(
      claims.filter(({ claim }) => claim.role === 'destroys'),
      ({ claim }) => baseTypeOf(claim.type),
    );
    const digestOf = ({ type, facts }: Claim, paths: readonly string[]): number =>
      digestAt(type, paths, (path) => facts.get(path));
    const conflicts = new Map(stacks.map(({ plan }) => [plan, new Map<string, Conflict>()]));
    for (const other of claims.length > 0 ? stacks : []) {
      const { holdings } = other;
      if (!holdings) continue;
      const addresses = lazy(() => holdings.addresses.toString().split('\n'));
      const rivals = holdings.kinds.map(({ role, type, naming }) =>
        lazy(() =>
          role === 'creates' ? groupBy(destroyed.get(type) ?? [], ({ claim }) => digestOf(claim, naming)) : byIdentity,
        ),
      );
      for (const [row, position] of holdings.kindAt.entries()) {
        const kind = holdings.kinds[position] as Kind;
        for (const { owner, claim } of rivals[position]?.().get(holdings.identityAt[row] ?? 0) ?? []) {
          if (isOneStack(owner, other) || !isOneObject(claim, kind)) continue;
          const isAlike = kind.role === 'creates' && digestOf(claim, kind.written) === holdings.contentAt[row];
          conflicts.get(owner.plan)?.set(claim.address, {
            owner,
            claim,
            other,
            role: kind.role,
            address: addresses()[row] || undefined,
            isAlike,
          });
        }
      }
    }
    return conflicts;
  },
);

/** One stack may be planned twice in a run, as by two engines. */
function isOneStack(a: StackRecord, b: StackRecord): boolean {
  return a === b || ((a.state && b.state && isSameState(a.state, b.state)) ?? a.stack === b.stack);
}

function isOneObject(claim: Claim, { role, tenancy, type }: Kind): boolean {
  if (role === 'creates' ? WORLDWIDE_TYPES.test(type) : claim.isUnique) return true;
  // Environments keep objects of the same name side by side, so those need to be known to be in one place.
  return isSameTenancy(claim.tenancy, tenancy) ?? (claim.role !== 'imports' && role !== 'keeps');
}
