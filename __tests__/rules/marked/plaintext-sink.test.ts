import { expect, test } from '@jest/globals';
import { SINKS } from '../../../src/providers/sinks.js';
import { plaintextSink } from '../../../src/rules/marked/plaintext-sink.js';
import { change, findingsIn, recordedFindings } from '../../support/marked-plans.js';

const TOKEN = 'made-up-token-vetch';
const secrets = { token: TOKEN };

/** An instance with the text at the row's path. `kind` goes into the sibling that the row looks at. */
function instanceFor({ type, attribute, when }, position, text, kind = when?.is[0]) {
  const names = attribute.split('.').map((name) => (name === '*' ? 'production' : name));
  const innermost = { [names.pop()]: text, ...(when && { [when.sibling]: kind }) };
  const after = names.reduceRight((inner, name) => ({ [name]: [inner] }), innermost);
  return change(`${type.replace('*', 'thing')}.row${position}`, { after, marks: { [attribute.split('.')[0]]: true } });
}

test('every row catches a secret', async () => {
  const changes = SINKS.map((sink, position) => instanceFor(sink, position, TOKEN));
  const findings = await findingsIn(plaintextSink, { secrets, changes });
  expect(findings.map(({ members }) => members)).toEqual(SINKS.map(({ attribute }) => [attribute]));
});

test('no row minds a value that is only marked, or a secret of another kind', async () => {
  const changes = [
    ...SINKS.map((sink, position) => instanceFor(sink, position, 'marked-but-harmless')),
    ...SINKS.filter(({ when }) => when).map((sink, position) =>
      instanceFor(sink, `_${position}`, TOKEN, 'secret_text'),
    ),
  ];
  expect(await findingsIn(plaintextSink, { secrets, changes })).toEqual([]);
});

test('names the Cloudflare v5 binding that is plain text, and not its secret neighbour', async () => {
  const bindings = ['secret_text', 'plain_text'].map((type) => ({ name: type.toUpperCase(), type, text: TOKEN }));
  const changes = [change('cloudflare_workers_script.edge', { after: { bindings }, marks: { bindings: true } })];
  const [{ message }] = await findingsIn(plaintextSink, { secrets, changes });
  expect(message).toContain('reaches bindings.text of PLAIN_TEXT, which');
});

test("takes a team's own row, also into a JSON document", async () => {
  const tables = { sinks: [{ type: 'acme_job', attribute: 'spec.env' }] };
  const job = (name, spec) =>
    change(`acme_job.${name}`, { after: { spec: JSON.stringify(spec) }, marks: { spec: true } });
  const changes = [job('plain', { env: { A: TOKEN } }), job('vaulted', { vault: TOKEN, env: { A: 'a' } })];
  expect(await findingsIn(plaintextSink, { secrets, changes }, { tables })).toMatchObject([
    { address: 'acme_job.plain' },
  ]);
});

test('is new only when the attribute or its kind changes', async () => {
  const before = { type: 'String', value: TOKEN, tier: 'Standard' };
  const marks = { value: true };
  const changes = [
    change('aws_ssm_parameter.other', { before, after: { ...before, tier: 'Advanced' }, marks }),
    change('aws_ssm_parameter.downgraded', { before: { ...before, type: 'SecureString' }, after: before, marks }),
  ];
  expect((await findingsIn(plaintextSink, { secrets, changes })).map(({ isNew }) => isNew)).toEqual([false, true]);
});

test('finds default tags in plan JSON alone', async () => {
  const findings = await recordedFindings(plaintextSink, 'provider-copies', { jsonAlone: true });
  expect(findings).toEqual({ 'aws_sqs_queue.events': expect.objectContaining({ members: ['default_tags'] }) });
});
