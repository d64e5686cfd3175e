import fs from 'node:fs';
import path from 'node:path';
import { describe, expect } from '@jest/globals';
import fc from 'fast-check';
import { Base } from '../../src/plan/base/base.js';
import { gitBase } from '../../src/plan/base/local.js';
import { checkoutOf } from '../../src/plan/checkout.js';
import { cloneOf, commitAll, commitFiles, git, repositoryOf, testWithGit as test } from '../support/git.js';
import { scratch, writeFiles } from '../support/paths.js';

const baseOf = (root, revision = 'HEAD^') => new Base(gitBase(root, revision), checkoutOf(root, [root]));
const changesOf = (root, revision) => Object.fromEntries(baseOf(root, revision).changes);
const read = (root, file, revision) => baseOf(root, revision).read((old) => old.readText(path.join(root, file)));
const link = (target) => ({ link: target });

describe('links', () => {
  test.each([
    ['a file becomes a link', { gate: 'strict', loose: 'loose' }, { gate: link('loose'), loose: 'loose' }, 'gate'],
    ['a link becomes a file', { gate: link('real'), real: 'strict' }, { gate: 'loose', real: 'strict' }, 'gate'],
    ['a link is turned', { gate: link('a'), a: 'strict', b: '' }, { gate: link('b'), a: 'strict', b: '' }, 'gate'],
    ['its target is edited', { gate: link('a'), a: 'strict' }, { gate: link('a'), a: 'loose' }, 'gate'],
    ['a folder becomes a link', { 'p/gate': 'strict', 'q/gate': '' }, { p: link('q'), 'q/gate': '' }, 'p/gate'],
    ['a link becomes a folder', { p: link('q'), 'q/gate': 'strict' }, { 'p/gate': '', 'q/gate': 'strict' }, 'p/gate'],
  ])('a file reads as the base had it when %s', async (_, base, head, file) => {
    expect(await read(repositoryOf(base, head), file)).toBe('strict');
  });

  test("a base's link leads neither out of the repository nor into .git, and a loop ends", async () => {
    const outside = path.join(scratch({ file: 'text' }), 'file');
    const root = repositoryOf({ a: link(outside), b: link('.git/HEAD'), c: link('d'), d: link('c') }, {});
    for (const file of ['a', 'b', 'c']) expect(await read(root, file)).toBeUndefined();
  });

  test('the overlay reads and lists as a checkout of the base does, for any two trees', async () => {
    const names = ['a', 'b', 'a/a', 'a/b', 'b/a', 'a/a/b'];
    const content = fc.constantFrom('one', 'two', link('a'), link('b'), link('../b'), link('a/b'));
    const tree = fc
      .dictionary(fc.constantFrom(...names), content)
      .map((files) =>
        Object.entries(files).filter(([name]) => !Object.keys(files).some((to) => name.startsWith(`${to}/`))),
      )
      .map(Object.fromEntries);
    const survey = (checkout) =>
      ['.', ...names, 'b/b', 'b/a/b'].map((name) => {
        const file = path.join(checkout.root, name);
        return [name, checkout.readText(file), checkout.list(file)];
      });
    const agrees = fc.asyncProperty(tree, tree, async (base, head) => {
      const real = repositoryOf(base);
      expect(await baseOf(repositoryOf(base, head)).read(survey)).toEqual(survey(checkoutOf(real, [real])));
    });
    await fc.assert(agrees, { seed: 11, numRuns: 15 });
  });
});

test('a folder that the change adds is not in the base, whatever else lies in it', async () => {
  const root = repositoryOf(
    { '.gitignore': 'tfplan', 'old/main.tf': '' },
    { '.gitignore': 'tfplan', 'new/main.tf': '' },
  );
  writeFiles(root, { 'new/tfplan': '' });
  const lists = await baseOf(root).read((old) => ['.', 'new', 'old'].map((name) => old.list(path.join(root, name))));
  expect(lists.map((list) => list?.map(({ name }) => name))).toEqual([
    ['.git', '.gitignore', 'old'],
    undefined,
    ['main.tf'],
  ]);
});

test('uncommitted work counts, but not what is ignored, written by the tools, or of another repository', () => {
  const root = repositoryOf({ '.gitignore': 'ignored.tf', 'edited.tf': '1', 'gone.tf': '', 'same.tf': '' });
  writeFiles(root, { 'edited.tf': '22', 'new/a.tf': '', 'ignored.tf': '', '.terraform/modules/a/main.tf': '' });
  writeFiles(root, { '.terraform.lock.hcl': '', '.policy/gate.yml': '' });
  git(path.join(root, '.policy'), 'init');
  fs.rmSync(path.join(root, 'gone.tf'));
  const base = baseOf(root, 'HEAD');
  expect(Object.fromEntries(base.changes)).toEqual({
    'edited.tf': 'edited',
    'gone.tf': 'removed',
    'new/a.tf': 'added',
  });
  expect(['ignored.tf', 'same.tf', 'new/a.tf'].filter((file) => base.isUntracked(file))).toEqual(['ignored.tf']);
});

