import { child } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { lastSegment } from '../../providers/whole-sets/spellings.js';
import type { Instance } from '../../trace/model.js';
import { isKnown, keyOf, type Member } from './member.js';

/**
 * A test of whether an exclusive list certainly lacks a rival's member. An id that is not known yet stands for the object
 * that it will come from; a literal may be that object's ARN, spelled out ahead, if it ends in the object's name.
 */
export function missingFrom(listed: readonly Member[]): (rival: Instance, member: Member) => boolean {
  const pending = listed.filter((member) => !isKnown(member)).map(sourcesOf);
  if (pending.some((sources) => sources.length === 0)) return () => false;
  const keys = new Set(listed.map(keyOf));
  const endings = new Set(listed.filter(isKnown).map(endingOf));
  const objects = new Set(pending.flat());
  const names = new Set(pending.flat().map(nameOf));
  return (rival, member) => {
    const { resource } = rival;
    if (objects.has(resource)) return false;
    if (isKnown(member)) return !keys.has(keyOf(member)) && !names.has(endingOf(member));
    const isOwnId = member.parts.length === 1 && !rival.argumentNames().includes(member.parts[0]?.field ?? '');
    const sources = isOwnId ? [resource] : sourcesOf(member);
    return sources.length > 0 && !sources.some((source) => objects.has(source) || endings.has(nameOf(source) ?? ''));
  };
}

function sourcesOf({ parts }: Member): Resource[] {
  const origins = parts.length === 1 ? (parts[0]?.value.trail.origins ?? []) : [];
  const exact = origins.filter(({ certain, whole }) => certain && whole);
  // What a data source reads at apply could be anything.
  const isNewObject = exact.some(({ carrier, resource }) => !carrier && resource.mode === 'managed');
  return isNewObject ? exact.map(({ resource }) => resource) : [];
}

function endingOf({ parts }: Member): string {
  return lastSegment(parts[0]?.text ?? '');
}

function nameOf({ after }: Resource): string | undefined {
  const name = child(after, 'name');
  return typeof name === 'string' ? name : undefined;
}
