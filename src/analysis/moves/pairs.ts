import { appendTo, groupBy, kept } from '../../base/collections.js';
import type { JsonObject } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { COMPLETE_KEYS } from '../../providers/identity.js';
import { isName } from '../../providers/naming.js';
import { areTwins, asTwin } from '../../providers/twins.js';
import type { Instance, Trace } from '../../trace/model.js';
import { deepTrail, isWhollyKnown } from '../../trace/values/derive.js';
import { perPlan } from '../context.js';
import { pairByUsers } from './by-users.js';
import { Departures, type Arrival, type Pair } from './candidates.js';
import { factsOf, isUnknownAt, plannedValues } from './facts.js';
import { foresee, targetsOf, type Predecessors } from './foresee.js';
import { movedTest, withoutAbandoned } from './lookalikes.js';
import { shiftedAddresses } from './shifts.js';

/** Each object that the plan destroys at one address and creates, or imports, at another. */
export const findPairs = perPlan((context): readonly Pair[] => {
  const { trace } = context;
  const changing = (wanted: (resource: Resource) => boolean): Resource[] =>
    trace.plan.resources.filter(
      (resource) =>
        wanted(resource) &&
        resource.mode === 'managed' &&
        !resource.deposed &&
        !shiftedAddresses(context).has(resource.address),
    );
  const deleted = groupBy(
    changing(({ action }) => action === 'delete'),
    ({ type }) => type,
  );
  if (deleted.size === 0) return [];
  const sources = new Map<string, string[]>();
  const sourcesOf = (type: string): string[] =>
    kept(sources, type, () => [
      ...(deleted.has(type) ? [type] : []),
      ...[...deleted.keys()].filter((old) => areTwins(old, type)),
    ]);
  const created = changing(
    ({ action, importing, type }) => (action === 'create' || importing) && sourcesOf(type).length > 0,
  );

  const departures = new Map<string, Departures>();
  const predecessors = new Map<Resource, Resource>();
  const taken = new Set<Resource>();
  const keepMoved = movedTest(context);
  const pairs: Pair[] = [];
  const homes = new Map<string, string>();
  const claim = (oldType: string, resources: readonly Resource[]): Pair[] => {
    const [first] = resources;
    const olds = deleted.get(oldType) ?? [];
    if (!first) return [];
    const valuesOf = (old: Resource): JsonObject | undefined => sharedWith(first, old);
    const old = kept(departures, `${oldType} ${first.type}`, () => new Departures(olds, valuesOf));
    const sample = oldType === first.type ? undefined : olds.find(valuesOf);
    const instances = resources.flatMap(({ address }) => trace.instance(address) ?? []);
    const arrivals = instances.map((instance) => arrivalOf(instance, predecessors, homes, sample && valuesOf(sample)));
    return keepMoved(old.claim(arrivals)).filter(({ from }) => !taken.has(from.resource));
  };
  const accept = (pair: Pair): void => {
    const [from, to] = [pair.from.resource, pair.to.resource];
    predecessors.set(to, from);
    taken.add(from);
    if (from.name === to.name && from.moduleAddress !== to.moduleAddress)
      homes.set(to.moduleAddress, from.moduleAddress);
    pairs.push(pair);
  };
  const place = (arriving: readonly Resource[]): void => {
    for (const round of inOrderOfReference(trace, arriving)) {
      for (const [type, resources] of groupBy(round, (resource) => resource.type)) {
        for (const oldType of sourcesOf(type)) {
          const open = resources.filter((resource) => !predecessors.has(resource));
          for (const pair of claim(oldType, open)) accept(pair);
        }
      }
    }
  };
  const unplaced = (): Resource[] => created.filter((resource) => !predecessors.has(resource));
  place(created);
  // Twins in several modules can be told apart once their neighbours have shown which module became which.
  if (homes.size > 0) place(unplaced());
  const left = [...deleted.values()].flat().filter((resource) => !taken.has(resource));
  const byUsers = pairByUsers(
    context,
    unplaced().filter(({ importing }) => !importing),
    left,
    predecessors,
  );
  for (const [to, from] of byUsers) {
    const instance = trace.instance(to.address);
    const departure = { resource: from, facts: factsOf(Object.entries(from.before ?? {})), home: from.moduleAddress };
    if (instance) accept({ from: departure, to: arrivalOf(instance, predecessors, homes, undefined) });
  }
  if (byUsers.size > 0) place(unplaced());
  return withoutAbandoned(trace.plan.resources, pairs);
});

/** In rounds, each of which refers only to the rounds before it. */
function* inOrderOfReference(trace: Trace, resources: readonly Resource[]): Iterable<Resource[]> {
  const waits = new Map(resources.map((resource) => [resource, 0]));
  const dependants = new Map<Resource, Resource[]>();
  for (const resource of resources) {
    const targets = [...new Set(targetsOf(trace, resource))].filter(
      (target) => target !== resource && waits.has(target),
    );
    waits.set(resource, targets.length);
    for (const target of targets) appendTo(dependants, target, resource);
  }
  for (let round = resources.filter((resource) => waits.get(resource) === 0); round.length > 0;) {
    yield round;
    round = round
      .flatMap((resource) => dependants.get(resource) ?? [])
      .filter((dependant) => {
        const left = (waits.get(dependant) ?? 0) - 1;
        waits.set(dependant, left);
        return left === 0;
      });
  }
}

/** Of an object of a twin type, only what both types have can be compared. */
function sharedWith(successor: Resource, { type, before }: Resource): JsonObject | undefined {
  if (type === successor.type || !before) return before;
  const [values, planned] = [asTwin(before, successor.type), plannedValues(successor)];
  return values && Object.fromEntries(Object.entries(values).filter(([name]) => name in planned));
}

/** `comparable` leaves out the attributes that it lacks. */
function arrivalOf(
  instance: Instance,
  predecessors: Predecessors,
  homes: ReadonlyMap<string, string>,
  comparable: JsonObject | undefined,
): Arrival {
  const { resource } = instance;
  const isShared = (name: string): boolean => !comparable || name in comparable;
  const facts = factsOf(Object.entries(foresee(instance, predecessors)).filter(([name]) => isShared(name)));
  const written = new Set<string>();
  const fresh = new Set<string>();
  let follows = false;
  for (const name of instance.argumentNames()) {
    if (!isShared(name) || instance.argument(name)?.kind === 'null') continue;
    written.add(name);
    const value = instance.value(name);
    const { origins } = deepTrail(value);
    const targets = origins.filter((origin) => origin.resource.mode === 'managed').map((origin) => origin.resource);
    const followed = targets.some((target) => predecessors.has(target));
    follows ||= followed;
    if (isWhollyKnown(value)) continue;
    const isNew = (target: Resource): boolean =>
      (target.action === 'create' || target.action === 'replace') && !predecessors.has(target);
    const isKey = isName(resource.type, name) || COMPLETE_KEYS.get(resource.type)?.includes(name) === true;
    const isUnnamed = !followed && isKey && isUnknownAt(facts, name);
    if (isUnnamed || targets.some(isNew)) fresh.add(name);
  }
  return {
    resource,
    facts,
    home: homes.get(resource.moduleAddress) ?? resource.moduleAddress,
    written,
    fresh,
    follows,
  };
}
