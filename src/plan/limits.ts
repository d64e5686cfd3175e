import { InputError } from '../base/errors.js';

// docs/security.md states these. Each is far above what a real plan needs.

export const MEBIBYTE = 2 ** 20;

/** A plan file, a log, or the output of `terraform show`. Node cannot hold a string of 512 MiB. */
export const MAX_PLAN_BYTES = 500 * MEBIBYTE;

/** Everything in a saved plan's archive, unpacked. */
export const MAX_UNPACKED_BYTES = 1024 * MEBIBYTE;

/** The changes in a saved plan. Their JSON is more than twice as large. */
export const MAX_RECORD_BYTES = 256 * MEBIBYTE;
export const MAX_RECORD_ENTRIES = 1_000_000;
/** Each takes as little as one byte there. A plan of 100,000 resources has some 3 million. */
export const MAX_RECORD_VALUES = 30_000_000;

/** The configuration files in a saved plan together, or any one file of the checkout. */
export const MAX_SOURCE_BYTES = 64 * MEBIBYTE;

/** Code that reads values recurses, so this is what protects its stack. */
export const MAX_JSON_DEPTH = 256;

/** Objects and arrays in one document. An empty one costs 2 bytes in the file and some 60 in memory. */
export const MAX_JSON_CONTAINERS = 30_000_000;

/** In one file. A JSON log has about three for each resource. */
export const MAX_JSON_DOCUMENTS = 1_000_000;

/** Terragrunt writes one for each unit. */
export const MAX_PLANS_IN_FILE = 5000;

/** How much of a text log is read, from its end, where the errors are. */
export const LOG_TAIL_CHARACTERS = 4 * MEBIBYTE;

/** `terraform show` spends a fixed time on starting providers, and the rest in proportion to the plan. */
export const SHOW_SECONDS = 90;
export const SHOW_SECONDS_PER_MEBIBYTE = 10;

export function overLimit(problem: string): InputError {
  return new InputError(problem, 'Split the configuration into smaller root modules.');
}

export function tooDeep(name: string): InputError {
  return new InputError(
    `${name} nests JSON deeper than the limit of ${MAX_JSON_DEPTH} levels.`,
    'Flatten the value that is nested so deeply, or pass it as a string with jsonencode().',
  );
}

export function tooLarge(subject: string, limit: number): InputError {
  return overLimit(`${subject} is larger than the limit of ${limit / MEBIBYTE} MiB.`);
}
