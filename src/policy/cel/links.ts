import { appendTo, lazy } from '../../base/collections.js';
import { child, isJsonObject, type Json } from '../../base/json.js';
import { identifiesItself, suggestsType } from '../../providers/identity.js';
import { whyOpen } from '../../rules/reference/pointers.js';
import type { Instance, Reference, Trace } from '../../trace/model.js';
import { deepTrail, forEachLeaf } from '../../trace/values/derive.js';
import type { Doubt } from '../../trace/values/trail.js';
import { isMapping, isSequence, type Value } from '../../trace/values/value.js';
import { changesAttribute } from './involved.js';
import { remembered } from './remembered.js';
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

const GIVE_SOURCE =
  'Refer to the instance by a key that is known during the plan. If tftether has only plan JSON, give it the saved plan.';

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
export function firstName(attribute: string): string {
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
  readonly byTarget: Map<Instance, Reference[]>;
  /** Those that could point at any instance of the target's type. */
  readonly untraced: Map<Instance, Undecided>;
  /** The strings that stood in the attributes which the apply changes. */
  readonly released: Set<Json | undefined>;
}

/** Listing more for each target would be quadratic. */
const MOST_UNTRACED_LISTED = 100;
const referrersByPlan = new WeakMap<Trace, Map<string, Referrers>>();

/** The surviving instances that point at this one. `from` is `TYPE` or `TYPE.ATTRIBUTE`. */
export function referrersOf(instance: Instance, from: string, trace: Trace): Links {
  const { type, before } = instance.resource;
  const index = remembered(referrersByPlan, trace, `${type} ${from}`, () => indexReferrers(from, type, trace));
  const references = index.byTarget.get(instance) ?? [];
  const certain = new Set(references.filter((reference) => reference.certain).map((reference) => reference.from));
  const open = references.filter((reference) => !certain.has(reference.from));
  const unbounded = index.untraced.size > MOST_UNTRACED_LISTED;
  const untraced = unbounded ? [] : [...index.untraced.keys()].filter((other) => !certain.has(other));
  const [suspect] = unbounded ? index.untraced.keys() : untraced;
  return {
    certain: [...certain],
    possible: [...new Set([...open.map((reference) => reference.from), ...untraced])],
    unbounded,
    why: open[0] ? uncertain(open[0]) : suspect && index.untraced.get(suspect),
    isChanged: lazy(
      () =>
        references.some((reference) => changesAttribute(reference.from, String(reference.path[0]), trace)) ||
        Object.entries(before ?? {}).some(([name, text]) => identifiesItself(type, name) && index.released.has(text)),
    ),
  };
}

function indexReferrers(from: string, targetType: string, trace: Trace): Referrers {
  const [, type = '', attribute] = /^([^.]*)(?:\.(.*))?$/s.exec(from) ?? [];
  const index: Referrers = { byTarget: new Map(), untraced: new Map(), released: new Set() };
  for (const instance of trace.ofType(type)) {
    const { before, after } = instance.resource;
    const names = new Set([...Object.keys({ ...before, ...after }), ...instance.argumentNames()]);
    for (const name of attribute === undefined ? names : [firstName(attribute)].filter((first) => names.has(first))) {
      if (before && changesAttribute(instance, name, trace)) addStrings(child(before, name), index.released);
      if (!instance.survives) continue;
      // Where no attribute is named, a password that is unknown must not count as a possible pointer.
      const mayPoint = attribute !== undefined || suggestsType(name, targetType);
      const path = attribute ?? name;
      const why = doubtAbout(instance, path) ?? (mayPoint ? unsettled(instance, path, targetType) : undefined);
      if (why) index.untraced.set(instance, why);
    }
    if (!instance.survives) continue;
    for (const reference of instance.references(attribute)) appendTo(index.byTarget, reference.to, reference);
  }
  return index;
}

/** For an argument that only the apply will fill, perhaps with the id of any instance of a type. */
function unsettled(instance: Instance, attribute: string, targetType: string): Undecided | undefined {
  if ((instance.argument(firstName(attribute))?.kind ?? 'null') === 'null') return undefined;
  let reason: string | undefined;
  for (const value of valuesAlong(instance, attribute)) {
    forEachLeaf(value, (leaf) => {
      if (leaf.kind === 'unknown') reason ??= whyOpen(leaf, targetType);
    });
  }
  if (reason === undefined) return undefined;
  const because = `${firstName(attribute)} of ${instance.address} may point at any ${targetType}: ${reason}`;
  return new Undecided(because, 'Refer to the instance itself, or check again after the apply.');
}

function addStrings(json: Json | undefined, strings: Set<Json | undefined>): void {
  if (typeof json === 'string' && json !== '') strings.add(json);
  if (Array.isArray(json) || isJsonObject(json)) for (const item of Object.values(json)) addStrings(item, strings);
}
