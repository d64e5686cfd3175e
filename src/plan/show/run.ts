import { spawn, type ChildProcess } from 'node:child_process';
import { MAX_PLAN_BYTES } from '../limits.js';
import { showEnvironment } from './environment.js';

export type Outcome =
  | { readonly kind: 'shown'; readonly output: Buffer }
  | { readonly kind: 'failed'; readonly status: string; readonly errors: string }
  | { readonly kind: 'not-started'; readonly code: string }
  | { readonly kind: 'timed-out'; readonly seconds: number }
  | { readonly kind: 'too-large' };

const ERROR_BYTES_KEPT = 65_536;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Ctrl-C does not reach a process group of its own, so it is passed on. */
const running = new Set<ChildProcess>();

function interrupt(signal: NodeJS.Signals): void {
  for (const child of running) kill(child);
  process.kill(process.pid, signal);
}

function watch(child: ChildProcess): void {
  if (running.size === 0) process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  running.add(child);
}

function release(child: ChildProcess): void {
  running.delete(child);
  if (running.size === 0) process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
}

function kill({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined) process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // It has ended by itself in the meantime.
  }
}

export interface ShowSettings {
  readonly seconds: number;
  /** Added to the environment. */
  readonly variables: NodeJS.ProcessEnv;
}

export function runShow(
  binary: string,
  file: string,
  cwd: string,
  { seconds, variables }: ShowSettings,
): Promise<Outcome> {
  return new Promise((resolve) => {
    const child = spawn(binary, ['show', '-json', file], {
      cwd,
      env: { ...showEnvironment(process.env), ...variables },
      stdio: ['ignore', 'pipe', 'pipe'],
      // In a group of its own, so that the providers end with it.
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true,
    });
    watch(child);
    const output: Buffer[] = [];
    let size = 0;
    let errors = '';

    const timer = setTimeout(
      () => {
        stop({ kind: 'timed-out', seconds });
      },
      Math.min(seconds * 1000, 2 ** 31 - 1),
    );
    function finish(outcome: Outcome): void {
      clearTimeout(timer);
      release(child);
      output.length = 0;
      resolve(outcome);
    }
    function stop(outcome: Outcome): void {
      kill(child);
      child.stdout.destroy();
      child.stderr.destroy();
      finish(outcome);
    }

    child.on('error', (error: NodeJS.ErrnoException) => {
      finish({ kind: 'not-started', code: error.code ?? 'no reason given' });
    });
    child.stdout.on('data', (chunk: Buffer) => {
      if ((size += chunk.length) > MAX_PLAN_BYTES) stop({ kind: 'too-large' });
      else output.push(chunk);
    });
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      if (errors.length < ERROR_BYTES_KEPT) errors += chunk;
    });
    child.on('close', (code, signal) => {
      if (code === 0) finish({ kind: 'shown', output: Buffer.concat(output) });
      else finish({ kind: 'failed', status: signal ? `signal ${signal}` : `exit status ${String(code)}`, errors });
    });
  });
}
