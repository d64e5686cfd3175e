import { staleFiles, type StaleFile } from '../../analysis/stale-source.js';
import { listNames } from '../../base/wording.js';
import { relate, WHOLE_PLAN, type Finding } from '../../finding/finding.js';
import type { Plan } from '../../plan/model.js';
import type { Rule } from '../rule.js';

export const stale: Rule = {
  id: 'plan/stale',
  severity: 'error',
  summary: 'The plan is not of the code that is checked out.',
  explanation:
    'Terraform leaves the old saved plan in place when a new plan fails, and a cache or an artifact can bring one back. A check of that plan says nothing about the code under review. ' +
    'The source in the saved plan is compared with the files on disk, apart from layout, comments and generated files. Plan JSON that is named alone is compared with a saved plan in its folder. ' +
    'Variable files and the files that the configuration reads are not in a plan, so a later change to them is not seen.',

  check({ trace: { plan }, comparison }) {
    if (plan.beside && !plan.beside.sourceIfSame) return [oldJson(plan, plan.beside.name)];
    const files = staleFiles(plan, comparison?.base);
    return files.length > 0 ? [oldSource(plan, files)] : [];
  },
};

function oldJson({ callSite }: Plan, saved: string): Finding {
  return {
    address: WHOLE_PLAN,
    message: `This plan JSON was not written from the saved plan ${saved} that lies beside it, so what was checked may not be what will be applied.`,
    help: 'Name the saved plan itself, or write the JSON again with `terraform show -json`. Delete the saved plan if it is the leftover.',
    members: ['json'],
    location: callSite,
    isNew: true,
  };
}

function oldSource({ callSite }: Plan, files: readonly StaleFile[]): Finding {
  const [first, ...others] = files.filter(({ location }) => location);
  const changes = files.map(({ name, change }) => `${name} was ${change}`);
  return {
    address: WHOLE_PLAN,
    message: `This plan is of other code than the checkout, so the code under review was not checked. Since it was made, ${listNames(changes, 5)}.`,
    help: 'Plan again, and let a failed `terraform plan` fail the job: it leaves the old plan in place. If the plan was made in another folder, name that as `PLAN => FOLDER`.',
    members: ['source'],
    location: first?.location ?? callSite,
    related:
      others.length > 0 ? relate(others.map(({ name, location }) => [`${name} differs too`, location])) : undefined,
    isNew: true,
  };
}
