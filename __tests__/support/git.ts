import { execFileSync, spawnSync } from 'node:child_process';
import { test } from '@jest/globals';

const env = { PATH: process.env.PATH };

/** For tests of the recorded suite, which must pass with Node alone. */
export const testWithGit = spawnSync('git', ['--version'], { env }).status === 0 ? test : test.skip;

export function git(cwd, ...args) {
  const settings = ['-c', 'user.name=test', '-c', 'user.email=test@example.test', '-c', 'init.defaultBranch=main'];
  return execFileSync('git', [...settings, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function commitAll(cwd) {
  git(cwd, 'add', '.');
  git(cwd, 'commit', '--allow-empty', '--message', 'Change');
  return git(cwd, 'rev-parse', 'HEAD');
}
