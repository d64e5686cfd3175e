// docs/plans.md states these. Each is far above what a real plan needs.

export const MEBIBYTE = 2 ** 20;

/** A plan file, a log, or the output of `terraform show`. Node cannot hold a string of 512 MiB. */
export const MAX_PLAN_BYTES = 500 * MEBIBYTE;

/** Everything in a saved plan's archive, unpacked. */
export const MAX_UNPACKED_BYTES = 1024 * MEBIBYTE;

/** The configuration files in a saved plan together, or any one file of the checkout. */
export const MAX_SOURCE_BYTES = 64 * MEBIBYTE;

/** Code that reads values recurses, so this is what protects its stack. */
export const MAX_JSON_DEPTH = 256;

/** Objects and arrays in one document. An empty one costs 2 bytes in the file and some 60 in memory. */
export const MAX_JSON_CONTAINERS = 30_000_000;

/** `terraform show` spends a fixed time on starting providers, and the rest in proportion to the plan. */
export const SHOW_SECONDS = 90;
export const SHOW_SECONDS_PER_MEBIBYTE = 10;
