import path from 'node:path';
import { InputError } from '../base/errors.js';
import { realPath, statOf, withForwardSlashes } from './paths.js';

/** A file that the user named, or why one that they named is not there. */
export interface Input {
  /** Absolute. For a glob without matches, the pattern. */
  readonly file: string;
  /** The root module, where `=>` names it. */
  readonly folder: string | undefined;
  readonly missing?: InputError;
}

/** Expands lines of paths, globs, `PLAN => FOLDER` and `!EXCLUDED`. A file that is named twice counts once. */
export async function resolveInputs(lines: readonly string[], from: string, allowNone: boolean): Promise<Input[]> {
  const inputs = new Map<string, Input>();
  for (const line of lines) {
    const [pattern = '', folderName] = line.split('=>').map((part) => part.trim());
    const folder = folderName === undefined ? undefined : namedFolder(folderName, from);
    const file = resolvePath(pattern, from);
    if (pattern === '') throw new InputError(`"${line}" names no plan.`, 'Write it as `PLAN => FOLDER`.');

    let found: Input[];
    if (statOf(file)) found = [{ file, folder }];
    else if (pattern.startsWith('!')) {
      const isExcluded = (await import('./globs.js')).matcher(pattern.slice(1), from);
      for (const earlier of inputs.keys()) if (isExcluded(earlier)) inputs.delete(earlier);
      continue;
    } else if (/[*?[{]/.test(pattern)) {
      found = (await import('./globs.js'))
        .expandGlob(pattern, from)
        .map((match) => ({ file: inRealFolder(match), folder }));
      if (found.length === 0 && !allowNone) found = [{ file, folder, missing: noMatch(pattern) }];
    } else found = [{ file, folder, missing: noFile(pattern) }];

    for (const input of found) if (folder !== undefined || !inputs.has(input.file)) inputs.set(input.file, input);
  }
  if (inputs.size === 0 && !allowNone) throw noMatch(lines.join(', '));
  return [...inputs.values()];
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
