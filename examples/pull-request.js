// Checks a pull request to stacks/orders, with nothing but Node and git. Arguments go to "tftether check".
// The base is made in a temporary repository by taking pull-request.diff back, so this clone needs no history.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'tftether-example-'));
const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
const git = (...args) => execFileSync('git', args, { cwd, env, stdio: 'pipe' });

try {
  fs.cpSync(here('stacks/orders'), path.join(cwd, 'orders'), { recursive: true });
  git('init');
  git('apply', '--reverse', here('pull-request.diff'));
  git('add', '.');
  git('-c', 'user.name=example', '-c', 'user.email=example@example.test', 'commit', '--message', 'The base');
  git('apply', here('pull-request.diff'));

  const check = [here('../dist/cli.js'), 'check', 'orders/tfplan', '--base', 'HEAD', ...process.argv.slice(2)];
  const { status } = spawnSync(process.execPath, check, { cwd, stdio: 'inherit' });
  // The gate is meant to fail here, with 1.
  process.exitCode = status === 1 ? 0 : (status ?? 2);
} catch (error) {
  console.error(
    error.code === 'ENOENT' && error.path === 'git' ? 'This example needs git on the PATH.' : error.message,
  );
  process.exitCode = 2;
} finally {
  fs.rmSync(cwd, { recursive: true, force: true });
}
