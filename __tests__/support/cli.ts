import { spawnSync } from 'node:child_process';
import { CLI_BUNDLE } from './paths.js';
import { asProcess } from './process.js';

/** Runs the command line from its source, with nothing on the PATH unless `env` says otherwise. */
export function tftether(args, { cwd, env = {} }) {
  return asProcess({ cwd, env: { PATH: '', ...env } }, async () => (await import('../../src/cli.js')).run(args));
}

/** The same with the bundle in a process of its own, for what needs one. It is slow. */
export function bundled(args, { cwd, env = {} }) {
  const options = { cwd, env: { PATH: '', ...env }, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI_BUNDLE, ...args], options);
  return { status, stdout, stderr };
}
