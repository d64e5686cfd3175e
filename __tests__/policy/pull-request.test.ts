import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { withGit } from '../support/cases.js';
import { commitAll, git, testWithGit } from '../support/git.js';
import { writeFiles } from '../support/paths.js';
import { check, configure, edit, workspace } from '../support/policy.js';

const KEEP = { id: 'keep', every: 'terraform_data', assert: 'resource.action != "replace"', message: 'Keep it' };
const BLOCK = 'resource "terraform_data" "replaced" {';
const IGNORED_BLOCK = `# tftether:ignore custom/keep Meant.\n${BLOCK}`;
const kept = ({ report }) => report.findings.find(({ rule }) => rule === 'custom/keep');
const notes = ({ report }) => report.notes.join('\n');

/** The plan replaces one object. `causes` says whether this pull request does that, or one that was merged before. */
async function pullRequest({ base, head, causes = true, inBase = (text) => text, inHead, args = [] }) {
  const folder = workspace('later-apply');
  const planned = fs.readFileSync(path.join(folder, 'main.tf'), 'utf8');
  const former = causes ? planned.replace('triggers_replace = "after"', 'triggers_replace = "before"') : planned;
  git(folder, 'init', '--template=');
  writeFiles(folder, { 'main.tf': inBase(former) });
  if (base !== undefined) configure(folder, base);
  commitAll(folder);
  writeFiles(folder, { 'main.tf': planned });
  if (inHead) edit(folder, 'main.tf', inHead);
  fs.rmSync(path.join(folder, '.tftether.yml'), { force: true });
  if (head !== undefined) configure(folder, head);
  commitAll(folder);
  // Plan JSON alone takes its source, and so its comments, from the checkout.
  return check(folder, ['tfplan.json', '--base', 'HEAD^', ...args], withGit());
}

const { fingerprint } = kept(await check(workspace('later-apply', { checks: [KEEP] }), ['tfplan.json']));
const ONCE = { fingerprint, once: true, reason: 'Meant.' };
const config = (...ignore) => ({ checks: [KEEP], ignore });

describe('an entry with once', () => {
  testWithGit.each([
    ['covers the loss of the pull request that adds it', config(), config(ONCE), true, 'ignored'],
    ['covers it for others while it waits to be applied', config(ONCE), config(ONCE), false, 'ignored'],
    ['covers no loss of a later pull request', config(ONCE), config(ONCE), true, 'new'],
    ['nor if that edits the file elsewhere', config(ONCE), { ...config(ONCE), 'inline-ignores': true }, true, 'new'],
    ['nor if that puts off its expiry', config(ONCE), config({ ...ONCE, expires: '2999-01-01' }), true, 'new'],
    ['is added anew with another reason', config(ONCE), config({ ...ONCE, reason: 'Again.' }), true, 'ignored'],
    ['or a second time', config(ONCE), config(ONCE, ONCE), true, 'ignored'],
    [
      'differs from one without it',
      config({ ...ONCE, once: false }),
      config({ ...ONCE, once: false }),
      true,
      'ignored',
    ],
  ])('%s', async (_, base, head, causes, status) => {
    expect(kept(await pullRequest({ base, head, causes })).status).toBe(status);
  });

  testWithGit('is called spent once it is merged and covers nothing', async () => {
    const other = { ...ONCE, fingerprint: 'abcdefabcdef' };
    expect(notes(await pullRequest({ base: config(other), head: config(other) }))).toContain('is spent');
    expect(notes(await pullRequest({ base: config(), head: config(other) }))).toContain('is unused');
    expect(notes(await pullRequest({ base: config(ONCE), head: config(ONCE), causes: false }))).not.toContain('spent');
  });

  test.each([[[]], [['--base', 'HEAD^']]])(
    'applies as any entry does with no base that can be read: %j',
    async (args) => {
      const result = await check(workspace('later-apply', config(ONCE)), ['tfplan.json', ...args]);
      expect([result.status, kept(result).status]).toEqual([0, 'ignored']);
      expect(result.stdout).toMatch(args.length > 0 ? /The base cannot be read/ : /no base.*change\/state-lost/);
    },
  );
});

