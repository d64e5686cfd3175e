import { describe, expect, test } from '@jest/globals';
import { testWithGit } from '../../support/git.js';
import { memberFindings, verdicts } from '../../support/member-plans.js';
import { pullRequestFindings } from '../../support/pull-requests.js';

test('a new table makes its dataset no newer, nor a project another that has its display name', async () => {
  const grant = { role: 'roles/viewer', members: ['user:a@example.com'] };
  const findings = await memberFindings([
    { address: 'google_project.new', after: { project_id: 'fresh', name: 'shop' } },
    { address: 'google_bigquery_table.new', after: { project: 'shop', dataset_id: 'sales', table_id: 'orders' } },
    { address: 'google_project_iam_binding.old', after: { project: 'shop', ...grant } },
    { address: 'google_project_iam_binding.new', after: { project: 'fresh', ...grant } },
    {
      address: 'google_bigquery_table_iam_binding.old',
      after: { project: 'shop', dataset_id: 'x', table_id: 'sales', ...grant },
    },
  ]);
  expect(findings.map(({ address, group }) => [address, group]).sort()).toEqual([
    ['google_bigquery_table_iam_binding.old', 'the google_bigquery_table named sales'],
    ['google_project_iam_binding.old', 'the google_project named shop'],
  ]);
});

test('team members are joined by slug as by id', async () => {
  const members = {
    address: 'github_team_members.all',
    after: { team_slug: 'web', members: [{ username: 'ana' }] },
    after_unknown: { team_id: true },
  };
  const one = (team) => ({ address: 'github_team_membership.one', after: { team_id: team, username: 'ben' } });
  expect(await verdicts([members, one('ops')])).toEqual(['takeover: ']);
  expect(await verdicts([members, one('web')])).toEqual(['competing-owners: github_team_membership.one', 'takeover: ']);
  expect(await verdicts([members, { address: 'github_team.web', after: { name: 'web' } }])).toEqual([]);
});

test('authorised views of one name in two datasets are two members', async () => {
  const view = (dataset_id) => ({ role: '', view: [{ project_id: 'shop', dataset_id, table_id: 'daily' }] });
  const [state, before] = [{ access: [view('sales')] }, { access: [view('sales'), view('audit')] }];
  const findings = await memberFindings([{ address: 'google_bigquery_dataset.a', state, before, after: state }]);
  expect(findings).toMatchObject([{ members: ['daily'], message: expect.stringContaining('daily in shop.audit') }]);
});

describe('Workers', () => {
  const text = (name) => ({ name, type: 'plain_text' });
  const script = (name, more) => ({
    address: 'cloudflare_workers_script.edge',
    after: { account_id: '1', script_name: name, bindings: [text('MODE')], ...more },
  });
  const old = {
    address: 'cloudflare_worker_script.edge',
    actions: ['forget'],
    before: {
      ...{ account_id: '1', name: 'edge' },
      plain_text_binding: [{ name: 'MODE' }, { name: 'REGION' }],
      secret_text_binding: [{ name: 'TOKEN' }],
    },
  };

  test.each([
    ['service_id', 'a', 'b'],
    ['instance_name', 'a', 'b'],
    ['destination_address', 'a', 'b'],
    ['app_id', 'a', 'b'],
    ['dispatch_namespace', 'a', 'b'],
    ['tunnel_id', 'a', null],
    ['network_id', null, 'b'],
    ['jurisdiction', null, 'eu'],
  ])('%s is a target', async (field, from, to) => {
    const [before, after] = [from, to].map(
      (value) => script('edge', { bindings: [{ name: 'X', type: 'any', [field]: value }] }).after,
    );
    expect(await verdicts([{ address: 'cloudflare_workers_script.edge', before, after }])).toEqual(['retargeted: X']);
  });

  test('a script that changes type without an import drops what the upload does not keep', async () => {
    expect(await verdicts([old, script('edge')])).toEqual(['takeover: REGION']);
    expect(await verdicts([old, script('edge', { keep_bindings: ['plain_text'] })])).toEqual(['takeover: ']);
  });

  test('a first version drops the secrets of the script that it follows too', async () => {
    const version = (...bindings) => ({
      address: 'cloudflare_worker_version.edge',
      after: { worker_id: 'edge', bindings },
    });
    expect(await verdicts([old, version(text('MODE'))])).toEqual(['takeover: REGION, TOKEN']);
    expect(await verdicts([old, version(text('MODE'), text('REGION'), { name: 'TOKEN', type: 'inherit' })])).toEqual(
      [],
    );
  });

  test('a live route shows that the name is taken', async () => {
    const route = { address: 'cloudflare_workers_route.a', after: { script: 'edge' } };
    expect(await verdicts([{ ...route, before: route.after }, script('edge')])).toEqual(['takeover: ']);
    expect(await verdicts([route, script('edge')])).toEqual([]);
  });

  test.each([
    ['another name', script('other')],
    ['another account', script('edge', { account_id: '2' })],
    ['an import', { ...script('edge'), before: script('edge').after, importing: { id: '1/edge' } }],
    [
      'version 4, which refuses',
      { address: 'cloudflare_workers_script.edge', after: { account_id: '1', name: 'edge' } },
    ],
  ])('%s overwrites nothing', async (_, resource) => {
    expect(await verdicts([old, resource])).toEqual([]);
  });

  testWithGit('a script that leaves another stack, or Wrangler, in the same pull request', async () => {
    const block = (name) =>
      `locals {\n  name = "${name}"\n}\nresource "cloudflare_workers_script" "a" {\n  script_name = local.name\n}\n`;
    const messages = async (base, head) =>
      (await pullRequestFindings(base, { ...head, 'new/README': '' }, { new: [script('edge')] })).map(
        ({ message }) => message,
      );
    expect(await messages({ 'old/main.tf': block('edge') }, { 'old/main.tf': '' })).toEqual([
      expect.stringContaining('out of old.'),
    ]);
    expect(await messages({ 'old/main.tf': block('other') }, { 'old/main.tf': '' })).toEqual([]);
    expect(await messages({ 'wrangler.toml': 'name = "edge"\n' }, { 'wrangler.toml': null })).toEqual([
      expect.stringContaining('out of wrangler.toml'),
    ]);
  });
});
