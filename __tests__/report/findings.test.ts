import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { formatBaseline } from '../../src/report/baseline.js';
import { formatReport } from '../../src/report/format.js';
import { groupFindings } from '../../src/report/grouping.js';
import { verdict } from '../../src/report/phrases.js';
import { aFinding, anEdit, aReport, toHtml } from '../support/reports.js';

/** The text report, and the summary as a reader sees it. */
const told = (findings, options) => [
  formatReport(aReport(findings, options), 'text'),
  toHtml(formatReport(aReport(findings, options), 'markdown'))
    .replace(/<[^>]*>/g, '')
    .replaceAll('&quot;', '"'),
];
const count = (text, part) => text.split(part).length - 1;

describe('findings with one cause and one fix', () => {
  const renamed = Array.from({ length: 33 }, (_, at) => {
    const [from, to] = ['old', 'new'].map((call) => `module.${call}.a.b${at}`);
    return aFinding({
      rule: 'binding/unmoved',
      address: from,
      message: `This apply destroys ${from}${at === 20 ? ', which holds data,' : ''} and creates it anew as ${to}.`,
      fix: 'moved {\n  from = module.old\n}',
      moves: [{ from, to }],
      fingerprint: `f${at}`,
      once: true,
      causes: [anEdit('main.tf', 1)],
    });
  });

  test('are told once, with what only some of them say', () => {
    for (const output of told(renamed)) {
      expect([count(output, 'moved {'), count(output, 'This apply destroys')]).toEqual([1, 2]);
      expect(output).toContain('Likewise for module.old.a.b1, module.old.a.b2, module.old.a.b3 and 28 more.');
      expect(output).toContain('module.old.a.b20, which holds data,');
      expect(output).toContain('Failed: 33 errors');
      expect(parse(output.match(/- \{ fingerprint.*/g).join('\n'))).toEqual(
        renamed.map(({ fingerprint }) => ({ fingerprint, reason: 'Say why', once: true })),
      );
    }
  });

  test('stay apart in JSON and SARIF', () => {
    expect(JSON.parse(formatReport(aReport(renamed), 'json')).findings).toHaveLength(33);
    expect(JSON.parse(formatReport(aReport(renamed), 'sarif')).runs[0].results).toHaveLength(33);
  });

  test.each([
    { line: 15 },
    { plan: 'other' },
    { fix: 'other' },
    { help: 'Other.' },
    { severity: 'warning' },
    { causes: [anEdit('main.tf', 2)] },
    { causes: [{ kind: 'base' }] },
  ])('do not include one with %j', (fields) => {
    expect(groupFindings([renamed[0], renamed[1], { ...renamed[2], ...fields }]).map(({ length }) => length)).toEqual([
      2, 1,
    ]);
  });
});

test('a removed output is told with its broken reader, and keeps its fix and its entry', () => {
  const findings = [
    aFinding({ rule: 'output/reader-broken', address: 'output.a', message: 'The next plan of app fails.' }),
    ...['output.a', 'output.b'].map((address, at) =>
      aFinding({
        rule: 'output/removed',
        severity: 'warning',
        address,
        message: 'It is gone.',
        line: at + 1,
        fix: `fix${at}`,
      }),
    ),
  ];
  for (const output of told(findings)) {
    expect(output).toMatch(/The next plan of app fails\.\s+Also output\/removed: It is gone\.[^]*fix0[^]*output\.b/);
    expect([count(output, 'It is gone.'), count(output, 'fingerprint:')]).toEqual([2, 3]);
    expect(output).toContain('Failed: 1 error, 2 warnings');
  }
});

test.each([
  [[anEdit('a.tfvars', 2, 'var.size', 'a.b')], 'Caused by a.tfvars:2 through var.size.'],
  [[{ ...anEdit('a.tf', 2), side: 'base' }, { kind: 'drift' }], 'Caused by a.tf:2 (removed).'],
  [[{ kind: 'drift' }], 'Not from this pull request: changed outside Terraform.'],
  [[{ kind: 'base', reason: 'it is tainted' }], 'Not from this pull request: it is tainted.'],
  [[{ kind: 'base' }, { kind: 'unknown', reason: 'it is opaque' }], 'Cause unknown, because it is opaque.'],
])('a finding shows its cause: %j', (causes, expected) => {
  const findings = [aFinding({ causes })];
  for (const output of [...told(findings), formatReport(aReport(findings), 'sarif')])
    expect(output).toContain(expected);
});

describe('what the pull request accepts', () => {
  const acceptedBy = { file: '.tftether.yml', line: 3, side: 'head', severity: 'error', label: 'ignores it' };
  const ignored = aFinding({ status: 'ignored', reason: 'Rebuilt nightly.', acceptedBy });

  test('is counted in the title, and named with the edit, once and unfolded', () => {
    for (const output of told([ignored])) {
      expect(output).toContain('Passed: 1 error accepted\n');
      expect(output).toMatch(
        /Accepted by this pull request[^]*ALLOWLIST.*\s+\.tftether\.yml:3 ignores it\. Reason: Rebuilt/,
      );
      expect(output).not.toContain('ignored finding');
    }
  });

  test('counts as what it would have been', () => {
    const lowered = aFinding({ severity: 'warning', acceptedBy: { ...acceptedBy, label: 'lowers it' } });
    expect(verdict(aReport([lowered, aFinding()]))).toBe('Failed: 1 error, 1 warning, 1 error accepted');
  });

  test('links no line that is gone', () => {
    const off = { ...ignored, file: undefined, acceptedBy: { ...acceptedBy, side: 'base', label: 'switches it off' } };
    const summary = formatReport(aReport([off]), 'markdown', { filesUrl: 'https://git.test' });
    expect(summary).toContain('Removing `.tftether.yml:3` switches it off.\n');
  });
});

test('a baseline accepts a loss once', () => {
  const { ignore } = parse(formatBaseline([aFinding({ once: true }), aFinding()], 'Known.', undefined));
  expect(ignore.map(({ once }) => once)).toEqual([true, undefined]);
});

describe('a fix that has edits', () => {
  const edit = { file: 'main.tf', hash: 'h', line: 3, column: 11, endLine: 3, endColumn: 24 };
  const edits = [
    { ...edit, text: '', preview: '-  value = nonsensitive("…")\n+  value = "…"' },
    { ...edit, column: 30, endColumn: 31, text: '' },
    { ...edit, file: 'b c.tf', text: 'x', preview: '+x' },
  ];
  const report = aReport([aFinding({ fix: 'to paste', edits })]);

  test('is a diff of each file in the summary', () => {
    const summary = formatReport(report, 'markdown');
    expect(summary).toContain('`main.tf:3`:\n\n```diff\n-  value = nonsensitive("…")\n+  value = "…"\n```');
    expect(summary).toContain('`b c.tf:3`:\n\n```diff\n+x\n```');
    expect(summary).not.toContain('to paste');
  });

  test('is shown whole or not at all', () => {
    const long = aReport([aFinding({ edits: [edits[0], { ...edits[2], preview: '+x\n'.repeat(9000) }] })]);
    expect(formatReport(long, 'markdown', { budget: 65_535 })).not.toContain('```diff');
  });
});

test('findings that their rule puts under one heading are told once, but keep an annotation for each line', () => {
  const findings = [1, 2].map((line) =>
    aFinding({ line, address: `a.b${line}`, message: `Number ${line}.`, group: 'x' }),
  );
  for (const output of told(findings)) expect(output).toContain('Number 1. Likewise for a.b2.');
  expect(groupFindings(findings)).toHaveLength(2);
});
