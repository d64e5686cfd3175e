import { formatKey, isKey, stepsOf } from '../../base/address.js';
import { appendTo, groupBy, kept, lazy } from '../../base/collections.js';
import { child } from '../../base/json.js';
import { formatPath, liesUnder, parsePath, type Path } from '../../base/path.js';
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
  /** Its keys as one text, which is the same for a parallel series. */
  readonly signature: string;
}

/** Every instance of a series points at one instance of a parallel series, and nothing uses the others. */
export interface Collapse {
  readonly from: Series;
  readonly path: Path;
  readonly target: Instance;
  readonly unused: readonly Instance[];
}

export function findCollapses(trace: Trace): Collapse[] {
  const parallel = [...groupBy(seriesOf(trace), ({ signature }) => signature).values()]
    .filter((all) => all.length > 1)
    .flat();
  const seriesAround = lazy(
    () => new Map(parallel.flatMap((series) => series.instances.map((one) => [one, series] as const))),
  );
  const isUsed = lazy(() => useTest(trace));
  return parallel.flatMap((from) => {
    // Two instances that point apart settle it, so a sound series costs no more than that.
    const [first, second] = from.instances.slice(0, 2).map((instance) => instance.references());
    const shared = (first ?? []).filter((one) => one.certain && second?.some((other) => other.to === one.to));
    return [...new Map(shared.map((reference) => [reference.to, reference])).values()].flatMap(
      ({ to: target, path }) => {
        const to = seriesAround().get(target);
        if (!to || to === from || to.signature !== from.signature) return [];
        const attribute = formatPath(path.slice(0, 1));
        const pointsAtTarget = ({ to: other, certain }: Reference): boolean => certain && other === target;
        if (!from.instances.every((instance) => instance.references(attribute).some(pointsAtTarget))) return [];
        const unused = to.instances.filter((instance) => instance !== target);
        return isExported(trace, to, target) || unused.some(isUsed()) ? [] : { from, path, target, unused };
      },
    );
  });
}

function seriesOf({ instances }: Trace): Series[] {
  const all = new Map<string, { address: string; instances: Instance[]; keys: string[] }>();
  const add = (address: string, instance: Instance, key: string): void => {
    const series = kept(all, address, () => ({ address, instances: [], keys: [] }));
    series.instances.push(instance);
    series.keys.push(key);
  };
  for (const instance of instances) {
    const { address, survives, resource } = instance;
    if (!survives || resource.mode !== 'managed') continue;
    const key = formatKey(resource.index);
    if (key !== '') add(address.slice(0, -key.length), instance, key);
  }
  // What stands once in its module, if only behind a switch, is repeated with that module.
  const repeated = [...all.values()].filter(({ keys }) => keys.length > 1);
  const isRepeated = lazy(() => new Set(repeated.flatMap((series) => series.instances)));
  all.clear();
  for (const instance of instances) {
    const { address, survives, resource } = instance;
    if (!survives || resource.mode !== 'managed' || !resource.moduleAddress.includes('[') || isRepeated().has(instance))
      continue;
    const steps = stepsOf(resource.moduleAddress);
    const at = steps.findLastIndex(isKey);
    add(
      withoutOwnKey(steps.toSpliced(at, 1).join('') + address.slice(resource.moduleAddress.length), resource),
      instance,
      steps[at] ?? '',
    );
  }
  return [...repeated, ...all.values()]
    .filter(({ keys }) => keys.length > 1)
    .map((series) => ({ ...series, signature: series.keys.toSorted().join() }));
}

function withoutOwnKey(address: string, { index }: Instance['resource']): string {
  return address.slice(0, address.length - formatKey(index).length);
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
