import { InputError } from '../base/errors.js';
import { inertLine } from '../report/inert.js';

// A failed write also reaches its callback; without a listener it would end the process with a stack trace.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

/** Writes to standard output and waits until all of it is out. A reader that has left, such as `head`, is no error. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text.endsWith('\n') ? text : `${text}\n`, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === 'EPIPE') resolve();
      else
        reject(
          new InputError(`The output could not be written (${error.code ?? error.name}).`, 'Check where it goes.'),
        );
    });
  });
}

/** One line on standard error. A file's name cannot move the cursor, or start a line or a workflow command of its own. */
export function tell(line: string): void {
  process.stderr.write(`${inertLine(line)}\n`);
}

/** As in Node itself, FORCE_COLOR overrules NO_COLOR, and either overrules the terminal. */
export function wantsColour(env: NodeJS.ProcessEnv, isTerminal: boolean | undefined): boolean {
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== '0' && env.FORCE_COLOR !== 'false';
  return isTerminal === true && !env.NO_COLOR && env.TERM !== 'dumb';
}
