import { formatPath, liesUnder, parsePath, type Path } from '../../base/path.js';
import type { WholeSet } from '../../providers/whole-sets.js';
import type { Instance } from '../../trace/model.js';
import { attributesIn, attributesInState } from '../sets/fields.js';
import { isHousekeeping } from '../sets/losses.js';
import { keyOf, type Member } from '../sets/member.js';
import { readSet } from '../sets/read.js';
import { appliesTo, type Survey } from '../sets/survey.js';
import type { Drifted } from './compare.js';
import { namesAlong } from './noise.js';

const DOCUMENTS: readonly WholeSet['format'][] = ['yaml', 'policy-statements', 'google-policy'];

export function setsOf({ types }: Survey, instance: Instance): WholeSet[] {
  const own = types.find(({ sets }) => sets[0]?.type === instance.resource.type);
  return own?.sets.filter((set) => appliesTo(set, instance)) ?? [];
}

/** The edits by which members of the set came or went, as opposed to those within a member that stayed. */
export function comingsAndGoings(found: Survey, set: WholeSet, owner: Instance, edits: readonly Drifted[]): Drifted[] {
  const steps = parsePath(set.path);
  const inside = edits.filter(({ path }) => liesUnder(path, steps));
  if (inside.length === 0) return inside;
  if (DOCUMENTS.includes(set.format)) {
    const { came, went } = driftedMembers(found, set, owner);
    return came.length + went.length > 0 ? inside : [];
  }
  const identity = set.identity
    ?.concat(set.within ?? [])
    .flatMap((fields) => fields.split('|'))
    .map(parsePath);
  const isTelling = ({ path, old, found: now }: Drifted): boolean => {
    const field = fieldIn(set, path);
    if (field.length === 0) return true;
    if (identity) return identity.some((own) => liesUnder(field, own));
    return old === undefined || now === undefined;
  };
  // A member is a block of the set's list, or a key of its map.
  const memberOf = ({ path }: Drifted): string => {
    const end = path.findLastIndex((_, at) => namesAlong(path.slice(0, at)).length < steps.length);
    return formatPath(path.slice(0, end + 2));
  };
  const changed = new Set(inside.filter(isTelling).map(memberOf));
  return inside.filter((edit) => changed.has(memberOf(edit)));
}

/** What is left of a path inside the set. */
export function fieldIn(set: WholeSet, path: Path): string[] {
  return namesAlong(path).slice(parsePath(set.path).length);
}

export function driftedMembers(found: Survey, set: WholeSet, owner: Instance): { came: Member[]; went: Member[] } {
  const old = readSet(set, attributesInState(owner), found);
  const now = readSet(set, attributesIn(owner.resource.before), found);
  const lackedBy = (others: readonly Member[]): ((member: Member) => boolean) => {
    const keys = new Set(others.map(keyOf));
    return (member) => !keys.has(keyOf(member)) && !isHousekeeping(member);
  };
  return { came: now.filter(lackedBy(old)), went: old.filter(lackedBy(now)) };
}
