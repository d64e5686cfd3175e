import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { withGit } from '../support/cases.js';
import { testWithGit } from '../support/git.js';
import { CLI_BUNDLE, copyFolder, PROJECT, scratch } from '../support/paths.js';

const README = fs.readFileSync(path.join(PROJECT, 'README.md'), 'utf8');
const [, ...FIRST_COMMAND] = /```sh\n(.*)/.exec(README)[1].split(' ');

/** Less than any clone has: the files, with no history and no node_modules. */
function runInCopy(env) {
  const cwd = scratch({ 'package.json': fs.readFileSync(path.join(PROJECT, 'package.json')) });
  copyFolder(path.dirname(CLI_BUNDLE), path.join(cwd, 'dist'));
  copyFolder(path.join(PROJECT, 'examples'), path.join(cwd, 'examples'));
  return spawnSync(process.execPath, FIRST_COMMAND, { cwd, env, encoding: 'utf8' });
}

testWithGit("the README's first command shows causes with nothing but Node and git", () => {
  const { status, stdout } = runInCopy(withGit());
  expect(stdout).toMatch(
    /^orders\/terraform.tfvars:2 {2}var.order_key\n {2}replaces .*orders .*holds data\n {4}updates /,
  );
  expect(stdout).toMatch(/\(removed\)\n {2}destroys {2}aws_iam_role.export\n/);
  expect(stdout).toMatch(/Not from this pull request\n {2}updates +aws_cloudwatch_log_group.audit/);
  expect(stdout).toMatch(/Failed: 1 error, 1 warning · replaces 1, destroys 1\n$/);
  expect(status).toBe(0);
});

test('without git, it says so', () => {
  expect(runInCopy({ PATH: '' })).toMatchObject({ status: 2, stderr: 'This example needs git on the PATH.\n' });
});
