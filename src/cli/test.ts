import path from 'node:path';
import { plural } from '../base/wording.js';
import { checkAgainst } from '../check.js';
import { openCheckout } from '../plan/checkout.js';
import { loadPolicy } from '../policy/policy.js';
import { inertLine } from '../report/inert.js';
import { Arguments, CANNOT_EVALUATE, FAILED, PASSED, type Command } from './command.js';
import { CONFIG, configFiles, tellPlanErrors, TERRAFORM_BINARY } from './plans.js';
import { print } from './terminal.js';

const DEFAULT_TEST_FILE = '.tftether.test.yml';

export const testCommand: Command = {
  name: 'test',
  operands: '[FILE...]',
  summary: `Test your own rules against saved plans, as ${DEFAULT_TEST_FILE} or these files expect`,
  options: [CONFIG, TERRAFORM_BINARY],

  async run(args) {
    const given = new Arguments(args, this);
    const checkout = openCheckout(process.cwd());
    const policy = await loadPolicy(configFiles(given), checkout);
    const { readRuleTests } = await import('../policy/rule-tests.js');
    const files = given.operands.length > 0 ? given.operands.map((file) => path.resolve(file)) : [DEFAULT_TEST_FILE];
    const tests = files.flatMap((file) => readRuleTests(file, checkout, policy));

    let failures = 0;
    for (const test of tests) {
      const { plan, planJson, folder: workingDirectory } = test;
      const request = {
        plans: [plan],
        planJson,
        workingDirectory,
        terraformBinary: given.one(TERRAFORM_BINARY),
        checkout,
      };
      const report = await checkAgainst(policy, { request, mode: 'audit', failOn: 'never' });
      if (tellPlanErrors(report)) return CANNOT_EVALUATE;
      const differences = test.differences(report.findings);
      if (differences.length > 0) failures += 1;
      const lines = [
        `${differences.length > 0 ? 'FAIL' : 'ok  '} ${test.name}`,
        ...differences.map((line) => `     ${line}`),
      ];
      await print(lines.map(inertLine).join('\n'));
    }
    await print(`\n${plural(tests.length, 'test')}: ${tests.length - failures} passed, ${failures} failed.`);
    return failures > 0 ? FAILED : PASSED;
  },
};
