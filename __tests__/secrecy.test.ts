import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { runAction } from './support/action.js';
import { layOut } from './support/cases.js';
import { tftether } from './support/cli.js';
import { READ_ONLY, startGitHub } from './support/github/server.js';
import { change, markedPlan, planFolder } from './support/marked-plans.js';
import { scratch, writeFiles } from './support/paths.js';

// Each secret is made of noise around a core of capitals. No escaping changes the core, so a leak in any spelling shows.
const NOISE = [
  '\n',
  '\r\n',
  '\t',
  '"',
  "'",
  '\\',
  '${',
  '%{',
  '.*',
  '(',
  '[',
  '$&',
  '<',
  '>',
  '&',
  '|',
  '`',
  '%',
  '+',
  ' ',
  'é',
  '密',
  '🔑',
  '\u2028',
];
const noise = fc.array(fc.constantFrom(...NOISE), { maxLength: 5 }).map((pieces) => pieces.join(''));
const core = fc.string({ unit: fc.constantFrom(...'BCDFGHJKLMNPQRSTVWXZ'), minLength: 12, maxLength: 12 });
const text = fc.tuple(noise, core, noise).map((parts) => ({ value: parts.join(''), core: parts[1] }));
const number = fc.integer({ min: 1e11, max: 1e12 }).map((value) => ({ value, core: String(value) }));

const PLACES = [
  ...['variable', 'variableField', 'rootDefault', 'childDefault', 'moduleArgument', 'moduleOutput', 'writeOnly'],
  ...['providerArgument', 'before', 'after', 'inMarkedSet', 'driftBefore', 'driftAfter', 'state', 'dataArgument'],
  ...['outputBefore', 'outputAfter', 'stateOutput', 'remoteState', 'deferred'],
  ...['markedArgument', 'plannedOutput', 'documentField', 'actionArgument'],
];
const secrets = fc.record(Object.fromEntries(PLACES.map((place) => [place, fc.oneof(text, text, text, number)])));
const SAMPLES = fc.sample(fc.noBias(secrets), { seed: 5, numRuns: 3 });

