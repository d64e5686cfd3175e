import { listNames } from '../../base/wording.js';
import type { WholeSet } from '../../providers/whole-sets.js';
import type { Instance } from '../../trace/model.js';
import type { RuleContext } from '../context.js';
import { mention, nounOf, pluralOf } from './names.js';

/** Such as "all its ingress rules", or "all members of roles/viewer on the google_project named shop". */
export function describeSets(context: RuleContext, owner: Instance, sets: readonly WholeSet[]): string {
  const nouns = listNames([...new Set(sets.map((set) => pluralOf(nounOf(set))))]);
  const { part, parent, parentType } = sets[0] ?? {};
  if (parentType === undefined) return `all its ${nouns}`;
  const name = mention(context, owner, 'named', parent?.at(-1));
  return `all ${nouns}${mention(context, owner, 'of', part?.[0])} on ${name ? 'the' : 'its'} ${parentType}${name}`;
}
