import path from 'node:path';
import type { Checkout, Plan } from '../../plan/model.js';
import { CONFIGURATION_FILE, isInside, realPath } from '../../plan/paths.js';
import { repositoryOf } from '../../plan/terragrunt/originals.js';
import { stacksOf, type Stack } from './survey.js';

/** The absolute folder of the plan's own stack: its Terragrunt unit, else its root module. */
export function homeOf({ copiedFrom, rootDirectory }: Plan): string {
  return copiedFrom?.unit ?? rootDirectory;
}

/**
 * The other stacks of the checkout that use a file or a module's folder, which is named from the repository root.
 * A data file is taken to belong to every module around it. Other workspaces of the plan's own stack are not counted.
 */
export function sharersOf(plan: Plan, fileOrFolder: string): Stack[] {
  return othersUsing(repositoryOf(plan.checkout), homeOf(plan), fileOrFolder);
}

/** The same for a stack whose plan is no longer at hand. */
export function othersUsing(checkout: Checkout, home: string, fileOrFolder: string): Stack[] {
  const target = realPath(path.resolve(checkout.root, fileOrFolder));
  const isFolder = checkout.list(target) !== undefined;
  const name = path.basename(target);
  const uses = (module: string): boolean => {
    if (isFolder) return module === target;
    // Stacks also share a file by linking to it.
    return CONFIGURATION_FILE.test(name) ? realPath(path.join(module, name)) === target : isInside(module, target);
  };
  return stacksOf(checkout).filter(
    ({ folder, modules, unit }) => folder !== home && (modules.some(uses) || unit?.files.includes(target)),
  );
}
