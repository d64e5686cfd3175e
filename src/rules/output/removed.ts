import { readersOf } from '../../analysis/stacks/readers.js';
import { successorsOf } from '../../analysis/stacks/successors.js';
import { lazy } from '../../base/collections.js';
import type { Finding } from '../../finding/finding.js';
import { keepOldName } from '../../finding/fixes/outputs.js';
import { whoReads } from '../../finding/readers.js';
import type { Rule } from '../rule.js';

export const outputRemoved: Rule = {
  id: 'output/removed',
  severity: 'warning',
  summary: 'A root output is deleted or becomes null.',
  explanation:
    'Other configurations and scripts read root outputs by name. One that is deleted or null leaves the state, and its ' +
    'readers fail at their next run, long after this apply. Keep the old name until they have moved. The finding says ' +
    'whether a stack of this repository reads it; readers elsewhere cannot be seen.',
  async check(context) {
    const { trace } = context;
    const locations = lazy(() => new Map(trace.outputs().map(({ name, location }) => [name, location])));
    const findings: Finding[] = [];
    for (const [name, change] of trace.plan.outputs) {
      if ((change.before ?? null) === null || (change.after ?? null) !== null || change.afterUnknown === true) continue;
      const isDeleted = change.action === 'delete';
      const [successor] = successorsOf(trace.plan, name);
      const renamed = successor === undefined ? '' : ` Its value moves to output.${successor}.`;
      const readers = whoReads(await readersOf(context), name);
      findings.push({
        address: `output.${name}`,
        message: `output.${name} ${isDeleted ? 'is deleted' : 'becomes null, which takes it out of the state'}, so whatever reads it will fail.${renamed}${readers}`,
        help: `Keep output.${name} until its readers have moved, or accept this once by its fingerprint.`,
        edits: keepOldName(trace, name),
        members: [],
        location: locations().get(name) ?? (successor === undefined ? undefined : locations().get(successor)),
        isNew: true,
      });
    }
    return findings;
  },
};
