import { shiftedAddresses } from '../../analysis/moves/shifts.js';
import { memberChanges } from '../../analysis/sets/changes.js';
import { involving, nameOf, nounOf } from '../../analysis/sets/names.js';
import { listNames } from '../../base/wording.js';
import type { Rule } from '../rule.js';

export const retargeted: Rule = {
  id: 'binding/retargeted',
  severity: 'warning',
  summary: 'A binding or route keeps its name but gets another type or target.',
  explanation:
    'Code that uses the name keeps running, but against another namespace, bucket, queue or gateway, and the data behind ' +
    'the old one is out of its reach. Restore the target, or move the data first. A target that is unknown until the ' +
    'apply counts only when it is an object that the plan creates.',
  async check(context) {
    return (await memberChanges(context)).flatMap(({ instance, retargeted: changes }) => {
      const [first] = changes;
      if (!first || shiftedAddresses(context).has(instance.address)) return [];
      const named = changes.map(({ member, change }) => {
        const name = nameOf(context, member, instance.resource.afterSensitive);
        return { name, clause: `the ${nounOf(member.set)} ${name} ${change}` };
      });
      return {
        address: instance.address,
        message: `With this apply, ${listNames(named.map(({ clause }) => clause))}.`,
        help: 'Restore the old type and target, or check that the new one is ready for everything that uses the name.',
        members: named.map(({ name }) => name),
        location: instance.locate(first.member.path),
        isNew: true,
        involves: involving(
          instance,
          changes.map(({ member }) => member),
        ),
      };
    });
  },
};
