import { appendTo } from '../../base/collections.js';
import { child, isJsonObject, type Json } from '../../base/json.js';
import type { Instance, Reference, Trace } from '../../trace/model.js';
import { deepTrail } from '../../trace/values/derive.js';
import type { Doubt } from '../../trace/values/trail.js';
import { isMapping, isSequence, type Value } from '../../trace/values/value.js';
import { changesAttribute } from './involved.js';
import { Undecided } from './values.js';

/** The instances at the other end of some references. */
export interface Links {
  readonly certain: readonly Instance[];
  readonly possible: readonly Instance[];
  /** Whether there may be others still. */
  readonly unbounded: boolean;
  /** Set unless `certain` is all of them. */
  readonly why: Undecided | undefined;
  readonly isChanged?: () => boolean;
}

const GIVE_SOURCE = 'Check the saved plan rather than its JSON alone, or write the reference more directly.';

export function doubtful(instance: Instance, attribute: string, { reason, location }: Doubt): Undecided {
  const place = location ? ` (${location.file}:${location.line})` : '';
  return new Undecided(
    `${firstName(attribute)} of ${instance.address} cannot be traced: ${reason}${place}`,
    GIVE_SOURCE,
  );
}

function uncertain({ from, path, to }: Reference): Undecided {
  return new Undecided(`${String(path[0])} of ${from.address} may or may not point at ${to.address}`, GIVE_SOURCE);
}

// An expression can compute the path that it asks for, so only the first step, which is checked to exist, is printed.
function firstName(attribute: string): string {
  return attribute.split(/[.[]/, 1)[0] ?? '';
}

/** The traced values at a path such as `vpc_config.subnet_ids`, through every block on its way. */
export function valuesAlong(instance: Instance, attribute: string): Value[] {
  const [name = '', ...steps] = attribute.split(/[.[\]"]+/).filter(Boolean);
  const into = (value: Value, step: string): Value[] => {
    if (isSequence(value)) {
      return /^\d+$/.test(step) ? value.items.slice(+step, +step + 1) : value.items.flatMap((item) => into(item, step));
    }
    const entry = isMapping(value) ? value.entries.get(step) : value.kind === 'null' ? undefined : value;
    return entry ? [entry] : [];
  };
  return steps.reduce((values, step) => values.flatMap((value) => into(value, step)), [instance.value(name)]);
}

function doubtAbout(instance: Instance, attribute: string): Undecided | undefined {
  const [doubt] = valuesAlong(instance, attribute).flatMap((value) => deepTrail(value).doubts);
  return doubt && doubtful(instance, attribute, doubt);
}

/** What an attribute points at. */
export function targetsOf(instance: Instance, attribute: string): Links {
  const references = meantTargets(instance.references(attribute));
  const certain = new Set(references.filter((reference) => reference.certain).map(({ to }) => to));
  const open = references.filter(({ to }) => !certain.has(to));
  const doubt = doubtAbout(instance, attribute);
  return {
    certain: [...certain],
    possible: [...new Set(open.map(({ to }) => to))],
    unbounded: doubt !== undefined,
    why: doubt ?? (open[0] && uncertain(open[0])),
  };
}

/**
 * Where each value is born, as in the graph. But `bucket = aws_s3_bucket.b.bucket` means that bucket even where its
 * name is built from a random suffix, so a resource that hands on the whole value wins over the parts of it.
 */
function meantTargets(references: readonly Reference[]): Reference[] {
  const byPath = new Map<string, Reference[]>();
  for (const reference of references) appendTo(byPath, JSON.stringify(reference.path), reference);
  return [...byPath.values()].flatMap((group) => {
    const births = group.filter(({ carrier }) => !carrier);
    if (births.some(({ whole }) => whole)) return births;
    const named = group.filter(
      ({ whole, to }) => whole && to.resource.mode === 'managed' && to.resource.type !== 'terraform_data',
    );
    return named.length > 0 ? named : births;
  });
}

interface Referrers {
  readonly byTarget: ReadonlyMap<Instance, readonly Reference[]>;
  /** Those that could point at anything. */
  readonly untraced: ReadonlyMap<Instance, Undecided>;
  /** The strings that the apply takes out of the referring attributes. */
  readonly released: ReadonlySet<Json | undefined>;
}

const referrersByPlan = new WeakMap<Trace, Map<string, Referrers>>();

/** The surviving instances that point at this one. `from` is `TYPE` or `TYPE.ATTRIBUTE`. */
export function referrersOf(instance: Instance, from: string, trace: Trace): Links {
  const indexes = referrersByPlan.get(trace) ?? new Map<string, Referrers>();
  referrersByPlan.set(trace, indexes);
  const index = indexes.get(from) ?? indexReferrers(from, trace);
  indexes.set(from, index);

  const references = index.byTarget.get(instance) ?? [];
  const certain = new Set(references.filter((reference) => reference.certain).map((reference) => reference.from));
  const open = references.filter((reference) => !certain.has(reference.from));
  const untraced = [...index.untraced].filter(([other]) => !certain.has(other));
  return {
    certain: [...certain],
    possible: [...new Set([...open.map((reference) => reference.from), ...untraced.map(([other]) => other)])],
    unbounded: false,
    why: open[0] ? uncertain(open[0]) : untraced[0]?.[1],
    isChanged: () =>
      references.some((reference) => changesAttribute(reference.from, String(reference.path[0]), trace)) ||
      IDENTIFIERS.some((name) => index.released.has(child(instance.resource.before, name))),
  };
}

const IDENTIFIERS = ['id', 'arn', 'name', 'self_link', 'url'];

function indexReferrers(from: string, trace: Trace): Referrers {
  const [, type = '', attribute] = /^([^.]*)(?:\.(.*))?$/s.exec(from) ?? [];
  const index = {
    byTarget: new Map<Instance, Reference[]>(),
    untraced: new Map<Instance, Undecided>(),
    released: new Set<Json>(),
  };
  for (const instance of trace.ofType(type)) {
    const { before, after } = instance.resource;
    const names = Object.keys({
      ...before,
      ...after,
      ...Object.fromEntries(instance.argumentNames().map((name) => [name, null])),
    });
    for (const name of names.filter((name) => attribute === undefined || name === firstName(attribute))) {
      if (before && changesAttribute(instance, name, trace)) addStrings(child(before, name), index.released);
      const doubt = instance.survives ? doubtAbout(instance, attribute ?? name) : undefined;
      if (doubt) index.untraced.set(instance, doubt);
    }
    if (!instance.survives) continue;
    for (const reference of instance.references(attribute)) appendTo(index.byTarget, reference.to, reference);
  }
  return index;
}

function addStrings(json: Json | undefined, strings: Set<Json>): void {
  if (typeof json === 'string' && json !== '') strings.add(json);
  if (Array.isArray(json) || isJsonObject(json)) for (const item of Object.values(json)) addStrings(item, strings);
}
