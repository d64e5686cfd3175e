import { Writable } from 'node:stream';

let previous = Promise.resolve();

/**
 * Gives `work` a folder, an environment and standard streams of its own, as a process would have, without the cost of
 * starting one. There is only one of each to lend, so calls take turns. `work` returns the exit status.
 */
export function asProcess(options, work) {
  const result = previous.then(() => lend(options, work));
  previous = result.catch(() => undefined);
  return result;
}

async function lend({ cwd, env }, work) {
  const printed = { stdout: '', stderr: '' };
  const streamFor = (name) =>
    new Writable({
      write(chunk, _, done) {
        printed[name] += chunk;
        done();
      },
    });
  const lent = { env, stdout: streamFor('stdout'), stderr: streamFor('stderr'), exitCode: undefined };
  const owned = Object.keys(lent).map((name) => [name, Object.getOwnPropertyDescriptor(process, name)]);
  const folder = process.cwd();
  process.chdir(cwd);
  for (const [name, value] of Object.entries(lent)) Object.defineProperty(process, name, { value, writable: true });
  try {
    return { status: await work(), ...printed };
  } finally {
    for (const [name, descriptor] of owned) Object.defineProperty(process, name, descriptor);
    process.chdir(folder);
  }
}
