import { expect, test } from '@jest/globals';
import { exposed } from '../../../src/rules/marked/exposed.js';
import { findingsOf, traceOf } from '../../support/findings.js';
import { change, findingsIn, markedPlan, planFolder, recordedFindings } from '../../support/marked-plans.js';
import { scratch } from '../../support/paths.js';

const TOKEN = 'made-up <token> & more';
const secrets = { token: TOKEN };

test('shows the way that a secret took, by name and line', async () => {
  const findings = await recordedFindings(exposed, 'nonsensitive-url-output');
  expect(findings['output.database_url'].message).toContain(
    'var.db_password → local.database_url → output.database_url.',
  );
  expect(findings['output.database_url'].related).toMatchObject([
    { label: 'var.db_password', file: 'main.tf', line: 5 },
    { label: 'local.database_url', file: 'main.tf', line: 12 },
    { label: 'output.database_url', file: 'main.tf', line: 16 },
  ]);
});

test("points at the argument behind a provider's copy", async () => {
  const findings = await recordedFindings(exposed, 'provider-copies');
  expect(findings['aws_sns_topic.alerts'].location).toEqual({ file: 'main.tf', line: 50, column: 16, endColumn: 50 });
  expect(findings['aws_sqs_queue.events'].location).toMatchObject({ file: 'main.tf', line: 20 });
});

test('a leak that the apply does not touch is existing, and one that it ends is a new warning', async () => {
  const findings = await recordedFindings(exposed, 'leak-removed-or-left');
  expect(findings['null_resource.untouched']).toMatchObject({ isNew: false });
  expect(findings['null_resource.untouched'].atMost).toBeUndefined();
  expect(findings['null_resource.mended']).toMatchObject({ isNew: true, atMost: 'warning' });
});

test('editing another attribute makes no old leak new', async () => {
  const before = { note: TOKEN, size: 1 };
  const changes = [
    change('a_b.other', { before, after: { ...before, size: 2 } }),
    change('a_b.same', { before, after: { ...before, note: `${TOKEN}!` } }),
  ];
  expect((await findingsIn(exposed, { secrets, changes })).map(({ isNew }) => isNew)).toEqual([false, true]);
});

test.each([
  ['inside a longer string', `Bearer ${TOKEN}.`],
  ['in base64 after other text', Buffer.from(`x${TOKEN}y`).toString('base64')],
  ['URL-encoded by Go', 'https://example.test/?t=made-up+%3Ctoken%3E+%26+more'],
  ["in Go's JSON", '{"t":"made-up \\u003ctoken\\u003e \\u0026 more"}'],
  ['as the key of a map', { [TOKEN]: 'x' }],
])('finds a copy %s', async (_, copy) => {
  const findings = await findingsIn(exposed, { secrets, changes: [change('a_b.c', { after: { copy } })] });
  expect(findings).toMatchObject([{ address: 'a_b.c', members: ['copy'] }]);
});

test.each([
  ['nonsensitive-url-output', 'output.database_url'],
  ['tag-copied-to-tags-all', 'aws_sqs_queue.events'],
  ['terraform-data-output-copy', 'terraform_data.registration'],
])('finds the leak of %s in plan JSON alone', async (name, address) => {
  const findings = await recordedFindings(exposed, name, { jsonAlone: true });
  expect(Object.keys(findings)).toEqual([address]);
  expect(findings[address].atMost).toBeUndefined();
});

test.each(['quiet-sha256-of-secret', 'quiet-secret-only-tested', 'quiet-marked-but-harmless'])(
  'does not guess on %s in plan JSON alone',
  async (name) => expect(await recordedFindings(exposed, name, { jsonAlone: true })).toEqual({}),
);

test('names every secret that an instance shows', async () => {
  const changes = [change('a_b.c', { after: { login: `made-up-login:${TOKEN}` } })];
  const [{ message }] = await findingsIn(exposed, { secrets: { ...secrets, login: 'made-up-login' }, changes });
  expect(message).toContain('it matches var.login by value. The same goes for var.token.');
});

test('a word counts only in the id of an instance that holds it marked', async () => {
  const changes = [
    change('a_b.chance', { after: { id: 'payments', team: 'payments' } }),
    change('a_b.copy', { after: { id: 'payments', name: 'payments' }, marks: { name: true } }),
  ];
  const findings = await findingsIn(exposed, { secrets: { name: 'payments' }, changes });
  expect(findings).toMatchObject([{ address: 'a_b.copy', members: ['id'] }]);
});

test.each([
  ['eu-central-1', 'eu-central-1', 0],
  ['europe-west4', 'europe-west4', 0],
  ['correct-horse-battery-9', 'correct-horse-battery-9', 1],
  ['{"user":"orders_user","password":"made-up-field"}', 'made-up-field', 1],
  ['{"user":"orders_user","password":"made-up-field"}', 'orders_user', 0],
])('with the secret %s, the text %s is found %i times', async (secret, text, count) => {
  const changes = [change('a_b.c', { after: { text } })];
  expect(await findingsIn(exposed, { secrets: { secret }, changes })).toHaveLength(count);
});

