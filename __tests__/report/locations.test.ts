import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { tftether } from '../support/cli.js';
import { sarifFaults } from '../support/sarif.js';
import { checkoutOf } from '../support/sources.js';

const LEAK = 'marked/nonsensitive-url-output';
const report = async (cwd, format) =>
  JSON.parse((await tftether(['check', 'plan.json', '--format', format], { cwd })).stdout);

/** Each location of the one finding, with the source text between its columns. */
async function spansIn(cwd) {
  const [{ locations }] = (await report(cwd, 'json')).findings;
  return locations.map(({ primary, label, file, line, column, endColumn }) => {
    const lines = fs
      .readFileSync(path.join(cwd, file), 'utf8')
      .replace(/^\ufeff/, '')
      .split(/\r?\n/);
    return [primary, label, line, lines[line - 1].slice(column - 1, endColumn - 1)];
  });
}

const WAY = [
  [true, undefined, 16, 'value = nonsensitive(local.database_url)'],
  [false, 'var.db_password', 5, 'variable "db_password" {'],
  [false, 'local.database_url', 12, expect.stringMatching(/^database_url = "postgres:.*orders"$/)],
];

test.each([
  ['as recorded', {}],
  ['with a byte order mark and CRLF', { 'main.tf': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}` }],
  ['after a character of two UTF-16 units', { 'main.tf': (text) => text.replace(/^ +value/m, '/* 🔑 */ value') }],
])("JSON has the primary span, then the secret's way, in a file %s", async (_, edits) => {
  expect(await spansIn(checkoutOf(LEAK, edits))).toEqual(WAY);
});

test('SARIF has the same spans', async () => {
  const cwd = checkoutOf(LEAK);
  const [primary, ...related] = (await report(cwd, 'json')).findings[0].locations;
  const physical = ({ file, line, column, endColumn }) => ({
    artifactLocation: { uri: file },
    region: { startLine: line, startColumn: column, endColumn },
  });
  const log = await report(cwd, 'sarif');
  expect(sarifFaults(log)).toEqual([]);
  expect(log.runs[0].results).toMatchObject([
    {
      locations: [{ physicalLocation: physical(primary) }],
      relatedLocations: related.map((span, id) => ({
        id,
        physicalLocation: physical(span),
        message: { text: span.label },
      })),
    },
  ]);
});

test('a message stays the same when its lines move', async () => {
  const [before] = (await report(checkoutOf(LEAK), 'json')).findings;
  const [after] = (await report(checkoutOf(LEAK, { 'main.tf': (text) => `\n\n${text}` }), 'json')).findings;
  expect(after).toMatchObject({
    message: before.message,
    locations: before.locations.map((span) => ({ ...span, line: span.line + 2 })),
  });
});
