import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from '@jest/globals';

const env = { PATH: process.env.PATH };
export const GIT = env.PATH.split(path.delimiter)
  .flatMap((folder) => ['git', 'git.exe'].map((name) => path.resolve(folder, name)))
  .find((file) => fs.existsSync(file));

/** For tests of the recorded suite, which must pass with Node alone. */
export const testWithGit = GIT ? test : test.skip;

export function git(cwd, ...args) {
  const settings = [
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.test',
    '-c',
    'init.defaultBranch=main',
    '-c',
    'maintenance.auto=false',
  ];
  return execFileSync('git', [...settings, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function commitAll(cwd) {
  git(cwd, 'add', '.');
  git(cwd, 'commit', '--allow-empty', '--message', 'Change');
  return git(cwd, 'rev-parse', 'HEAD');
}
