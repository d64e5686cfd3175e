import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from '@jest/globals';
import { scratch } from './paths.js';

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
    '-c',
    'protocol.file.allow=always',
  ];
  return execFileSync('git', [...settings, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function commitAll(cwd) {
  git(cwd, 'add', '.');
  git(cwd, 'commit', '--allow-empty', '--message', 'Change');
  return git(cwd, 'rev-parse', 'HEAD');
}

/** Commits exactly these files. A link is `{ link: TARGET }`. */
export function commitFiles(root, files) {
  for (const entry of fs.readdirSync(root))
    if (entry !== '.git') fs.rmSync(path.join(root, entry), { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (typeof content.link === 'string') fs.symlinkSync(content.link, file);
    else fs.writeFileSync(file, content);
  }
  // Git would miss an edit that keeps a file's size within one tick of the clock.
  fs.rmSync(path.join(root, '.git', 'index'), { force: true });
  return commitAll(root);
}

/** A scratch repository with one commit for each set of files. */
export function repositoryOf(...commits) {
  const root = scratch();
  git(root, 'init', '--template=');
  for (const files of commits) commitFiles(root, files);
  return root;
}

export function cloneOf(origin, ...options) {
  const root = scratch();
  git(root, 'clone', ...options, `file://${origin}`, '.');
  return root;
}
