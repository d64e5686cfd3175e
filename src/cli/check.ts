import { InputError } from '../base/errors.js';
import { check, type CheckOptions } from '../check.js';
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

const CONFIG_FROM = {
  name: 'config-from',
  takes: ['head', 'base'],
  help: 'Whose configuration and inline ignores judge the change',
} as const;
export const CHECK_OPTIONS = [...PLAN_OPTIONS, CONFIG, BASE, CONFIG_FROM, FAIL_ON, MODE, IF_NO_PLAN];

export function checkOptions(given: Arguments): CheckOptions {
  const mode = given.choice(MODE);
  const request = { ...planRequest(given), allowNone: given.choice(IF_NO_PLAN) === 'pass' };
  const base = given.one(BASE) ?? 'none';
  const configFrom = given.choice(CONFIG_FROM);
  if (configFrom === 'base' && base === 'none')
    throw new InputError('--config-from base needs a base.', 'Name the commit with --base.');
  return {
    request,
    base:
      base === 'none'
        ? undefined
        : async () => (await import('../plan/base/local.js')).gitBase(request.checkout.root, base),
    configFiles: configFiles(given),
    configFrom,
    failOn: given.choice(FAIL_ON),
    mode: mode === 'auto' ? modeOfEvent(process.env.GITHUB_EVENT_NAME) : mode,
    onProgress: tell,
    onWarning: (text) => {
      tell(`warning: ${text}`);
    },
  };
}

export const checkCommand: Command = {
  name: 'check',
  operands: 'PLAN...',
  summary: 'Check saved plans, plan JSON or logs of failed plans',
  options: [...CHECK_OPTIONS, FORMAT],

  async run(args) {
    const given = new Arguments(args, this);
    const format = given.choice(FORMAT);
    const report = await check(checkOptions(given));
    await print(formatReport(report, format, { colour: wantsColour(process.env, process.stdout.isTTY) }));
    // On a terminal, the text has just shown them.
    if (format !== 'text' || !process.stdout.isTTY) tellPlanErrors(report);
    if (!wasEvaluated(report)) return CANNOT_EVALUATE;
    return report.conclusion === 'success' ? PASSED : FAILED;
  },
};
