import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { openCheckout } from '../../src/plan/checkout.js';
import { MAX_SOURCE_BYTES } from '../../src/plan/limits.js';
import { scratch } from '../support/paths.js';
import '../support/plans.js';

test('the root is the nearest repository, else the folder', () => {
  const top = scratch({ 'repo/.git/HEAD': '', 'repo/sub/.git': '', 'repo/sub/a/x': '', 'repo/b/x': '', 'plain/x': '' });
  const rootOf = (folder) => path.relative(top, openCheckout(path.join(top, folder)).root);
  expect(['repo/b', 'repo/sub/a', 'plain'].map(rootOf)).toEqual(['repo', 'repo/sub', 'plain']);

  process.env.GITHUB_WORKSPACE = top;
  expect(['repo/b', 'repo/sub/a', 'plain'].map(rootOf)).toEqual(['repo', 'repo', '']);
});

test('reads nothing outside, not even through a link, and nothing of .git', () => {
  const top = scratch({ 'repo/.git/config': 'token', 'repo/in.txt': '\uFEFFinside', 'repo-2/out.txt': 'outside' });
  const at = (name) => path.join(top, 'repo', name);
  fs.symlinkSync(at('../repo-2'), at('away'));
  fs.symlinkSync(at('../repo-2/out.txt'), at('out.txt'));
  fs.symlinkSync(at('in.txt'), at('alias.txt'));
  fs.symlinkSync(at('.git/config'), at('config.txt'));
  const checkout = openCheckout(at('.'));

  expect(checkout.readText(at('alias.txt'))).toBe('inside');
  for (const name of [
    '../repo-2/out.txt',
    'away/out.txt',
    'out.txt',
    '.git/config',
    'config.txt',
    'missing',
    '.',
    'a\0b',
  ]) {
    expect([name, checkout.readBytes(at(name))]).toEqual([name, undefined]);
  }
  expect(checkout.list(at('away'))).toBeUndefined();
  expect(checkout.list(at('.')).map(({ name }) => name)).toEqual([
    '.git',
    'alias.txt',
    'away',
    'config.txt',
    'in.txt',
    'out.txt',
  ]);
});

test('does not read a file above the limit', () => {
  const top = scratch({ big: '' });
  fs.truncateSync(path.join(top, 'big'), MAX_SOURCE_BYTES + 1);
  expect(openCheckout(top).readBytes(path.join(top, 'big'))).toBeUndefined();
});

test.each([
  ['a b/main.tf', 'a b/main.tf'],
  ['a/../main.tf', 'main.tf'],
  ['..hidden/main.tf', '..hidden/main.tf'],
  ['a/.terraform/modules/vpc/main.tf', undefined],
  ['a/.terragrunt-cache/x/y/main.tf', undefined],
  ['../main.tf', undefined],
])('names %s as %s', (file, name) => {
  const top = scratch();
  expect(openCheckout(top).repositoryPath(path.join(top, file))).toBe(name);
});
