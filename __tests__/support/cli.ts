import { spawnSync } from 'node:child_process';
import { CLI_BUNDLE } from './paths.js';

/** Runs the bundled command line with nothing on the PATH, unless `env` says otherwise. */
export function tftether(args, { cwd, env = {} }) {
  const options = { cwd, env: { PATH: '', ...env }, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI_BUNDLE, ...args], options);
  return { status, stdout, stderr };
}
