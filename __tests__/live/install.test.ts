import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { CLI_BUNDLE, copyCase, PROJECT, scratch } from '../support/paths.js';

const { version } = JSON.parse(fs.readFileSync(path.join(PROJECT, 'package.json'), 'utf8'));

// Offline and with an empty cache, an installation that needed a dependency or a build would fail.
const env = {
  PATH: process.env.PATH,
  HOME: scratch(),
  npm_config_offline: 'true',
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
};

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** The working tree as it would be committed, without the bulky tests and plans. */
function copyProject() {
  const folder = scratch();
  const files = run(
    PROJECT,
    'git',
    'ls-files',
    '-z',
    '--',
    ':(exclude)__tests__',
    ':(exclude)bench',
    ':(exclude)dist',
  ).split('\0');
  for (const file of files.filter((name) => name !== '' && fs.existsSync(path.join(PROJECT, name)))) {
    fs.cpSync(path.join(PROJECT, file), path.join(folder, file));
  }
  fs.cpSync(path.dirname(CLI_BUNDLE), path.join(folder, 'dist'), { recursive: true });
  return folder;
}

function asTarball(project) {
  run(project, 'npm', 'pack');
  return path.join(project, `tftether-${version}.tgz`);
}

function asGitUrl(project) {
  run(project, 'git', 'init');
  run(project, 'git', 'add', '.');
  run(project, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--message=Release');
  return `git+${pathToFileURL(project).href}`;
}

describe.each([
  ['npm pack', asTarball],
  ['a git URL', asGitUrl],
])('installed from %s', (_, publish) => {
  test.each([
    ['into a project', [], 'node_modules/.bin/tftether'],
    ['globally', ['--global'], 'bin/tftether'],
  ])('%s, the command line works', (_, flags, bin) => {
    const project = copyProject();
    const prefix = path.join(scratch({ 'my tools/package.json': '{}' }), 'my tools');
    run(prefix, 'npm', 'install', '--prefix', prefix, ...flags, publish(project));
    fs.rmSync(project, { recursive: true });

    // The configuration file makes it load the chunks with YAML, validation and CEL.
    const cwd = copyCase('reference/for-each-both-logs-same-vpc');
    fs.writeFileSync(
      path.join(cwd, '.tftether.yml'),
      'checks:\n  - { id: never, every: aws_vpc, assert: resource.name == "other", message: Rename it. }\n',
    );
    const tftether = (...args) => spawnSync(path.join(prefix, bin), args, { cwd, env, encoding: 'utf8' });

    expect(tftether('--version').stdout).toBe(`${version}\n`);
    const { status, stdout } = tftether('check', 'tfplan', '--plan-json', 'plan.json', '--format', 'json');
    expect(
      JSON.parse(stdout)
        .findings.map(({ rule, address }) => `${rule} ${address}`)
        .sort(),
    ).toEqual([
      'custom/never aws_vpc.my_vpc["one"]',
      'custom/never aws_vpc.my_vpc["two"]',
      'reference/required aws_vpc.my_vpc["two"]',
    ]);
    expect(status).toBe(1);
  });
});
