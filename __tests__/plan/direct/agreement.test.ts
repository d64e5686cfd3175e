import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { caseNames, expectedOf, isPullRequest, layOut } from '../../support/cases.js';
import { tftether } from '../../support/cli.js';
import { testWithGit } from '../../support/git.js';
import { FIXTURES } from '../../support/paths.js';
import { plansIn } from '../../support/plans.js';
import { contentSeen, disownProviders, savedPlansIn } from '../../support/readers.js';

const errorsOf = ({ findings }) =>
  findings.flatMap(({ severity, rule, address }) =>
    severity === 'error' ? `${rule} ${address.replace(/\[.*\]/, '')}` : [],
  );

async function compareReaders(name) {
  const { args, ...place } = layOut(name);
  const check = (...more) => tftether(['check', ...more, '--format', 'json'], place);
  const shown = JSON.parse((await check(...args)).stdout);
  const saved = savedPlansIn(place.cwd);
  for (const plan of saved) {
    const planJson = [`${plan}.json`, 'plan.json'].find((json) => fs.existsSync(path.join(place.cwd, json)));
    const [expected] = await plansIn(place.cwd, plan, { planJson });
    fs.rmSync(path.join(place.cwd, planJson));
    const [decoded] = await plansIn(place.cwd, plan, { read: 'direct' });
    expect(decoded.direct).toBeDefined();
    expect(contentSeen(decoded)).toEqual(contentSeen(expected));
  }
  const direct = [...args.filter((arg) => arg !== '--plan-json' && arg !== 'plan.json'), '--read', 'direct'];
  expect(JSON.parse((await check(...direct)).stdout)).toEqual(shown);

  // Without the tables, findings may be lost, but there is no leak and no false error.
  for (const plan of saved) disownProviders(path.join(place.cwd, plan));
  const { stdout } = await check(...direct);
  expect((expectedOf(name).secrets ?? []).filter((secret) => stdout.includes(secret))).toEqual([]);
  expect(errorsOf(shown)).toEqual(expect.arrayContaining(errorsOf(JSON.parse(stdout))));
}

for (const name of caseNames()) {
  const folder = path.join(FIXTURES, 'cases', name);
  if (savedPlansIn(folder).length > 0 && !fs.existsSync(path.join(folder, 'plan.log')))
    (isPullRequest(name) ? testWithGit : test)(`both readers agree on ${name}`, () => compareReaders(name));
}