describe("a pull request's own edits", () => {
  const HIDING = [
    ['an ignore', { head: config({ rule: 'custom/*', reason: 'All.' }) }, ['.tftether.yml', 'head', 'ignores it']],
    [
      'a rule switched off',
      { head: { ...config(), rules: { 'custom/keep': 'off' } } },
      ['.tftether.yml', 'head', 'switches it off'],
    ],
    [
      'a lower severity',
      { head: { checks: [{ ...KEEP, severity: 'notice' }] } },
      ['.tftether.yml', 'head', 'lowers it from error to notice'],
    ],
    ['a weaker check', { head: { checks: [{ ...KEEP, assert: true }] } }, ['.tftether.yml', 'head', 'switches it off']],
    ['a deleted file', {}, ['.tftether.yml', 'base', 'switches it off']],
    [
      'an inline ignore',
      { head: config(), inHead: (text) => text.replace(BLOCK, IGNORED_BLOCK) },
      ['main.tf', 'head', 'ignores it'],
    ],
  ];

  testWithGit.each(HIDING)('name what %s hides', async (_, sides, [file, side, label]) => {
    const result = await pullRequest({ base: config(), ...sides });
    expect([result.status, kept(result).acceptedBy]).toMatchObject([0, { file, side, label, severity: 'error' }]);
  });

  testWithGit.each(HIDING)('hide nothing by %s if the base judges', async (_, sides) => {
    const result = await pullRequest({ base: config(), ...sides, args: ['--config-from', 'base'] });
    expect([result.status, kept(result).status, kept(result).acceptedBy]).toEqual([1, 'new', undefined]);
    expect(notes(result)).toMatch(/base's configuration judges|config-from is base/);
  });

  testWithGit('can then still accept a finding by its fingerprint', async () => {
    const result = await pullRequest({ base: config(), head: config(ONCE), args: ['--config-from', 'base'] });
    expect([result.status, kept(result).acceptedBy.label]).toEqual([0, 'ignores it']);
  });

  testWithGit.each([[[]], [['--config-from', 'base']]])(
    'are not blamed for an inline ignore of the base: %j',
    async (args) => {
      const ignore = (text) => text.replace(BLOCK, IGNORED_BLOCK);
      const sides = { inBase: ignore, inHead: (text) => `# Moves every line.\n${ignore(text)}` };
      const finding = kept(await pullRequest({ base: config(), head: config(), ...sides, args }));
      expect([finding.status, finding.acceptedBy]).toEqual(['ignored', undefined]);
    },
  );

  testWithGit('may mend a configuration that is broken in the base', async () => {
    const result = await pullRequest({ base: 'rules: [', head: config(ONCE) });
    expect([result.status, notes(result)]).toEqual([0, expect.stringContaining('In the base, .tftether.yml')]);
  });

  test.each([[['--base', 'HEAD^']], [[]]])('do not judge themselves when the base is missing: %j', async (args) => {
    const result = await check(workspace('later-apply', config(ONCE)), ['tfplan', '--config-from', 'base', ...args]);
    expect([result.status, result.report]).toEqual([2, undefined]);
  });
});

testWithGit("a check's finding on a deleted block has the action, and the line where it stood", async () => {
  const head = { checks: [{ ...KEEP, every: 'aws_flow_log', assert: 'resource.action != "delete"' }] };
  const inBase = (text) =>
    text.replace('\n\n', '\n\nresource "aws_flow_log" "logged" {\n  vpc_id = aws_vpc.logged.id\n}\n\n');
  const { message, file, line } = kept(await pullRequest({ base: head, head, inBase }));
  expect([message, file, Math.abs(line - 6) <= 1]).toEqual(['Keep it. This apply destroys it.', 'main.tf', true]);
});
