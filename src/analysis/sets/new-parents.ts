import { lazy } from '../../base/collections.js';
import { child } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import type { WholeSet } from '../../providers/whole-sets.js';
import { lastSegment } from '../../providers/whole-sets/spellings.js';
import type { Instance, Trace } from '../../trace/model.js';
import type { Value } from '../../trace/values/value.js';
import { leavesAt, textOf } from './fields.js';
import { isLeftToProvider, keysAfter, keysBefore, parentAttributes } from './parents.js';

const NAMING = /(^|_)(name|id)$|^bucket$/;

function isMade({ mode, action }: Resource): boolean {
  return mode === 'managed' && (action === 'create' || action === 'replace');
}

/** A test of whether a new owner of the set meets members that the plan cannot show. */
export function meetsUnseenMembers(trace: Trace, set: WholeSet): (owner: Instance) => boolean {
  const names = parentAttributes(set);
  const parents = trace.ofType(set.parentType ?? set.type);
  const newNames = lazy(() =>
    namesOf([...parents, ...trace.ofType('google_project')].filter(({ resource }) => isMade(resource))),
  );
  // The plan does show a set that has an owner today, and one that its parent reports as empty.
  const shown = lazy(() => {
    const empty = parents.filter(({ resource }) => set.shownBy && isEmpty(resource, set.shownBy));
    return new Set(
      [...trace.ofType(set.type), ...empty].flatMap((instance) => keysBefore(trace, set, instance, names)),
    );
  });
  return (owner) => {
    const values = [...names, ...(set.part ?? [])]
      .filter((path) => !isLeftToProvider(owner, path))
      .flatMap((path) => leavesAt((name) => owner.value(name), path).map(({ value }) => ({ path, value })));
    if (values.some(({ value }) => mayBeNew(set, value))) return false;
    const own = values.filter(({ path }) => path === names.at(-1) || path === 'project');
    // A service account's id ends in its address, which starts with its name.
    if (own.some(({ value }) => newNames().has(lastSegment(textOf(value) ?? '').replace(/@.*/, '')))) return false;
    return !keysAfter(trace, { ...set, globalParent: true }, owner, names).some((key) => shown().has(key));
  };
}

/** Whether the value names something that this plan makes, or cannot be told from such a thing. */
function mayBeNew({ parentType = '' }: WholeSet, { kind, trail }: Value): boolean {
  if (kind === 'unknown') {
    return (
      trail.origins.length === 0 || trail.doubts.length > 0 || trail.origins.some(({ resource }) => isMade(resource))
    );
  }
  // A new topic in an old project hands the project's id on, and that makes the project no newer.
  return trail.origins.some(
    ({ resource, path }) => isMade(resource) && (resource.type === parentType || /(^|_)(name|id)$/.test(path.join())),
  );
}

function namesOf(instances: readonly Instance[]): Set<string> {
  const entries = instances.flatMap(({ resource }) => Object.entries(resource.after ?? {}));
  return new Set(
    entries.flatMap(([name, value]) => (NAMING.test(name) && typeof value === 'string' && value ? value : [])),
  );
}

function isEmpty({ before }: Resource, attribute: string): boolean {
  const value = child(before, attribute);
  return Array.isArray(value) ? value.length === 0 : value === '' || value === null;
}
