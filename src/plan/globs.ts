import fs from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { statOf, withForwardSlashes } from './paths.js';

// Plans in these are other people's test files. A pattern that names one of them still reaches it.
const SKIPPED = ['.git', '.terraform', 'node_modules'];

/** Whether a file matches a pattern that is relative to `folder`, or absolute. */
export function matcher(pattern: string, folder: string): (file: string) => boolean {
  const { base, matches } = compile(pattern, folder);
  return (file) => file === base || matches(withForwardSlashes(path.relative(base, file)));
}

/** The files that match, sorted. Links to folders are not followed. */
export function expandGlob(pattern: string, folder: string): string[] {
  const { base, glob, matches } = compile(pattern, folder);
  const deepest = glob.includes('**') ? Infinity : glob.split('/').length;
  const skipped = SKIPPED.filter((name) => !glob.split('/').includes(name));
  const found: string[] = [];

  function walk(prefix: string, depth: number): void {
    for (const entry of entriesOf(path.join(base, prefix))) {
      const name = prefix + entry.name;
      if (entry.isDirectory()) {
        if (depth < deepest && !skipped.includes(entry.name)) walk(`${name}/`, depth + 1);
      } else if (matches(name) && statOf(path.join(base, name))?.isFile()) found.push(name);
    }
  }
  walk('', 1);
  return found.sort().map((name) => path.join(base, name));
}

function compile(pattern: string, folder: string): { base: string; glob: string; matches: (name: string) => boolean } {
  const steps = withForwardSlashes(pattern).split('/');
  const wild = steps.findIndex((step) => /[*?[{]/.test(step));
  const base = path.resolve(folder, wild < 0 ? steps.join('/') : [...steps.slice(0, wild), '.'].join('/'));
  // Parentheses are common in folder names, and extended globs are not.
  const glob = wild < 0 ? '**' : steps.slice(wild).join('/').replace(/[()]/g, '\\$&');
  const isMatch = picomatch(glob, { dot: true, windows: false });
  return { base, glob, matches: (name) => !name.startsWith('../') && isMatch(name) };
}

function entriesOf(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
