import { isDescriptive, isPlacing, isSeed } from '../../providers/naming.js';
import { withoutKeys } from '../../base/address.js';
import type { Arrival, Departure } from './candidates.js';
import { attributeOf, isUnknownAt } from './facts.js';
import { anchors, hasName, isLinkBetween } from './identity.js';

// An object without a name of its own that was edited as it moved. How large the edit may be goes by what else shows
// that it is the same object.

const TAGS = /^(tags|labels)\./;
const PROVIDERS_COPIES = /^(tags_all|terraform_labels|effective_labels)(\.|$)/;

/** A number or a switch, which people change without meaning another object. */
export function isTunable(text: string): boolean {
  return /^(-?\d+(\.\d+)?|true)$/.test(text);
}

/** What the old object has to agree on: where it is, what it joins, and what its name is generated from. */
export function placingFacts({
  resource: { type, importing },
  facts,
  fresh,
}: Arrival): (readonly [string, string])[] | undefined {
  if (importing || hasName(type, facts) || [...fresh].some((attribute) => isPlacing(attribute) || isSeed(attribute)))
    return undefined;
  return [...facts.known].filter(([path]) => isPlacing(path) || isSeed(path));
}

/** How many values differ, if the edit is small enough. */
export function editDistance(from: Departure, to: Arrival): number | undefined {
  const [before, after] = [from.facts.known, to.facts.known];
  const isWritten = (path: string): boolean => to.written.size === 0 || to.written.has(attributeOf(path));
  const differing = [...new Set([...before.keys(), ...after.keys()])].filter(
    (path) => before.get(path) !== after.get(path) && !isUnknownAt(to.facts, path) && !PROVIDERS_COPIES.test(path),
  );
  const isChanged = (path: string): boolean => before.has(path) && after.has(path);
  const isSeeded = [...after.keys()].some((path) => isSeed(path) && isWritten(path));
  const matters = (path: string): boolean =>
    isPlacing(path) ||
    isSeed(path) ||
    (path === 'tags.Name' && (isSeeded ? isChanged(path) : before.has(path))) ||
    anchors(from.resource, from.facts, path);
  if (differing.some(matters)) return undefined;

  // A tag that comes or goes is no sign of another object.
  const edits = differing.filter((path) => isWritten(path) && (isChanged(path) || !TAGS.test(path)));
  const edited = new Set([...edits.map(settingOf), ...to.fresh]);
  const kept = [...after.keys()].filter((path) => isWritten(path) && !edited.has(settingOf(path)));
  const agreeing = new Set(kept.map(settingOf)).size;
  const isTuned = (path: string): boolean =>
    !isChanged(path) || isTunable(after.get(path) ?? '') || /^(description|comment)$/.test(path);
  const isTuning = to.fresh.size === 0 && edits.every(isTuned);
  const [isHalf, isThird] = [edited.size <= agreeing, edited.size * 2 <= agreeing];

  let isSmall: boolean;
  if (edited.size === 0) isSmall = agreeing > 0;
  else if (isSeeded) isSmall = isThird || (isHalf && (isTuning || isSamePlace(from, to)));
  else if (isLinkBetween(to.resource.type, to.facts)) isSmall = isTuning && isHalf;
  else isSmall = isTuning && isThird && (isSamePlace(from, to) || kept.some(isDescriptive));
  return isSmall ? differing.length : undefined;
}

/** An attribute; or one entry of the `input` that holds all of a `terraform_data`'s values. */
function settingOf(path: string): string {
  return path.startsWith('input.') ? path : attributeOf(path);
}

/** It keeps its block's name, or stays within one call of a module, as in that module's upgrade. */
function isSamePlace({ resource: from }: Departure, { resource: to, home }: Arrival): boolean {
  const isSameCall = withoutKeys(from.moduleAddress) === withoutKeys(home);
  return from.name === to.name ? isSameCall || from.name !== 'this' : isSameCall && home !== '';
}
