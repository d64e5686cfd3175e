import type { Command, Option } from './command.js';

const EXIT_STATUS = 'Exit status: 0 passed, 1 findings fail the gate, 2 could not evaluate.';

export function overview(commands: readonly Command[]): string {
  return `tftether checks Terraform and OpenTofu plans: bindings stay bound, references point where they should,
secrets stay marked.

Usage:
${columns(commands.map(({ name, operands, summary }) => [`tftether ${name} ${operands}`, summary]))}

Run "tftether COMMAND --help" for its options, and "tftether --version" for the release.
${EXIT_STATUS}
`;
}

export function commandHelp({ name, operands, summary, options }: Command): string {
  return `${summary}.

Usage: tftether ${name} ${operands} [OPTIONS]

${options.map(describeOption).join('\n')}

${EXIT_STATUS}
`;
}

function describeOption({ name, takes, help }: Option): string {
  if (typeof takes !== 'object') return `  --${name}${takes ? ` ${takes}` : ''}\n      ${help}`;
  return `  --${name} ${takes.join('|')}  (default: ${takes[0] ?? ''})\n      ${help}`;
}

export function columns(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => `  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ')}`.trimEnd())
    .join('\n');
}

export function wrap(paragraph: string): string {
  return paragraph
    .replace(/(\S.{0,99})(?: +|$)/gm, '$1\n')
    .replace(/\n\n/g, '\n')
    .trimEnd();
}
