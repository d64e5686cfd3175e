import { formatKey, isKey, stepsOf, withoutKeys } from '../../base/address.js';
import { appendTo, groupBy, kept, lazy } from '../../base/collections.js';
import { child } from '../../base/json.js';
import { liesUnder, parsePath, type Path } from '../../base/path.js';
import { identifiesItself, suggestsType } from '../../providers/identity.js';
import type { Instance, Reference, Trace } from '../../trace/model.js';
import { deepTrail } from '../../trace/values/derive.js';
import { NULL } from '../../trace/values/value.js';
import { stringsIn } from '../moves/facts.js';

/** The instances whose addresses differ only in one key: a resource's own, or that of the module around it. */
interface Series {
  /** Without that key. */
  readonly address: string;
  readonly instances: readonly Instance[];
  readonly keys: readonly string[];
}

/** Every instance of a series points at one instance of a parallel series, and nothing uses the others. */
export interface Collapse {
  readonly from: Series;
  readonly path: Path;
  readonly target: Instance;
  readonly unused: readonly Instance[];
}

export function findCollapses(trace: Trace): Collapse[] {
  const parallel = [...groupBy(seriesOf(trace), ({ keys }) => keys.toSorted().join()).values()].filter(spansBlocks);
  const isUsed = lazy(() => useTest(trace));
  return parallel.flatMap((group) => {
    const seriesAround = lazy(() => new Map(group.flatMap((series) => series.instances.map((one) => [one, series]))));
    return group.flatMap((from) =>
      sharedTargets(from).flatMap(({ to: target, path }) => {
        const to = seriesAround().get(target);
        if (!to || to === from) return [];
        const pointsAtTarget = ({ to: other, certain }: Reference): boolean => certain && other === target;
        if (!from.instances.every((instance) => instance.references(String(path[0])).some(pointsAtTarget))) return [];
        const unused = to.instances.filter((instance) => instance !== target);
        return isExported(trace, to, target) || unused.some(isUsed()) ? [] : { from, path, target, unused };
      }),
    );
  });
}

/** One block in many instances of its module is not parallel to itself. */
function spansBlocks(group: readonly Series[]): boolean {
  const first = withoutKeys(group[0]?.address ?? '');
  return group.some(({ address }) => withoutKeys(address) !== first);
}

/** What its first two instances both point at. Only they are traced, so a sound series costs no more than that. */
function sharedTargets({ instances: [first, second] }: Series): Reference[] {
  if (!first || !second) return [];
  const shared = first.argumentNames().flatMap((name) => {
    const own = first.references(name).filter(({ certain }) => certain);
    const theirs = own.length > 0 ? second.references(name) : [];
    return own.filter(({ to }) => theirs.some((other) => other.to === to));
  });
  return [...new Map(shared.map((reference) => [reference.to, reference])).values()];
}

function seriesOf({ instances }: Trace): Series[] {
  const managed = instances.filter(({ survives, resource }) => survives && resource.mode === 'managed');
  const inModules = new Map<string, { address: string; instances: Instance[]; keys: string[] }>();
  const own: Series[] = [];
  for (const [moduleAddress, members] of groupBy(managed, ({ resource }) => resource.moduleAddress)) {
    const steps = stepsOf(moduleAddress);
    const at = steps.findLastIndex(isKey);
    for (const [block, siblings] of groupBy(members, ({ resource }) => `${resource.type}.${resource.name}`)) {
      if (siblings.length > 1) {
        const keys = siblings.map(({ resource }) => formatKey(resource.index));
        own.push({ address: moduleAddress === '' ? block : `${moduleAddress}.${block}`, instances: siblings, keys });
      } else if (at >= 0) {
        // What stands once in its module, if only behind a switch, is repeated with that module.
        const address = `${steps.toSpliced(at, 1).join('')}.${block}`;
        const series = kept(inModules, address, () => ({ address, instances: [], keys: [] }));
        series.instances.push(...siblings);
        series.keys.push(steps[at] ?? '');
      }
    }
  }
  return [...own, ...inModules.values()].filter(({ keys }) => keys.length > 1);
}

/** An output that hands on all of them says that they are meant for someone. */
function isExported(trace: Trace, { instances, keys }: Series, target: Instance): boolean {
  const key = keys[instances.indexOf(target)] ?? '';
  const { address, resource } = target;
  const isOwnKey = instances.every((other) => other.resource.moduleAddress === resource.moduleAddress);
  const block = isOwnKey
    ? address
    : stepsOf(resource.moduleAddress).slice(0, stepsOf(resource.moduleAddress).findLastIndex(isKey)).join('');
  const isUnder = (reference: string): boolean => liesUnder(parsePath(reference).slice(2), parsePath(key));
  return (
    trace
      .block(block)
      ?.exports()
      .some((reference) => !isUnder(reference)) ?? true
  );
}

/** Whether anything may refer to an instance, or hold its name. Where the trace falls short, all may be used. */
function useTest(trace: Trace): (instance: Instance) => boolean {
  const survivors = trace.instances.filter(({ survives }) => survives);
  const values = [...survivors, ...trace.providers()].flatMap((block) =>
    block.argumentNames().map((name) => block.argument(name) ?? NULL),
  );
  const trails = [...values, ...trace.outputs().map((output) => output.value())].map(deepTrail);
  if (trace.source === 'plan-json' || trails.some(({ doubts }) => doubts.length > 0)) return () => true;
  const read = new Set([...new Set(trails.map(({ origins }) => origins))].flat().map(({ resource }) => resource));
  // A literal id counts too, and so does a name in an argument that is meant for one.
  const named = new Map<string, string[]>();
  for (const instance of survivors) {
    for (const { to } of instance.references()) read.add(to.resource);
    for (const name of instance.argumentNames()) {
      if (identifiesItself(instance.resource.type, name)) continue;
      for (const text of stringsIn(child(instance.resource.after, name))) appendTo(named, text, name);
    }
  }
  return ({ resource }) =>
    read.has(resource) ||
    Object.entries(resource.after ?? {}).some(
      ([name, text]) =>
        typeof text === 'string' &&
        identifiesItself(resource.type, name) &&
        named.get(text)?.some((argument) => suggestsType(argument, resource.type)),
    );
}
