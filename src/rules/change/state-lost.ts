import path from 'node:path';
import { deletedStacks, isAbandoned } from '../../analysis/states/deleted.js';
import { lostState } from '../../analysis/states/lost.js';
import type { Relocation } from '../../analysis/states/relocation.js';
import { listNames, plural } from '../../base/wording.js';
import { isInside } from '../../plan/paths.js';
import type { Rule } from '../rule.js';

const ADDRESS = 'terraform.backend';

export const stateLost: Rule = {
  id: 'change/state-lost',
  severity: 'error',
  summary: 'The pull request changes where the state is kept, and the plan creates everything anew.',
  explanation:
    'Terraform finds an empty state at the new place, so the plan shows harmless creates. The apply then collides with ' +
    'the live objects or makes twins of them, and the old ones are managed by nothing. Put the setting back, or run init ' +
    '-migrate-state before merging. The rule needs a base, and sees no setting that is kept outside the repository.',
  async check({ trace, comparison }) {
    const lost = comparison && (await lostState(trace.plan, comparison));
    if (!lost) return [];
    const { settings, isPartial, location, remade, cause } = lost;
    const objects = `${plural(remade.length, 'object')} that the base declares: ${listNames(remade, 5)}`;
    return [
      {
        address: ADDRESS,
        message:
          `This pull request ${describe(lost)}, and the state there lacks ${objects}. ` +
          `The apply creates ${remade.length > 1 ? 'them' : 'it'} anew${isPartial ? '. Any that exist already are left behind in the old state' : ', and the old state is left behind'}.`,
        help: 'Keep the state where it was, or copy it with terraform init -migrate-state and plan again.',
        members: settings,
        location,
        isNew: true,
        atMost: isPartial ? 'warning' : undefined,
        causedBy: [cause],
      },
    ];
  },
  async checkRun({ base, checkout, stacks }) {
    if (!base) return [];
    const plans = stacks.map(({ plan }) => path.resolve(checkout.root, plan));
    // The plan of a stack that only moved shows whether its state came along.
    const isPlanned = (folder: string | undefined): boolean =>
      folder !== undefined && plans.some((plan) => isInside(folder, plan));
    const deleted = await deletedStacks(base, checkout);
    return deleted
      .filter((stack) => !isPlanned(stack.successor) && isAbandoned(stack, base, checkout))
      .map(({ name, state: { location } }) => ({
        plan: name,
        address: ADDRESS,
        message: `This pull request deletes the stack ${name}, and nothing takes over its state. No plan destroys its objects, so any that exist stay behind unmanaged.`,
        help: 'Destroy its objects first, or import them into another stack. If that is done, accept this finding once.',
        members: [],
        location: undefined,
        isNew: true,
        atMost: 'warning' as const,
        causes: location && [{ kind: 'edit' as const, ...location, side: 'base' as const }],
      }));
  },
};

function describe({ from, to, settings, formerName, location }: Relocation): string {
  const where = location ? ` in ${location.file}` : '';
  if (formerName !== undefined)
    return `moves the stack from ${formerName}, and with it the ${listNames(settings) || 'place'} of its state`;
  if (from === undefined) return `adds the ${to ?? ''} backend${where}`;
  if (to === undefined) return `removes the ${from} backend`;
  return from === to
    ? `changes the ${to} backend's ${listNames(settings)}${where}`
    : `changes the backend from ${from} to ${to}${where}`;
}
