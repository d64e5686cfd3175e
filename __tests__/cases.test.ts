import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { RULES } from '../src/rules/index.js';
import { caseNames, expectedOf, isPullRequest, layOut } from './support/cases.js';
import { causeFaults } from './support/causes.js';
import { tftether } from './support/cli.js';
import { testWithGit } from './support/git.js';
import { writeFiles } from './support/paths.js';

// Every folder with an expected.json is a test. CONTRIBUTING.md describes the keys.

const spellings = (secret) => [
  secret,
  JSON.stringify(secret).slice(1, -1),
  encodeURIComponent(secret),
  Buffer.from(secret).toString('base64'),
];
const matches = (found, wanted) => found.rule === wanted.rule && (wanted.address ?? found.address) === found.address;
const movesOf = (moves) => moves.map(({ from, to }) => `${from} > ${to}`).sort();
const edgeKey = ({ from, attribute, to }) => `${from} .${attribute.split(/[.[]/)[0]} -> ${to}`;

function expectFindings({ findings: wanted = [], tolerated = [], innocent = [] }, found, folder) {
  for (const want of wanted) {
    const hits = found.filter((finding) => matches(finding, want));
    const severity = want.severity ?? RULES.find(({ id }) => id === want.rule)?.severity ?? 'error';
    const place = want.line ? { file: want.file, line: want.line } : {};
    expect(hits).toContainEqual(expect.objectContaining({ rule: want.rule, severity, ...place }));
    for (const word of want.mentions ?? []) expect(hits.map(({ message }) => message).join('\n')).toContain(word);
    if (want.moves) expect(movesOf(hits.flatMap(({ moves = [] }) => moves))).toEqual(movesOf(want.moves));
  }
  const isListed = (finding) =>
    wanted.some((want) => matches(finding, want)) ||
    tolerated.some((may) => matches(finding, may) && (finding.severity !== 'error' || may.severity === 'error'));
  const isBlamed = ({ rule, file }) =>
    rule.startsWith('output/reader-') && innocent.some((stack) => file?.startsWith(`${stack}/`));
  const those = (predicate) =>
    found.filter(predicate).map(({ rule, address, severity, message }) => ({ rule, address, severity, message }));
  expect({
    unlisted: those((finding) => !isListed(finding)),
    blamingTheInnocent: those(isBlamed),
    inNoFile: those(({ locations }) => locations.some(({ file }) => !fs.existsSync(path.join(folder, file)))),
  }).toEqual({ unlisted: [], blamingTheInnocent: [], inNoFile: [] });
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

async function runCase(name) {
  const expected = expectedOf(name);
  const { args, ...place } = layOut(name);
  const run = (command, format) => tftether([command, ...args, '--format', format], place);

  const checked = await run('check', 'json');
  expect(checked.stderr).not.toMatch(/^error: /m);
  const { findings, changes = [] } = JSON.parse(checked.stdout);
  expectFindings(expected, findings, place.cwd);
  expect(checked.status).toBe(
    findings.some(({ severity, status }) => severity === 'error' && status === 'new') ? 1 : 0,
  );
  if (expected.causes) expect(causeFaults(expected, changes)).toEqual([]);
  if (expected.edges) expectEdges(expected, JSON.parse((await run('graph', 'json')).stdout).edges);

  if (expected.secrets?.length) {
    const others = await Promise.all(['text', 'markdown', 'sarif'].map((format) => run('check', format)));
    expect(others.map(({ status }) => status)).toEqual(others.map(() => checked.status));
    const printed = [checked, ...others].map(({ stdout, stderr }) => stdout + stderr).join('\n');
    expect(expected.secrets.flatMap(spellings).filter((spelling) => printed.includes(spelling))).toEqual([]);
  }

  // A saved plan holds the source, so nothing may hang on the lesser model of it in plan JSON.
  if (args.includes('--plan-json')) {
    const json = JSON.parse(fs.readFileSync(path.join(place.cwd, 'plan.json'), 'utf8'));
    writeFiles(place.cwd, { 'plan.json': JSON.stringify({ ...json, configuration: undefined }) });
    const withoutConfiguration = JSON.parse((await run('check', 'json')).stdout).findings;
    expect({ withoutConfiguration }).toEqual({ withoutConfiguration: findings });
  }
}

for (const name of caseNames()) (isPullRequest(name) ? testWithGit : test)(name, () => runCase(name));
