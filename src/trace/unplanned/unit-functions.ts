import path from 'node:path';
import { ancestors, isInside, relativeName, withForwardSlashes } from '../../plan/paths.js';
import { UNIT_FILE } from '../../plan/terragrunt/repository-index.js';
import { opaque } from '../values/derive.js';
import { fail, string, type Value } from '../values/value.js';
import type { Unit } from './unit.js';

type UnitFunction = (args: readonly Value[]) => Value;

/**
 * Terragrunt's functions that the checkout can answer. The rest, such as `get_env` and `run_cmd`, give a doubt.
 * `includedFrom` is the folder of the file at hand, if the unit includes it.
 */
export function unitFunctions(unit: Unit, includedFrom: string | undefined): ReadonlyMap<string, UnitFunction> {
  const { checkout, folder } = unit;
  const place = (absolute: string): Value => string(withForwardSlashes(absolute));
  /** For a function whose first argument, if any, is a string. */
  const withText =
    (call: (text: string | undefined, fallback: Value | undefined) => Value): UnitFunction =>
    (args) => {
      const [first, second] = args;
      return !first || first.kind === 'string' ? call(first?.value, second) : opaque(args);
    };
  const parent = (label: string | undefined): string => includedFrom ?? unit.includedFolder(label) ?? folder;
  const holds = (above: string, name: string): boolean => {
    const file = path.join(above, name);
    return checkout.list(path.dirname(file))?.some((entry) => entry.name === path.basename(file)) ?? false;
  };
  return new Map<string, UnitFunction>(
    Object.entries({
      get_terragrunt_dir: () => place(folder),
      get_original_terragrunt_dir: () => place(unit.original.folder),
      get_repo_root: () => place(checkout.root),
      get_path_from_repo_root: () => string(relativeName(checkout.root, folder)),
      get_path_to_repo_root: () => string(relativeName(folder, checkout.root)),
      get_parent_terragrunt_dir: withText((label) => place(parent(label))),
      path_relative_to_include: withText((label) => string(relativeName(parent(label), folder))),
      path_relative_from_include: withText((label) => string(relativeName(folder, parent(label)))),
      find_in_parent_folders: withText((name = UNIT_FILE, fallback) => {
        const found = ancestors(path.dirname(folder)).find(
          (above) => isInside(checkout.root, above) && holds(above, name),
        );
        return found === undefined
          ? (fallback ?? fail('no parent folder holds the file'))
          : place(path.join(found, name));
      }),
      read_terragrunt_config: withText(
        (file = '', fallback) => unit.read(path.resolve(folder, file)) ?? fallback ?? fail('there is no such file'),
      ),
    }),
  );
}
