import { expect, test } from '@jest/globals';
import { knownSecrets } from '../../../src/trace/secrets/known.js';
import { traceOf } from '../../support/findings.js';
import { change, markedPlan, planFolder } from '../../support/marked-plans.js';
import { copyCase } from '../../support/paths.js';

const knownIn = async (plan) => knownSecrets(await traceOf(planFolder(markedPlan(plan)))).sort();

test("a mark on a whole set hides its texts, but not its members' names and kinds", async () => {
  const bindings = [{ name: 'ORIGIN_TOKEN', type: 'secret_text', text: 'made-up-text' }];
  const changes = [change('cloudflare_workers_script.edge', { before: { bindings }, marks: { bindings: true } })];
  expect(await knownIn({ changes })).toEqual(['made-up-text']);
});

test('the key of an instance stays readable only where the source shows that it is no secret', async () => {
  const folder = copyCase('marked/quiet-marked-but-harmless');
  expect(knownSecrets(await traceOf(folder))).not.toContain('reporting-user');
  const changes = [change('a_b.c["reporting-user"]', { index: 'reporting-user', after: {} })];
  const output_changes = { all: { actions: ['create'], after: ['reporting-user'], after_sensitive: true } };
  expect(await knownIn({ changes, output_changes })).toEqual(['reporting-user']);
});

test("a provider's credentials are hidden, and its region is not", async () => {
  const expressions = { region: { constant_value: 'eu-central-1' }, secret_key: { constant_value: 'made-up-key' } };
  expect(await knownIn({ configuration: { provider_config: { aws: { name: 'aws', expressions } } } })).toEqual([
    'made-up-key',
  ]);
});

test('what the source makes of a secret after it lost its mark is hidden too', async () => {
  const known = knownSecrets(await traceOf(copyCase('marked/secret-ways')));
  expect(known).toContain('MADE-UP-PASSWORD-FENNEL');
});
