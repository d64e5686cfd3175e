import { expect, test } from '@jest/globals';
import { annotate } from '../../src/github/annotations.js';
import { checkRunFault } from '../support/github/limits.js';
import { aFinding, aReport } from '../support/reports.js';

const statuses = ['new', 'existing', 'ignored'].map((status) => aFinding({ status }));

test.each([
  ['pull-request', ['error', 'notice']],
  ['audit', ['error', 'error']],
])('in %s mode, only what gates keeps its severity, and what is ignored is left out', (mode, severities) => {
  expect(annotate(aReport(statuses, { mode })).placed.map(({ severity }) => severity)).toEqual(severities);
});

test("the longest texts stay within GitHub's limits, in whole characters", () => {
  const long = '語😀\x1b'.repeat(30_000);
  const [{ title, message, details }] = annotate(
    aReport([aFinding({ address: long, message: long, fix: long })]),
  ).placed;
  const annotation = {
    path: 'a',
    start_line: 1,
    end_line: 1,
    annotation_level: 'notice',
    title,
    message,
    raw_details: details,
  };
  expect(checkRunFault({ output: { title: 'a', summary: 'b', annotations: [annotation] } })).toBeUndefined();
  expect([title, message].map((text) => text.isWellFormed())).toEqual([true, true]);
  expect(details).toContain('fingerprint: 3f9a1c27d0b4');
});

test.each([
  ['new', 5003, 5000],
  ['existing', 203, 200],
])('a flood of %s findings cannot use up the rate limit, and the summary is told', (status, found, annotated) => {
  const { placed, notes } = annotate(
    aReport(Array.from({ length: found }, (_, at) => aFinding({ status, line: at + 1 }))),
  );
  expect([placed.length, notes]).toEqual([annotated, [expect.stringContaining('3 findings')]]);
});
