import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { required } from '../../../src/rules/reference/required.js';
import { undecided } from '../../../src/rules/reference/undecided.js';
import { findingsOf } from '../../support/findings.js';
import { copyCase } from '../../support/paths.js';
import { checkoutOf, planJsonOf } from '../../support/sources.js';

async function expectAllUndecided(folder, instances, words) {
  const findings = await findingsOf([required, undecided], folder);
  expect(findings.map(({ rule }) => rule)).toEqual(Array(instances).fill('reference/undecided'));
  for (const { message } of findings) expect(message).toContain(words);
  return findings;
}

test.each(['for-each-one-log-per-vpc', 'for-each-both-logs-same-vpc'])(
  'plan JSON alone cannot tell %s from its twin',
  async (name) => {
    await expectAllUndecided(planJsonOf(`reference/${name}`), 2, 'plan JSON alone');
  },
);

test('source that does not parse names its file and line', async () => {
  const folder = checkoutOf('reference/for-each-one-log-per-vpc', { 'main.tf': (text) => `\nlocals { = }\n${text}` });
  const [finding] = await expectAllUndecided(folder, 2, 'main.tf does not parse at line 2');
  expect(finding.location).toEqual({ file: 'main.tf', line: 2 });
});

test('a function that is not evaluated names itself', async () => {
  const folder = checkoutOf('reference/for-each-both-logs-same-vpc', {
    'main.tf': (text) => text.replace('replace(', 'provider::text::swap('),
  });
  const [finding] = await expectAllUndecided(folder, 2, 'provider::text::swap()');
  expect(finding.location).toEqual({ file: 'main.tf', line: 14, column: 36, endColumn: 82 });
});

test('a data file that is missing from the checkout passes no relation', async () => {
  const folder = copyCase('reference/yaml-and-csv-files');
  fs.rmSync(path.join(folder, 'logs.csv'));
  const [{ location }] = await expectAllUndecided(folder, 3, 'a file that the configuration reads is missing');
  expect(fs.readFileSync(path.join(folder, location.file), 'utf8').split('\n')[location.line - 1]).toContain(
    'logs.csv',
  );
});

test('a condition on an unknown value is undecided, not broken', async () => {
  const relation = {
    id: 'own',
    every: 'aws_vpc',
    referencedBy: ['aws_flow_log.vpc_id'],
    appliesTo: () => ({ because: 'it hangs on an unknown value' }),
  };
  const folder = copyCase('reference/for-each-both-logs-same-vpc');
  const findings = await findingsOf([required, undecided], folder, { tables: { relations: [relation] } });
  expect(findings).toMatchObject([{ rule: 'reference/undecided', address: 'aws_vpc.my_vpc["two"]', relation: 'own' }]);
});
