import { flagsAnything, maskAt } from '../../../base/json.js';
import { listNames } from '../../../base/wording.js';
import type { WholeSet } from '../../../providers/whole-sets.js';
import type { Instance } from '../../../trace/model.js';
import type { RuleContext } from '../../rule.js';
import { attributesIn, textAt } from '../members/fields.js';
import { nounOf, pluralOf, unlessSecret } from '../members/names.js';

/** Such as "all ingress rules", or "all members of roles/viewer on its google_project". */
export function describeSets(context: RuleContext, { resource }: Instance, sets: readonly WholeSet[]): string {
  const nouns = listNames([...new Set(sets.map((set) => pluralOf(nounOf(set))))]);
  const { part: [attribute] = [], parentType } = sets[0] ?? {};
  const isShown = attribute !== undefined && !flagsAnything(maskAt(resource.afterSensitive, [attribute]));
  const part = isShown ? textAt(attributesIn(resource.after), attribute) : undefined;
  const parent = parentType === undefined ? '' : ` ${part ? 'on' : 'of'} its ${parentType}`;
  return `all ${nouns}${part ? ` of ${unlessSecret(context, part)}` : ''}${parent}`;
}
