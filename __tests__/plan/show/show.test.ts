import { spawn } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { CLI_BUNDLE, scratch } from '../../support/paths.js';
import { plansIn, programs, recorded, refusalOf } from '../../support/plans.js';

const SECRET = 'made-up-secret-hazel';
const tfplan = recorded('not-targeted/tfplan');
const SHOWS = `note({ program: process.argv[1].split('/').pop(), args: process.argv.slice(2), cwd: process.cwd(), env: process.env });
  console.log(${JSON.stringify(recorded('not-targeted/plan.json').toString())});`;
const WRAPPER = `note({ program: 'wrapper' });`;
const fails = (text) => `console.error(${JSON.stringify(text)}); process.exitCode = 1;`;

function install(sources) {
  const installed = programs(sources);
  process.env.PATH = installed.folder;
  return { ...installed, ran: () => installed.notes().map(({ program }) => program) };
}

test('runs once, in the root module, with the path as one argument', async () => {
  const { notes } = install({ terraform: SHOWS, tofu: SHOWS });
  const name = 'my app/-out $(x); y';
  const folder = scratch({ 'my app/main.tf': '', [name]: tfplan });
  expect((await plansIn(folder, name))[0].resources).toHaveLength(2);
  expect(notes()).toMatchObject([
    { program: 'terraform', args: ['show', '-json', path.join(folder, name)], cwd: path.join(folder, 'my app') },
  ]);
});

test('passes on no token, no step file and no TF_CLI_ARGS', async () => {
  const { notes } = install({ terraform: SHOWS });
  const withheld = [
    'INPUT_GITHUB-TOKEN',
    'INPUT_PLAN',
    'GITHUB_TOKEN',
    'GH_TOKEN',
    'ACTIONS_RUNTIME_TOKEN',
    'ACTIONS_ID_TOKEN_REQUEST_URL',
    'GITHUB_OUTPUT',
    'GITHUB_ENV',
    'GITHUB_PATH',
    'GITHUB_STATE',
    'GITHUB_STEP_SUMMARY',
    'TF_CLI_ARGS',
    'TF_CLI_ARGS_show',
    'TF_LOG',
  ];
  for (const name of withheld) process.env[name] = `${SECRET}-${name}`;
  Object.assign(process.env, { SAME_TOKEN: process.env.GITHUB_TOKEN, TF_DATA_DIR: 'data', TF_ENCRYPTION: 'key' });
  await plansIn(scratch({ tfplan }), 'tfplan');
  const [{ env }] = notes();
  expect(JSON.stringify(env)).not.toContain(SECRET);
  expect(env).toMatchObject({ TF_DATA_DIR: 'data', TF_ENCRYPTION: 'key', CHECKPOINT_DISABLE: '1' });
});

test('uses tofu for a plan that OpenTofu wrote', async () => {
  const { ran } = install({ terraform: SHOWS, tofu: SHOWS });
  await plansIn(scratch({ tfplan: recorded('excluded-opentofu/tfplan') }), 'tfplan');
  expect(ran()).toEqual(['tofu']);
});

test('goes around a wrapper, whether it is found, named, or pointed past', async () => {
  const { folder, ran } = install({ terraform: WRAPPER, 'terraform-bin': SHOWS });
  await plansIn(scratch({ tfplan }), 'tfplan');
  await plansIn(scratch({ tfplan }), 'tfplan', { terraformBinary: path.join(folder, 'terraform') });
  install({ terraform: WRAPPER });
  process.env.TERRAFORM_CLI_PATH = folder;
  await plansIn(scratch({ tfplan }), 'tfplan');
  expect(ran()).toEqual(Array(3).fill('terraform-bin'));
});

test('does not take a program from a relative entry of the PATH', async () => {
  const { folder } = programs({ terraform: SHOWS });
  process.env.PATH = path.relative(process.cwd(), folder);
  expect(await refusalOf(plansIn(scratch({ tfplan }), 'tfplan'))).toMatch(
    /terraform, which is needed to read it, was not found/,
  );
});

test.each([
  [
    fails('╷\n│ Error: No\n│ \n│ plan file was created by Terraform 1.15.5, but this is\n│ 1.9.8; plan files\n╵'),
    /written by version 1\.15\.5, but terraform here is version 1\.9\.8/,
  ],
  [fails('Error: Failed to load plugin schemas'), /not initialised.*Run `terraform init`/],
  [
    fails(`Error: Invalid value ${SECRET}\n\nIt is ${SECRET}.`),
    /failed on tfplan with exit status 1: "Invalid value …"/,
  ],
  [`console.log('${SECRET}')`, /is not a whole plan in JSON/],
  [`console.log('{"format_version":"1.0","values":"${SECRET}"}')`, /is not a whole plan in JSON/],
  [`process.kill(process.pid, 'SIGKILL')`, /signal SIGKILL/],
])('names the cause of a failure, and nothing that the program printed (%#)', async (terraform, cause) => {
  install({ terraform });
  const message = await refusalOf(plansIn(scratch({ tfplan }), 'tfplan'));
  expect(message).toMatch(cause);
  expect(message).not.toContain(SECRET);
});

test('gives up on a program that hangs', async () => {
  install({ terraform: `process.on('SIGTERM', () => {}); setInterval(() => {}, 1000);` });
  process.env.TFTETHER_SHOW_TIMEOUT = '0.5';
  expect(await refusalOf(plansIn(scratch({ tfplan }), 'tfplan'))).toMatch(/timed out on tfplan.*0\.5 seconds/);
});

test('Ctrl-C ends the program too', async () => {
  // The connection lasts as long as the program does.
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { folder } = programs({ terraform: `require('node:net').connect(${server.address().port}, '127.0.0.1');` });
  const options = { cwd: scratch({ tfplan }), env: { PATH: folder }, stdio: 'ignore' };
  const cli = spawn(process.execPath, [CLI_BUNDLE, 'check', 'tfplan'], options);
  const [connection] = await once(server, 'connection');
  server.close();
  cli.kill('SIGINT');
  const [[, signal]] = await Promise.all([once(cli, 'exit'), once(connection.resume(), 'close')]);
  expect(signal).toBe('SIGINT');
});

test('runs nothing on a partial plan that only lies beside a log', async () => {
  const { ran } = install({ terraform: SHOWS });
  const files = { tfplan: recorded('failed-condition-without-log/tfplan'), 'plan.log': 'Error: Invalid index\n' };
  const [plan] = await plansIn(scratch(files), 'plan.log');
  expect([plan.archive.modules.size, ran()]).toEqual([1, []]);
});

test.each([{ remote_plan_format: 1 }, { encrypted_data: '', encryption_version: 'v0' }])(
  'reads %j where it can be shown',
  async (sealed) => {
    install({ terraform: SHOWS, tofu: SHOWS });
    const [plan] = await plansIn(scratch({ tfplan: JSON.stringify(sealed) }), 'tfplan');
    expect([plan.resources.length, plan.archive]).toEqual([2, undefined]);
  },
);
