import { MERGED_DEFAULTS } from '../../providers/defaults.js';
import { sequence, string } from '../values/value.js';
import type { Change } from './change.js';
import { contentsOf, pathsAt } from './data-sources.js';
import { argumentsAt, isPlace, providerArguments } from './places.js';
import { readUnordered } from './reading.js';
import type { Variant } from './variant.js';

const DEFAULTS = new Set([...MERGED_DEFAULTS.values()].map(({ provider }) => provider[0]));

/** Whether the two sides tell the provider anything different about an object, at the changed attributes or elsewhere. */
export function differsAnywhere(change: Change): boolean {
  const textIn = (variant: Variant): string => {
    const place = change.resource && change.placeIn(variant);
    if (!place || !isPlace(place)) return '';
    const files = pathsAt(place).map((file) => string(contentsOf(variant.checkout, file, variant.study.changedAt)));
    const provider = providerArguments(place, (name) => !DEFAULTS.has(name));
    return readUnordered(sequence('tuple', [argumentsAt(place), provider, ...files])).text;
  };
  return textIn(change.study.head) !== textIn(change.study.base);
}
