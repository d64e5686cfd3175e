import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { runAction } from '../../support/action.js';
import { annotatedIn, faultsIn, LEAKED_TOKEN, manyFaults } from '../../support/many-faults.js';
import { terraform } from '../../support/terraform.js';

const env = { PATH: process.env.PATH, CHECKPOINT_DISABLE: '1' };

test.each(['terraform', 'tofu'])(
  'a fresh plan by %s with 120 faults gets 120 annotations on the right lines',
  async (binary) => {
    const workspace = manyFaults();
    for (const recorded of ['tfplan', 'tfplan.json']) fs.rmSync(path.join(workspace, recorded));
    terraform(workspace, ['init', '-input=false'], { binary });
    terraform(workspace, ['plan', '-input=false', '-out=tfplan'], { binary });

    const { status, checkRun, everything, report } = await runAction(workspace, { env, bundle: true });
    expect(status).toBe(1);
    expect(report.plans).toMatchObject([{ path: 'tfplan', source: 'saved-plan' }]);
    expect(checkRun).toMatchObject({ status: 'completed', conclusion: 'failure' });
    expect(annotatedIn(checkRun)).toEqual(faultsIn());
    expect(everything).not.toContain(LEAKED_TOKEN);
  },
);

test('a terraform show that fails makes a failed check run that names the cause', async () => {
  const workspace = manyFaults();
  fs.rmSync(path.join(workspace, 'tfplan.json'));
  const { status, checkRun } = await runAction(workspace, { env, inputs: { 'terraform-binary': 'tofu' } });
  expect([status, checkRun.conclusion, checkRun.output.title]).toEqual([1, 'failure', 'Failed: could not evaluate']);
  expect(checkRun.output.summary).toMatch(/tofu/i);
});
