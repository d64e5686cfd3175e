import path from 'node:path';
import { InputError } from '../base/errors.js';
import { findRepository, openCheckout } from '../plan/checkout.js';
import type { PlanRequest } from '../plan/load.js';
import { realPath } from '../plan/paths.js';
import type { Report } from '../report/model.js';
import { planErrors } from '../report/phrases.js';
import type { Arguments, Option } from './command.js';
import { tell } from './terminal.js';

// What the commands that read plans have in common.

const PLAN_JSON = {
  name: 'plan-json',
  takes: 'FILE',
  help: 'Plan JSON for the one saved plan, so that Terraform need not run',
};
const WORKING_DIRECTORY = { name: 'working-directory', takes: 'FOLDER', help: 'What plans are relative to' };
export const TERRAFORM_BINARY = {
  name: 'terraform-binary',
  takes: 'PROGRAM',
  help: 'The terraform or tofu that shows a saved plan',
};
const READ = {
  name: 'read',
  takes: ['show', 'direct'],
  help: 'direct decodes saved plans itself: no Terraform, no initialised folder, no provider started',
} as const;
export const PLAN_OPTIONS: readonly Option[] = [PLAN_JSON, READ, WORKING_DIRECTORY, TERRAFORM_BINARY];
export const CONFIG = {
  name: 'config',
  takes: 'FILE',
  help: 'Instead of .tftether.yml in the repository root; may be repeated',
};

export function planRequest(given: Arguments): PlanRequest {
  const planJson = given.one(PLAN_JSON);
  if (given.operands.length === 0 && planJson === undefined) {
    throw new InputError('No plan is named.', 'Run "terraform plan -out=tfplan", then name tfplan after the command.');
  }
  const workingDirectory = path.resolve(given.one(WORKING_DIRECTORY) ?? '.');
  return {
    plans: given.operands.map(orStandardInput),
    planJson: planJson && orStandardInput(planJson),
    workingDirectory,
    read: given.choice(READ),
    terraformBinary: given.one(TERRAFORM_BINARY),
    checkout: openCheckout(findRepository(realPath(workingDirectory)) ?? process.cwd()),
  };
}

function orStandardInput(name: string): string {
  return name === '-' ? '/dev/stdin' : name;
}

/** Like any path on a command line, these are relative to the current folder. */
export function configFiles(given: Arguments): string[] {
  return given.all(CONFIG).map((file) => path.resolve(file));
}

/** Says which plans could not be evaluated, and whether there were any. */
export function tellPlanErrors(report: Report): boolean {
  const errors = planErrors(report);
  for (const error of errors) tell(`error: ${error}`);
  return errors.length > 0;
}
