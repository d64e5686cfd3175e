import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { RULES } from '../src/rules/index.js';
import { tftether } from './support/cli.js';
import { planInputs } from './support/findings.js';
import { copyCase, FIXTURES } from './support/paths.js';

// Every folder with an expected.json is a test of the bundle. CONTRIBUTING.md describes the keys.
const CASES = path.join(FIXTURES, 'cases');
const names = fs
  .readdirSync(CASES, { recursive: true })
  .filter((file) => path.basename(file) === 'expected.json')
  .map((file) => path.dirname(file).replaceAll('\\', '/'))
  .sort();

const spellings = (secret) => [
  secret,
  JSON.stringify(secret).slice(1, -1),
  encodeURIComponent(secret),
  Buffer.from(secret).toString('base64'),
];
const matches = (found, wanted) => found.rule === wanted.rule && (wanted.address ?? found.address) === found.address;
const movesOf = (moves) => moves.map(({ from, to }) => `${from} > ${to}`).sort();
const edgeKey = ({ from, attribute, to }) => `${from} .${attribute.split(/[.[]/)[0]} -> ${to}`;

function expectFindings({ findings: wanted = [], quiet = [] }, found, folder) {
  for (const want of wanted) {
    const hits = found.filter((finding) => matches(finding, want));
    const severity = want.severity ?? RULES.find(({ id }) => id === want.rule).severity;
    const place = want.line ? { file: want.file, line: want.line } : {};
    expect(hits).toContainEqual(expect.objectContaining({ rule: want.rule, severity, ...place }));
    for (const word of want.mentions ?? []) expect(hits.map(({ message }) => message).join('\n')).toContain(word);
    if (want.moves) expect(movesOf(hits.flatMap(({ moves = [] }) => moves))).toEqual(movesOf(want.moves));
  }
  const unwanted = found.filter((finding) => !wanted.some((want) => matches(finding, want)));
  expect(unwanted.filter(({ rule }) => quiet.some((prefix) => rule.startsWith(prefix)))).toEqual([]);
  expect(found.filter(({ file }) => file && !fs.existsSync(path.join(folder, file)))).toEqual([]);
}

function expectEdges({ edges, optional = [] }, found) {
  const claimed = new Set(found.filter(({ certain }) => certain).map(edgeKey));
  const wanted = edges.map(edgeKey);
  expect(wanted.filter((key) => !claimed.has(key))).toEqual([]);
  // The expected edges come from ids and ARNs seen after an apply, so only those attributes can be judged.
  const judged = new Set(wanted.map((key) => key.split(' -> ')[0]));
  const allowed = new Set([...wanted, ...optional.map(edgeKey)]);
  const isWrong = (key) => judged.has(key.split(' -> ')[0]) && !allowed.has(key) && !/-> (.*\.)?data\./.test(key);
  expect([...claimed].filter(isWrong)).toEqual([]);
}

describe('recorded cases', () => {
  test.each(names)('%s', (name) => {
    const folder = copyCase(name);
    const expected = JSON.parse(fs.readFileSync(path.join(folder, 'expected.json'), 'utf8'));
    const { plans, planJson } = planInputs(folder);
    const run = (command, format) =>
      tftether([command, ...plans, ...(planJson ? ['--plan-json', planJson] : []), '--format', format], {
        cwd: folder,
      });

    const checked = run('check', 'json');
    const { findings } = JSON.parse(checked.stdout);
    expectFindings(expected, findings, folder);
    expect(checked.status).toBe(
      findings.some(({ severity, status }) => severity === 'error' && status === 'new') ? 1 : 0,
    );
    if (expected.edges) expectEdges(expected, JSON.parse(run('graph', 'json').stdout).edges);

    if (!expected.secrets?.length) return;
    // The other formats show nothing that the JSON report lacks, unless there is a finding to excerpt.
    const formats = findings.length > 0 ? ['text', 'markdown', 'sarif'] : ['text'];
    const printed = [checked, ...formats.map((format) => run('check', format))]
      .map(({ stdout, stderr }) => stdout + stderr)
      .join('\n');
    expect(expected.secrets.flatMap(spellings).filter((spelling) => printed.includes(spelling))).toEqual([]);
  });
});
