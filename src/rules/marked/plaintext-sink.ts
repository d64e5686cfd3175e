import { applyChanges } from '../../analysis/changes.js';
import { inheritedSecrets, type Inherited } from '../../analysis/leaks/defaults.js';
import { spotsAlong, wholeWay, type Spot } from '../../analysis/leaks/documents.js';
import { noteMissingMarks } from '../../analysis/leaks/marks.js';
import { groupBy } from '../../base/collections.js';
import { child } from '../../base/json.js';
import { formatPath, liesUnder, parsePath, rootOf, type Path } from '../../base/path.js';
import type { Span } from '../../base/span.js';
import { listNames } from '../../base/wording.js';
import type { Finding } from '../../finding/finding.js';
import { describeWay, MOST_NAMES, otherSecrets } from '../../finding/ways.js';
import type { Plan } from '../../plan/model.js';
import { NO_TAG, REFER_TO_IT, sinkByName, type Sink } from '../../providers/sinks.js';
import type { Instance } from '../../trace/model.js';
import { holdingsOf, type Holdings } from '../../trace/secrets/holdings.js';
import { forEachLeaf } from '../../trace/values/derive.js';
import type { SecretStep } from '../../trace/values/trail.js';
import { isMapping, isSequence, NULL, type Value } from '../../trace/values/value.js';
import type { Rule } from '../rule.js';

interface Hit {
  readonly sink: Omit<Sink, 'type'>;
  readonly path: Path;
  /** The path, with the name of the entry where it has one. */
  readonly place: string;
  readonly step: SecretStep;
  /** Where that is not in the instance's own block. */
  readonly location?: Span | undefined;
}

export const plaintextSink: Rule = {
  id: 'marked/plaintext-sink',
  severity: 'warning',
  summary: 'A secret reaches a place that the service keeps in the clear.',
  explanation:
    'The sensitive mark only hides a value in plans. Tags, labels, user data, ConfigMaps, plain-text bindings and ' +
    "containers' environments show it to everyone who may describe the object. Keep the secret in a secret store and " +
    'refer to it. A plan cannot show who is allowed to read these places.',
  *check(context) {
    const { trace, tables } = context;
    noteMissingMarks(context);
    if (trace.secretSources().length === 0) return;
    const holdings = holdingsOf(trace);
    const inherited = inheritedSecrets(context);
    const sinksOf = indexSinks(tables.sinks);
    for (const instance of trace.instances) {
      const { resource } = instance;
      if (!instance.survives || resource.mode !== 'managed') continue;
      const sinks = sinksOf(resource.type);
      const own = hitsIn(instance, sinks, holdings);
      const defaults = inherited.get(instance)?.map(inheritedHit);
      const listed = defaults ? [...own, ...defaults] : own;
      const named = holdings.byInstance.has(instance) ? hitsByName(instance, sinks, holdings) : [];
      if (listed.length + named.length > 0) yield* findingFor(trace.plan, instance, listed, named);
    }
  },
};

/** For a type: its rows, by the top-level attribute that they start at. */
function indexSinks(sinks: readonly Sink[]): (type: string) => ReadonlyMap<string, Sink[]> {
  const byType = new Map<string, ReadonlyMap<string, Sink[]>>();
  return (type) => {
    let rows = byType.get(type);
    if (!rows) {
      const matching = sinks.filter((sink) =>
        sink.type.endsWith('*') ? type.startsWith(sink.type.slice(0, -1)) : sink.type === type,
      );
      byType.set(type, (rows = groupBy(matching, ({ attribute }) => rootOf(attribute))));
    }
    return rows;
  };
}

function hitsIn(instance: Instance, sinks: ReadonlyMap<string, Sink[]>, holdings: Holdings): Hit[] {
  const { action, afterUnknown } = instance.resource;
  const hits: Hit[] = [];
  for (const [name, rows] of sinks) {
    // On some releases an unknown value has no mark until the apply, as when templatefile() makes it.
    const mayHoldOne =
      child(afterUnknown, name) === true ||
      holdings.reachable(instance).includes(name) ||
      holdings.byInstance.get(instance)?.some(({ path }) => path[0] === name);
    if (!mayHoldOne) continue;
    const isSent = (hit: Hit): boolean => action === 'create' || action === 'replace' || !instance.ignores(hit.path);
    for (const sink of rows) {
      // The source comes first: of user data, some providers plan only a digest, although the service gets the text.
      const written = hitsOf(sink, instance.argument(name) ?? NULL, instance, holdings).filter(isSent);
      for (const hit of written.length > 0 ? written : hitsOf(sink, instance.value(name), instance, holdings))
        hits.push(hit);
    }
  }
  return hits;
}

