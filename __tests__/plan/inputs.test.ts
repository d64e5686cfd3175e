import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { openCheckout } from '../../src/plan/checkout.js';
import { scratch } from '../support/paths.js';
import { handlesIn, planJson, plansIn, refusalOf } from '../support/plans.js';

const PLAN = planJson();
const namesOf = async (...args) => (await handlesIn(...args)).map((handle) => handle.path);

describe('paths and globs', () => {
  const folder = scratch({
    '.git/HEAD': '',
    tfplan: PLAN,
    'envs/dev/tfplan': PLAN,
    'envs/prod (eu)/tfplan': PLAN,
    'envs/[old]/tfplan': PLAN,
    'envs/dev/.terraform/modules/m/tfplan': PLAN,
    'node_modules/x/tfplan': PLAN,
  });
  const [old, dev, prod] = ['[old]', 'dev', 'prod (eu)'].map((name) => `envs/${name}/tfplan`);

  test.each([
    [[], ['tfplan']],
    [['**/tfplan'], [old, dev, prod, 'tfplan']],
    [
      ['./envs/*/tfplan', dev],
      [old, dev, prod],
    ],
    [['envs/{dev,prod (eu)}/tf*'], [dev, prod]],
    [['envs/*/tfplan', '!envs/dev', '!**/prod*/**'], [old]],
    [
      [old, ` ${prod}\r`, ''],
      [old, prod],
    ],
    [
      ['envs\\dev\\tfplan', '.\\envs\\prod*\\tfplan'],
      [dev, prod],
    ],
    [[path.join(folder, 'envs/d*/tfplan')], [dev]],
  ])('%j', async (plans, names) => expect(await namesOf(folder, plans)).toEqual(names));

  test('names are from the repository root, whatever the working directory', async () => {
    expect(await namesOf(path.join(folder, 'envs/dev'), 'tfplan')).toEqual([dev]);
  });

  test('globs may match nothing only if that is allowed, and a path never', async () => {
    expect(await refusalOf(handlesIn(folder, 'none/*'))).toMatch(/No plan matches none\/\*.*if-no-plan/);
    expect(await handlesIn(folder, 'none/*', { allowNone: true })).toEqual([]);
    expect(await refusalOf(handlesIn(folder, 'none', { allowNone: true }))).toMatch(/none does not exist/);
  });

  test('a missing plan or a folder fails without hiding the others', async () => {
    const [missing, directory, found] = await handlesIn(folder, ['none', 'envs', dev]);
    expect(await refusalOf(missing.load())).toMatch(/does not exist/);
    expect(await refusalOf(directory.load())).toMatch(/envs is a folder/);
    expect((await found.load()).path).toBe(dev);
  });

  test('a wrong working directory or root module is named', async () => {
    expect(await refusalOf(handlesIn(path.join(folder, 'none'), 'tfplan'))).toMatch(
      /working directory .* not a folder/,
    );
    expect(await refusalOf(handlesIn(folder, 'tfplan => none'))).toMatch(/root module none is not a folder/);
  });
});

describe('a glob loses no stack', () => {
  const root = 'terraform {\n  backend "s3" {}\n}\nmodule "x" {\n  source = "../shared"\n}\n';
  const folder = scratch({
    '.git/HEAD': '',
    ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`m/${name}/main.tf`, root])),
    'm/a/tfplan': PLAN,
    'm/shared/main.tf': '',
    'm/docs/index.md': '',
    'library/net/main.tf': '',
    'plans/dev.tfplan': PLAN,
  });
  const outcomes = async (plans, options) => {
    const load = (handle) =>
      handle.load().then(
        (plan) => plan.path,
        (error) => error.problem,
      );
    return Promise.all((await handlesIn(folder, plans, options)).map(load));
  };
  const notesOf = async (plans, options) => {
    const notes = [];
    await handlesIn(folder, plans, { ...options, onNote: (text) => notes.push(text) });
    return notes;
  };

  test.each([
    [['m/{a,b}/tfplan'], ['m/a/tfplan', 'No plan matches m/b/tfplan.']],
    [['{m/a,m/{b,c}}/**/tfplan'], ['m/a/tfplan', 'No plan matches m/b/**/tfplan.', 'No plan matches m/c/**/tfplan.']],
    [['plans/{dev,prod}.tfplan'], ['plans/dev.tfplan', 'No plan matches plans/prod.tfplan.']],
    [['m/{a,b}/tfplan', '!m/b'], ['m/a/tfplan']],
    [['m/*/{tfplan,plan.log}'], ['m/a/tfplan']],
    [['m/a/tfplan{,.json}'], ['m/a/tfplan']],
    [['plans/*.{tfplan,json}'], ['plans/dev.tfplan']],
  ])('%j', async (plans, expected) => expect(await outcomes(plans)).toEqual(expected));

  test('a folder that cannot be read fails, if it could hold a match', async () => {
    const { readdirSync } = fs;
    const spy = jest.spyOn(fs, 'readdirSync').mockImplementation((name, options) => {
      if (path.resolve(name) === path.join(folder, 'm/b')) throw Object.assign(new Error(), { code: 'EACCES' });
      return readdirSync(name, options);
    });
    try {
      const refused = ['m/a/tfplan', 'The folder m/b cannot be read (EACCES), and may hold a plan.'];
      expect(await outcomes('m/*/tfplan')).toEqual(refused);
      expect(await outcomes('**/tfplan', { allowNone: true })).toEqual(refused);
      expect(await outcomes('m/a*/tfplan')).toEqual(['m/a/tfplan']);
      expect(await outcomes(['**/tfplan', '!m/b'])).toEqual(['m/a/tfplan']);
    } finally {
      spy.mockRestore();
    }
  });

  test.each([['m/*/tfplan'], ['**/tfplan']])(
    '%s names the root modules without a plan, and no shared module',
    async (glob) => {
      expect(await notesOf(glob)).toEqual([
        'No plan was found in m/b and m/c, so those root modules were not checked.',
      ]);
      expect(await notesOf([glob, '!m/{b,c}/**'])).toEqual([]);
    },
  );

  test('where globs may match nothing, those that do are named', async () => {
    expect(await notesOf(['m/{a,b}/tfplan', 'none/*'], { allowNone: true })).toEqual([
      'No plan matches m/b/tfplan and none/*, which if-no-plan allows.',
    ]);
  });
});

