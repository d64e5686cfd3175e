import { spawnSync } from 'node:child_process';
import { MAX_SOURCE_BYTES } from '../plan/limits.js';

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
