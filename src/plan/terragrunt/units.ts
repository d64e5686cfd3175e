import path from 'node:path';
import type { Checkout, Plan } from '../model.js';
import { ancestors, holdsConfiguration, isInside, statOf } from '../paths.js';
import { withOriginals } from './originals.js';
import { CACHE_FOLDER, indexOf, UNIT_FILE } from './repository-index.js';

// Terragrunt copies a unit and its source to UNIT/.terragrunt-cache/HASH/HASH/, and runs Terraform there.

const WORKING_COPY_MARK = '.terragrunt-module-manifest';
const SOURCE_LINE = /^[ \t]*(?:terraform *\{ *)?source\s*=\s*(?:"(.*)")?/m;

export function isUnit(folder: string): boolean {
  return statOf(path.join(folder, UNIT_FILE)) !== undefined;
}

/** The unit that a folder is, or in whose cache it lies. */
export function unitOf(folder: string): string | undefined {
  const cache = ancestors(folder).findLast((above) => path.basename(above) === CACHE_FOLDER);
  if (cache) return path.dirname(cache);
  return isUnit(folder) ? folder : undefined;
}

/**
 * The unit that `--json-out-dir` or a log prefix means by a path. That path starts wherever Terragrunt was run,
 * so the unit whose own path ends most like it is taken, and among equals the one nearest to a hint.
 */
export function unitEndingLike(folder: string, hints: readonly string[], checkout: Checkout): string | undefined {
  const steps = (file: string): string[] => file.split(/[\\/]/);
  const shared = (a: string[], b: string[]): number => {
    const first = a.findIndex((step, index) => step !== b[index]);
    return first < 0 ? a.length : first;
  };
  const measures = [
    (unit: string) => shared(steps(unit).reverse(), steps(folder).reverse()),
    ...hints.map((hint) => (unit: string) => shared(steps(unit), steps(hint))),
  ];

  let units = indexOf(checkout).units.filter((unit) => path.basename(unit) === path.basename(folder));
  for (const measure of measures) {
    const best = units.reduce((most, unit) => Math.max(most, measure(unit)), 0);
    units = units.filter((unit) => measure(unit) === best);
  }
  return units.length === 1 ? units[0] : undefined;
}

/** Where Terraform last ran for a unit, if the cache is still there. */
export function workingCopyOf(unit: string, checkout: Checkout): string | undefined {
  const markedAt = (folder: string): number => statOf(path.join(folder, WORKING_COPY_MARK))?.mtimeMs ?? 0;
  const copies = [];
  const folders = [path.join(unit, CACHE_FOLDER)];
  for (const folder of folders) {
    const entries = checkout.list(folder) ?? [];
    if (entries.some(({ name }) => name === WORKING_COPY_MARK)) copies.push(folder);
    else {
      for (const { name, isDirectory } of entries) {
        if (isDirectory && !name.startsWith('.')) folders.push(path.join(folder, name));
      }
    }
  }
  return copies.sort((a, b) => markedAt(b) - markedAt(a))[0];
}

export function placeInUnit(
  unit: string,
  folder: string,
  checkout: Checkout,
): Pick<Plan, 'rootDirectory' | 'checkout' | 'callSite' | 'copiedFrom'> {
  const unitFile = path.join(unit, UNIT_FILE);
  const text = checkout.readText(unitFile) ?? '';
  const source = SOURCE_LINE.exec(text);
  const file = statOf(unitFile) && checkout.repositoryPath(unitFile);
  const original = localSource(source?.[1], unit, checkout);
  const rootDirectory = folder === unit ? (workingCopyOf(unit, checkout) ?? original ?? unit) : folder;
  return {
    rootDirectory,
    copiedFrom: { unit, source: original },
    checkout: withOriginals(checkout, { unit, rootDirectory, original }),
    callSite: file ? { file, line: text.slice(0, source?.index ?? 0).split('\n').length } : undefined,
  };
}

/** Understands a plain path, and the two functions that most often lead one. */
function localSource(source: string | undefined, unit: string, checkout: Checkout): string | undefined {
  if (source === undefined) return undefined;
  const written = source
    .replace('${get_repo_root()}', () => checkout.root)
    .replace('${get_terragrunt_dir()}', () => unit);
  const folder = path.resolve(unit, written);
  return isInside(checkout.root, folder) && holdsConfiguration(folder) ? folder : undefined;
}
