import fs from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { statOf, withForwardSlashes } from './paths.js';

// Plans in these are other people's test files. A pattern that names one of them still reaches it.
const SKIPPED = ['.git', '.terraform', 'node_modules'];
const MOST_ALTERNATIVES = 1000;

/** Paths are absolute, and sorted. */
export interface Expansion {
  readonly files: readonly string[];
  /** The folders in which the pattern's last step was looked for. */
  readonly searched: readonly string[];
  /** Folders that could hold a match, and cannot be listed. */
  readonly unreadable: readonly { readonly folder: string; readonly code: string }[];
}

/** Whether a file matches a pattern that is relative to `folder`, or absolute. */
export function matcher(pattern: string, folder: string): (file: string) => boolean {
  const { base, steps } = split(pattern, folder);
  const matches = compile(steps.length > 0 ? steps : ['**']);
  return (file) => file === base || matches(withForwardSlashes(path.relative(base, file)));
}

/** Links to folders are not followed. */
export function expandGlob(pattern: string, folder: string): Expansion {
  const { base, steps } = split(pattern, folder);
  if (steps.length === 0) return { files: statOf(base)?.isFile() ? [base] : [], searched: [], unreadable: [] };
  const matches = compile(steps);
  const isSearched = steps.length > 1 ? compile(steps.slice(0, -1)) : () => false;
  const free = steps.findIndex((step) => step.includes('**'));
  const fixed = steps.slice(0, free < 0 ? -1 : free).map((step) => compile([step]));
  const mayHoldMatch = (name: string, depth: number): boolean =>
    (fixed[depth]?.(name) ?? free >= 0) && (!SKIPPED.includes(name) || steps.includes(name));
  const found = { files: [] as string[], searched: [] as string[], unreadable: [] as Expansion['unreadable'][0][] };

  function walk(prefix: string, depth: number): void {
    let entries: fs.Dirent[] = [];
    try {
      entries = fs.readdirSync(path.join(base, prefix), { withFileTypes: true });
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (code !== 'ENOENT' && code !== 'ENOTDIR') found.unreadable.push({ folder: path.resolve(base, prefix), code });
    }
    for (const entry of entries) {
      const [name, file] = [prefix + entry.name, path.join(base, prefix, entry.name)];
      const isFolder = entry.isDirectory() || (entry.isSymbolicLink() && statOf(file)?.isDirectory());
      // What matches and cannot be reached is kept, so that reading it fails.
      if (!isFolder && matches(name) && (statOf(file)?.isFile() ?? true)) found.files.push(file);
      if (!isFolder || !mayHoldMatch(entry.name, depth)) continue;
      if (isSearched(name)) found.searched.push(file);
      if (entry.isDirectory()) walk(`${name}/`, depth + 1);
    }
  }
  walk('', 0);
  return { ...found, files: found.files.sort(), searched: found.searched.sort() };
}

/**
 * `m/{a,b}/tfplan` names two stacks, so it gives a pattern for each. Braces that end the pattern and choose an
 * extension, as in `{tfplan,plan.log}`, name the forms that one plan may take, and stay.
 */
export function alternativesOf(pattern: string): string[] {
  const [done, waiting] = [new Set<string>(), [pattern]];
  for (let next; (next = waiting.shift()) !== undefined;) {
    const braces = /\{([^{}]*,[^{}]*)\}/.exec(next);
    const [before, after] = [next.slice(0, braces?.index), braces ? next.slice(braces.index + braces[0].length) : ''];
    const isExtension =
      after === '' && /^\.\{|^[^/]*\.[^/]*$/.test(before.slice(-1).replace('/', '') + (braces?.[0] ?? ''));
    if (!braces || isExtension) done.add(next);
    else waiting.push(...(braces[1] ?? '').split(',').map((choice) => before + choice + after));
    if (done.size + waiting.length > MOST_ALTERNATIVES) return [pattern];
  }
  return [...done];
}

function split(pattern: string, folder: string): { base: string; steps: string[] } {
  const steps = withForwardSlashes(pattern).split('/');
  const wild = steps.findIndex((step) => /[*?[{]/.test(step));
  if (wild < 0) return { base: path.resolve(folder, steps.join('/')), steps: [] };
  return {
    base: path.resolve(folder, [...steps.slice(0, wild), '.'].join('/')),
    steps: steps.slice(wild).filter(Boolean),
  };
}

function compile(steps: readonly string[]): (name: string) => boolean {
  // Parentheses are common in folder names, and extended globs are not.
  const isMatch = picomatch(steps.join('/').replace(/[()]/g, '\\$&'), { dot: true, windows: false });
  return (name) => !name.startsWith('../') && isMatch(name);
}
