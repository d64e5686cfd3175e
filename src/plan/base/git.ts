import { spawnSync } from 'node:child_process';
import { InputError } from '../../base/errors.js';
import { MAX_SOURCE_BYTES } from '../limits.js';
import type { BaseSource } from './base.js';

/** Undefined when git is missing, or the folder is not the root of a repository. */
export function checkedOutCommit(root: string): string | undefined {
  return git(root, ['rev-parse', '--verify', 'HEAD'])?.toString().trim();
}

/** Which of the checkout's files differ from a commit's. Undefined when the repository lacks that commit. */
export function filesDifferingFrom(root: string, commit: string): Set<string> | undefined {
  const names = git(root, ['diff', '--name-only', '--no-renames', '--ignore-submodules', '-z', commit, '--']);
  return names && new Set(names.toString().split('\0'));
}

export function fileInCommit(root: string, commit: string, file: string): Uint8Array | undefined {
  return git(root, ['cat-file', 'blob', `${commit}:${file}`]);
}

/** A revision such as `HEAD^` or `origin/main`, against the files on disk. Throws an `InputError`. */
export function gitBase(root: string, revision: string): BaseSource {
  const commit = git(root, ['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`])
    ?.toString()
    .trim();
  const listing =
    commit && git(root, ['diff', '--name-status', '--no-renames', '--ignore-submodules', '-z', commit, '--']);
  if (!listing) {
    throw new InputError(
      `Git cannot read ${revision}.`,
      'Check that git is installed, and that the commit is fetched.',
    );
  }
  const changes = new Map<string, 'added' | 'edited' | 'removed'>();
  for (const [, status, file = ''] of listing.toString().matchAll(/(\w)\0([^\0]*)\0/g))
    changes.set(file, status === 'A' ? 'added' : status === 'D' ? 'removed' : 'edited');
  const read = (file: string): [string, Uint8Array][] => {
    const bytes = fileInCommit(root, commit, file);
    return bytes ? [[file, bytes]] : [];
  };
  return { changes, fetch: (files) => Promise.resolve(new Map(files.flatMap(read))) };
}

function git(root: string, args: readonly string[]): Buffer | undefined {
  const { status, stdout } = spawnSync('git', ['--git-dir=.git', ...args], {
    cwd: root,
    // A partial clone would otherwise go to the network for what it lacks.
    env: { PATH: process.env.PATH, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' },
    stdio: ['ignore', 'pipe', 'ignore'],
    maxBuffer: MAX_SOURCE_BYTES,
    timeout: 30_000,
  });
  return status === 0 ? stdout : undefined;
}