test.each([
  ['licence', 1],
  ['username', 0],
])("what a module's sensitive variable %s is given is found %i times elsewhere", async (name, count) => {
  const child = {
    expressions: { [name]: { constant_value: TOKEN } },
    module: { variables: { [name]: { sensitive: true } } },
  };
  const changes = [change('a_b.c', { after: { text: TOKEN } })];
  expect(await findingsIn(exposed, { changes, root: { module_calls: { child } } })).toHaveLength(count);
});

test('an output that a destroy plan deletes ends its leak', async () => {
  const root = { outputs: { url: { expression: { constant_value: TOKEN } } } };
  const output_changes = { url: { actions: ['delete'], before: TOKEN, after: null } };
  expect(await findingsIn(exposed, { secrets, root, output_changes })).toMatchObject([{ atMost: 'warning' }]);
});

test('an id that is computed anew from the secret is no mended leak', async () => {
  const sides = { before: { id: TOKEN, name: TOKEN }, after: { name: TOKEN }, marks: { name: true } };
  const changes = [change('a_b.c', { ...sides, unknown: { id: true }, actions: ['delete', 'create'] })];
  const [finding] = await findingsIn(exposed, { secrets, changes });
  expect(finding.message).toContain('stands unmarked in id');
});

test('an imported object whose secret gets its mark at once has not leaked', async () => {
  const sides = { before: { note: TOKEN }, after: { note: TOKEN }, oldMarks: {}, marks: { note: true } };
  expect(await findingsIn(exposed, { secrets, changes: [change('a_b.c', { ...sides, importing: {} })] })).toEqual([]);
});

test('an imported object that loses a secret has it printed', async () => {
  const changes = [change('a_b.c', { before: { note: TOKEN }, after: { note: null }, importing: {} })];
  expect(await findingsIn(exposed, { secrets, changes })).toMatchObject([{ atMost: 'warning' }]);
});

test('a plan from before 0.15 is not judged by its missing marks, and says so', async () => {
  const notes = [];
  const changes = [change('a_b.c', { after: { note: TOKEN } })];
  expect(await findingsIn(exposed, { secrets, changes, terraform_version: '0.14.11' }, { notes })).toEqual([]);
  expect(notes).toEqual([expect.stringContaining('could not run in full')]);
});

test.each([
  ['is taken away', { after: { note: 'other' } }, 'This plan prints a secret'],
  ['goes with its object', {}, 'This plan prints a secret'],
  ['gets its mark', { after: { note: TOKEN }, oldMarks: {}, marks: { note: true } }, 'This change ends a leak'],
])('says whether this plan prints a secret that %s', async (_, sides, words) => {
  const changes = [change('a_b.c', { before: { note: TOKEN }, ...sides })];
  expect(await findingsIn(exposed, { secrets, changes })).toMatchObject([{ message: expect.stringContaining(words) }]);
});

test('shows no way for what only matched by value', async () => {
  const findings = await recordedFindings(exposed, 'api-key-copied-to-usage-plan-key');
  const { message } = findings['aws_api_gateway_usage_plan_key.partner[0]'];
  expect(message).toContain('it matches var.partner_keys[0] by value');
  expect(message).not.toContain('→');
});

test('concludes nothing from a mark that a direct read may lack', async () => {
  const changes = [change('a_b.c', { after: { sure: TOKEN, unsure: TOKEN } })];
  const trace = await traceOf(planFolder(markedPlan({ secrets, changes })));
  trace.plan.direct = { marksInDoubt: new Map([['a_b.c', ['unsure']]]), hiddenValues: [] };
  expect([...exposed.check({ trace })]).toMatchObject([{ members: ['sure'] }]);
});

test('follows a secret down a long chain, from its far end, and shows both ends of the way', async () => {
  const numbers = Array.from({ length: 1500 }, (_, at) => 1499 - at);
  const input = (at) => (at === 0 ? 'var.token' : `terraform_data.r${at - 1}.output`);
  const changes = numbers.map((at) =>
    change(`terraform_data.r${at}`, {
      ...(at === 0 ? { after: { input: TOKEN }, marks: { input: true } } : { after: {} }),
      unknown: { output: true, input: at > 0 },
    }),
  );
  const plan = markedPlan({ secrets, changes });
  for (const resource of plan.configuration.root_module.resources) {
    const reference = input(Number(resource.name.slice(1)));
    resource.expressions = { input: { references: [...new Set([reference, reference.replace('.output', '')])] } };
  }
  const blocks = numbers.map((at) => `resource "terraform_data" "r${at}" { input = ${input(at)} }\n`);
  const source = `variable "token" { sensitive = true }\n${blocks.join('')}`;
  const findings = await findingsOf(exposed, scratch({ 'plan.json': JSON.stringify(plan), 'main.tf': source }));
  expect(findings).toHaveLength(1500);
  expect(findings[0].message).toMatch(
    /: var\.token( → \S+){5} → …( → \S+){5} → terraform_data\.r1498\.output → input\.$/,
  );
});
