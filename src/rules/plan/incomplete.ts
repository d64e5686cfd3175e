import { withoutKeys } from '../../base/address.js';
import { listNames, plural } from '../../base/wording.js';
import { WHOLE_PLAN, type Finding } from '../../finding/finding.js';
import type { Plan } from '../../plan/model.js';
import type { Rule } from '../rule.js';

export const incomplete: Rule = {
  id: 'plan/incomplete',
  severity: 'warning',
  summary: 'The plan was targeted, is refresh-only, or has deferred changes.',
  explanation:
    'Such a plan leaves out changes that the configuration asks for, so a passing check says nothing about them, and a later apply makes them unchecked. ' +
    'Plan without -target, -exclude, -invoke and -refresh-only for the gate; an audit may be refresh-only. The JSON of OpenTofu, and of Terraform before 1.8, does not say that a plan was targeted: ' +
    'without the saved plan it shows only when resources of the state are left out.',

  check({ trace: { plan }, isAudit }) {
    const gap = plan.failure
      ? undefined
      : (invoked(plan) ?? deferred(plan) ?? narrowed(plan) ?? (isAudit ? undefined : refreshOnly(plan)));
    return gap ? [{ ...gap, address: WHOLE_PLAN, location: plan.callSite, isNew: true }] : [];
  },
};

type Gap = Pick<Finding, 'message' | 'help' | 'members'>;

function invoked({ invocations }: Plan): Gap | undefined {
  const actions = invocations.flatMap(({ address, triggeredBy }) => (triggeredBy ? [] : withoutKeys(address)));
  if (actions.length === 0) return undefined;
  return {
    message: `This plan is incomplete. It was made with -invoke and only runs ${listNames([...new Set(actions)], 5)}, so changes to the configuration are not in it and were not checked.`,
    help: 'Plan without -invoke for the check that gates a merge.',
    members: ['invoke'],
  };
}

function deferred({ deferred: changes }: Plan): Gap | undefined {
  if (changes.length === 0) return undefined;
  const blocks = new Set(changes.flatMap((address) => (address ? withoutKeys(address).replaceAll('[*]', '') : [])));
  const names = blocks.size > 0 ? `: ${listNames([...blocks], 5)}` : '';
  return {
    message: `This plan is incomplete. It has ${plural(changes.length, 'deferred change')}, which no rule can check yet${names}.`,
    help: 'Plan and check again after this apply, until nothing is deferred.',
    members: ['deferred'],
  };
}

function narrowed(plan: Plan): Gap | undefined {
  const option = plan.archive?.narrowedBy;
  if (!option && (plan.complete ?? (plan.archive !== undefined || !leavesOutState(plan)))) return undefined;
  return {
    message: `This plan is incomplete. It was targeted${option ? ` with ${option}` : ''}, so changes to the rest of the configuration are not in it and were not checked.`,
    help: `Plan without ${option ?? (plan.engine === 'opentofu' ? '-target and -exclude' : '-target')} for the check that gates a merge.`,
    members: ['targeted'],
  };
}

function refreshOnly({ archive, resources }: Plan): Gap | undefined {
  const managed = resources.filter(({ mode }) => mode === 'managed');
  if (archive ? archive.mode !== 'refresh-only' : managed.length === 0 || managed.some(({ listed }) => listed))
    return undefined;
  return {
    message:
      'This plan is incomplete. It is refresh-only, so the changes that the configuration asks for are not in it and were not checked.',
    help: 'Plan without -refresh-only for the check that gates a merge. To look for drift, set `mode: audit`.',
    members: ['refresh-only'],
  };
}

/** A whole plan lists every managed resource of the state, changed or not. A refresh-only plan lists none. */
function leavesOutState({ resources }: Plan): boolean {
  const managed = resources.filter(({ mode, deposed }) => mode === 'managed' && !deposed);
  return managed.some(({ listed }) => listed) && managed.some(({ listed }) => !listed);
}
