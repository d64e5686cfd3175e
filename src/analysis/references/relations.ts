import type { Relation } from '../../providers/relations.js';
import type { Instance } from '../../trace/model.js';
import { isBroughtAbout } from '../changes.js';
import { perPlan } from '../context.js';
import { Pointers, type Suspect } from './pointers.js';

/** An instance for which a relation is not shown to hold. */
export interface Unproven {
  readonly relation: Relation;
  readonly target: Instance;
  /** Why it is undecided whether the relation's own condition holds, if it is. */
  readonly openCondition: string | undefined;
  /** What may yet point at it. */
  readonly suspect: Suspect | undefined;
  readonly isNew: boolean;
  readonly pointers: Pointers;
}

export const unprovenRelations = perPlan(({ trace, tables }): Unproven[] =>
  tables.relations.flatMap((relation) => {
    const targets = trace.ofType(relation.every).filter(({ survives }) => survives);
    if (targets.length === 0) return [];
    const pointers = new Pointers(trace, relation);
    return targets.flatMap((target) => {
      if (pointers.pointAt(target)) return [];
      const applies = relation.appliesTo ? relation.appliesTo(target.address) : true;
      if (applies === false) return [];
      const suspect = pointers.suspectFor(target);
      const isNew =
        isBroughtAbout(trace.plan, target.resource) ||
        pointers.pointedAtBefore(target).length > 0 ||
        relation.conditionChanges?.(target.address) === true;
      const openCondition = applies === true ? undefined : applies.because;
      return [{ relation, target, openCondition, suspect, isNew, pointers }];
    });
  }),
);
