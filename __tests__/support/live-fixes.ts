import fs from 'node:fs';
import path from 'node:path';
import { tftether } from './cli.js';
import { writeFiles } from './paths.js';
import { terraform } from './terraform.js';

/** Writes the files as `fmt` would have them. */
export function writeFormatted(folder, files, options) {
  writeFiles(folder, Object.fromEntries(Object.entries(files).filter(([, text]) => text !== undefined)));
  terraform(folder, ['fmt', '-recursive'], options);
}

/** The findings about moves in the plan that `plan` left in a stack's folder, from the repository in `cwd`. */
export async function moveFindings(cwd, stack = '.') {
  const { stdout } = await tftether(['check', ...planArguments(stack), '--format', 'json'], { cwd });
  return JSON.parse(stdout).findings.filter(({ rule }) => /^binding\/(unmoved|index-shift)$/.test(rule));
}

export async function writeFixes(cwd, stack = '.') {
  const { status, stdout, stderr } = await tftether(['fix', ...planArguments(stack)], { cwd });
  if (status !== 0) throw new Error(stderr);
  return stdout + stderr;
}

function planArguments(stack) {
  return [path.join(stack, 'tfplan'), '--plan-json', path.join(stack, 'plan.json')];
}

/** The text of each configuration file, by its name from the folder. */
export function sourcesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).filter((name) => /^[^.].*\.tf$/.test(name));
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]));
}
