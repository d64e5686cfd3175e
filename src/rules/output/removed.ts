import { groupBy, lazy } from '../../base/collections.js';
import type { Rule } from '../rule.js';

export const outputRemoved: Rule = {
  id: 'output/removed',
  severity: 'warning',
  summary: 'A root output is deleted or becomes null.',
  explanation:
    'Other configurations and scripts read root outputs by name. One that is deleted or null leaves the state, and its ' +
    'readers fail at their next run, long after this apply. Keep the old name until they have moved. A plan cannot ' +
    'show whether there are any readers.',
  *check({ trace }) {
    const changes = [...trace.plan.outputs];
    const locations = lazy(() => new Map(trace.outputs().map(({ name, location }) => [name, location])));
    const createdByValue = lazy(() =>
      groupBy(
        changes.filter(([, { action }]) => action === 'create'),
        ([, { after }]) => JSON.stringify(after),
      ),
    );
    for (const [name, change] of changes) {
      if ((change.before ?? null) === null || (change.after ?? null) !== null || change.afterUnknown === true) continue;
      const isDeleted = change.action === 'delete';
      const [successor] = createdByValue().get(JSON.stringify(change.before))?.[0] ?? [];
      const renamed = successor === undefined ? '' : ` Its value moves to output.${successor}.`;
      yield {
        address: `output.${name}`,
        message: `output.${name} ${isDeleted ? 'is deleted' : 'becomes null, which takes it out of the state'}, so whatever reads it will fail.${renamed}`,
        help: `Keep output.${name} until its readers have moved, or accept this once by its fingerprint.`,
        members: [],
        location: locations().get(name) ?? (successor === undefined ? undefined : locations().get(successor)),
        isNew: true,
      };
    }
  },
};
