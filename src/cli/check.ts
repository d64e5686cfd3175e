import { check } from '../check.js';
import { gitBase } from '../plan/base/git.js';
import { modeOfEvent } from '../policy/verdict.js';
import { formatReport } from '../report/format.js';
import { wasEvaluated } from '../report/phrases.js';
import { Arguments, CANNOT_EVALUATE, FAILED, PASSED, type Command } from './command.js';
import { CONFIG, configFiles, PLAN_OPTIONS, planRequest, tellPlanErrors } from './plans.js';
import { print, tell, wantsColour } from './terminal.js';

const FAIL_ON = {
  name: 'fail-on',
  takes: ['error', 'warning', 'never'],
  help: 'The least severity that fails',
} as const;
const MODE = {
  name: 'mode',
  takes: ['auto', 'pull-request', 'audit'],
  help: 'pull-request gates on new findings, audit on all; auto audits in scheduled and dispatched workflows',
} as const;
const BASE = { name: 'base', takes: 'REV', help: 'The commit to compare with, for the cause of each change' };
const FORMAT = { name: 'format', takes: ['text', 'json', 'markdown', 'sarif'], help: 'Of the report' } as const;
const IF_NO_PLAN = { name: 'if-no-plan', takes: ['fail', 'pass'], help: 'Whether globs may match nothing' } as const;

export const checkCommand: Command = {
  name: 'check',
  operands: 'PLAN...',
  summary: 'Check saved plans, plan JSON or logs of failed plans',
  options: [...PLAN_OPTIONS, CONFIG, BASE, FAIL_ON, MODE, FORMAT, IF_NO_PLAN],

  async run(args) {
    const given = new Arguments(args, this);
    const format = given.choice(FORMAT);
    const mode = given.choice(MODE);
    const request = { ...planRequest(given), allowNone: given.choice(IF_NO_PLAN) === 'pass' };
    const base = given.one(BASE) ?? 'none';
    const report = await check({
      request,
      base: base === 'none' ? undefined : () => gitBase(request.checkout.root, base),
      configFiles: configFiles(given),
      failOn: given.choice(FAIL_ON),
      mode: mode === 'auto' ? modeOfEvent(process.env.GITHUB_EVENT_NAME) : mode,
      onProgress: tell,
    });
    await print(formatReport(report, format, { colour: wantsColour(process.env, process.stdout.isTTY) }));
    // On a terminal, the text has just shown them.
    if (format !== 'text' || !process.stdout.isTTY) tellPlanErrors(report);
    if (!wasEvaluated(report)) return CANNOT_EVALUATE;
    return report.conclusion === 'success' ? PASSED : FAILED;
  },
};
