import { stripVTControlCharacters } from 'node:util';
import { appendTo } from '../../base/collections.js';

// GitHub's raw log, and `gh run view --log`, which puts the job and the step in front.
const RUNNER_PREFIX = /^(?:[^\t]{0,200}\t[^\t]{0,200}\t)?\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z(?: |$)/;
// Time, level (padded to six), unit and program. The indentation of Terragrunt's own diagnostics stays.
const TERRAGRUNT_PREFIX =
  /^\d\d:\d\d:\d\d\.\d+ (?:[A-Z][A-Z ]{5} |[A-Z]+ *)(?: *\[([^\]]*)\] ?)?(?: *(?:terraform|tofu)[\w.-]*:(?: |$))?/;

/** Without colour and prefixes. Terragrunt's units write into each other's lines, and are sorted apart. */
export function linesByUnit(text: string): Map<string | undefined, string[]> {
  const units = new Map<string | undefined, string[]>();
  for (const raw of stripVTControlCharacters(text).split(/\r{0,2}\n|\r/)) {
    const line = raw.trimEnd().replace(RUNNER_PREFIX, '');
    const [prefix = '', unit] = TERRAGRUNT_PREFIX.exec(line) ?? [];
    appendTo(units, unit, line.slice(prefix.length));
  }
  return units;
}

export function plainLines(text: string): string[] {
  return [...linesByUnit(text).values()].flat();
}
