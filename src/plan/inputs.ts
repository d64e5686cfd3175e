import path from 'node:path';
import { InputError } from '../base/errors.js';
import { listNames } from '../base/wording.js';
import type { Checkout } from './model.js';
import { realPath, relativeName, statOf, withForwardSlashes } from './paths.js';
import { unplannedRoots, type Searched } from './unplanned.js';

/** A file that the user named, or why one that they named is not there. */
export interface Input {
  /** Absolute. For a glob without matches, the pattern. */
  readonly file: string;
  /** The root module, where `=>` names it. */
  readonly folder: string | undefined;
  readonly missing?: InputError;
}

export interface InputOptions {
  /** Lets globs match nothing. */
  readonly allowNone?: boolean | undefined;
  /** For what the report should say about the whole run, such as a pattern that matched nothing. */
  readonly onNote?: ((text: string) => void) | undefined;
  readonly checkout: Checkout;
}

/** Expands lines of paths, globs, `PLAN => FOLDER` and `!EXCLUDED`. A file that is named twice counts once. */
export async function resolveInputs(lines: readonly string[], from: string, options: InputOptions): Promise<Input[]> {
  const inputs = new Map<string, Input & { unmatched?: string }>();
  /** By the file that would have matched. */
  const searched = new Map<string, Searched>();
  const add = (input: Input & { unmatched?: string }): void => {
    if (input.folder !== undefined || (inputs.get(input.file)?.unmatched ?? !inputs.has(input.file)))
      inputs.set(input.file, input);
  };
  for (const line of lines) {
    const [pattern = '', folderName] = line.split('=>').map((part) => part.trim());
    const folder = folderName === undefined ? undefined : namedFolder(folderName, from);
    const file = resolvePath(pattern, from);
    if (pattern === '') throw new InputError(`"${line}" names no plan.`, 'Write it as `PLAN => FOLDER`.');

    if (statOf(file)) add({ file, folder });
    else if (pattern.startsWith('!')) {
      const isExcluded = (await import('./globs.js')).matcher(pattern.slice(1), from);
      for (const found of [inputs, searched])
        for (const earlier of found.keys()) if (isExcluded(earlier)) found.delete(earlier);
    } else if (/[*?[{]/.test(pattern)) {
      const { alternativesOf, expandGlob } = await import('./globs.js');
      for (const glob of alternativesOf(pattern)) {
        const { files, unreadable, searched: folders } = expandGlob(glob, from);
        const name = path.posix.basename(withForwardSlashes(glob));
        for (const match of files) add({ file: inRealFolder(match), folder });
        for (const each of unreadable)
          add({
            file: path.join(each.folder, name),
            folder,
            missing: noAccess(relativeName(from, each.folder), each.code),
          });
        for (const each of folders)
          searched.set(path.join(each, name), { folder: each, atAnyDepth: glob.includes('**') });
        if (files.length + unreadable.length === 0)
          add({ file: resolvePath(glob, from), folder, missing: noMatch(glob), unmatched: glob });
      }
    } else add({ file, folder, missing: noFile(pattern) });
  }

  const { allowNone = false, onNote, checkout } = options;
  const unmatched = allowNone ? [...inputs.values()].flatMap((input) => input.unmatched ?? []) : [];
  const found = [...inputs.values()].filter((input) => !allowNone || input.unmatched === undefined);
  if (found.length === 0 && !allowNone) throw noMatch(lines.join(', '));
  if (unmatched.length > 0) onNote?.(`No plan matches ${listNames(unmatched)}, which if-no-plan allows.`);
  const roots = onNote ? unplannedRoots([...searched.values()], [...inputs.keys()], checkout) : [];
  if (roots.length > 0) {
    const names = listNames(roots.map((root) => relativeName(checkout.root, root)));
    onNote?.(
      `No plan was found in ${names}, so ${roots.length > 1 ? 'those root modules were' : 'that root module was'} not checked.`,
    );
  }
  return found;
}

/** Backslashes separate folders on every system, unless a file really has one in its name. */
export function resolvePath(name: string, from: string): string {
  const exact = path.resolve(from, name);
  return inRealFolder(statOf(exact) ? exact : path.resolve(from, withForwardSlashes(name)));
}

/** The file itself may be a link, such as /dev/stdin, and keeps its name. */
function inRealFolder(file: string): string {
  return path.join(realPath(path.dirname(file)), path.basename(file));
}

function namedFolder(name: string, from: string): string {
  const folder = realPath(resolvePath(name, from));
  if (statOf(folder)?.isDirectory()) return folder;
  throw new InputError(
    `The root module ${name} is not a folder.`,
    'After `=>`, name the folder in which the plan was made, from the working directory.',
  );
}

function noFile(name: string): InputError {
  return new InputError(
    `The plan ${name} does not exist.`,
    'Run `terraform plan -out=tfplan` first, and give its path from the working directory.',
  );
}

function noMatch(pattern: string): InputError {
  return new InputError(
    `No plan matches ${pattern}.`,
    'Check the pattern and the working directory. In a workflow, `if-no-plan: pass` allows a change that touches no stack.',
  );
}

function noAccess(folder: string, code: string): InputError {
  return new InputError(
    `The folder ${folder} cannot be read (${code}), and may hold a plan.`,
    'Let this user read it, or leave it out with a line that starts with `!`.',
  );
}
