import { applyChanges } from '../../analysis/changes.js';
import { unprovenRelations, type Unproven } from '../../analysis/references/relations.js';
import { rootOf } from '../../base/path.js';
import type { Finding } from '../../finding/finding.js';
import type { Trace } from '../../trace/model.js';
import type { Rule } from '../rule.js';

export const undecided: Rule = {
  id: 'reference/undecided',
  severity: 'warning',
  summary: 'A relation or check hangs on something that the plan cannot tell.',
  explanation:
    'tftether never guesses. When a reference is chosen by a value that is known only after the apply, comes from a data ' +
    'source that is read then, or stands in source that could not be evaluated, the answer is neither yes nor no. ' +
    'Give tftether the saved plan rather than its JSON, or choose the target by a key that is known during the plan.',
  check: (context) =>
    unprovenRelations(context)
      .filter(({ openCondition, suspect }) => openCondition !== undefined || suspect)
      .map((unproven) => describe(unproven, context.trace)),
};

function describe({ relation, target, openCondition = '', suspect, isNew }: Unproven, trace: Trace): Finding {
  const { address } = target;
  const shared = { address, members: [], relation: relation.id };
  if (!suspect) {
    return {
      ...shared,
      message: `Nothing points to ${address}, but whether the relation ${relation.id} applies to it is open, because ${openCondition}.`,
      help: 'Write the relation\'s "where" over attributes that are set, and known during the plan.',
      location: target.locate(),
      isNew,
    };
  }
  const question = relation.lacks
    ? `${address} has a ${relation.lacks}`
    : `the relation ${relation.id} holds for ${address}`;
  return {
    ...shared,
    message: `The plan cannot tell whether ${question}: ${suspect.from.address}.${suspect.attribute} may point to it, but ${suspect.reason}.`,
    help:
      trace.source === 'plan-json'
        ? 'Give tftether the saved plan, or check out the commit that was planned, so that it can follow the source.'
        : 'Refer to the instance by a key that is known during the plan, or check again after the apply.',
    location: suspect.location ?? target.locate(),
    isNew: isNew || applyChanges(trace.plan, suspect.from.resource, [rootOf(suspect.attribute)]),
  };
}
