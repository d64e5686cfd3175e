import type { RuleContext } from '../../analysis/context.js';
import { memberChanges, type MemberChanges } from '../../analysis/sets/changes.js';
import type { Member } from '../../analysis/sets/member.js';
import { involving, locateLoss, mention, mentionPlaces, nameMembers, placesOf } from '../../analysis/sets/names.js';
import type { Finding } from '../../finding/finding.js';
import type { Rule } from '../rule.js';

export const unmanagedDropped: Rule = {
  id: 'binding/unmanaged-dropped',
  severity: 'error',
  summary: 'The apply deletes a variable, binding, rule or member that was set outside Terraform.',
  explanation:
    'Some attributes are sent to the API as a whole, so an apply deletes whatever was added by hand or by another tool, ' +
    'even when the pull request is about something else. Declare the member in the configuration, delete it where it ' +
    'was set, or use ignore_changes if automation owns it. A plan made with -refresh=false shows no such member, nor does a provider that cannot read it back.',
  async check(context) {
    const changed = await memberChanges(context);
    if (changed.length === 0) return [];
    const { members } = await (await import('../../finding/fixes/hand-edits.js')).handEditFixes(context);
    return changed.flatMap((changes) =>
      findingsFor(context, changes).map((finding) => ({ ...finding, ...members.get(changes.instance) })),
    );
  },
};

function findingsFor(context: RuleContext, { instance, dropped }: MemberChanges): Finding[] {
  const [first] = dropped;
  if (!first) return [];
  const { phrase, names, several } = nameMembers(context, dropped);
  const part = mention(context, instance, 'of', first.set.part?.[0]);
  const [they, were] = several ? ['They', 'were'] : ['It', 'was'];
  const origin = instance.resource.importing ? 'came with the imported object' : `${were} set outside Terraform`;
  return [
    {
      address: instance.address,
      message: `This apply deletes ${phrase}${part}${mentionPlaces(dropped)}. ${they} ${origin}.`,
      help: helpFor(first, placesOf(dropped), several ? 'them' : 'it'),
      members: names,
      location: locateLoss(instance, first),
      isNew: true,
      involves: involving(instance, dropped),
    },
  ];
}

function helpFor({ set }: Member, places: string, them: string): string {
  if (!set.worker)
    return `Declare ${them} in ${places}, or delete ${them} outside Terraform first and plan again. If automation owns ${them}, use ignore_changes.`;
  const dashboard = `or delete ${them} in the dashboard first.`;
  if (set.kind) return `Declare ${them} in a ${places} block, ${dashboard}`;
  const keep = set.worker === 'script' ? `, list the type in keep_bindings,` : ',';
  return `Declare ${them} in bindings (type = "inherit" keeps the present value)${keep} ${dashboard}`;
}
