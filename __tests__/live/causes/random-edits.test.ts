import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { withGit } from '../../support/cases.js';
import { causeFaults } from '../../support/causes.js';
import { tftether } from '../../support/cli.js';
import { commitAll, git } from '../../support/git.js';
import { copyFolder, PROJECT, scratch, writeFiles } from '../../support/paths.js';
import { randomPullRequest } from '../../support/random-pull-requests.js';
import { apply, terraform } from '../../support/terraform.js';

const ABLATE = path.join(PROJECT, '__tests__', 'support', 'ablate.js');
const SEEDS = Number(process.env.TFTETHER_SEEDS ?? 4);
const EDITS = 7;

test.each(Array.from({ length: SEEDS }, (_, index) => index + 1))(
  'random edits have the causes that Terraform gives by planning each alone and left out: seed %i',
  async (seed) => {
    const { files, unapplied, tainted, applyArguments, ...recipe } = randomPullRequest(seed, EDITS);
    const work = scratch(files);
    apply(work, { env: { TF_CLI_ARGS_apply: applyArguments.join(' ') } });
    if (tainted) terraform(work, ['taint', tainted]);
    for (const edit of unapplied)
      writeFiles(work, {
        [edit.file]: fs.readFileSync(path.join(work, edit.file), 'utf8').replace(edit.old, () => edit.new),
      });

    const out = scratch({ 'recipe.json': JSON.stringify(recipe) });
    execFileSync(process.execPath, [ABLATE, work, path.join(out, 'recipe.json'), path.join(out, 'case')]);
    const expected = JSON.parse(fs.readFileSync(path.join(out, 'case', 'expected.json'), 'utf8'));
    const cwd = path.join(out, 'case', 'base');
    git(cwd, 'init', '--template=');
    commitAll(cwd);
    copyFolder(path.join(out, 'case', 'head'), cwd);

    const { stdout } = await tftether(['check', 'tfplan', '--base', 'HEAD', '--format', 'json'], {
      cwd,
      env: withGit(),
    });
    expect(Object.keys(expected.causes)).not.toEqual([]);
    expect(causeFaults(expected, JSON.parse(stdout).changes)).toEqual([]);
  },
  300_000,
);
