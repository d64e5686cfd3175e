import { embedding, opaque } from '../values/derive.js';
import { joinTrails, observed } from '../values/trail.js';
import type { Type } from '../values/types.js';
import { ANY, typeOf } from '../values/unify.js';
import { sequence, unknown, type Sequence, type UnknownValue, type Value } from '../values/value.js';

/**
 * An unknown result that surely holds all of `kept` and perhaps some of `possible`. The `deciders` only settle what
 * goes where, so they lend it nothing but their marks and doubts.
 */
export function gather(
  kept: readonly Value[],
  possible: readonly Value[] = [],
  deciders: readonly Value[] = [],
): UnknownValue {
  const causes = deciders.map((decider) => observed(embedding([decider])));
  return unknown(joinTrails([embedding(kept), opaque(possible).trail, ...causes]));
}

/** A sequence made from `sources`, whose order and length are as open as theirs. */
export function madeFrom(sources: readonly Sequence[], kind: Sequence['kind'], items: readonly Value[]): Sequence {
  const result = sequence(
    kind,
    items,
    sources.some((source) => source.shuffled),
  );
  if (items.length === 0 && kind !== 'tuple') {
    return { ...result, element: sources.map(elementType).find((type) => type !== ANY) ?? ANY };
  }
  return result.shuffled && sources.some((source) => source.mayShrink) ? { ...result, mayShrink: true } : result;
}

export function elementType(collection: Value): Type {
  const type = typeOf(collection);
  return 'element' in type ? type.element : ANY;
}

export function mayBeList(value: Value): boolean {
  return value.kind === 'unknown' && !value.present && !value.parts && !value.document;
}
