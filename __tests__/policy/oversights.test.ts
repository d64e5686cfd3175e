import { expect, test } from '@jest/globals';
import { scratch, writeFiles } from '../support/paths.js';
import { check, configure, copyPlan, workspace } from '../support/policy.js';

function monorepo(files) {
  const folder = scratch({ '.git/HEAD': '', ...files });
  copyPlan('estate', `${folder}/stacks/a`);
  copyPlan('later-apply', `${folder}/stacks/b`);
  return folder;
}

test.each(['.tftether.yaml', 'tftether.yml', '.github/tftether.yml', 'stacks/.tftether.yml', 'stacks/a/.tftether.yml'])(
  '%s is named in a warning, and not read',
  async (file) => {
    const folder = monorepo({ [file]: 'rules: [hunter2' });
    const { status, report, stdout, stderr } = await check(folder, [
      'tfplan',
      '--working-directory',
      'stacks/a',
      '--fail-on',
      'never',
    ]);
    expect([status, report.notes[0]]).toEqual([0, expect.stringContaining(`${file} is not read`)]);
    expect(stderr).toContain(`warning: ${file} is not read`);
    expect(stdout + stderr).not.toContain('hunter2');
  },
);

test("a file that is named gets no warning, and nor does another stack's or a workflow", async () => {
  const files = ['stacks/a/.tftether.yml', 'stacks/b/.tftether.yml', '.github/workflows/tftether.yml'];
  const folder = monorepo(Object.fromEntries(files.map((file) => [file, ''])));
  expect((await check(folder, ['stacks/a/tfplan', '--config', files[0]])).stderr).not.toContain('warning');
});

test('a note names each check and relation that matches nothing in any plan', async () => {
  const folder = monorepo();
  const checks = Object.entries({
    typo: 'aws_subnt',
    data: 'data.aws_vpc',
    off: 'aws_lb',
    'in-one-plan': 'aws_subnet',
    'one-of-a-list': ['aws_lb', 'aws_v*'],
  }).map(([id, every]) => ({ id, every, assert: true }));
  const relations = [{ id: 'r', every: 'aws_vcp', 'referenced-by': 'aws_subnet.vpc_id' }];
  configure(folder, { checks, relations, rules: { 'custom/off': 'off' } });
  const { status, report } = await check(folder, ['stacks/*/tfplan', '--mode', 'audit', '--fail-on', 'never']);
  expect([status, ...report.notes]).toEqual([
    0,
    'custom/typo matched nothing: no plan of this run has aws_subnt. Did you mean "aws_subnet"?',
    expect.stringMatching(/^custom\/data matched nothing/),
    expect.stringMatching(/^reference\/required:r matched nothing/),
  ]);
});

test.each([
  'TOKEN=hunter2',
  'hunter2',
  'TOKEN=hunter2\nOTHER=hunter2\n',
  'TOKEN=hunter2: x',
  'TOKEN=hunter2: x\nTOKEN=hunter2: x',
  'TOKEN: hunter2',
  '"hunter2" hunter2',
  '|hunter2',
  '!hunter2 x',
  '*hunter2',
  '- hunter2',
  '{"token": "hunter2"} hunter2',
  'postgres://me:hunter2@host/db',
])('a file of secrets given as the configuration is refused, and not quoted: %j', async (text) => {
  const folder = workspace('estate');
  writeFiles(folder, { '.env': text });
  const { status, stdout, stderr } = await check(folder, ['tfplan', '--config', '.env']);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: \.env:\d/)]);
  expect(stdout + stderr).not.toContain('hunter2');
});