const goJson = (value) =>
  JSON.stringify(value).replace(/[<>&\u2028]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
const hclKey = (key) =>
  `[${JSON.stringify(key)
    .replace(/([$%])\{/g, '$1$1{')
    .replaceAll('\u2028', '\\u2028')}]`;
const base64 = (value) => Buffer.from(value).toString('base64');

/** Each secret stands marked in one place only, and unmarked in every place that a report or graph may quote. */
function planWith(sample) {
  const at = Object.fromEntries(PLACES.map((place) => [place, sample[place].value]));
  const all = PLACES.map((place) => String(at[place]));
  const constant = (value) => ({ constant_value: value });
  const keyed = Object.fromEntries(all.map((secret) => [secret, 'string']));
  const marks = { held: true };
  const inState = (address, mode, values, sensitive_values) => {
    const [type, name] = address.split('.').slice(-2);
    return { address, mode, type, name, values, sensitive_values };
  };
  const copies = all.flatMap((secret, index) => {
    const key = hclKey(secret);
    const tags_all = { Copy: secret, [secret]: 'as a key' };
    const after = { id: `vpc-${index}`, arn: `arn:aws:ec2:::${secret}`, tags_all, json: goJson({ secret }) };
    const encoded = { url: encodeURIComponent(secret), base64: base64(`${'x'.repeat(index % 3)}${secret}`) };
    const identity = { id: secret, name: secret };
    const table = { name: `table-${index}`, hash_key: 'id' };
    return [
      change(`aws_vpc.keyed${key}`, {
        index: secret,
        before: after,
        after: { ...after, ...encoded },
        importing: { id: secret, identity },
        before_identity: identity,
        after_identity: identity,
      }),
      {
        ...change(`aws_flow_log.in_module`, { after: { log_destination: after.arn } }),
        address: `module.keyed${key}.aws_flow_log.in_module`,
        module_address: `module.keyed${key}`,
      },
      change(`terraform_data.echo${index}`, { before: { output: secret }, after: { output: { [secret]: secret } } }),
      change(`aws_dynamodb_table.old${key}`, { index: secret, before: table }),
      { ...change(`a_b.moved${index}`, { before: table, after: table }), previous_address: `a_b.former${key}` },
      change(`a_b.mapped${index}`, {
        before: { map: {} },
        after: { map: keyed },
        replace_paths: [['map', secret]],
        actions: ['delete', 'create'],
      }),
      change(`aws_dynamodb_table.new${index}`, { after: table }),
    ];
  });
  const drifted = change('a_b.drifted', { before: { held: at.driftBefore }, after: { held: at.driftAfter }, marks });
  const child = {
    variables: { given: { sensitive: true }, defaulted: { sensitive: true, default: at.childDefault } },
    outputs: { made: { sensitive: true, expression: constant(at.moduleOutput) } },
  };
  const plan = markedPlan({
    secrets: {
      document: goJson({ password: at.documentField }),
      plain: at.variable,
      nested: { list: [at.variableField] },
      defaulted: 'other',
    },
    changes: [
      change('a_b.rotated', {
        before: { held: at.before, copy: at.before },
        after: { held: at.after, copy: at.after },
        marks,
      }),
      change('a_b.in_set', { after: { held: [{ text: at.inMarkedSet }] }, marks }),
      ...copies,
    ],
    planned_values: {
      outputs: {
        fresh: { sensitive: true, value: at.plannedOutput },
        keyed: { value: keyed, type: ['object', keyed] },
      },
      root_module: { resources: [inState('a_b.planned', 'managed', { name: all.join(), keyed }, {})] },
    },
    action_invocations: [
      {
        ...{ address: `action.a_b.run${hclKey(all[0])}`, type: 'a_b', name: 'run' },
        config_values: { held: at.actionArgument, copies: all },
        config_sensitive: marks,
        lifecycle_action_trigger: { triggering_resource_address: copies[0].address },
      },
    ],
    resource_drift: [drifted, ...copies.filter(({ type }) => type === 'aws_vpc')],
    deferred_changes: [
      { reason: 'unknown', resource_change: change('a_b.later', { after: { held: at.deferred }, marks }) },
    ],
    output_changes: {
      rotated: {
        actions: ['update'],
        before: at.outputBefore,
        after: at.outputAfter,
        before_sensitive: true,
        after_sensitive: true,
      },
      keyed: { actions: ['update'], before: keyed, after: keyed },
      gone: { actions: ['delete'], before: all },
    },
    prior_state: {
      values: {
        outputs: { kept: { sensitive: true, value: at.stateOutput } },
        root_module: {
          resources: [
            inState('a_b.untargeted', 'managed', { held: at.state }, marks),
            inState('data.a_b.read', 'data', { held: at.dataArgument, json: goJson(at.dataArgument) }, marks),
            inState(
              'data.terraform_remote_state.up',
              'data',
              { backend: 'remote', outputs: { db_password: at.remoteState } },
              {},
            ),
          ],
        },
      },
    },
    checks: [{ instances: [{ problems: all.map((message) => ({ message: `Bad: ${message}` })) }] }],
    root: {
      module_calls: {
        child: { source: './child', expressions: { given: constant(at.moduleArgument) }, module: child },
      },
      resources: [
        {
          mode: 'managed',
          type: 'a_b',
          name: 'rotated',
          expressions: { value_wo: constant(at.writeOnly), held: constant(at.markedArgument) },
        },
      ],
    },
  });
  plan.configuration.root_module.variables.defaulted.default = at.rootDefault;
  const expressions = { api_token: constant(at.providerArgument), default_tags: [{ tags: constant(keyed) }] };
  plan.configuration.provider_config = { a: { name: 'a', expressions } };
  return plan;
}

/** The places whose secret shows, as it is or in base64 at any alignment. */
function leaksIn(printed, sample) {
  const inBase64 = (core) => [0, 1, 2].map((skipped) => base64(core.slice(skipped, skipped + 9)));
  return PLACES.filter((place) =>
    [sample[place].core, ...inBase64(sample[place].core)].some((sign) => printed.includes(sign)),
  );
}

const CHECKS = ['text', 'json', 'markdown', 'sarif'].map((format) => ['check', '--mode', 'audit', '--format', format]);
const GRAPHS = ['json', 'mermaid', 'plan'].map((format) => ['graph', '--format', format]);

test.each(SAMPLES.map((sample, number) => [number, sample]))(
  'no secret of sample %i leaves the command line',
  async (_, sample) => {
    const plan = planWith(sample);
    expect(leaksIn(JSON.stringify(plan), sample)).toEqual(PLACES);
    const cwd = planFolder(plan);
    for (const [command, ...options] of [...CHECKS, ...GRAPHS, ['baseline']]) {
      const { status, stdout, stderr } = await tftether([command, 'plan.json', ...options], { cwd });
      expect({ command, options, status }).toEqual({ command, options, status: command === 'check' ? 1 : 0 });
      expect({ command, options, leaks: leaksIn(stdout + stderr, sample) }).toEqual({ command, options, leaks: [] });
      if (command === 'check') expect(stdout).toMatch(/aws_vpc\.keyed.{1,4}\(sensitive/);
    }
  },
);

test.each([
  ['a pull request', 0, {}],
  ['an audit', 1, { event: 'schedule' }],
  ['a read-only token', 2, { permissions: READ_ONLY }],
])('no secret leaves the action on %s', async (_, number, { permissions, ...options }) => {
  const sample = SAMPLES[number];
  const inputs = { 'plan-json': 'plan.json', comment: true, 'sarif-file': 'out.sarif' };
  const github = await startGitHub(permissions && { permissions });
  const run = await runAction(planFolder(planWith(sample)), { inputs, env: { RUNNER_DEBUG: '1' }, github, ...options });
  expect(run.status).toBe(1);
  expect(run.report.findings.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(['marked/exposed', 'binding/unmoved']),
  );
  expect(leaksIn(run.everything, sample)).toEqual([]);
  expect(leaksIn(run.masks.join('\n'), sample)).toEqual(PLACES);
  expect(run.masks.filter((mask) => mask.length < 8 || /[\r\n]/.test(mask))).toEqual([]);
});

test.each(['text', 'json', 'markdown', 'sarif'])(
  'what only the base shows to be a secret is not in %s',
  async (format) => {
    const { args, ...options } = layOut('marked/secrets-of-the-base');
    const run = async (...more) => (await tftether(['check', ...args, ...more], options)).stdout;
    expect(await run('--format', 'json')).toMatch(/made-up-old-ackee[^]*MADE-UP-RETIRED-GENIP/);
    const report = await run('--base', 'HEAD^', '--format', format);
    expect(report).not.toMatch(/made.{1,2}up/i);
    if (format !== 'sarif') expect(report).toMatch(/by.{1,2}retired.{1,4}\(sensitive/);
  },
);

test('no error message quotes a secret', async () => {
  const [sample] = SAMPLES;
  const plan = planWith(sample);
  const json = JSON.stringify(plan);
  const { value, core } = sample.variable;
  const broken = {
    'cut.json': json.slice(0, json.indexOf(core) + core.length),
    'unquoted.json': json.replace(JSON.stringify(value), `x${core}`),
    'misshapen.json': JSON.stringify({
      ...plan,
      resource_changes: plan.resource_changes.map((entry) => ({ ...entry, change: value })),
    }),
    'state.json': JSON.stringify({ version: 4, lineage: 'a', serial: 1, outputs: { a: { value } }, resources: [] }),
    'text.json': `password = ${value}`,
  };
  const cwd = planFolder(plan);
  writeFiles(cwd, broken);
  for (const command of [['check'], ['graph']].flatMap((verb) => Object.keys(broken).map((file) => [...verb, file]))) {
    const { status, stdout, stderr } = await tftether(command, { cwd });
    expect({ command, status, leaks: leaksIn(stdout + stderr, sample) }).toEqual({ command, status: 2, leaks: [] });
  }
  const run = await runAction(cwd, {
    inputs: { plan: Object.keys(broken).join('\n'), comment: true },
    env: { RUNNER_DEBUG: '1' },
  });
  expect({ failed: run.status !== 0, leaks: leaksIn(run.everything, sample) }).toEqual({ failed: true, leaks: [] });
});

test("no secret in a failed plan's log is repeated", async () => {
  const [sample] = SAMPLES;
  const errors = PLACES.map((place, index) => {
    const { value } = sample[place];
    const quoted = JSON.stringify(value);
    return {
      severity: 'error',
      summary: index % 2 ? `creating Queue (${value}): ${value} is taken` : 'Invalid index',
      detail: `The given key ${quoted} does not identify an element, and there is no attribute ${quoted}.`,
      address: `a_b.c${hclKey(String(value))}`,
      range: { filename: 'main.tf', start: { line: index + 1 } },
      snippet: {
        code: `x = local.m[sensitive(${quoted})]`,
        values: [{ traversal: 'local.m', statement: `is ${quoted}` }],
      },
    };
  });
  const asText = ({ summary, address, range, snippet, detail }) =>
    `Error: ${summary}\n\n  with ${address},\n  on main.tf line ${range.start.line}:\n   1: ${snippet.code}\n\n${detail}\n`;
  const logs = {
    'json.log': errors
      .map((diagnostic) =>
        JSON.stringify({
          '@level': 'error',
          '@module': 'terraform.ui',
          '@message': diagnostic.summary,
          type: 'diagnostic',
          diagnostic,
        }),
      )
      .join('\n'),
    'text.log': errors.map(asText).join('\n'),
  };
  const inputs = { plan: Object.keys(logs).join('\n'), comment: true, 'sarif-file': 'out.sarif' };
  const run = await runAction(scratch(logs), { inputs, env: { RUNNER_DEBUG: '1' } });
  expect(new Set(run.report.findings.map(({ plan }) => plan))).toEqual(new Set(Object.keys(logs)));
  expect(leaksIn(run.everything, sample)).toEqual([]);
});
