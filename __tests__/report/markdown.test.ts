import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse } from 'yaml';
import { formatReport } from '../../src/report/format.js';
import { prose } from '../../src/report/markdown/escape.js';
import { aFinding, aPlan, aReport, toHtml } from '../support/reports.js';

const markdown = (report, options) => formatReport(report, 'markdown', options);
const many = (count, fields = {}) =>
  Array.from({ length: count }, (_, index) =>
    aFinding({ address: `a.b["日本語 ${index}"]`, line: index + 1, ...fields }),
  );

test('leads with the verdict, then the counts, then each rule with its findings', () => {
  const findings = [
    aFinding({ rule: 'output/removed', severity: 'warning' }),
    aFinding(),
    aFinding({ address: 'a.b', line: 20 }),
  ];
  const outline = markdown(aReport(findings)).match(/^(#.*|Plan .*|\*\*`.*?`)/gm);
  expect(outline).toEqual([
    '## ❌ Failed: 2 errors, 1 warning',
    'Plan `tfplan`: **1 to add, 2 to change, 0 to replace, 0 to destroy** (source: saved plan)',
    '### ❌ `binding/unmanaged-dropped`: 2 errors',
    '**`cloudflare_worker_script.edge`',
    '**`a.b`',
    '### ⚠️ `output/removed`: 1 warning',
    '**`cloudflare_worker_script.edge`',
  ]);
});

test('gives each of several plans a row, and says why one could not be read', () => {
  const plans = [aPlan({ path: 'a/tfplan' }), { path: 'b/tfplan', error: 'It is empty.' }];
  const text = markdown(aReport([aFinding({ plan: 'a/tfplan' })], { plans }));
  expect(text).toContain('| `a/tfplan` | 1 | 2 | 0 | 0 | **1** | 0 | saved plan |');
  expect(text).toContain('- `b/tfplan`: It is empty.');
  expect(toHtml(text).match(/<tr>/g)).toHaveLength(3);
});

test("names a finding's plan unless its file tells", () => {
  const plans = ['a/tfplan', 'b/one', 'b/two'].map((path) => aPlan({ path }));
  const findings = [
    aFinding({ plan: 'a/tfplan', file: 'a/main.tf' }),
    aFinding({ plan: 'a/tfplan', file: 'modules/main.tf' }),
    aFinding({ plan: 'b/one', file: 'b/main.tf' }),
  ];
  expect(markdown(aReport(findings, { plans })).match(/ at `.*`/g)).toEqual([
    ' at `a/main.tf:14`',
    ' at `modules/main.tf:14` in `a/tfplan`',
    ' at `b/main.tf:14` in `b/one`',
  ]);
});

test('says shared advice once, and names the file that takes an ignore', () => {
  const findings = ['Mend it.', 'Mend it.', 'Drop it.'].map((help, at) => aFinding({ help, line: at + 1 }));
  const text = markdown({ ...aReport(findings), configFiles: ['central.yml', 'ours.yml'] });
  expect(text.match(/(?<=Fix:\*\* )\w+/g)).toEqual(['Mend', 'Drop']);
  expect(text.match(/under `ignore:` in `ours\.yml`/g)).toHaveLength(3);
});

test('links a line, and only a line', () => {
  const findings = [
    aFinding({ file: 'my stack (old)/a#b.tf' }),
    aFinding({ line: undefined }),
    aFinding({ file: undefined }),
  ];
  const html = toHtml(markdown(aReport(findings), { filesUrl: 'https://git.test/o/r/blob/abc' }));
  expect(html.match(/href="[^"]*"/g)).toEqual([
    'href="https://git.test/o/r/blob/abc/my%20stack%20%28old%29/a%23b.tf#L14"',
  ]);
});

test.each(['3f9a1c27d0b4', '123456789012', '012345678901', '12345e678901'])(
  'the entry for %s pastes',
  (fingerprint) => {
    const [, entry] = /`(- \{.*?)`/.exec(markdown(aReport([aFinding({ fingerprint })])));
    expect(parse(`ignore:\n  ${entry}`).ignore).toEqual([{ fingerprint, reason: expect.any(String) }]);
  },
);

test('counts and lists existing and ignored findings, notes and drift', () => {
  const plans = [aPlan({ drift: [{ address: 'a.b', deleted: false, attributes: ['tags'] }] })];
  const findings = [...many(2, { status: 'existing' }), aFinding({ status: 'ignored', reason: 'Obsolete.' })];
  const text = markdown(aReport(findings, { plans, notes: ['An ignore has expired.'] }));
  expect(text).toMatch(/^## ✅ Passed: no new findings\n\nNot counted.*: 2 existing findings and 1 ignored finding\n/);
  expect(text).toMatch(/<summary>2 existing findings.*\n\n- .*日本語 0.*\n- .*日本語 1/);
  expect(text).toMatch(/<summary>1 ignored finding.*\n\n- .*: Obsolete\./);
  expect(text).toContain('- An ignore has expired.');
  expect(text).toContain('| `a.b` | `tags` |');
});

test('draws one picture for each broken relation, where pictures are drawn', () => {
  const edges = [{ from: 'aws_flow_log.f["two"]', attribute: 'vpc_id', to: 'aws_vpc.v["one"]' }];
  const broken = aFinding({ rule: 'reference/required', relation: 'flow', address: 'aws_vpc.v["two"]', edges });
  const report = aReport([broken, { ...broken }]);
  expect(markdown(report).match(/```mermaid/g)).toHaveLength(1);
  expect(markdown(report)).toContain(`flowchart LR
  n0["aws_flow_log.f[#34;two#34;]"]
  n1["aws_vpc.v[#34;one#34;]"]
  n0 -->|"vpc_id"| n1
  n2["aws_vpc.v[#34;two#34;]"]
  missing(["missing"]) -.-> n2`);
  expect(markdown(report, { pictures: false })).not.toContain('mermaid');
});

test.each([
  [
    "Terraform's plain-text words (all 1,000, since 0.15) stay.",
    "Terraform's plain-text words (all 1,000, since 0.15) stay.",
  ],
  ['Drop nonsensitive(), then var.a → local.b.', 'Drop `nonsensitive()`, then `var.a` → `local.b`.'],
  ['See a.b["eu west"] (or c_d).', 'See `a.b["eu west"]` (or `c_d`).'],
  ['It has user:ann@example.test, #12 and GH-3', 'It has `user:ann@example.test`, `#12` and `GH-3`'],
  ['Set sensitive = true, or run `terraform plan -out=x`.', 'Set `sensitive = true`, or run `terraform plan -out=x`.'],
  ['Use lookup(MAP, KEY, DEFAULT) or try(f(a, b), c).', 'Use `lookup(MAP, KEY, DEFAULT)` or `try(f(a, b), c)`.'],
  ['It is marked (by sensitive(x)).', 'It is marked (by `sensitive(x)`).'],
  ['Add ignore_changes = [tags["a b"], c], then plan.', 'Add `ignore_changes = [tags["a b"], c]`, then plan.'],
  ['Write { for r in rows : r.id => r } or [a, b].', 'Write `{ for r in rows : r.id => r }` or `[a, b]`.'],
  ['Set type = "plain text", if ids == toset([]).', 'Set `type = "plain text"`, if `ids == toset([])`.'],
  ['Call split(", ", x) or join(")", y).', 'Call `split(", ", x)` or `join(")", y)`.'],
  ['It says "two words" (in brackets, too).', 'It says "two words" (in brackets, too).'],
  ['An open f(a, and so on', 'An open `f(a`, and so on'],
  ['1. No list', '1\\. No list'],
])('sets names as code: %s', (text, expected) => {
  expect(prose(text)).toBe(expected);
});

describe('within a budget', () => {
  test('any report fits, and says exactly how many findings are left out', () => {
    const sizes = [fc.integer({ min: 1000, max: 30_000 }), fc.nat(150), fc.nat(150), fc.nat(3000)];
    const property = fc.property(...sizes, (budget, gated, existing, length) => {
      const findings = [...many(gated, { help: '語'.repeat(length) }), ...many(existing, { status: 'existing' })];
      const text = markdown(aReport(findings), { budget });
      const leftOut = Number(/Left out.* (\d+) findings?/.exec(text)?.[1] ?? 0);
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(budget);
      expect((text.match(/^\*\*`a\.b/gm)?.length ?? 0) + leftOut).toBe(gated);
      expect(text.includes('<details>')).toBe(text.includes('</details>'));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('a flood of one rule hides no other rule, note or alert', () => {
    const findings = [...many(100_000), aFinding({ rule: 'output/removed', severity: 'warning', address: 'output.x' })];
    const text = markdown(aReport(findings, { notes: ['A note.'] }), { budget: 65_535, alerts: ['An alert.'] });
    for (const part of ['100000 errors', 'output.x', 'A note.', 'An alert.']) expect(text).toContain(part);
    expect(Buffer.byteLength(text)).toBeGreaterThan(64_000);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(65_535);
  });

  test('a fix is shown whole or not at all', () => {
    const report = aReport([aFinding({ fix: 'moved {}\n'.repeat(5000) })]);
    expect(markdown(report, { budget: 65_535 })).not.toContain('moved {}');
    expect(markdown(report, { budget: 65_535 })).toContain('The fix to paste is left out');
    expect(markdown(report).match(/moved \{\}/g)).toHaveLength(5000);
  });
});
