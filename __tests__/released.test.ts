import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { layOut } from './support/cases.js';
import { tftether } from './support/cli.js';
import { copyFolder, FIXTURES, scratch } from './support/paths.js';
import { check } from './support/policy.js';

// What users stored with a release must open whole. That release wrote or accepted these files, so never edit them.
const RELEASED = path.join(FIXTURES, 'released', '0.1.0');
const PLANS = ['stacks/first/tfplan.json', 'stacks/later/tfplan'];
const read = (name) => fs.readFileSync(path.join(RELEASED, name), 'utf8');

function repository() {
  const folder = scratch();
  copyFolder(path.join(RELEASED, 'repository'), folder);
  return folder;
}

const worded = (text) => text && expect.stringMatching(/\S/);

function countsOf({ findings, mode }) {
  const counts = { errors: 0, warnings: 0, notices: 0, existing: 0, ignored: 0 };
  for (const { status, severity } of findings)
    counts[status === 'new' || (status === 'existing' && mode === 'audit') ? `${severity}s` : status] += 1;
  return counts;
}

/** Fields may be added, prose reworded, and new rules may find more. All else stays. */
function expectToHold(report, { findings, counts, conclusion, plans, notes, ...rest }) {
  expect(report).toMatchObject(rest);
  for (const { message, help, fix, ...fields } of findings) {
    const prose = { message: worded(message), help: worded(help), ...(fix && { fix: worded(fix) }) };
    const same = report.findings.find(({ fingerprint }) => fingerprint === fields.fingerprint);
    expect(same ?? {}).toMatchObject({ ...fields, ...prose });
  }
  // A provider's copy of the tags is no hand edit of its own.
  for (const entry of plans.flatMap(({ drift = [] }) => drift))
    entry.attributes = entry.attributes.filter((name) => name !== 'tags_all');
  expect(report.plans).toMatchObject(plans.map((plan) => ({ ...plan, notes: expect.any(Array) })));
  expect(report.notes.length).toBeGreaterThanOrEqual(notes.length);
  expect([counts, report.counts]).toMatchObject([countsOf({ ...rest, findings }), countsOf(report)]);
  expect(report.conclusion).toBe(report.counts.errors > 0 ? 'failure' : conclusion);
}

describe('a repository with every setting, and ignores in comments', () => {
  test.each(['pull-request', 'audit'])('gives the %s report that it gave', async (mode) => {
    const { status, report } = await check(repository(), [...PLANS, '--mode', mode]);
    expect(status).toBe(1);
    expectToHold(report, JSON.parse(read(`${mode}.json`)));
  });

  test('has each finding of its baseline ignored', async () => {
    const { report } = await check(repository(), [...PLANS, '--config', '.tftether.yml', '--config', 'baseline.yml']);
    const accepted = parse(read('repository/baseline.yml')).ignore.map(({ fingerprint }) => fingerprint);
    const ignored = report.findings.filter(({ status }) => status === 'ignored').map(({ fingerprint }) => fingerprint);
    expect(accepted).toHaveLength(11);
    expect(ignored).toEqual(expect.arrayContaining(accepted));
  });

  test('passes its rule tests', async () => {
    const { status, stdout } = await tftether(['test'], { cwd: repository() });
    expect([status, stdout]).toEqual([0, expect.stringContaining('2 tests: 2 passed')]);
  });
});

test.each(Object.entries(JSON.parse(read('cases.json'))))('%s gives the report that it gave', async (name, stored) => {
  const { cwd, args } = layOut(name);
  expectToHold((await check(cwd, args)).report, stored);
});
