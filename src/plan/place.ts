import os from 'node:os';
import path from 'node:path';
import { groupBy } from '../base/collections.js';
import { checkoutOf, findRepository, workspaceAround } from './checkout.js';
import type { Input } from './inputs.js';
import type { Checkout, Plan } from './model.js';
import { ancestors, holdsConfiguration, isInside, realPath, relativeName, statOf } from './paths.js';
import { isUnit, placeInUnit, unitEndingLike, unitOf } from './terragrunt/units.js';

export type Place = Pick<Plan, 'path' | 'rootDirectory' | 'checkout' | 'callSite' | 'copiedFrom'>;

// What Terragrunt writes for each unit under --json-out-dir and --out-dir.
const UNIT_OUTPUT = /^tfplan\.(json|tfplan)$/;

export function placeOf({ file, folder: named }: Input, workingDirectory: string, requested: Checkout): Place {
  const folder = named ?? findRootModule(file, workingDirectory, requested);
  const unit = unitOf(folder);
  const home = unit ?? folder;
  const checkout = checkoutAround(home, requested);
  // A plan in a temporary folder or a cache is named as if it lay in its root module, so that its fingerprints last.
  const isAway = isInside(home, file)
    ? unit !== undefined && unitOf(path.dirname(file)) === unit
    : !isInside(checkout.root, file);
  return {
    path: relativeName(checkout.root, isAway ? path.join(home, path.basename(file)) : file),
    ...(unit ? placeInUnit(unit, folder, checkout) : { rootDirectory: folder, checkout, callSite: undefined }),
  };
}

function findRootModule(file: string, workingDirectory: string, checkout: Checkout): string {
  const folder = path.dirname(file);
  const repository = findRepository(folder);
  // Without a repository to end the search, a stray file in the home or temporary folder must not.
  const shared = [os.homedir(), os.tmpdir()].map(realPath);
  const isOwn = (above: string): boolean =>
    above === folder || above === workingDirectory || !shared.some((each) => isInside(above, each));
  const nearest = ancestors(folder)
    .filter((above) => (repository ? isInside(repository, above) : isOwn(above)))
    .find((above) => holdsConfiguration(above) || isUnit(above));
  if (nearest && (nearest === folder || holdsConfiguration(nearest))) return nearest;

  const maySearch = UNIT_OUTPUT.test(path.basename(file)) && !holdsConfiguration(workingDirectory);
  return (
    (maySearch ? unitEndingLike(folder, [workingDirectory, folder], checkout) : undefined) ??
    nearest ??
    workingDirectory
  );
}

/** A root module that the user names from elsewhere brings its own repository, or stands for one. */
function checkoutAround(folder: string, requested: Checkout): Checkout {
  const inside = isInside(requested.root, folder);
  if (inside && statOf(path.join(requested.root, '.git'))) return requested;
  // On a runner it may be a pull request's link that leads elsewhere.
  if (workspaceAround(requested.root) && !workspaceAround(folder)) return requested;
  const repository = findRepository(folder);
  if (repository === undefined) return inside ? requested : checkoutOf(requested.root, [folder]);
  return inside && isInside(repository, requested.root) ? requested : checkoutOf(repository, [repository]);
}

/** With no repository to say what belongs together, local modules above the current folder do. `folders` are from the root module. */
export function withLocalModules({ checkout, rootDirectory }: Place, folders: readonly string[]): Checkout {
  const outside = [...new Set(folders)]
    .filter((folder) => folder.startsWith('../'))
    .map((folder) => realPath(path.resolve(rootDirectory, folder)))
    .filter((folder) => !checkout.list(folder) && holdsConfiguration(folder));
  if (outside.length === 0 || findRepository(rootDirectory) || workspaceAround(checkout.root)) return checkout;
  return checkoutOf(checkout.root, [
    isInside(checkout.root, rootDirectory) ? checkout.root : rootDirectory,
    ...outside,
  ]);
}

/** Plans of different files that would share a name get as much of their own paths as tells them apart. */
export function withDistinctPaths<Placed extends { file: string; place: Place }>(plans: readonly Placed[]): Placed[] {
  const namesakes = groupBy(plans, ({ place }) => place.path);
  return plans.map((plan) => {
    const files = (namesakes.get(plan.place.path) ?? []).map(({ file }) => file);
    const common = ancestors(plan.file).find((above) => files.every((file) => isInside(above, file))) ?? plan.file;
    if (common === plan.file) return plan;
    const { dir, base } = path.posix.parse(plan.place.path);
    return {
      ...plan,
      place: { ...plan.place, path: path.posix.join(dir, relativeName(common, path.dirname(plan.file)), base) },
    };
  });
}
