import { withoutKeys } from '../../base/address.js';
import type { Resource } from '../../plan/model.js';
import type { RuleContext } from '../context.js';

/**
 * What the base declares and the plan creates anew. Empty where the state has most of what the base declares: it was
 * then migrated, and the rest was merged but not applied.
 */
export function remadeObjects({ trace, comparison }: RuleContext): Resource[] {
  const base = comparison?.trace;
  const declared = trace.plan.resources.filter(
    ({ mode, address, previousAddress }) => mode === 'managed' && (!base || base.block(previousAddress ?? address)),
  );
  const held = declared.filter(({ before, importing, drift }) => (before && !importing) || drift);
  const remade = declared.filter(({ action, importing, drift }) => action === 'create' && !importing && !drift);
  // More instances of a block that the state has, or imports, are what this pull request adds.
  const known = new Set(declared.filter(({ before, drift }) => before ?? drift).map(blockOf));
  const missing = remade.filter((resource) => !known.has(blockOf(resource)));
  return new Set(missing.map(blockOf)).size > new Set(held.map(blockOf)).size ? missing : [];
}

function blockOf({ address }: Resource): string {
  return withoutKeys(address);
}
