import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseExpression } from '../../src/hcl/native.js';
import { formatReport } from '../../src/report/format.js';
import { inertLine } from '../../src/report/inert.js';
import { commandsIn } from '../support/action.js';
import { aChange, aFinding, anEdit, aPlan, aReport, toHtml } from '../support/reports.js';
import { sarifFaults } from '../support/sarif.js';

const PIECES = [
  ...'`|\\"\'[]()<>*_~#!&$:.-+=@ \n\r\tx1\0\x1b\x7f\x85\x9b\u200b\u2028\u202e\u{e0041}',
  ...[
    '```',
    'a = ',
    '~~~',
    '\n\n',
    '["',
    '"]',
    '**b**',
    '[a](https://a.test)',
    '![a](b)',
    '<img src=x>',
    '</details>',
    '</code>',
  ],
  ...['<!--', '&lt;', '@octocat', '#12', 'GH-1', ':tada:', 'www.a.test', 'https://a.test', 'a@b.test', '$x$', '[^1]'],
  ...[
    '::',
    '::error::x',
    '\n::add-mask::x',
    '##[',
    '##[error]x',
    '\x1b[2J',
    '%%{init}%%',
    '"] --> x',
    '\n# ',
    '\n- ',
    '1. ',
  ],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(''));

function reportOf(text) {
  const fields = { address: text, message: text, help: `${text}.`, fix: text, excerpt: text, file: text, plan: text };
  const edges = [{ from: `a${text}`, attribute: text, to: `b${text}` }];
  const causes = [anEdit(text, 1, `${text}.var.a`, `a${text}`)];
  const edits = [{ file: text, line: 1, column: 1, endLine: 1, endColumn: 1, text, preview: text }];
  const acceptedBy = { file: text, line: 1, side: 'head', severity: 'error', label: text };
  const findings = [
    ...['new', 'existing', 'ignored'].map((status) => aFinding({ ...fields, status, edges, reason: text })),
    ...['a', 'b'].map((name) =>
      aFinding({ ...fields, address: name + text, message: 'Same.', line: 99, causes, edits }),
    ),
    aFinding({ ...fields, status: 'ignored', reason: text, acceptedBy }),
  ];
  const change = (action, name, why) =>
    aChange(action, name + text, { plan: text, attributes: [text], forcedBy: [text], movedFrom: text, causes: why });
  const changes = [
    change('replace', 'a', causes),
    change('update', 'b', causes),
    ...['unknown', 'drift'].map((kind) => change('update', kind, [{ kind, reason: text }])),
    change('delete', 'c', undefined),
  ];
  const next = [{ stack: text, step: 1, reads: ['a', 'b'].map((name) => ({ stack: name + text, outputs: [text] })) }];
  const drift = [{ address: text, deleted: false, attributes: [text, 'other'], undone: [text] }];
  const quiet = aPlan({ path: `quiet${text}`, changes: { add: 0, change: 0, replace: 0, destroy: 0 } });
  const plans = [aPlan({ path: text, drift, notes: [text] }), { path: text, error: text }, quiet];
  return aReport(findings, { plans, notes: [text], changes, next });
}

const holds = (predicate) =>
  fc.assert(fc.property(hostile, predicate), { seed: 2, numRuns: 60, examples: PIECES.map((piece) => [piece]) });
const markdownOf = (text) =>
  formatReport(reportOf(text), 'markdown', { filesUrl: 'https://git.test', alerts: [text], title: text });

test.each(['text', 'json', 'markdown', 'sarif'])('%s holds no workflow command or control character', (format) => {
  holds((text) => {
    const output = formatReport(reportOf(text), format);
    expect(commandsIn(output)).toEqual([]);
    expect(output).not.toMatch(/^\s*::|##\[|(?![\n\t])[\p{Cc}\p{Cf}\u2028]/mu);
  });
});

test('JSON still holds the text as it was, and SARIF stays valid and without links', () => {
  holds((text) => {
    expect(JSON.parse(formatReport(reportOf(text), 'json')).findings[0].address).toBe(text);
    const sarif = JSON.parse(formatReport(reportOf(text), 'sarif'));
    expect(sarifFaults(sarif)).toEqual([]);
    expect(sarif.runs[0].results[0].message.text).not.toContain('](');
  });
});

test('Markdown renders to the same elements whatever the text, and anything active is inside code', () => {
  const outsideCode = (text) => toHtml(markdownOf(text)).replace(/<code[^>]*>[^<]*<\/code>/g, '');
  const elements = (html) =>
    html.match(/<[^>]*>/g).map((tag) => tag.replace(/(href="https:\/\/git.test\/)[^"]*/, '$1'));
  const expected = elements(outsideCode('plain'));
  holds((text) => {
    fc.pre(text.trim() !== '');
    const html = outsideCode(text);
    expect(elements(html)).toEqual(expected);
    expect(html.replace(/<[^>]*>/g, '')).not.toMatch(/@|#\d|GH-\d|:\w+:|\$/);
  });
});

test('a label cannot leave its quotes in Mermaid', () => {
  const label = '"(?:[\\w .[\\]-]|#\\d+;)*"';
  const line = new RegExp(`^  (n\\d\\[${label}\\]|n0 -->\\|${label}\\| n1)$`);
  holds((text) => {
    const picture = markdownOf(text).split('```mermaid\nflowchart LR\n')[1].split('\n').slice(0, 4);
    expect(picture.filter((one) => !line.test(one))).toEqual([]);
  });
});

test('an escaped key means the same in HCL, so a fix still pastes', () => {
  const key = '##[error]\x1b\u202e\u{e0041}';
  expect(parseExpression(inertLine(`"${key}"`)).value).toBe(key);
});
