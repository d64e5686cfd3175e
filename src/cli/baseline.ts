import { InputError } from '../base/errors.js';
import { check } from '../check.js';
import { isDate } from '../policy/ignores/model.js';
import { PLAN_FAILED } from '../policy/policy.js';
import { formatBaseline } from '../report/baseline.js';
import { Arguments, CANNOT_EVALUATE, FAILED, PASSED, type Command } from './command.js';
import { CONFIG, configFiles, PLAN_OPTIONS, planRequest, tellPlanErrors } from './plans.js';
import { print, tell } from './terminal.js';

const REASON = { name: 'reason', takes: 'TEXT', help: 'For every entry' };
const EXPIRES = { name: 'expires', takes: 'YYYY-MM-DD', help: 'The last day on which the entries apply' };

export const baseline: Command = {
  name: 'baseline',
  operands: 'PLAN...',
  summary: "Print a configuration file that ignores today's findings",
  options: [...PLAN_OPTIONS, CONFIG, REASON, EXPIRES],

  async run(args) {
    const given = new Arguments(args, this);
    const reason = given.one(REASON)?.trim() ?? 'Was there before the gate was switched on.';
    const expires = given.one(EXPIRES);
    if (reason === '') throw new InputError('The reason is blank.', 'Say why these findings are accepted.');
    if (expires !== undefined && !isDate(expires)) {
      throw new InputError(`--expires cannot be "${expires}".`, 'Give a date as YYYY-MM-DD.');
    }
    const request = planRequest(given);
    const report = await check({
      request,
      configFiles: configFiles(given),
      failOn: 'never',
      mode: 'audit',
      onProgress: tell,
    });

    // A baseline that misses a plan would not make the gate pass, so none is printed.
    if (tellPlanErrors(report)) return CANNOT_EVALUATE;
    const failed = new Set(report.findings.filter(({ rule }) => rule === PLAN_FAILED).map(({ plan }) => plan));
    for (const plan of failed)
      tell(`error: ${plan} is a failed plan, which cannot be ignored. Mend it and plan again.`);
    if (failed.size > 0) return FAILED;
    await print(formatBaseline(report.findings, reason, expires));
    return PASSED;
  },
};
