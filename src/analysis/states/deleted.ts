import path from 'node:path';
import { kept } from '../../base/collections.js';
import type { Base } from '../../plan/base/base.js';
import type { Checkout } from '../../plan/model.js';
import { CONFIGURATION_FILE } from '../../plan/paths.js';
import { UNIT_FILE } from '../../plan/terragrunt/repository-index.js';
import { DEFAULT_WORKSPACE, isSameState } from '../../providers/backends.js';
import { writtenState, type WrittenState } from '../stacks/state-name.js';
import { stacksOf, type Stack } from '../stacks/survey.js';

/** A root module or Terragrunt unit that the base has, with a backend and something to manage, and the checkout lacks. */
interface DeletedStack {
  readonly name: string;
  readonly state: WrittenState;
  /** The resource types that its modules in the repository declare. */
  readonly types: ReadonlySet<string>;
  /** The folder that the same configuration is in now, if it only moved. */
  readonly successor: string | undefined;
}

const RESOURCE = /^\s*resource\s+"?([\w-]+)/gm;
const MANAGES = /^\s*"?(resource|module)\b/m;
const IMPORT_TARGET = /^\s*import\s*\{[^]*?\bto\s*=\s*(?:module\.[\w-]+(?:\[.*?\])?\.)*([\w-]+)/gm;
/** What a move to another folder brings with it: other settings of Terraform itself, and other relative paths. */
const INCIDENTAL = /^terraform\s*\{$[^]*?^\}|\.\.\/|\s/gm;

const found = new WeakMap<Base, Promise<DeletedStack[]>>();

export function deletedStacks(base: Base, checkout: Checkout): Promise<DeletedStack[]> {
  return kept(found, base, async () => {
    const emptied = foldersWith('removed', base, checkout).filter((folder) => !hasConfiguration(checkout, folder));
    if (emptied.length === 0) return [];
    return base.read((old) => {
      const added = foldersWith('added', base, checkout).filter((folder) => !hasConfiguration(old, folder));
      const successors = new Map(added.map((folder) => [essenceOf(checkout, folder), folder]));
      return stacksOf(old).flatMap((stack): DeletedStack[] => {
        const state = emptied.includes(stack.folder) ? stateOf(old, stack.folder) : undefined;
        if (!state?.location || !managesSomething(old, stack)) return [];
        const text = stack.modules.map((module) => textIn(old, module, CONFIGURATION_FILE)).join('\n');
        const types = new Set(Array.from(text.matchAll(RESOURCE), ([, type = '']) => type));
        return [{ name: stack.name, state, types, successor: successors.get(essenceOf(old, stack.folder)) }];
      });
    });
  });
}

/** Whether nothing in the checkout takes the stack's objects over, by using its state or by importing them. */
export function isAbandoned({ state, types }: DeletedStack, base: Base, checkout: Checkout): boolean {
  const added = foldersWith('added', base, checkout);
  const touched = [...added, ...foldersWith('edited', base, checkout)];
  const usesState = (folder: string): boolean => {
    const own = stateOf(checkout, folder);
    // A partial backend in a new file may well be the same one.
    return own?.location !== undefined && (isSameState(own, state) ?? added.includes(folder));
  };
  if (touched.some(usesState)) return false;
  const text = touched.map((folder) => textIn(checkout, folder, CONFIGURATION_FILE)).join('\n');
  const imported = new Set(Array.from(text.matchAll(IMPORT_TARGET), ([, type]) => type));
  return imported.size === 0 || [...types].some((type) => !imported.has(type));
}

function stateOf(checkout: Checkout, folder: string): WrittenState | undefined {
  return writtenState(checkout, folder, DEFAULT_WORKSPACE, 'opentofu');
}

function managesSomething(checkout: Checkout, { folder, modules, unit }: Stack): boolean {
  // A unit's source may be downloaded.
  if (unit && modules.length === 0) return true;
  return [folder, ...modules].some((module) => MANAGES.test(textIn(checkout, module, CONFIGURATION_FILE)));
}

function isConfiguration(name: string): boolean {
  return name === UNIT_FILE || CONFIGURATION_FILE.test(name);
}

function hasConfiguration(checkout: Checkout, folder: string): boolean {
  return checkout.list(folder)?.some(({ name }) => isConfiguration(name)) === true;
}

function foldersWith(change: 'added' | 'edited' | 'removed', { changes }: Base, { root }: Checkout): string[] {
  const files = [...changes].filter(([file, own]) => own === change && isConfiguration(path.posix.basename(file)));
  return [...new Set(files.map(([file]) => path.dirname(path.resolve(root, file))))];
}

function textIn(checkout: Checkout, folder: string, names: RegExp): string {
  const files = (checkout.list(folder) ?? []).filter(({ name }) => names.test(name));
  return files.map(({ name }) => checkout.readText(path.join(folder, name)) ?? '').join('\n');
}

function essenceOf(checkout: Checkout, folder: string): string {
  const own = textIn(checkout, folder, /^[^.].*\.(tf|tofu|tfvars)(\.json)?$/).replace(INCIDENTAL, '');
  return own + textIn(checkout, folder, /^terragrunt\.hcl$/).replace(/\.\.\/|\s/g, '');
}
