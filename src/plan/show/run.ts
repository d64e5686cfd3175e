import { spawn } from 'node:child_process';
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

export function runShow(binary: string, file: string, cwd: string, seconds: number): Promise<Outcome> {
  return new Promise((resolve) => {
    const child = spawn(binary, ['show', '-json', file], {
      cwd,
      env: showEnvironment(process.env),
      stdio: ['ignore', 'pipe', 'pipe'],
      // In a group of its own, so that the providers end with it.
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true,
    });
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
      output.length = 0;
      resolve(outcome);
    }
    function stop(outcome: Outcome): void {
      try {
        if (child.pid !== undefined) process.kill(HAS_PROCESS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
      } catch {
        // It has ended by itself in the meantime.
      }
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
