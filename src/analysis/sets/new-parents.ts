import { lazy } from '../../base/collections.js';
import { child, type Json } from '../../base/json.js';
import type { Resource } from '../../plan/model.js';
import { namesItself } from '../../providers/identity.js';
import type { WholeSet } from '../../providers/whole-sets.js';
import { lastSegment } from '../../providers/whole-sets/spellings.js';
import type { Instance, Trace } from '../../trace/model.js';
import type { Value } from '../../trace/values/value.js';
import { leavesAt, textOf } from './fields.js';
import { isLeftToProvider, keysAfter, keysBefore, parentAttributes } from './parents.js';

const OWN_NAMES = /^(id|arn|self_link|number|slug|email)$/;

function isMade({ mode, action }: Resource): boolean {
  return mode === 'managed' && (action === 'create' || action === 'replace');
}

/** A test of whether a new owner of the set meets members that the plan cannot show. */
export function meetsUnseenMembers(trace: Trace, set: WholeSet): (owner: Instance) => boolean {
  const names = parentAttributes(set);
  const parents = trace.ofType(set.parentType ?? set.type);
  // A project's `name` is only what the console shows.
  const newNames = lazy(() => namesOf(set.parentType === 'google_project' ? [] : parents));
  const newProjects = lazy(() => new Set(made(trace.ofType('google_project')).map(({ after }) => after?.project_id)));
  // The plan does show a set that has an owner today, and one that its parent reports as empty.
  const shown = lazy(() => {
    const empty = parents.filter(({ resource }) => set.shownBy && isEmpty(resource, set.shownBy));
    return new Set(
      [...trace.ofType(set.type), ...empty].flatMap((instance) => keysBefore(trace, set, instance, names)),
    );
  });
  return (owner) => {
    const values = [...writtenOf(owner, names), ...(set.part ?? [])]
      .filter((path) => !isLeftToProvider(owner, path))
      .flatMap((path) => leavesAt((name) => owner.value(name), path).map(({ value }) => ({ path, value })));
    if (values.some(({ value }) => mayBeNew(value))) return false;
    const isNew = ({ path, value }: (typeof values)[number]): boolean => {
      const text = textOf(value) ?? '';
      if (newProjects().has(path === 'project' ? lastSegment(text) : (/^projects\/([^/]+)/.exec(text)?.[1] ?? '')))
        return true;
      // A service account's id ends in its address, which starts with its name.
      return names.at(-1)?.split('|').includes(path) === true && newNames().has(lastSegment(text).replace(/@.*/, ''));
    };
    if (values.some(isNew)) return false;
    return !keysAfter(trace, { ...set, globalParent: true }, owner, names).some((key) => shown().has(key));
  };
}

/** Of two attributes that name one parent, the provider fills in the one that is not written. */
export function writtenOf(owner: Instance, names: readonly string[]): string[] {
  const isGiven = (name: string): boolean => (owner.argument(name)?.kind ?? 'null') !== 'null';
  return names.map((name) => (name.includes('|') ? (name.split('|').find(isGiven) ?? name) : name));
}

/** Whether the value names something that this plan makes, or cannot be told from such a thing. */
function mayBeNew({ kind, trail }: Value): boolean {
  if (kind === 'unknown') {
    return (
      trail.origins.length === 0 || trail.doubts.length > 0 || trail.origins.some(({ resource }) => isMade(resource))
    );
  }
  // A new project hands on the id of its organisation, and that makes the organisation no newer.
  return trail.origins.some(({ resource, path }) => isMade(resource) && isOwnName(resource.type, path.join()));
}

/** As opposed to the name of what the object lies in: a table's `table_id`, but not its `dataset_id`. */
function isOwnName(type: string, attribute: string): boolean {
  const noun = /^(\w+)_(id|name)$/.exec(attribute)?.[1]?.replaceAll('_', '');
  return noun === undefined
    ? OWN_NAMES.test(attribute) || namesItself(type, attribute)
    : type.replaceAll('_', '').endsWith(noun);
}

function made(instances: readonly Instance[]): Resource[] {
  return instances.map(({ resource }) => resource).filter(isMade);
}

function namesOf(instances: readonly Instance[]): Set<Json | undefined> {
  return new Set(
    made(instances).flatMap(({ type, after = {} }) =>
      Object.keys(after).flatMap((name) => (isOwnName(type, name) && after[name] ? [after[name]] : [])),
    ),
  );
}

function isEmpty({ before }: Resource, attribute: string): boolean {
  const value = child(before, attribute);
  return Array.isArray(value) ? value.length === 0 : value === '' || value === null;
}
