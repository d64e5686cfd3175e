import { appendTo, once } from '../../base/collections.js';
import { child } from '../../base/json.js';
import type { Plan, Resource } from '../../plan/model.js';
import { MIRRORS } from '../../providers/drift-noise.js';
import type { Drifted } from './compare.js';
import { canonical, leavesOf } from './sameness.js';

const NAMES = ['id', 'arn', 'name', 'self_link'];

const valuesOf = once(({ before }: Resource) => new Set(leavesOf(before)));

const holders = once(({ resources }: Plan) => {
  const byValue = new Map<string, Resource[]>();
  for (const resource of resources)
    if (resource.mode === 'managed') for (const value of valuesOf(resource)) appendTo(byValue, value, resource);
  return byValue;
});

/** The resources of other types that name the object, and all the values that they have. */
const siblingsIn = once((plan: Plan) =>
  once((resource: Resource) => {
    const names = NAMES.map((name) => canonical(child(resource.before, name)));
    const naming = new Set(names.flatMap((name) => holders(plan).get(name) ?? []));
    const siblings = [...naming].filter(({ type }) => type !== resource.type);
    return { siblings, values: new Set(siblings.flatMap((sibling) => [...valuesOf(sibling)])) };
  }),
);

/** Whether an attribute that the configuration does not set only shows what other resources of the plan have done. */
export function mirrorsSiblings(plan: Plan, resource: Resource, { path, found }: Drifted): boolean {
  const gained = leavesOf(found);
  // What a sibling took away has no sibling left to show for it, and a sibling that was deleted by hand is drift itself.
  if (gained.length === 0) return true;
  const { siblings, values } = siblingsIn(plan)(resource);
  const name = String(path[0]);
  const namesake = `${resource.type}_${name.split('_')[0] ?? ''}`;
  const isNamesake = ({ type }: Resource): boolean => !/_(ids|arns)$/.test(name) && type.startsWith(namesake);
  return siblings.some(isNamesake) || gained.every((value) => values.has(value));
}

/** Whether the table says so. Values alone cannot, where the configuration sets the attribute too. */
export function isKnownMirror(plan: Plan, resource: Resource, { path: [name] }: Drifted): boolean {
  const row = MIRRORS.find(({ type, attributes }) => type === resource.type && attributes.includes(String(name)));
  return row !== undefined && siblingsIn(plan)(resource).siblings.some(({ type }) => row.of.includes(type));
}
