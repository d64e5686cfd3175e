import fs from 'node:fs';
import path from 'node:path';
import { expect } from '@jest/globals';
import { withGit } from '../support/cases.js';
import { commitAll, git, testWithGit } from '../support/git.js';
import { copyCase, writeFiles } from '../support/paths.js';
import { check } from '../support/policy.js';

const POINTER = 'aws_vpc.my_vpc[replace(each.value, "two", "one")].id';

// Nothing is applied yet, so the base would create the same objects with the same unknown ids.
testWithGit.each([
  ['edits what a flow log points at', (text) => text.replace(POINTER, 'aws_vpc.my_vpc[each.value].id'), [14]],
  ['also edits a tag', (text) => text.replace(POINTER, 'aws_vpc.my_vpc[each.value].id').replace('my-vpc', 'old'), [14]],
  ['adds the flow logs', (text) => text.slice(0, text.indexOf('resource "aws_flow_log"')), [14]],
  ['only respells the pointer', (text) => text.replace(POINTER, 'aws_vpc.my_vpc["one"].id'), []],
  ['only adds a comment', (text) => `# Old.\n${text}`, []],
])('the lines behind a VPC without a flow log, when the pull request %s', async (_, former, lines) => {
  const folder = copyCase('reference/for-each-both-logs-same-vpc');
  const planned = fs.readFileSync(path.join(folder, 'main.tf'), 'utf8');
  git(folder, 'init', '--template=');
  writeFiles(folder, { 'main.tf': former(planned) });
  commitAll(folder);
  writeFiles(folder, { 'main.tf': planned });
  const { report } = await check(folder, ['tfplan', '--plan-json', 'plan.json', '--base', 'HEAD'], withGit());
  const { causes } = report.findings.find(({ rule }) => rule === 'reference/required');
  expect(causes.flatMap(({ kind, line }) => (kind === 'base' ? [] : [line ?? kind]))).toEqual(lines);
});
