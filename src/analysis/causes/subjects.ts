import { once } from '../../base/collections.js';
import type { Plan } from '../../plan/model.js';
import { holdersOf } from '../../trace/variants/study.js';
import type { Subject } from './model.js';

const changedAddresses = once(({ resources, outputs }: Plan) => {
  const touched = resources.filter(
    ({ mode, action, importing, previousAddress }) =>
      mode === 'managed' && (action !== 'no-op' || importing || previousAddress !== undefined),
  );
  const changedOutputs = [...outputs].filter(([, { action }]) => action !== 'no-op');
  return new Set([
    ...touched.flatMap(({ address }) => [...holdersOf(address)]),
    ...changedOutputs.map(([name]) => `output.${name}`),
  ]);
});

export function isChanged(plan: Plan, { address }: Subject): boolean {
  return changedAddresses(plan).has(address);
}
