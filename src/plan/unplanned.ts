import path from 'node:path';
import type { Checkout } from './model.js';
import { CONFIGURATION_FILE, holdsConfiguration, realPath } from './paths.js';
import { UNIT_FILE } from './terragrunt/repository-index.js';
import { isUnit, unitOf } from './terragrunt/units.js';

const LOCAL_SOURCE = /\bsource"?\s*[=:]\s*"(\.\.?\/[^"]*)"/g;
const ONLY_IN_A_ROOT = /^\s*(?:(?:backend|provider)\s+"|cloud\s*\{)/m;

/** A folder in which a glob looked for plans. */
export interface Searched {
  readonly folder: string;
  /** By `**`, which reaches shared modules as well as root modules. */
  readonly atAnyDepth: boolean;
}

/** The root modules and Terragrunt units among these folders in which none of the plans lies. */
export function unplannedRoots(searched: readonly Searched[], plans: readonly string[], checkout: Checkout): string[] {
  const planned = new Set(plans.map((file) => unitOf(path.dirname(file)) ?? path.dirname(file)));
  const lacking = searched.filter(({ folder }) => {
    if (planned.has(realPath(folder))) return false;
    return isUnit(folder) ? unitOf(folder) === folder : holdsConfiguration(folder) && unitOf(folder) === undefined;
  });
  if (lacking.length === 0) return [];

  const textIn = (folder: string): string =>
    (checkout.list(folder) ?? [])
      .filter(({ name }) => CONFIGURATION_FILE.test(name) || name === UNIT_FILE)
      .map(({ name }) => checkout.readText(path.join(folder, name)))
      .join('\n');
  const called = new Set(
    [...planned, ...lacking.map(({ folder }) => folder)].flatMap((folder) =>
      [...textIn(folder).matchAll(LOCAL_SOURCE)].map(([, source = '']) => path.resolve(folder, source)),
    ),
  );
  const isRoot = ({ folder, atAnyDepth }: Searched): boolean =>
    !called.has(folder) && (!atAnyDepth || isUnit(folder) || ONLY_IN_A_ROOT.test(textIn(folder)));
  return [...new Set(lacking.filter(isRoot).map(({ folder }) => folder))];
}
