import { withoutKeys } from '../../base/address.js';
import { groupBy, kept, once } from '../../base/collections.js';
import type { Resource } from '../../plan/model.js';
import { isName, isRowName, isSeed } from '../../providers/naming.js';
import type { Instance } from '../../trace/model.js';
import type { RuleContext } from '../context.js';
import { attributeOf, factsOf, plannedValues, type Facts } from './facts.js';
import { foresee, targetsOf } from './foresee.js';
import { moduleVote } from './lookalikes.js';
import { isTunable } from './small-edits.js';

// Generated passwords and suffixes are all alike. Which became which is shown by the objects that hold their values.

/** Each trial foresees one user with one candidate. */
const MOST_TRIALS = 40_000;

const factsBefore = once(({ before }: Resource): Facts => factsOf(Object.entries(before ?? {})));

/**
 * For created objects that are not paired yet: the deleted one with which a user of it would keep its value.
 * `predecessors` is as it was when this returns.
 */
export function pairByUsers(
  context: RuleContext,
  created: readonly Resource[],
  deleted: readonly Resource[],
  predecessors: Map<Resource, Resource>,
): Map<Resource, Resource> {
  const { trace } = context;
  const vote = moduleVote(context);
  const isInOtherModule = (from: Resource, to: Resource): boolean =>
    from.moduleAddress !== to.moduleAddress && (vote(from, to) ?? 1) <= 0;
  const [open, byType] = [new Set(created), groupBy(deleted, ({ type }) => type)];
  if (!created.some(({ type }) => byType.has(type))) return new Map();
  const alike = new Map<string, Resource[]>();
  const candidatesFor = (target: Resource): Resource[] => {
    const facts = [...factsOf(Object.entries(plannedValues(target))).known];
    return kept(alike, JSON.stringify([target.type, facts]), () =>
      (byType.get(target.type) ?? []).filter((old) =>
        facts.every(([path, text]) => factsBefore(old).known.get(path) === text),
      ),
    );
  };

  let trials = 0;
  const found: [to: Resource, from: Resource][] = [];
  for (const user of trace.instances) {
    const { action, type } = user.resource;
    if (action !== 'create' && action !== 'update' && action !== 'replace') continue;
    const known = action === 'create' ? predecessors.get(user.resource) : user.resource;
    const olds = known ? [known] : (byType.get(type) ?? []);
    for (const target of new Set(olds.length > 0 ? targetsOf(trace, user.resource) : [])) {
      const fitting = open.has(target) ? candidatesFor(target) : [];
      // A new key can mean another tenant, or ask for a new password. It takes more than a fit to overrule that.
      const isVouched = action === 'create' && (known !== undefined || fitting.length > 1);
      const candidates = fitting.filter(
        (old) => (isVouched || !isRekeyed(old, target)) && !isInOtherModule(old, target),
      );
      if (candidates.length === 0 || (trials += candidates.length * Math.ceil(olds.length / 50)) > MOST_TRIALS)
        continue;
      const without = foreseen(user, predecessors);
      const [match, rival] = candidates.filter((candidate) => {
        const facts = foreseen(user, predecessors.set(target, candidate));
        predecessors.delete(target);
        const gained = [...facts.known.keys()].filter((path) => !without.known.has(path));
        const paths = known ? gained : [...gained, ...writtenPaths(user, facts)];
        const isKept = (old: Resource): boolean =>
          paths.every((path) => {
            const text = factsBefore(old).known.get(path);
            return text === facts.known.get(path) || (text === undefined && path.startsWith('tags.'));
          });
        return gained.some((path) => known !== undefined || isNaming(type, path)) && olds.some(isKept);
      });
      if (match && !rival) found.push([target, match]);
    }
  }
  const [byTarget, bySource] = [groupBy(found, ([to]) => to), groupBy(found, ([, from]) => from)];
  return new Map(
    found.filter(
      ([to, from]) =>
        byTarget.get(to)?.every(([, other]) => other === from) && bySource.get(from)?.every(([other]) => other === to),
    ),
  );
}

function foreseen(user: Instance, predecessors: ReadonlyMap<Resource, Resource>): Facts {
  return factsOf(Object.entries(foresee(user, predecessors)));
}

/** A user that is not paired yet has to share these with the old one. */
function writtenPaths(user: Instance, { known }: Facts): string[] {
  const written = new Set(user.argumentNames());
  return [...known].flatMap(([path, text]) => (written.has(attributeOf(path)) && !isTunable(text) ? path : []));
}

/** A user whose name was known would be paired already, if it had moved. */
function isNaming(type: string, path: string): boolean {
  return isName(type, path) || isRowName(type, path) || isSeed(path);
}

function isRekeyed(from: Resource, to: Resource): boolean {
  const shape = ({ address }: Resource): string => withoutKeys(address.replaceAll('["', '*["'));
  return shape(from) === shape(to);
}
