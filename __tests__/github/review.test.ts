import { describe, expect, test } from '@jest/globals';
import { structuredPatch } from 'diff';
import fc from 'fast-check';
import { hashOf } from '../../src/finding/edits.js';
import { applyFixes } from '../../src/finding/edits/apply.js';
import { secretTest, suggestionsFor } from '../../src/github/suggestions.js';
import { testWithGit } from '../support/git.js';
import { reviewFaults } from '../support/github/limits.js';
import { filesIn, pullRequestOn } from '../support/github/pull-request.js';
import { READ_ONLY } from '../support/github/server.js';
import { withSuggestions } from '../support/github/suggestions.js';
import { LEAKED_TOKEN, MANY_FAULTS } from '../support/many-faults.js';
import { aFinding } from '../support/reports.js';

const FILES = filesIn(MANY_FAULTS);
const OUTPUTS = FILES['outputs.tf'].toString();
const inputs = { suggest: true };
const without = (text, names) => text.replace(new RegExp(`output "leak_(${names})" [^}]*}\n\n`, 'g'), '');
const warningsOf = ({ commands }) => commands.filter(({ name }) => name === 'warning').map(({ message }) => message);

/** The pull request adds two leaking outputs, and main has added three others since it branched off. */
const older = (files) => ({ ...files, 'outputs.tf': without(files['outputs.tf'].toString(), '1|2|40') });
let shared;
const pull = () =>
  (shared ??= pullRequestOn({ base: { ...FILES, 'outputs.tf': without(OUTPUTS, '20|70') }, head: FILES }, older));

testWithGit("the fixes that fit the diff go out as one review, on the head's lines, and only once", async () => {
  const github = await pull().serve();
  const { everything, log } = await pull().run({ inputs, github });
  expect(github.reviews).toMatchObject([{ commit_id: pull().head, event: 'COMMENT' }]);

  // Each hunk shows the value of a neighbour too.
  const onHead = older(FILES);
  const fixed = withSuggestions(onHead, github.reviewComments)['outputs.tf'];
  const mend = (text, name) =>
    text.replace(
      `"leak_${name}" {\n  value = nonsensitive(var.token)`,
      `"leak_${name}" {\n  value     = var.token\n  sensitive = true`,
    );
  expect(fixed).toBe([19, 20, 21, 69, 70, 71].reduce(mend, onHead['outputs.tf']));
  expect(log).toContain('Suggested 6 edits in a review. The fixes of 94 findings cannot be suggested');
  expect(everything).not.toContain(LEAKED_TOKEN);

  await pull().run({ inputs: { ...inputs, 'check-name': 'Another stack' }, github });
  expect(github.reviews).toHaveLength(1);
  github.reviewComments[0].user = { login: 'someone' };
  await pull().run({ inputs, github });
  expect(github.reviews.map(({ comments }) => comments.length)).toEqual([6, 1]);
});

testWithGit('a lost answer posts no second review', async () => {
  const github = await pull().serve();
  github.spoil(/^POST \/pulls/, { drop: true, applied: true });
  expect([warningsOf(await pull().run({ inputs, github })), github.reviews.length]).toEqual([[], 1]);
});

testWithGit.each([
  ['a read-only token', { permissions: { ...READ_ONLY, checks: 'write' } }, undefined, /pull-requests: write/],
  [
    'a rejection',
    {},
    { status: 422, body: { message: 'Unprocessable Entity', errors: ['Line could not be resolved'] } },
    /422.*could not be resolved/,
  ],
])('%s only warns', async (_, state, fault, why) => {
  const github = await pull().serve(state);
  if (fault) github.spoil(/^POST \/pulls/, fault);
  const result = await pull().run({ inputs: { ...inputs, 'fail-on': 'never' }, github });
  expect([result.status, warningsOf(result), github.reviews]).toEqual([0, [expect.stringMatching(why)], []]);
});

testWithGit.each([
  ['by default', () => ({ inputs: {} })],
  ['in a file too large for GitHub to show its diff', () => ({ state: { withoutPatches: true } })],
  [
    'once the pull request has a newer commit',
    () => ({ state: { pullRequests: [{ number: 7, base: { sha: pull().tip }, head: { sha: pull().merge } }] } }),
  ],
])('nothing is suggested %s', async (_, options) => {
  const result = await pull().run({ inputs, ...options() });
  expect([result.github.requests.filter(({ path }) => path.endsWith('/reviews')), warningsOf(result)]).toEqual([
    [],
    [],
  ]);
});

