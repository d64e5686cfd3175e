import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import { formatReport } from '../../src/report/format.js';
import { aFinding, aPlan, aReport } from '../support/reports.js';

const lastLine = (report) => formatReport(report, 'text').trimEnd().split('\n').at(-1);

test('shows a finding with its place, excerpt, help, fix and entry, and ends on the verdict', () => {
  const finding = aFinding({
    excerpt: 'resource "cloudflare_worker_script" "edge" {',
    fix: 'moved {\n  to = a.b\n}\n',
  });
  expect(formatReport(aReport([finding]), 'text')).toBe(`error binding/unmanaged-dropped  cloudflare_worker_script.edge
  ┌ workers/main.tf:14
  │ resource "cloudflare_worker_script" "edge" {
  This apply deletes the variable CRAWLER_ALLOWLIST, which was set outside Terraform.
  help: Declare it in a plain_text_binding block.
    moved {
      to = a.b
    }
  intended? add under "ignore:" in .tftether.yml: - { fingerprint: 3f9a1c27d0b4, reason: "Say why" }

tfplan: 1 to add, 2 to change, 0 to replace, 0 to destroy (source: saved plan)
Failed: 1 error
`);
});

test('colour adds nothing but colour', () => {
  const report = aReport([aFinding(), aFinding({ status: 'existing' })], { notes: ['A note.'] });
  const coloured = formatReport(report, 'text', { colour: true });
  expect(coloured).toContain('\x1b[1;31merror binding/unmanaged-dropped\x1b[0m');
  expect(stripVTControlCharacters(coloured)).toBe(formatReport(report, 'text'));
});

test('lists existing and ignored findings in brief', () => {
  const report = aReport([aFinding({ status: 'existing' }), aFinding({ status: 'ignored', reason: 'Obsolete.' })]);
  const text = formatReport(report, 'text');
  expect(text).toMatch(/1 existing finding.*\n.*edge {2}workers\/main.tf:14\n {4}This apply deletes/);
  expect(text).toMatch(/1 ignored finding\n.*\n {4}reason: Obsolete\./);
  expect(text).not.toContain('help:');
  expect(lastLine(report)).toBe('Passed: no new findings (1 existing, 1 ignored)');
});

test('names the plan of a finding when there are several, and says a shared note once', () => {
  const plans = [aPlan({ path: 'a', notes: ['No marks.'] }), aPlan({ path: 'b', notes: ['No marks.', 'Only here.'] })];
  const text = formatReport(aReport([aFinding({ plan: 'b' })], { plans }), 'text');
  expect(text).toContain('cloudflare_worker_script.edge  in b\n');
  expect(text).toContain('note a and 1 other plan: No marks.\nnote b: Only here.\n');
});

test('lists what an audit found changed outside Terraform', () => {
  const drift = [
    { address: 'a.edited', deleted: false, attributes: ['tags', 'name'] },
    { address: 'a.gone', deleted: true, attributes: [] },
  ];
  expect(formatReport(aReport([], { mode: 'audit', plans: [aPlan({ drift })] }), 'text')).toContain(
    '2 resources changed outside Terraform\n  a.edited: tags and name\n  a.gone: deleted\n',
  );
});

test.each([
  [{ undone: ['tags', 'name'] }, 'tags and name; the apply undoes them'],
  [{ undone: ['tags'], kept: ['name'] }, 'tags and name; the apply undoes tags, and keeps name'],
  [{ undone: [], kept: ['name'] }, 'tags and name; the apply keeps name'],
  [{ deleted: true, recreated: true }, 'deleted; the apply creates it again'],
  [{ deleted: true, recreated: false }, 'deleted; the apply leaves it deleted'],
])('says what the apply does to a hand edit: %j', (fields, expected) => {
  const drift = [{ address: 'a.b', deleted: false, attributes: ['tags', 'name'], ...fields }];
  expect(formatReport(aReport([], { mode: 'audit', plans: [aPlan({ drift })] }), 'text')).toContain(
    `a.b: ${expected}\n`,
  );
});

test('offers no entry for a failed plan, which cannot be ignored', () => {
  expect(formatReport(aReport([aFinding({ rule: 'plan/failed' })]), 'text')).not.toContain('fingerprint');
});

const unreadable = { path: 'b', error: 'It is empty.' };
test.each([
  ['Passed: no findings', [], {}],
  ['Passed: no plan to check', [], { plans: [] }],
  ['Passed: 1 warning, 1 notice', [aFinding({ severity: 'warning' }), aFinding({ severity: 'notice' })], {}],
  ['Passed: 1 error, but fail-on is never', [aFinding()], { failOn: 'never' }],
  ['Failed: 1 error', [aFinding({ status: 'existing' })], { mode: 'audit' }],
  ['Failed: could not evaluate', [], { plans: [unreadable] }],
  ['Failed: 1 plan could not be evaluated, 1 error', [aFinding()], { plans: [aPlan(), unreadable] }],
])('the verdict "%s"', (expected, findings, options) => {
  expect(lastLine(aReport(findings, options))).toBe(expected);
});
