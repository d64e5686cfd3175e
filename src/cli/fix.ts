import { groupBy } from '../base/collections.js';
import { listNames, plural } from '../base/wording.js';
import { check } from '../check.js';
import type { Applied } from '../finding/edits/apply.js';
import type { JudgedFinding } from '../finding/finding.js';
import { inertLine, inertLines } from '../report/inert.js';
import { createRedactor, type Redact } from '../trace/secrets/redactor.js';
import { CHECK_OPTIONS, checkOptions } from './check.js';
import { Arguments, CANNOT_EVALUATE, PASSED, type Command } from './command.js';
import { tellPlanErrors } from './plans.js';
import { print, tell } from './terminal.js';

const DIFF = { name: 'diff', help: 'Print the edits as a unified diff, and write nothing' };

export const fixCommand: Command = {
  name: 'fix',
  operands: 'PLAN...',
  summary: 'Write the fixes that are safe into the configuration',
  options: [DIFF, ...CHECK_OPTIONS],

  async run(args) {
    const given = new Arguments(args, this);
    const options = checkOptions(given);
    const secrets: (readonly string[])[] = [];
    const report = await check({ ...options, onSecrets: (known) => secrets.push(known) });
    // A plan that was not read may be of a stack that shares a file.
    if (tellPlanErrors(report)) return CANNOT_EVALUATE;

    const { planFixes, writeFixes } = await import('../fix.js');
    const findings = report.findings.filter(({ status }) => status !== 'ignored');
    const applied = planFixes(findings, options.request.checkout);
    const account = accountOf(findings, applied, given.has(DIFF));
    if (given.has(DIFF)) {
      if (applied.texts.size > 0) await print(await unifiedDiff(applied.texts, createRedactor(secrets.flat())));
      for (const line of account) tell(line);
    } else {
      writeFixes(applied.texts, options.request.checkout);
      await print(`${account.map(inertLine).join('\n')}\n`);
    }
    return PASSED;
  },
};

function accountOf(
  findings: readonly JudgedFinding[],
  { texts, obstacles }: Applied<JudgedFinding>,
  isDry: boolean,
): string[] {
  const isFixed = (finding: JudgedFinding): boolean => Boolean(finding.edits?.length) && !obstacles.has(finding);
  const filesOf = ({ edits = [] }: JudgedFinding): string => listNames([...new Set(edits.map(({ file }) => file))]);
  const whatIsLeft = (finding: JudgedFinding): string => {
    const obstacle = obstacles.get(finding);
    if (!obstacle) return [finding.help, finding.fix].filter(Boolean).join('\n');
    return obstacle.kind === 'changed'
      ? `${obstacle.file} has changed since the plan, so it is left alone. Plan again.`
      : `Its edit to ${obstacle.file} overlaps another fix, so neither is written. ${finding.help}`;
  };
  const told = (verb: string, some: readonly JudgedFinding[], detail: (finding: JudgedFinding) => string): string[] =>
    [...groupBy(some, (finding) => `${finding.rule}\0${detail(finding)}`).values()].flatMap((group) => {
      const first = group[0] as JudgedFinding;
      const addresses = listNames([...new Set(group.map(({ address }) => address))], 3);
      return [`${verb} ${first.rule}  ${addresses}`, ...inertLines(detail(first)).map((line) => `  ${line}`.trimEnd())];
    });
  const [fixed, left] = [findings.filter(isFixed), findings.filter((finding) => !isFixed(finding))];
  const done = `${isDry ? 'Would fix' : 'Fixed'} ${plural(fixed.length, 'finding')} in ${plural(texts.size, 'file')}`;
  return [
    ...told(isDry ? 'would fix' : 'fixed', fixed, (finding) => `in ${filesOf(finding)}`),
    ...told('by hand', left, whatIsLeft),
    `${done}; ${left.length} left to do by hand.${fixed.length > 0 && !isDry ? ' Plan again.' : ''}`,
  ];
}

/** For `git apply` in the repository root. Context that would show a secret is left out. */
async function unifiedDiff(texts: Applied<JudgedFinding>['texts'], redact: Redact): Promise<string> {
  const { createTwoFilesPatch, FILE_HEADERS_ONLY: headerOptions } = await import('diff');
  const patches = [...texts].map(([file, { before, after }]) => {
    const patch = (context: number): string =>
      createTwoFilesPatch(`a/${file}`, `b/${file}`, before, after, undefined, undefined, { context, headerOptions });
    return [3, 1].map(patch).find((text) => redact(text) === text) ?? redact(patch(0));
  });
  return patches.join('');
}
