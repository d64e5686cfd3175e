import fs from 'node:fs';
import path from 'node:path';
import { FIXTURES, scratch } from './paths.js';

export const MANY_FAULTS = path.join(FIXTURES, 'action', 'many-faults');
export const LEAKED_TOKEN = 'made-up-token-quince';

/** A workspace with a real plan that leaks a secret in 120 places. */
export function manyFaults(folder = '.') {
  const workspace = scratch();
  fs.cpSync(MANY_FAULTS, path.join(workspace, folder), { recursive: true });
  return workspace;
}

/** `leak_N FILE:LINE` for each of its faults, read from the source. */
export function faultsIn(files = {}) {
  const faults = ['outputs.tf', 'modules/jobs/main.tf'].flatMap((file) => {
    const lines = (files[file] ?? fs.readFileSync(path.join(MANY_FAULTS, file), 'utf8')).split('\n');
    return lines.flatMap((line, index) =>
      line.includes('nonsensitive(') ? `${/leak_\d+/.exec(lines[index - 1])} ${file}:${index + 1}` : [],
    );
  });
  return faults.sort();
}

/** The same of a check run's annotations. */
export function annotatedIn({ annotations }) {
  return annotations
    .map(({ title, path: file, start_line: line }) => `${/leak_\d+/.exec(title)} ${file}:${line}`)
    .sort();
}
