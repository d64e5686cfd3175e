import { withoutKeys } from '../../base/address.js';
import { kept } from '../../base/collections.js';
import type { Plan, Resource } from '../../plan/model.js';
import type { Cause, Comparison } from '../causes/model.js';
import { relocationOf, type Relocation } from './relocation.js';

interface LostState extends Relocation {
  /** The addresses that the base declares, and the plan creates anew. */
  readonly remade: readonly string[];
  readonly cause: Cause;
}

const found = new WeakMap<Plan, Promise<LostState | undefined>>();

/** Undefined unless the pull request changes where the state is kept, and the state there lacks what the base declares. */
export function lostState(plan: Plan, comparison: Pick<Comparison, 'base' | 'trace'>): Promise<LostState | undefined> {
  return kept(found, plan, async () => {
    const managed = plan.resources.filter(({ mode }) => mode === 'managed');
    const relocation = missingAmong(managed).length > 0 ? await relocationOf(plan, comparison.base) : undefined;
    if (!relocation) return undefined;
    const base = comparison.trace;
    const declared = managed.filter(({ address, previousAddress }) => !base || base.block(previousAddress ?? address));
    const missing = missingAmong(declared);
    // A state that has most of the blocks was migrated, and the rest was merged but not applied.
    const held = declared.filter(({ before, importing, drift }) => (before && !importing) || drift);
    if (blocksOf(missing).size <= blocksOf(held).size) return undefined;
    const { location } = relocation;
    const cause: Cause = location
      ? { kind: 'edit', ...location, side: 'head' }
      : { kind: 'unknown', reason: 'the pull request removes the backend' };
    return { ...relocation, remade: missing.map(({ address }) => address), cause };
  });
}

/** More instances of a block that the state has, or imports, are only an addition. */
function missingAmong(resources: readonly Resource[]): Resource[] {
  const created = resources.filter(({ action, importing, drift }) => action === 'create' && !importing && !drift);
  const known = blocksOf(created.length > 0 ? resources.filter(({ before, drift }) => before ?? drift) : []);
  return created.filter(({ address }) => !known.has(withoutKeys(address)));
}

function blocksOf(resources: readonly Resource[]): Set<string> {
  return new Set(resources.map(({ address }) => withoutKeys(address)));
}
