import type { Path } from '../../base/path.js';
import type { WholeSet } from '../../providers/whole-sets.js';
import type { Value } from '../../trace/values/value.js';
import type { Attributes } from './fields.js';

/** One field of a member's identity. */
export interface Part {
  /** Empty for a string in a list. */
  readonly field: string;
  /** The spelling that members are compared by. Undefined until the apply. */
  readonly text: string | undefined;
  /** As the plan spells it, for messages. Empty for a part that messages leave out. */
  readonly shown: string;
  readonly value: Value;
  readonly path: Path;
}

export interface Member {
  readonly set: WholeSet;
  /** Empty where even the number of members is unknown: this then stands for any. */
  readonly parts: readonly Part[];
  /** Of the set, with indexes. */
  readonly path: Path;
  readonly holder: string | undefined;
  readonly fields: Attributes;
}

/** The `field` of a map's key. */
export const MAP_KEY = '(key)';

export function isKnown({ parts }: Member): boolean {
  return parts.length > 0 && parts.every(({ text }) => text !== undefined);
}

export function keyOf({ parts }: Member): string {
  return JSON.stringify(parts.map(({ text }) => text));
}

/** A test of whether a known member is, or may turn out to be, one of these. */
export function mayBeAmong(members: readonly Member[]): (member: Member) => boolean {
  // One index for each pattern of unknown parts, of which there are few.
  const patterns = new Map<string, { positions: number[]; keys: Set<string> }>();
  const keyAt = ({ parts }: Member, positions: readonly number[]): string =>
    JSON.stringify(positions.map((position) => parts[position]?.text));
  for (const member of members) {
    const positions = member.parts.flatMap(({ text }, position) => (text === undefined ? [] : [position]));
    const pattern = patterns.get(positions.join()) ?? { positions, keys: new Set() };
    patterns.set(positions.join(), pattern);
    pattern.keys.add(keyAt(member, positions));
  }
  return (member) => [...patterns.values()].some(({ positions, keys }) => keys.has(keyAt(member, positions)));
}
