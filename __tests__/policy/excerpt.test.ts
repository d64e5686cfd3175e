import { expect, test } from '@jest/globals';
import { parseNative } from '../../src/hcl/native.js';
import { excerptAt } from '../../src/policy/excerpt.js';

function excerpt(text, line = 1, file = 'main.tf', plan = {}) {
  return excerptAt({ plan, files: new Map([['main.tf', { text, syntax: parseNative(text) }]]) }, { file, line });
}

test.each([
  ['resource "a" "b" { c = "secret" }', 1, 'resource "a" "b" {'],
  ['a = "secret" # secret', 1, 'a = "…"'],
  ['a = "sec\\"ret" // secret\r\n', 1, 'a = "…"'],
  ['/* secret */ a = "" /* secret */', 1, 'a = ""'],
  ['a = [12345, 1.5e3, var.b2, true]', 1, 'a = […, …, var.b2, true]'],
  [
    'a = "db://${var.user}:secret@${f("secret", { b = "secret" })}/secret"',
    1,
    'a = "…${var.user}…${f("…", { b = "…" })}…"',
  ],
  ['a = "$${secret} %%{secret} $$${secret}"', 1, 'a = "…"'],
  ['a = "%{ if b }secret%{ endif }"', 1, 'a = "%{ if b }…%{ endif }"'],
  ['a = <<-EOT\n  b = secret\nEOT\n', 1, 'a = <<-EOT'],
  ['a = <<-EOT\n  b = secret\nEOT\n', 2, undefined],
  ['/*\nb = secret\n*/', 2, undefined],
  ['a = f({\n  "secret" = "secret"\n})', 2, '"…" = "…"'],
  ['a = f({\n  b = "secret"\n})', 2, 'b = "…"'],
  ['a = "${f(\n  b)} secret"', 2, undefined],
  ['a = "${f(\n  b)}"', 2, 'b)}'],
  ['a = [\n  "${"secret"}${b}"]', 2, '"${"…"}${b}"]'],
  ['a = [\n  "${b}", "secret"]', 2, 'b}'],
  ['a = [\n  "%{ if b }secret%{ endif }"]', 2, '"%{ if b }…%{ endif }"]'],
  ['a = [\n  "%{ for b in c }secret%{ endfor }"]', 2, '"%{ for b in c }…%{ endfor }"]'],
  ['a = [\n  "${""}secret", "secret${b}"]', 2, '"${""}…", "…${b}"]'],
  ['a = [<<E\nsecret\nE\n]', 2, undefined],
  ['a = [<<E\n%{ if b }secret%{ endif ~}\nE\n]', 2, undefined],
  [`a = "${'secret'.repeat(100)}"`, 1, 'a = "…'],
])('line %#', (text, line, expected) => {
  expect(excerpt(text, line)).toBe(expected);
});

test('a data file has none', () => {
  expect(excerpt('a = 1', 1, 'rules.csv')).toBeUndefined();
});

test.each([
  ['a = hunter2', 'a = …'],
  ['a = [var.b, hun*ter-2, var.c]', 'a = [var.b, …'],
  ['a = hun_ter.two', 'a = …'],
  ['a = hunter(two)', 'a = …'],
  ['a = hunter == two', 'a = …'],
  ['a = "${hunter2}"', 'a = "${…'],
  ['a = lookup(aws_vpc.b[0].tags, each.key, null)', 'a = lookup(aws_vpc.b[…].tags, each.key, null)'],
  ['a = { for k, v in var.b : k => v.id }', 'a = { for k, v in var.b : k => v.id }'],
  ['a = acme_disk.b.id\nresource "acme_disk" "b" {}', 'a = acme_disk.b.id'],
])('in a failed plan, %j is shown as %j', (text, expected) => {
  expect(excerpt(text, 1, 'main.tf', { failure: {} })).toBe(expected);
});
