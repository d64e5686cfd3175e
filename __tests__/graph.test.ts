import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { tftether } from './support/cli.js';
import { copyCase } from './support/paths.js';

async function graph(name, format) {
  const cwd = copyCase(name);
  const { status, stdout } = await tftether(['graph', 'tfplan', '--plan-json', 'plan.json', '--format', format], {
    cwd,
  });
  expect(status).toBe(0);
  return { stdout, original: JSON.parse(fs.readFileSync(path.join(cwd, 'plan.json'), 'utf8')) };
}

test('an edge names the path that holds the value and the attribute where it is born', async () => {
  const { schemaVersion, source, edges } = JSON.parse((await graph('reference/dynamic-blocks', 'json')).stdout);
  expect({ schemaVersion, source }).toEqual({ schemaVersion: 1, source: 'saved-plan' });
  expect(edges).toContainEqual({
    from: 'aws_launch_template.node["batch"]',
    attribute: 'network_interfaces[1].security_groups[0]',
    to: 'aws_security_group.client["web"]',
    toAttribute: 'id',
    certain: true,
  });
});

test('what only carries a value is no target', async () => {
  const { edges } = JSON.parse((await graph('reference/carried-values', 'json')).stdout);
  expect(new Set(edges.map(({ to }) => to))).toEqual(
    new Set(['terraform_data.source["left"]', 'terraform_data.source["right"]']),
  );
});

test('Mermaid draws an uncertain edge dotted, and escapes the quotes in keys', async () => {
  const lines = (await graph('reference/undecided-targets', 'mermaid')).stdout.split('\n');
  expect(lines[0]).toBe('flowchart LR');
  expect(lines.filter((line) => line.includes('-.->|"vpc_id"|'))).toHaveLength(2);
  expect(lines.filter((line) => line.includes('-->|"vpc_id"|'))).toHaveLength(1);
  expect(lines.join('\n')).toContain('["aws_vpc.net[#34;blue#34;]"]');
});

test('the enriched plan of a plan without secrets is that plan, with references', async () => {
  const { stdout, original } = await graph('reference/for-each-one-log-per-vpc', 'plan');
  const enriched = JSON.parse(stdout);
  const log = enriched.resource_changes.find(({ address }) => address === 'aws_flow_log.my_flow_log["two"]');
  expect(log.references).toContainEqual(expect.objectContaining({ attribute: 'vpc_id', to: 'aws_vpc.my_vpc["two"]' }));
  for (const change of enriched.resource_changes) delete change.references;
  expect(enriched).toEqual(original);
});

test('the enriched plan hides marked values of any length, and unmarked copies of long ones', async () => {
  const short = JSON.parse((await graph('marked/quiet-common-word-secret', 'plan')).stdout);
  expect(short.variables).toMatchObject({ vault_namespace: { value: '(sensitive)' }, stage: { value: 'prod' } });
  const { stdout } = await graph('marked/tag-copied-to-tags-all', 'plan');
  expect(stdout).not.toContain('made-up-token-gooseberry');
  expect(JSON.parse(stdout).resource_changes[0].change.after.tags_all).toEqual({
    team: 'payments',
    webhook: '(sensitive)',
  });
});

test('a failed plan has no graph', async () => {
  const { status, stdout, stderr } = await tftether(['graph', 'plan.log'], {
    cwd: copyCase('marked/failed-sensitive-for-each'),
  });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain('a plan that failed');
});
