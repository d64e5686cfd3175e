import type { RuleContext } from '../../analysis/context.js';
import { contentsOf, holderOf, holds, holdsData, pathOf } from '../../analysis/data.js';
import { formatPath } from '../../base/path.js';
import { listNames } from '../../base/wording.js';
import type { Finding } from '../../finding/finding.js';
import { causesOfLoss, describeCauses, isAmong, relateCauses } from '../../finding/losses.js';
import type { Resource } from '../../plan/model.js';
import type { DataHolder, Setting } from '../../providers/data-holders.js';
import type { Rule } from '../rule.js';

const REASONS = new Map<string | undefined, string>([
  ['replace_because_tainted', 'it is tainted'],
  ['replace_by_request', 'the plan was made with -replace'],
  ['replace_by_triggers', 'replace_triggered_by asks for it'],
  ['delete_because_no_resource_config', 'its block is gone'],
  ['delete_because_no_module', 'its module instance is gone'],
  ['delete_because_count_index', 'count no longer reaches its index'],
  ['delete_because_each_key', 'for_each no longer has its key'],
  ['delete_because_wrong_repetition', 'its block is now repeated in another way'],
  ['delete_because_no_move_target', 'it is moved to an address that is not declared'],
]);

const IF_MEANT = 'If the loss is meant, back the data up and accept this finding once.';

export const dataLoss: Rule = {
  id: 'change/data-loss',
  severity: 'error',
  summary: 'The apply destroys or replaces an object that holds data.',
  explanation:
    'Terraform can make a database, bucket, queue or key again, but not what was in it, and one word in a variable file ' +
    'is enough to force that. Undo the edit, copy the data to a new object first, or keep the object with a removed ' +
    'block. The types are a table, which holds-data extends. No plan shows whether an object is empty, or whether a ' +
    'backup is kept elsewhere.',
  *check(context) {
    for (const resource of context.trace.plan.resources) {
      const isReported = !resource.deposed && context.reportedLosses?.get(resource.address) === 'error';
      const row = resource.destroys && !isReported ? holderOf(context, resource) : undefined;
      if (row && holdsData(context, resource)) yield findingFor(context, resource, row);
    }
  },
  settle: (finding, run) => (isAmong(finding, run.findingsOf('binding/two-stacks'), 'error') ? undefined : finding),
};

function findingFor(context: RuleContext, resource: Resource, row: DataHolder): Finding {
  const { address, action, deposed, replacePaths } = resource;
  const forcing = [...new Set(replacePaths.map(formatPath))].sort();
  const attributes = [...new Set(replacePaths.map(([name]) => String(name)))].sort();
  const causes = context.comparison ? causesOfLoss(context.comparison, resource) : [];
  const reason = deposed
    ? 'an earlier replacement left it behind'
    : (REASONS.get(resource.reason) ??
      (forcing.length > 0 ? `${listNames(forcing, 5)} cannot change in place` : undefined));
  const contents = contentsOf(context, resource).map((inside) => inside.address);
  const lost = `${row.holds ?? 'its data'}${contents.length > 0 ? `, such as ${listNames(contents, 3)}` : ''}`;
  return {
    address,
    message:
      `This apply ${action === 'replace' ? 'replaces' : 'destroys'} this resource${reason ? `, because ${reason}` : ''}. ` +
      `That loses ${lost}.${describeCauses(causes)} ${aftermath(resource, row)}`,
    help: `${remedy(resource, forcing)} ${IF_MEANT}`,
    members: [deposed ? 'deposed' : action, ...attributes],
    location: context.trace.instance(address)?.locate(replacePaths[0]),
    related: relateCauses(causes),
    isNew: true,
    causedBy: causes,
    losses: [address],
  };
}

function aftermath({ before }: Resource, { leaves = {}, locks, locksWhileFull }: DataHolder): string {
  const inForce = (settings: readonly Setting[] = []): string =>
    listNames(settings.filter((setting) => holds(setting, before)).map(pathOf));
  const left = Object.keys(leaves).filter((what) => leaves[what]?.every((setting) => holds(setting, before)));
  const backup = left.length > 0 ? `It leaves ${listNames(left)}.` : 'The plan shows no backup that stays.';
  if (inForce(locks)) return `${backup} The state still has ${inForce(locks)}, so the apply will fail at this object.`;
  if (!inForce(locksWhileFull)) return backup;
  return `${backup} Without ${inForce(locksWhileFull)} in the state, the apply fails at this object unless it is empty.`;
}

function remedy({ action, reason, deposed }: Resource, forcing: readonly string[]): string {
  if (deposed) return 'See that nothing still needs the old object.';
  if (reason === 'replace_because_tainted') return 'If the object is sound, untaint it and plan again.';
  if (action !== 'replace')
    return 'Declare it again, add a moved block if it has a new address, or keep it outside Terraform with a removed block that has destroy = false.';
  const undo = forcing.length > 0 ? `Keep ${listNames(forcing, 5)} as it was` : 'Do without the replacement';
  return `${undo}, or add the new object beside this one and copy the data over.`;
}
