import { expect, test } from '@jest/globals';
import { formatReport } from '../../src/report/format.js';
import { aFinding, aPlan, aReport } from '../support/reports.js';
import { sarifFaults } from '../support/sarif.js';

function runOf(report) {
  const log = JSON.parse(formatReport(report, 'sarif'));
  expect(sarifFaults(log)).toEqual([]);
  return log.runs[0];
}

test('the schema does refuse a bad log', () => {
  expect(sarifFaults({ version: '2.1.0', runs: [{ tool: { driver: {} } }] })).not.toEqual([]);
});

test('gives each finding its rule, level and place', () => {
  const { results, tool } = runOf(
    aReport([
      aFinding({ file: 'my stack/größe.tf' }),
      aFinding({ rule: 'custom/mine', severity: 'notice', file: undefined, line: undefined }),
    ]),
  );
  expect(
    results.map(({ ruleIndex, level, locations }) => [
      tool.driver.rules[ruleIndex].id,
      level,
      locations[0].physicalLocation,
    ]),
  ).toEqual([
    [
      'binding/unmanaged-dropped',
      'error',
      { artifactLocation: { uri: 'my%20stack/gr%C3%B6%C3%9Fe.tf' }, region: { startLine: 14 } },
    ],
    ['custom/mine', 'note', { artifactLocation: { uri: 'tfplan' }, region: { startLine: 1 } }],
  ]);
});

test('fingerprints stay when lines and wording change', () => {
  const [before, after] = [aFinding(), aFinding({ line: 90, message: 'Reworded.' })].map(
    (finding) => runOf(aReport([finding])).results[0].partialFingerprints,
  );
  expect(before.primaryLocationLineHash).toBe('3f9a1c27d0b4:1');
  expect(after).toEqual(before);
});

test('an ignored finding is suppressed with its reason', () => {
  const [result] = runOf(aReport([aFinding({ status: 'ignored', reason: 'Obsolete.' })])).results;
  expect(result).toMatchObject({ level: 'note', suppressions: [{ kind: 'external', justification: 'Obsolete.' }] });
});

test('an unreadable plan makes the run unsuccessful, and findings do not', () => {
  const plans = [aPlan(), { path: 'b/tfplan', error: 'It is empty.' }];
  expect(runOf(aReport([aFinding()])).invocations[0].executionSuccessful).toBe(true);
  expect(runOf(aReport([], { plans })).invocations).toEqual([
    {
      executionSuccessful: false,
      toolExecutionNotifications: [{ level: 'error', message: { text: 'b/tfplan: It is empty.' } }],
    },
  ]);
});

test("stops at code scanning's limit, and says so", () => {
  const [run] = JSON.parse(formatReport(aReport(Array(25_002).fill(aFinding())), 'sarif')).runs;
  expect(run.results).toHaveLength(25_000);
  expect(run.invocations[0].toolExecutionNotifications[0].message.text).toContain('2 findings');
});

test('carries the edits of a fix, by file, and none of the source around them', () => {
  const edit = {
    file: 'a b.tf',
    hash: 'h',
    line: 3,
    column: 2,
    endLine: 4,
    endColumn: 5,
    text: 'new',
    preview: '-old',
  };
  const edits = [edit, { ...edit, file: 'c.tf' }, { ...edit, line: 9, endLine: 9 }];
  const [fixed, advised] = runOf(aReport([aFinding({ edits }), aFinding({ line: 20 })])).results;
  const replacement = (startLine, endLine) => ({
    deletedRegion: { startLine, startColumn: 2, endLine, endColumn: 5 },
    insertedContent: { text: 'new' },
  });
  expect(fixed.fixes[0].artifactChanges).toEqual([
    { artifactLocation: { uri: 'a%20b.tf' }, replacements: [replacement(3, 4), replacement(9, 9)] },
    { artifactLocation: { uri: 'c.tf' }, replacements: [replacement(3, 4)] },
  ]);
  expect(advised.fixes).toBeUndefined();
});
