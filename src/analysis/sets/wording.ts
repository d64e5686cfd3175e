import { listNames } from '../../base/wording.js';
import type { WholeSet } from '../../providers/whole-sets.js';
import type { Instance } from '../../trace/model.js';
import type { RuleContext } from '../context.js';
import { mention, nounOf, pluralOf } from './names.js';

/** Such as "all its ingress rules", or "all members of roles/viewer on the google_project named shop". */
export function describeSets(context: RuleContext, owner: Instance, sets: readonly WholeSet[]): string {
  const nouns = listNames([...new Set(sets.map((set) => pluralOf(nounOf(set))))]);
  const [set] = sets;
  if (set?.parentType === undefined) return `all its ${nouns}`;
  const parent = nameParent(context, owner, set) ?? `its ${set.parentType}`;
  return `all ${nouns}${mention(context, owner, 'of', set.part?.[0])} on ${parent}`;
}

/** Such as "the google_project named shop". Undefined where its name is unknown or marked. */
export function nameParent(
  context: RuleContext,
  owner: Instance,
  { parent, parentType }: WholeSet,
): string | undefined {
  const name = mention(context, owner, 'named', parent?.at(-1));
  return name && parentType !== undefined ? `the ${parentType}${name}` : undefined;
}
