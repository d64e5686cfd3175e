import * as core from '@actions/core';
import type { Severity } from '../finding/finding.js';
import { inertLine, inertLines } from '../report/inert.js';
import { clip } from '../report/phrases.js';
import { maskable } from '../report/redact.js';
import type { Annotation } from './annotations.js';

/** The runner shows this many annotations of each severity per step, and cuts their messages at this length. */
const MOST_PER_SEVERITY = 10;
const LONGEST_MESSAGE = 4096;
/** The runner searches every later line of the job for each mask, in several encodings. */
const MOST_MASKS = 1000;

/** All that the action writes to the log, where the runner reads commands. */
export class StepLog {
  /** One error is kept for the verdict. */
  readonly #used: Record<Severity, number> = { error: 1, warning: 0, notice: 0 };
  readonly #masked = new Set<string>();

  readonly info = (text: string): void => {
    core.info(inertLines(text).join('\n'));
  };

  /**
   * Only a second line of defence, as reports are redacted already. The command itself spells the secret out on
   * standard output, so it is given only where a runner is there to swallow it. `act --json` would print it.
   */
  readonly mask = (secrets: readonly string[]): void => {
    if (process.env.GITHUB_ACTIONS !== 'true' || process.env.ACT) return;
    for (const secret of maskable(secrets)) {
      if (this.#masked.has(secret) || this.#masked.size >= MOST_MASKS) continue;
      this.#masked.add(secret);
      core.setSecret(secret);
    }
  };

  readonly warn = (text: string): void => {
    this.#used.warning++;
    core.warning(message(text));
  };

  fail(text: string): void {
    core.setFailed(message(text));
  }

  /** Without a token. Returns how many there was room for. */
  annotate(annotations: readonly Annotation[]): number {
    let shown = 0;
    for (const { severity, title, file, line, message: text } of annotations) {
      if (this.#used[severity] >= MOST_PER_SEVERITY) continue;
      this.#used[severity]++;
      shown++;
      const place = file === undefined || line === undefined ? {} : { file: inertLine(file), startLine: line };
      core[severity](message(text), { title, ...place });
    }
    return shown;
  }
}

function message(text: string): string {
  return clip(inertLines(text).join('\n'), LONGEST_MESSAGE);
}