describe('root modules', () => {
  const top = scratch({
    'main.tf': '',
    'repo/.git/HEAD': '',
    'repo/app/main.tf.json': '{}',
    'repo/app/out/plan': PLAN,
    'repo/plans/app': PLAN,
    'repo/db/main.tofu': '',
  });
  const repo = path.join(top, 'repo');
  const places = async (...args) =>
    (await plansIn(...args)).map((plan) => [plan.path, path.relative(top, plan.rootDirectory)]);

  test('is the nearest folder with configuration in the repository, else the working directory, unless it is named', async () => {
    expect(await places(repo, 'app/out/plan')).toEqual([['app/out/plan', 'repo/app']]);
    expect(await places(path.join(repo, 'db'), '../plans/app')).toEqual([['plans/app', 'repo/db']]);
    expect(await places(repo, ['plans/*', 'plans/app => app'])).toEqual([['plans/app', 'repo/app']]);
  });

  test('a plan in a temporary folder gets a name that does not depend on that folder', async () => {
    const temporary = scratch({ 'dev/tfplan': PLAN, 'prod/tfplan': PLAN });
    expect(await namesOf(repo, `${temporary}/dev/tfplan => app`)).toEqual(['app/tfplan']);
    expect(await namesOf(repo, `${temporary}/*/tfplan => app`)).toEqual(['app/dev/tfplan', 'app/prod/tfplan']);
  });

  test('a plan that is named from elsewhere brings its own repository', async () => {
    const [plan] = await plansIn(scratch(), path.join(repo, 'app/out/plan'));
    expect([plan.path, plan.checkout.root]).toEqual(['app/out/plan', repo]);
  });

  test('on a runner, a link cannot make a folder outside the workspace the checkout', async () => {
    const workspace = scratch({ plan: PLAN });
    fs.symlinkSync(path.join(repo, 'app'), path.join(workspace, 'app'));
    process.env.GITHUB_WORKSPACE = workspace;
    const [plan] = await plansIn(workspace, 'plan => app');
    expect(plan.checkout.readText(path.join(plan.rootDirectory, 'main.tf.json'))).toBeUndefined();
  });
});

describe('outside any repository', () => {
  const module_calls = { net: { source: '../modules/net' }, notes: { source: '../notes' } };
  const files = {
    'prod/main.tf': '',
    'prod/plan': planJson({ configuration: { root_module: { module_calls } } }),
    'modules/net/main.tf': 'net',
    'notes/private.txt': 'private',
  };

  test('local modules above the current folder are read, and nothing else there', async () => {
    const top = scratch(files);
    const [{ checkout }] = await plansIn(path.join(top, 'prod'), 'plan');
    expect(checkout.readText(path.join(top, 'modules/net/main.tf'))).toBe('net');
    expect(checkout.repositoryPath(path.join(top, 'modules/net/main.tf'))).toBe('../modules/net/main.tf');
    expect(checkout.readText(path.join(top, 'notes/private.txt'))).toBeUndefined();
  });

  test('a repository is never left for a module', async () => {
    const top = scratch({ ...files, 'prod/.git/HEAD': '' });
    const [{ checkout }] = await plansIn(path.join(top, 'prod'), 'plan');
    expect(checkout.readText(path.join(top, 'modules/net/main.tf'))).toBeUndefined();
  });

  test('a plan elsewhere has its files named from the current folder', async () => {
    const top = scratch(files);
    const [plan] = await plansIn(top, 'prod/plan', { checkout: openCheckout(path.join(top, 'notes')) });
    expect(plan.checkout.repositoryPath(path.join(plan.rootDirectory, 'main.tf'))).toBe('../prod/main.tf');
  });
});

test('a stray configuration file in the home folder does not make it the root module', async () => {
  const home = scratch({ 'stray.tf': '', 'downloads/plan': PLAN, 'app/main.tf': '' });
  jest.spyOn(os, 'homedir').mockReturnValueOnce(home);
  const [plan] = await plansIn(path.join(home, 'app'), '../downloads/plan');
  expect(plan.rootDirectory).toBe(path.join(home, 'app'));
});