/** In the arguments that no row leads to. A row knows better, as that a variable of one type is a pointer. */
function hitsByName(instance: Instance, sinks: ReadonlyMap<string, Sink[]>, holdings: Holdings): Hit[] {
  const { type, action } = instance.resource;
  const names = new Set(holdings.byInstance.get(instance)?.map(({ path }) => String(path[0])));
  const hits: Hit[] = [];
  for (const name of instance.argumentNames().filter((written) => names.has(written))) {
    const rows = (sinks.get(name) ?? []).map(({ attribute }) => parsePath(attribute.replace(/\.\*.*/, '')));
    if (rows.some((row) => row.length === 1)) continue;
    forEachLeaf(instance.value(name), (leaf, below) => {
      const path = [name, ...below];
      const sink = sinkByName(type, path);
      if (!sink || rows.some((row) => liesUnder(path, row))) return;
      if (action !== 'create' && action !== 'replace' && instance.ignores(path)) return;
      for (const step of holdings.secretsIn(leaf)) hits.push({ sink, path, place: formatPath(path), step });
    });
  }
  return hits;
}

function inheritedHit({ from, path, step, location }: Inherited): Hit {
  const place = `the provider's ${formatPath([from.argument, ...path.slice(1)])}`;
  return { sink: { attribute: from.argument, advice: NO_TAG }, path, place, step, location };
}

function hitsOf(sink: Sink, value: Value, instance: Instance, holdings: Holdings): Hit[] {
  const [name = '', ...rest] = parsePath(sink.attribute);
  const hits: Hit[] = [];
  for (const spot of spotsAlong({ value, path: [name], parent: undefined, text: undefined }, rest)) {
    if (sink.when && !meets(sink.when, spot, instance)) continue;
    forEachLeaf(spot.value, (leaf, below) => {
      for (const step of holdings.secretsIn(leaf)) {
        const place = placeOf(spot, below, holdings);
        hits.push({ sink, path: [...spot.path, ...below], place, step: wholeWay(step, spot) });
      }
    });
  }
  return hits;
}

function meets({ sibling, is }: NonNullable<Sink['when']>, { parent }: Spot, instance: Instance): boolean {
  const value = parent ? parent.entries.get(sibling) : instance.value(sibling);
  return !value || value.kind === 'null' ? is.includes(null) : value.kind === 'string' && is.includes(value.value);
}

/** An entry in a list of `{ name, value }` is easier to find by its name than by its position. */
function placeOf(spot: Spot, below: Path, holdings: Holdings): string {
  const entry = entryAround(spot, below);
  const name = entry && isMapping(entry) ? entry.entries.get('name') : undefined;
  const path = [...spot.path, ...below];
  const isPublic = name?.kind === 'string' && name.trail.secrets.length + holdings.secretsIn(name).length === 0;
  return isPublic
    ? `${formatPath(path.filter((step) => typeof step === 'string'))} of ${name.value}`
    : formatPath(path);
}

/** A row of the table leads to the list of entries, or to one field of an entry. */
function entryAround({ value, parent }: Spot, [index]: Path): Value | undefined {
  if (index === undefined) return parent;
  return isSequence(value) && typeof index === 'number' ? value.items[index] : undefined;
}

function findingFor(plan: Plan, instance: Instance, listed: readonly Hit[], named: readonly Hit[]): Finding[] {
  const hits = [...listed, ...named];
  const [first] = hits;
  if (!first) return [];
  const location = first.location ?? instance.locate(first.path);
  const places = listNames([...new Set(hits.map(({ place }) => place))], MOST_NAMES);
  const { way, related } = describeWay(first.step, { name: first.sink.attribute, location });
  const involved = hits.flatMap(({ sink, path }) => [String(path[0]), sink.when?.sibling ?? String(path[0])]);
  return [
    {
      address: instance.address,
      message: `A secret reaches ${places}, which the service keeps in the clear: ${way}.${otherSecrets(hits.map(({ step }) => step))}`,
      help: [...new Set(hits.map(({ sink }) => sink.advice ?? REFER_TO_IT))].join(' '),
      members: [...new Set((listed.length > 0 ? listed : named).map(({ sink }) => sink.attribute))],
      location,
      related,
      involves: [{ address: instance.address, attributes: [...new Set(involved)] }],
      isNew: applyChanges(plan, instance.resource, involved),
    },
  ];
}
