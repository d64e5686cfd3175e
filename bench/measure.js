import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

// Node cannot read a child's peak memory or CPU time, so GNU time does. Homebrew calls it gtime.
const GNU_TIME = ['time', 'gtime'].find(isInstalled);

/** A slow peer is not run again once it has taken this long in all. */
const ENOUGH_SECONDS = 15;

export function isInstalled(program) {
  return spawnSync(program, ['--version'], { stdio: 'ignore' }).status === 0;
}

/**
 * Runs the commands in turn, `runs` times over, so that a busy moment slows all alike. Gives each one's median wall
 * time, CPU time and peak memory. A command's `verify` throws unless it did its job, since a refusal is always fast.
 * One that has `args` in place of `argv` runs `cli`.
 */
export function measure(folder, cli, commands, runs) {
  if (!GNU_TIME)
    throw new Error('The benchmark needs GNU time on the PATH: the package "time", or "gnu-time" on macOS.');
  const samples = commands.map(() => []);
  for (let run = 0; run < runs; run++) {
    commands.forEach((command, index) => {
      const spent = samples[index].reduce((sum, { wall }) => sum + wall, 0);
      if (spent < ENOUGH_SECONDS) samples[index].push(runOnce(folder, cli, command));
    });
  }
  return commands.map(({ name }, index) => {
    const median = (figure) =>
      samples[index].map((sample) => sample[figure]).sort((a, b) => a - b)[samples[index].length >> 1];
    return { name, wall: median('wall'), cpu: median('cpu'), megabytes: median('megabytes') };
  });
}

function runOnce(folder, cli, { name, args, argv = [process.execPath, cli, ...args], cwd = '.', verify }) {
  const [outputFile, usageFile] = ['.output', '.usage'].map((file) => path.join(folder, file));
  const output = fs.openSync(outputFile, 'w');
  const started = performance.now();
  const { status, stderr } = spawnSync(GNU_TIME, ['--quiet', '--format=%U %S %M', `--output=${usageFile}`, ...argv], {
    cwd: path.join(folder, cwd),
    env: { ...process.env, CHECKPOINT_DISABLE: '1' },
    stdio: ['ignore', output, 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const wall = (performance.now() - started) / 1000;
  fs.closeSync(output);
  try {
    verify({ status, stdout: fs.readFileSync(outputFile, 'utf8') });
  } catch (error) {
    throw new Error(`${name} did not do its job (exit status ${status}).\n${error.message}\n${stderr.slice(-2000)}`, {
      cause: error,
    });
  }
  const [user, system, kilobytes] = fs.readFileSync(usageFile, 'utf8').trim().split(' ').map(Number);
  return { wall, cpu: user + system, megabytes: (kilobytes * 1024) / 1e6 };
}
