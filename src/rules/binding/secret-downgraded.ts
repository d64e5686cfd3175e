import { memberChanges } from '../../analysis/sets/changes.js';
import type { Member } from '../../analysis/sets/member.js';
import { involving, nameMembers } from '../../analysis/sets/names.js';
import type { Rule } from '../rule.js';

export const secretDowngraded: Rule = {
  id: 'binding/secret-downgraded',
  severity: 'error',
  summary: 'A secret binding becomes plain text.',
  explanation:
    'A secret binding cannot be read back, whereas plain text shows in the dashboard and the API to anyone with read ' +
    'access. Keep the binding a secret, and rotate the value if the change was ever applied. A secret that the provider ' +
    'does not read back, such as one set in the dashboard under version 5, is not in the plan and cannot be compared.',
  async check(context) {
    return (await memberChanges(context)).flatMap(({ instance, downgraded }) => {
      const [first] = downgraded;
      if (!first) return [];
      const { phrase, names, several } = nameMembers(context, downgraded);
      return {
        address: instance.address,
        message: `This apply turns ${phrase} from ${several ? 'secrets' : 'a secret'} into plain text, which anyone with read access can see.`,
        help: `${secretForm(first)}. If the value is no secret any more, bind it under a new name.`,
        members: names,
        location: instance.locate(first.path),
        isNew: true,
        involves: involving(instance, downgraded),
      };
    });
  },
};

function secretForm({ set }: Member): string {
  if (set.secretField !== undefined) return `Take the value from ${set.secretField.replace(/\.\w+$/, '')} again`;
  if (set.kindField !== undefined) return `Set ${set.kindField} = "secret_text"`;
  return set.worker ? 'Use a secret_text_binding block' : 'Move the entry back to secrets';
}
