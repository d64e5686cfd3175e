import { shiftedAddresses } from '../../analysis/moves/shifts.js';
import { memberChanges } from '../../analysis/sets/changes.js';
import { involving, locateLoss, mention, mentionPlaces, nameMembers } from '../../analysis/sets/names.js';
import type { Rule } from '../rule.js';

export const removed: Rule = {
  id: 'binding/removed',
  severity: 'warning',
  summary: 'The apply removes a variable, binding, rule or member that is in the state.',
  explanation:
    'One entry less in a long block is easy to miss in a plan, and whatever relied on it breaks. Put it back, or check ' +
    'that nothing uses it any more. The state also absorbs what was set by hand, through an import or a refresh-only ' +
    'apply, so the pull request need not be what removed the member.',
  async check(context) {
    return (await memberChanges(context)).flatMap(({ instance, removed: members }) => {
      const [first] = members;
      if (!first || shiftedAddresses(context).has(instance.address)) return [];
      const { phrase, names, several } = nameMembers(context, members, () => instance.resource.beforeSensitive);
      const them = several ? 'them' : 'it';
      return {
        address: instance.address,
        message: `This apply removes ${phrase}${mention(context, instance, 'of', first.set.part?.[0])}${mentionPlaces(members)}.`,
        help: `If anything still relies on ${them}, declare ${them} in the configuration again.`,
        members: names,
        location: locateLoss(instance, first),
        isNew: true,
        involves: involving(instance, members),
      };
    });
  },
};