describe('suggestions', () => {
  const numbered = (count) => Array.from({ length: count }, (_, at) => `a${at + 1} = 1\n`);
  const patchOf = (before, after) =>
    structuredPatch('', '', before, after, '', '', { context: 3 })
      .hunks.flatMap((one) => [`@@ -${one.oldStart},${one.oldLines} +${one.newStart},${one.newLines} @@`, ...one.lines])
      .join('\n');

  /** The pull request adds the lines in `added`. An edit is `[line, column, endLine, endColumn, text]`. */
  function suggest(lines, added, fixes, { secrets = [], end = '\n' } = {}) {
    const text = lines.join('');
    const patch = patchOf(lines.filter((_, at) => !added.includes(at + 1)).join(''), text);
    const toEdit = ([line, column, endLine, endColumn, put]) => ({
      file: 'a.tf',
      hash: hashOf({ text }),
      line,
      column,
      endLine,
      endColumn,
      text: put.replaceAll('\n', end),
    });
    const findings = fixes.map((edits) => aFinding({ edits: edits.map(toEdit) }));
    const setting = {
      read: () => text.replaceAll('\n', end),
      onHead: (place) => place,
      patches: new Map([['a.tf', patch]]),
    };
    return { text, patch, suggestions: suggestionsFor(findings, { ...setting, holdsSecret: secretTest(secrets) }) };
  }
  const textsOf = (...args) => suggest(...args).suggestions.map(({ startLine, line, text }) => [startLine, line, text]);

  test('hold a fix whole or not at all', () => {
    const [near, far] = [
      [5, 1, 5, 2, 'b'],
      [15, 1, 15, 2, 'b'],
    ];
    expect(textsOf(numbered(20), [5], [[near, far]])).toEqual([]);
    expect(textsOf(numbered(20), [5, 15], [[near, far]])).toHaveLength(2);
    expect(textsOf(numbered(20), [5, 15], [[[5, 1, 15, 2, 'b']]])).toEqual([]);
  });

  test('join the fixes of one line, and hold an edit that several share once', () => {
    const [one, other] = ['one', 'other'].map((name) => [[5, 7, 5, 7, `\n${name} {}`]]);
    expect(textsOf(numbered(9), [5], [one, one, other])).toEqual([[5, 5, 'a5 = 1\none {}\nother {}\n']]);
  });

  test.each([
    ['a known secret', 'url = "https://made-up-medlar@host"\n', ['made-up-medlar']],
    ['one line of a known secret', 'bWFkZS11cC1rZXk5Nzc\n', ['first line of it\nbWFkZS11cC1rZXk5Nzc\n']],
    ['a password too short to search for', 'db_password = "pear"\n', []],
  ])('never repeat %s', (_, line, secrets) => {
    const fix = [[2, 1, 2, 1, ' ']];
    expect(textsOf(['a = 1\n', line], [2], [fix], { secrets })).toEqual([]);
    expect(textsOf([line, 'password = "${var.a}"\n'], [2], [fix], { secrets })).toHaveLength(1);
  });

  test('are always accepted by GitHub, and write what tftether fix would', () => {
    const edit = fc
      .tuple(
        fc.integer({ min: 1, max: 25 }),
        fc.constantFrom(1, 3),
        fc.nat(2),
        fc.constantFrom(1, 3),
        fc.constantFrom('', 'b', 'b = 2\n', '\n```\n'),
      )
      .filter(([, column, more, endColumn]) => more > 0 || endColumn >= column)
      .map(([line, column, more, endColumn, text]) => [line, column, line + more, endColumn, text]);
    const fixes = fc.array(fc.array(edit, { minLength: 1, maxLength: 2 }), { maxLength: 4 });
    let suggested = 0;
    const holds = fc.property(
      fc.array(fc.integer({ min: 1, max: 27 })),
      fixes,
      fc.constantFrom('\n', '\r\n'),
      (added, wanted, end) => {
        const { text, patch, suggestions } = suggest(numbered(27), added, wanted, { end });
        const comments = suggestions.map(({ path, startLine, line, text: put }) => ({
          ...{ path, line, side: 'RIGHT', body: `~~~~suggestion\n${put}~~~~`.replaceAll('~', '`') },
          ...(startLine < line && { start_line: startLine, start_side: 'RIGHT' }),
        }));
        expect(reviewFaults({ comments }, { head: {} }, [{ filename: 'a.tf', patch }])).toEqual([]);
        const { texts } = applyFixes([...new Set(suggestions.flatMap(({ findings }) => findings))], () => text);
        expect(withSuggestions({ 'a.tf': text }, comments)['a.tf']).toBe(texts.get('a.tf')?.after ?? text);
        suggested += suggestions.length;
      },
    );
    fc.assert(holds, { seed: 15, numRuns: 1000 });
    expect(suggested).toBeGreaterThan(300);
  });
});
