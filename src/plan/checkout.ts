import fs from 'node:fs';
import path from 'node:path';
import { decodeText } from '../base/text.js';
import { MAX_SOURCE_BYTES } from './limits.js';
import type { Checkout } from './model.js';
import { ancestors, isInside, realPath, relativeName, statOf, withForwardSlashes } from './paths.js';

const DOWNLOADS = /(^|\/)(\.terraform|\.terragrunt-cache)(\/|$)/;
// It holds the credentials that actions/checkout leaves behind.
const GIT_FOLDER = /(^|\/)\.git(\/|$)/i;

/** The repository around a folder, else that folder. */
export function openCheckout(from: string): Checkout {
  const folder = realPath(from);
  const root = findRepository(folder) ?? folder;
  return checkoutOf(root, [root]);
}

/** On a runner the workspace counts even without `.git`, and the outermost repository wins over a submodule. */
export function findRepository(folder: string): string | undefined {
  const repositories = ancestors(folder).filter((candidate) => statOf(path.join(candidate, '.git')));
  const workspace = workspaceAround(folder);
  if (!workspace) return repositories[0];
  return repositories.findLast((repository) => isInside(workspace, repository)) ?? workspace;
}

export function workspaceAround(folder: string): string | undefined {
  const workspace = process.env.GITHUB_WORKSPACE && realPath(process.env.GITHUB_WORKSPACE);
  return workspace && isInside(workspace, folder) ? workspace : undefined;
}

/** Reads within `folders` only, and names files from `root`. All are real paths. */
export function checkoutOf(root: string, folders: readonly string[]): Checkout {
  /** Where a path leads once its links are followed, if that may be read. */
  function admit(file: string): string | undefined {
    const real = realPath(file);
    const folder = folders.find((candidate) => real.startsWith(candidate + path.sep) || isInside(candidate, real));
    return folder === undefined || GIT_FOLDER.test(withForwardSlashes(real.slice(folder.length))) ? undefined : real;
  }

  function readBytes(file: string): Uint8Array | undefined {
    const real = admit(file);
    const stats = real === undefined ? undefined : statOf(real);
    if (real === undefined || !stats?.isFile() || stats.size > MAX_SOURCE_BYTES) return undefined;
    try {
      return fs.readFileSync(real);
    } catch {
      return undefined;
    }
  }

  return {
    root,
    readBytes,
    readText(file) {
      const bytes = readBytes(file);
      return bytes && decodeText(bytes);
    },
    list(folder) {
      const real = admit(folder);
      if (real === undefined) return undefined;
      try {
        const entries = fs.readdirSync(real, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
        // A link to a folder is not called one, so that a walk cannot go round in circles.
        return entries.map((entry) => ({ name: entry.name, isDirectory: entry.isDirectory() }));
      } catch {
        return undefined;
      }
    },
    repositoryPath(file) {
      const real = admit(file);
      const name = real && relativeName(root, real);
      return name === undefined || DOWNLOADS.test(name) ? undefined : name;
    },
  };
}
