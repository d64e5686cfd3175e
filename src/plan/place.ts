import path from 'node:path';
import { findRepository, checkoutOf } from './checkout.js';
import type { Input } from './inputs.js';
import type { Checkout, Plan } from './model.js';
import { ancestors, isInside, namesIn, relativeName } from './paths.js';

export type Place = Pick<Plan, 'path' | 'rootDirectory' | 'checkout' | 'callSite'>;

const CONFIGURATION_FILE = /^[^.].*\.(tf|tofu)(\.json)?$/;

export function holdsConfiguration(folder: string): boolean {
  return namesIn(folder).some((name) => CONFIGURATION_FILE.test(name));
}

export function placeOf({ file, folder }: Input, workingDirectory: string, requested: Checkout): Place {
  const rootDirectory = folder ?? nearestRootModule(path.dirname(file)) ?? workingDirectory;
  const checkout = checkoutAround(rootDirectory, requested);
  // A plan in a temporary folder is named as if it lay in its root module, so that its fingerprints last.
  const isAway = !isInside(checkout.root, file) && !isInside(rootDirectory, file);
  const name = relativeName(checkout.root, isAway ? path.join(rootDirectory, path.basename(file)) : file);
  return { path: name, rootDirectory, checkout, callSite: undefined };
}

function nearestRootModule(folder: string): string | undefined {
  const repository = findRepository(folder);
  return ancestors(folder).find((above) => (!repository || isInside(repository, above)) && holdsConfiguration(above));
}

/** A root module that the user names from elsewhere brings its own repository, or stands for one. */
function checkoutAround(rootDirectory: string, requested: Checkout): Checkout {
  if (isInside(requested.root, rootDirectory)) return requested;
  const repository = findRepository(rootDirectory);
  return checkoutOf(repository ?? requested.root, [repository ?? rootDirectory]);
}
