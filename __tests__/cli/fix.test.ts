import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { tftether } from '../support/cli.js';
import { git, testWithGit } from '../support/git.js';
import { copyCase, copyFolder, scratch, writeFiles } from '../support/paths.js';

const CASE = 'marked/nonsensitive-url-output';
const FIXED = '"database_url" {\n  value     = local.database_url\n  sensitive = true\n';
const read = (folder, name = 'main.tf') => fs.readFileSync(path.join(folder, name), 'utf8');
const fix = (cwd, ...args) => tftether(['fix', 'tfplan', '--plan-json', 'plan.json', ...args], { cwd });

afterEach(() => jest.restoreAllMocks());

test('writes the edit and says so, and a second run changes nothing', async () => {
  const folder = copyCase(CASE);
  fs.chmodSync(path.join(folder, 'main.tf'), 0o640);
  const names = fs.readdirSync(folder);
  expect(await fix(folder)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^fixed marked\/exposed {2}output.database_url\n {2}in main.tf\n/),
  });
  const fixed = read(folder);
  expect(fixed).toContain(FIXED);
  expect([fs.statSync(path.join(folder, 'main.tf')).mode & 0o777, fs.readdirSync(folder)]).toEqual([0o640, names]);
  expect(await fix(folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('main.tf has changed since the plan'),
  });
  expect(read(folder)).toBe(fixed);
});

test('keeps a byte order mark and line ends that the checkout has, and the plan lacks', async () => {
  const [clean, saved] = [copyCase(CASE), copyCase(CASE)];
  const asSaved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  writeFiles(saved, { 'main.tf': asSaved(read(saved)) });
  await fix(clean);
  await fix(saved);
  expect(read(saved)).toBe(asSaved(read(clean)));
  expect(read(clean)).toContain(FIXED);
});

testWithGit('--diff writes nothing, and prints what git applies to the same effect', async () => {
  const folder = copyCase(CASE);
  const before = read(folder);
  const { status, stdout, stderr } = await fix(folder, '--diff');
  expect([status, read(folder)]).toEqual([0, before]);
  expect(stderr).toContain('Would fix 1 finding in 1 file');
  writeFiles(folder, { 'fix.patch': stdout });
  git(folder, 'apply', 'fix.patch');
  expect(read(folder)).toContain(FIXED);
});

test('leaves an ignored finding alone, and names what is left to do by hand', async () => {
  const folder = copyCase(CASE);
  writeFiles(folder, { '.tftether.yml': 'ignore: [{ rule: marked/exposed, reason: Meant. }]' });
  expect((await fix(folder)).stdout).toBe('Fixed 0 findings in 0 files; 0 left to do by hand.\n');
  expect(await fix(copyCase('reference/for-each-both-logs-same-vpc'))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^by hand reference\/required {2}aws_vpc.*\n {2}Point /),
  });
});

test('writes through no link that leads out of the repository', async () => {
  const [folder, outside] = [copyCase(CASE), scratch()];
  fs.renameSync(path.join(folder, 'main.tf'), path.join(outside, 'main.tf'));
  fs.symlinkSync(path.join(outside, 'main.tf'), path.join(folder, 'main.tf'));
  expect((await fix(folder)).stdout).toContain('Fixed 0 findings');
  expect(read(outside)).not.toContain(FIXED);
});

function twoStacks() {
  const folder = scratch();
  for (const stack of ['a', 'b']) {
    copyFolder(copyCase(CASE), path.join(folder, stack));
    fs.renameSync(path.join(folder, stack, 'plan.json'), path.join(folder, stack, 'tfplan.json'));
  }
  return folder;
}

test('a write that fails leaves every file as it was', async () => {
  const cwd = twoStacks();
  const state = () => ['a', 'b'].map((stack) => [fs.readdirSync(path.join(cwd, stack)), read(cwd, `${stack}/main.tf`)]);
  const before = state();
  const write = fs.writeFileSync;
  jest.spyOn(fs, 'writeFileSync').mockImplementation((file, text, options) => {
    if (path.dirname(file) !== path.join(cwd, 'b')) return write(file, text, options);
    write(file, text.slice(0, 9));
    throw Object.assign(new Error(), { code: 'ENOSPC' });
  });
  const { status, stderr } = await tftether(['fix', '*/tfplan'], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining('error: Cannot write b/main.tf (ENOSPC).')]);
  expect(state()).toEqual(before);
});

test('so does a plan that cannot be read', async () => {
  const cwd = twoStacks();
  writeFiles(cwd, { 'b/tfplan': 'no plan' });
  expect((await tftether(['fix', '*/tfplan'], { cwd })).status).toBe(2);
  expect(read(cwd, 'a/main.tf')).not.toContain(FIXED);
});

test('--diff takes no value', async () => {
  expect(await fix(copyCase(CASE), '--diff=no')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('takes no value'),
  });
});
