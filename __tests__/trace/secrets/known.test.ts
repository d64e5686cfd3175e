import { expect, test } from '@jest/globals';
import { hiddenIn } from '../../../src/trace/secrets/hidden.js';
import { knownSecrets } from '../../../src/trace/secrets/known.js';
import { createRedactor } from '../../../src/trace/secrets/redactor.js';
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

test("a deleted key that is a map's key stays readable beside those that are cut from a secret", async () => {
  const known = knownSecrets(await traceOf(copyCase('marked/keys-cut-from-secrets')));
  expect(known).toContain('made-up-hook-gone');
  expect(known).not.toContain('invoicing-job');
});

test('a marked word is hidden alone and inside data, but not inside names', async () => {
  const trace = await traceOf(copyCase('marked/names-redacted-inside-other-names'));
  const { secrets, names } = hiddenIn(trace, knownSecrets(trace), undefined);
  expect(createRedactor(secrets, names)('reporting_host a["reporting-east"] reporting reporting_other')).toBe(
    'reporting_host a["reporting-east"] (sensitive) (sensitive)_other',
  );
});
