import { groupBy, once } from '../../base/collections.js';
import type { Plan } from '../../plan/model.js';

const createdByValue = once(({ outputs }: Plan) =>
  groupBy(
    [...outputs].filter(([, { action }]) => action === 'create'),
    ([, { after }]) => JSON.stringify(after),
  ),
);

/** The new outputs that get the value which this one has today. */
export function successorsOf(plan: Plan, name: string): string[] {
  const before = plan.outputs.get(name)?.before ?? null;
  return (before === null ? [] : (createdByValue(plan).get(JSON.stringify(before)) ?? [])).map(
    ([successor]) => successor,
  );
}
