import { unprovenRelations, type Unproven } from '../../analysis/references/relations.js';
import { formatPath } from '../../base/path.js';
import { relate, type Finding } from '../../finding/finding.js';
import type { Rule } from '../rule.js';

export const required: Rule = {
  id: 'reference/required',
  severity: 'warning',
  summary: 'An instance lacks a required relation, such as a VPC that no flow log points to.',
  explanation:
    'Plan JSON cannot tell which VPC a flow log points to before the ids exist, so two logs on one VPC look like one on each. ' +
    'tftether follows the source to the instance. Point one of the named attributes at it, or switch the relation off. ' +
    'A relation that is kept in another configuration, or outside Terraform, is in no plan.',
  check: (context) =>
    unprovenRelations(context)
      .filter(({ openCondition, suspect }) => openCondition === undefined && !suspect)
      .map(describe),
};

function describe({ relation, target, isNew, pointers }: Unproven): Finding {
  const { address } = target;
  const [released, doubled] = [pointers.pointedAtBefore(target), pointers.doubled()];
  const attributes = relation.referencedBy.join(' or ');
  const edges = pointers
    .examples()
    .map(({ from, path, to }) => ({ from: from.address, attribute: formatPath(path), to: to.address }));
  return {
    address,
    message: relation.lacks
      ? `After this apply, ${address} has no ${relation.lacks}: no ${attributes} points to it.`
      : `After this apply, no ${attributes} points to ${address}, as the relation ${relation.id} requires.`,
    help: `Point ${attributes} at this instance. If one is meant to already, check the key or index that it uses.`,
    members: [],
    location: target.locate(),
    related: relate(
      doubled.map(({ from, path, to }) => [`${from.address} points at ${to.address}`, from.locate(path)]),
    ),
    involves:
      released.length > 0
        ? released
        : [
            ...doubled.map(({ from, path }) => ({ address: from.address, attributes: [String(path[0])] })),
            { address, attributes: [] },
          ],
    isNew,
    relation: relation.id,
    edges: edges.length > 0 ? edges : undefined,
  };
}
