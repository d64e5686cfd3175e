import { withoutKeys } from '../../base/address.js';
import { appendTo, groupBy, lazy } from '../../base/collections.js';
import { child } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { isDescriptive, isName, isRowName } from '../../providers/naming.js';
import { isRepetition } from '../../trace/source/references.js';
import type { RuleContext } from '../context.js';
import type { Pair } from './candidates.js';
import { attributeOf, factsOf, plannedValues, stringsIn } from './facts.js';
import { hasName, identifiersOf, isLinkBetween } from './identity.js';
import { isTunable } from './small-edits.js';

// An object without a name, such as a password or an address, has the same arguments as any other of its kind. Its
// surroundings have to show that it moved, and not that one was given up and another added.

const EVERYWHERE = /^(region|project|tags_all)(\.|$)/;

function isNameless({ to: { resource, facts } }: Pair): boolean {
  return !resource.importing && !isLinkBetween(resource.type, facts) && !hasName(resource.type, facts);
}

/** Tests the nameless pairs of one round against their addresses and their modules. */
export function movedTest(context: RuleContext): (pairs: readonly Pair[]) => Pair[] {
  const vote = moduleVote(context);
  return (pairs) => {
    const perBlock = groupBy(pairs, ({ to }) => `${to.resource.moduleAddress} ${withoutKeys(to.resource.address)}`);
    return [...perBlock.values()].flatMap((together) =>
      together.filter((pair) => {
        if (!isNameless(pair)) return true;
        const [from, to] = [pair.from.resource, pair.to.resource];
        const neighbours = from.moduleAddress === to.moduleAddress ? undefined : vote(from, to);
        if (neighbours !== undefined && neighbours <= 0) return false;
        if (pair.to.follows) return true;

        const paths = [...pair.to.facts.known.keys()].filter((path) => pair.to.written.has(attributeOf(path)));
        if (withoutKeys(from.address) !== withoutKeys(to.address) || typeof from.index !== typeof to.index) {
          return from.name === to.name || paths.some((path) => !EVERYWHERE.test(path));
        }
        // Only a key changes, and a key is a name too: "alice" is not "bob".
        if (from.moduleAddress !== to.moduleAddress) return neighbours !== undefined || !isRekeyed(from, to);
        const block = context.trace.block(to.address);
        const isKeyed = (path: string): boolean => block?.references(attributeOf(path))?.some(isRepetition) ?? false;
        return (
          !paths.some((path) => isKeyed(path) && isRewritten(pair, path)) &&
          paths.some(
            (path) => isKeyed(path) && pair.from.facts.known.has(path) && (together.length > 1 || isDescriptive(path)),
          )
        );
      }),
    );
  };
}

/** Whether one `for_each` key of a module gives way to another, as opposed to `count` giving way to `for_each`. */
function isRekeyed(from: Resource, to: Resource): boolean {
  const shape = ({ moduleAddress }: Resource): string => withoutKeys(moduleAddress.replaceAll('["', '*["'));
  return shape(from) === shape(to);
}

/** Among resources with the same address in the two modules: those whose names agree, less those whose names differ. */
export function moduleVote({ trace }: RuleContext): (from: Resource, to: Resource) => number | undefined {
  const changed = (action: string): Resource[] => trace.plan.resources.filter((resource) => resource.action === action);
  const deleted = lazy(() => groupBy(changed('delete'), ({ moduleAddress }) => moduleAddress));
  const votes = new Map<string, number | undefined>();
  const count = (from: string, to: string): number | undefined => {
    let balance: number | undefined;
    for (const old of deleted().get(from) ?? []) {
      const relative = old.address.slice(from.length).replace(/^\./, '');
      const successor = trace.instance(to === '' ? relative : `${to}.${relative}`)?.resource;
      if (successor?.action !== 'create') continue;
      const before = factsOf(Object.entries(old.before ?? {})).known;
      const planned = [...factsOf(Object.entries(plannedValues(successor))).known];
      const named = planned.filter(([path]) => isName(old.type, path) || isRowName(old.type, path));
      const names =
        named.length > 0 ? named : planned.filter(([path, text]) => isDescriptive(path) && !isTunable(text));
      if (names.length > 0)
        balance = (balance ?? 0) + (names.every(([path, text]) => before.get(path) === text) ? 1 : -1);
    }
    return balance;
  };
  return ({ moduleAddress: from }, { moduleAddress: to }) => {
    const key = `${from} ${to}`;
    if (!votes.has(key)) votes.set(key, count(from, to));
    return votes.get(key);
  };
}

/** Leaves out each nameless object that was used only by things that really go away. */
export function withoutAbandoned(resources: readonly Resource[], pairs: readonly Pair[]): readonly Pair[] {
  const doubtful = pairs.filter((pair) => isNameless(pair) && !pair.to.follows && !isDescribed(pair));
  if (doubtful.length === 0) return pairs;

  const owners = new Map<string, Pair[]>();
  for (const pair of doubtful) {
    const { resource } = pair.from;
    // Every random_password has the id "none".
    const values = [...identifiersOf(resource), ...stringsIn(child(resource.before, 'result'))];
    for (const value of values) if (value !== 'none') appendTo(owners, value, pair);
  }
  const moved = new Set(pairs.map(({ from }) => from.resource));
  const isStillUsed = new Map<Pair, boolean>();
  for (const holder of resources) {
    for (const pair of stringsIn(holder.before).flatMap((text) => owners.get(text) ?? [])) {
      if (holder === pair.from.resource || isStillUsed.get(pair)) continue;
      isStillUsed.set(pair, holder.action !== 'delete' || moved.has(holder));
    }
  }
  return pairs.filter((pair) => isStillUsed.get(pair) !== false);
}

/** It had a value, and gets another. */
function isRewritten({ from, to }: Pair, path: string): boolean {
  const before = from.facts.known.get(path);
  return !EVERYWHERE.test(path) && before !== undefined && before !== to.facts.known.get(path);
}

function isDescribed({ to }: Pair): boolean {
  return [...to.facts.known.keys()].some((path) => isDescriptive(path) && to.written.has(attributeOf(path)));
}
