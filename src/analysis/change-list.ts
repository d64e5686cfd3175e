import type { Cause } from './causes/model.js';
import type { RuleContext } from './context.js';

/** A managed instance that the apply touches. Names only. */
export interface PlannedChange {
  readonly plan: string;
  readonly address: string;
  readonly action: 'create' | 'update' | 'replace' | 'delete' | 'forget' | 'import' | 'move';
  /** Absent without a base. */
  readonly causes?: readonly Cause[] | undefined;
}

export function listChanges({ trace: { plan }, comparison }: RuleContext): PlannedChange[] {
  return (plan.failure ? [] : plan.resources).flatMap(({ mode, address, action, importing, previousAddress }) => {
    const untouched = importing ? 'import' : previousAddress === undefined ? undefined : 'move';
    const what = action === 'no-op' ? untouched : action;
    if (mode !== 'managed' || !what || what === 'read' || what === 'other') return [];
    return { plan: plan.path, address, action: what, causes: comparison?.causesOf({ address }) };
  });
}
