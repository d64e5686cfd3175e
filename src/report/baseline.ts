import type { JudgedFinding } from '../finding/finding.js';
import { inertLine } from './inert.js';

const HEADER = `# Written by "tftether baseline". Each entry accepts one finding. With "once" and a base, it accepts no later one.
# Save this as .tftether.yml. If you have that file already, save this beside it and name both in "config".
`;

/** A configuration file that ignores every finding that is not ignored yet. */
export function formatBaseline(
  findings: readonly JudgedFinding[],
  reason: string,
  expires: string | undefined,
): string {
  const entries = findings
    .filter(({ status }) => status !== 'ignored')
    .map(({ fingerprint, rule, address, plan, once }) =>
      [
        `  # ${inertLine(`${rule} ${address}`)}`,
        `  - fingerprint: ${quote(fingerprint)}`,
        `    plan: ${quote(plan)}`,
        `    reason: ${quote(reason)}`,
        ...(once ? ['    once: true'] : []),
        ...(expires === undefined ? [] : [`    expires: ${expires}`]),
      ].join('\n'),
    );
  return `${HEADER}${entries.length > 0 ? ['ignore:', ...entries].join('\n') : 'ignore: []'}\n`;
}

/** A JSON string is a YAML string. Fingerprints need the quotes, since other tools read some of them as numbers. */
function quote(text: string): string {
  return inertLine(JSON.stringify(text));
}