describe('line ends', () => {
  test("where the checkout converts them, they are no difference, and the base's are converted too", async () => {
    const root = repositoryOf({ same: 'a\nb\n', edited: 'a\nb\n' }, { same: 'a\nb\n', edited: 'a\nc\n' });
    writeFiles(root, { same: 'a\r\nb\r\n', edited: 'a\r\nc\r\n' });
    expect([changesOf(root), await read(root, 'edited')]).toEqual([{ edited: 'edited' }, 'a\r\nb\r\n']);
  });

  test('where a commit changes them, they differ, as they do for file()', async () => {
    expect(await read(repositoryOf({ script: 'a\n' }, { script: 'a\r\n' }), 'script')).toBe('a\n');
  });
});

describe('a branch that has moved on', () => {
  function parted() {
    const root = repositoryOf({ ours: '1', theirs: '1' });
    const fork = git(root, 'rev-parse', 'HEAD');
    const tip = commitFiles(root, { ours: '1', theirs: '2' });
    git(root, 'checkout', '-b', 'work', fork);
    commitFiles(root, { ours: '2', theirs: '1' });
    commitFiles(root, { ours: '3', theirs: '1' });
    return { root, fork, tip };
  }

  test('is read where the checkout left it, or at its tip once that is merged', () => {
    const { root, tip } = parted();
    expect([changesOf(root, 'main'), changesOf(root, tip)]).toEqual([{ ours: 'edited' }, { ours: 'edited' }]);
    git(root, 'merge', '--no-edit', 'main');
    expect(changesOf(root, 'main')).toEqual({ ours: 'edited' });
  });

  test('is refused in a shallow clone, where only an id is taken at its word', () => {
    const { root, fork } = parted();
    const clone = cloneOf(root, '--depth=1', '--no-single-branch');
    expect(() => gitBase(clone, 'origin/main')).toThrow(
      /no commit that origin\/main and the checkout share.*unshallow/,
    );
    git(clone, '-c', 'protocol.version=2', 'fetch', '--depth=1', 'origin', fork);
    expect(changesOf(clone, fork)).toEqual({ ours: 'edited' });
  });
});

test('a partial clone fetches nothing, and names a command that mends it', async () => {
  const origin = repositoryOf({ file: 'old' }, { file: 'new' });
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  const clone = cloneOf(origin, '--filter=blob:none');
  const { nextStep } = await read(clone, 'file').catch((error) => error);
  git(clone, .../git (diff --stat \w+)/.exec(nextStep)[1].split(' '));
  expect(await read(clone, 'file')).toBe('old');
});

test('a submodule is read at its old commit, and never passes for unchanged without it', async () => {
  const library = repositoryOf({ 'main.tf': 'old', 'same.tf': '' }, { 'main.tf': 'new', 'same.tf': '' });
  const root = repositoryOf({ 'main.tf': '' });
  git(root, 'submodule', 'add', `file://${library}`, 'library');
  for (const revision of ['main^', 'main']) {
    git(path.join(root, 'library'), 'checkout', revision);
    commitAll(root);
  }
  expect([changesOf(root), await read(root, 'library/main.tf')]).toEqual([{ 'library/main.tf': 'edited' }, 'old']);

  const clone = cloneOf(root, '--recurse-submodules', '--shallow-submodules');
  expect(changesOf(clone)).toMatchObject({ 'library/main.tf': 'edited' });
  await expect(read(clone, 'library/main.tf')).rejects.toThrow('another commit of the submodule library,');
  expect(await read(clone, 'main.tf')).toBe('');
});

test('many files, of any name and content, are read at once', async () => {
  const names = ['a b', 'é\n"', '-x', ...Array.from({ length: 300 }, (_, at) => `${at}.tf`)];
  const files = (text) => Object.fromEntries(names.map((name) => [name, text(name)]));
  const root = repositoryOf(
    { ...files((name) => `${name} missing\n\0`), empty: '' },
    files(() => ''),
  );
  const texts = await baseOf(root).read((old) =>
    [...names, 'empty'].map((name) => old.readText(path.join(root, name))),
  );
  expect(texts).toEqual([...names.map((name) => `${name} missing\n\0`), '']);
});

test.each(['--output=written', '-h', 'absent', 'HEAD^{tree}', '^HEAD', 'HEAD^..HEAD'])(
  '%s is no revision',
  (revision) => {
    const root = repositoryOf({ file: '1' }, { file: '2' });
    expect(() => gitBase(root, revision)).toThrow(`Git cannot read ${revision}.`);
    expect(fs.readdirSync(root)).toEqual(['.git', 'file']);
  },
);
