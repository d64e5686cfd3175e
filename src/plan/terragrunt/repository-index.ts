import path from 'node:path';
import { appendTo, once } from '../../base/collections.js';
import type { Checkout } from '../model.js';
import { CONFIGURATION_FILE } from '../paths.js';

export const UNIT_FILE = 'terragrunt.hcl';
export const CACHE_FOLDER = '.terragrunt-cache';

interface RepositoryIndex {
  /** Absolute paths of the folders that hold a terragrunt.hcl. */
  readonly units: readonly string[];
  /** The names of the configuration files in each folder that has any. */
  readonly modules: ReadonlyMap<string, readonly string[]>;
}

const SKIPPED = new Set(['.git', '.terraform', CACHE_FOLDER, 'node_modules']);

/** One walk of the checkout, however many plans ask. */
export const indexOf = once((checkout: Checkout): RepositoryIndex => {
  const units = [];
  const modules = new Map<string, string[]>();
  const folders = [checkout.root];
  for (const folder of folders) {
    for (const { name, isDirectory } of checkout.list(folder) ?? []) {
      if (isDirectory && !SKIPPED.has(name)) folders.push(path.join(folder, name));
      else if (name === UNIT_FILE) units.push(folder);
      else if (CONFIGURATION_FILE.test(name)) appendTo(modules, folder, name);
    }
  }
  return { units, modules };
});
