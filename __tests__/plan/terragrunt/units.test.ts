import path from 'node:path';
import { expect, test } from '@jest/globals';
import { runAction } from '../../support/action.js';
import { scratch } from '../../support/paths.js';
import { fixture, planJson, plansIn, recorded } from '../../support/plans.js';

const MAIN = recorded('not-targeted/main.tf');
const JSON_OF = (name) => recorded(`${name}/plan.json`).toString();
const UNIT = (source) => `include "root" {}\n\nterraform {\n  source = "${source}"\n}\n`;

/** A unit and its cache, as Terragrunt leaves them. */
function unit(name, source, copied = {}) {
  const files = {
    'main.tf': MAIN,
    'versions.tf': 'terraform {}',
    'generated.tf': '#',
    '.terragrunt-module-manifest': '',
    ...copied,
  };
  const cached = Object.entries(files).map(([file, content]) => [
    `${name}/.terragrunt-cache/h1/h2/app/${file}`,
    content,
  ]);
  return { [`${name}/terragrunt.hcl`]: UNIT(source), ...Object.fromEntries(cached) };
}

const repository = (files) =>
  scratch({ '.git/HEAD': '', 'modules/app/main.tf': MAIN, 'modules/app/versions.tf': 'terraform {}', ...files });
const named = (plan, file) => plan.checkout.repositoryPath(path.join(plan.rootDirectory, file));

test.each(['../../modules//app', '${local.base}//app'])(
  'files in the cache are named by their originals, for the source %s',
  async (source) => {
    const copied = { plan: planJson(), 'extra.tf': '# own', '../net/main.tf': 'resource "a" "b" {}' };
    const folder = repository({
      ...unit('live/a', source, copied),
      'live/a/extra.tf': '# own',
      'modules/net/main.tf': 'resource "a" "b" {}',
    });
    const [plan] = await plansIn(folder, '**/plan');
    expect([plan.path, plan.callSite]).toEqual(['live/a/plan', { file: 'live/a/terragrunt.hcl', line: 4 }]);
    expect(['main.tf', 'extra.tf', '../net/main.tf', 'generated.tf'].map((file) => named(plan, file))).toEqual([
      'modules/app/main.tf',
      'live/a/extra.tf',
      'modules/net/main.tf',
      undefined,
    ]);
  },
);

test('a downloaded source is not taken for a local module that shares a file with it', async () => {
  const folder = repository(
    unit('live/a', 'git::https://example.com/app', { plan: planJson(), 'main.tf': '# remote' }),
  );
  const [plan] = await plansIn(folder, '**/plan');
  expect([named(plan, 'main.tf'), named(plan, 'versions.tf')]).toEqual([undefined, undefined]);
});

test('files of --json-out-dir find their units, with or without the cache', async () => {
  const out = scratch({ 'dev/app/tfplan.json': planJson(), 'prod/app/tfplan.json': planJson() });
  const folder = repository({
    ...unit('live/dev/app', '${local.base}'),
    'live/prod/app/terragrunt.hcl': UNIT('${get_repo_root()}/modules//app'),
  });
  const plans = await plansIn(folder, `${out}/**/tfplan.json`);
  expect(plans.map((plan) => [plan.path, named(plan, 'main.tf'), named(plan, 'generated.tf')])).toEqual([
    ['live/dev/app/tfplan.json', 'modules/app/main.tf', undefined],
    ['live/prod/app/tfplan.json', 'modules/app/main.tf', undefined],
  ]);
});

test('a unit is not guessed where two fit equally', async () => {
  const folder = repository({
    'dev/app/terragrunt.hcl': '',
    'prod/app/terragrunt.hcl': '',
    'out/app/tfplan.json': planJson(),
  });
  expect((await plansIn(folder, 'out/app/tfplan.json'))[0].callSite).toBeUndefined();
  expect((await plansIn(path.join(folder, 'prod'), '../out/app/tfplan.json'))[0].callSite.file).toBe(
    'prod/app/terragrunt.hcl',
  );
});

test('documents on one line each are matched with the saved plans in the caches, in any order', async () => {
  const folder = repository({
    ...unit('live/a', '../../modules//app', { tfplan: recorded('targeted/tfplan') }),
    ...unit('live/b', '../../modules//app', { tfplan: recorded('not-targeted/tfplan') }),
    'all.json': `10:00:00.000 INFO   Units: a, b\n${JSON_OF('not-targeted')}${JSON_OF('refresh-only')}${JSON_OF('targeted')}`,
  });
  const plans = await plansIn(folder, 'all.json');
  expect(plans.map((plan) => [plan.path, plan.archive !== undefined])).toEqual([
    ['live/b/tfplan', true],
    ['all.json#2', false],
    ['live/a/tfplan', true],
  ]);
});

test.each([
  ['one file for each unit', 'out/**/tfplan.json', ['out/a/tfplan.json', 'out/b/tfplan.json']],
  ['one document on each line', 'all.json', ['live/a/tfplan', 'live/b/tfplan']],
])('the action annotates the repository, not the cache, from %s', async (_, plan, paths) => {
  const folder = repository({
    ...unit('live/a', '../../modules//app', { tfplan: recorded('targeted/tfplan') }),
    ...unit('live/b', '../../modules//app', { tfplan: recorded('not-targeted/tfplan') }),
    'out/a/tfplan.json': JSON_OF('targeted'),
    'out/b/tfplan.json': JSON_OF('not-targeted'),
    'all.json': JSON_OF('targeted') + JSON_OF('not-targeted'),
    '.tftether.yml': 'checks: [{ id: never, every: terraform_data, assert: false }]',
  });
  const { report, checkRun } = await runAction(folder, { inputs: { plan } });
  const annotated = checkRun.annotations.filter(({ title }) => title.includes('custom/never'));
  expect(report.plans.map(({ path }) => path)).toEqual(paths);
  expect([...new Set(annotated.map(({ path }) => path))]).toEqual(['modules/app/main.tf']);
});

test('the log of a run of several units gives the one that failed', async () => {
  const folder = repository({
    ...unit('live/a', '.'),
    ...unit('live/d', '.'),
    'plan.log': fixture('logs/terragrunt-1.0.6.log'),
  });
  expect(await plansIn(folder, 'plan.log')).toMatchObject([
    { path: 'live/d/plan.log', failure: { diagnostics: [{ file: 'main.tf', line: 2, functionName: 'cidrhost' }] } },
  ]);
});
