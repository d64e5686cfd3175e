import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { HclSyntaxError } from '../../../src/hcl/ast.js';
import { parseJsonSyntax } from '../../../src/hcl/json.js';
import { parseExpression, parseNative, parseTemplate } from '../../../src/hcl/native.js';
import { damagedExpression, LOCALS, templateFile, validExpression } from '../../hcl/arbitraries.js';
import { explicit } from '../../hcl/explicit.js';
import { FIXTURES, scratch } from '../../support/paths.js';
import { plan, terraform } from '../../support/terraform.js';

const SEED = Number(process.env.SEED ?? 1);

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: SEED, numRuns });
const output = (name, expression) => `output "${name}" {\n  value = ${expression}\n}\n`;

function outputsOf(files) {
  const { outputs } = plan(scratch(files)).planned_values;
  return Object.fromEntries(Object.entries(outputs).map(([name, { value }]) => [name, value]));
}

/** Terraform evaluates each case as it was written and as we parsed it. */
function compare(cases, files = {}) {
  const list = (expressions) => `[\n${expressions.map((source) => `try(${source}\n, "fails"),\n`).join('')}]`;
  const { written, parsed } = outputsOf({
    ...files,
    'locals.tf': LOCALS,
    'written.tf': output('written', list(cases.map((each) => each.written))),
    'parsed.tf': output('parsed', list(cases.map((each) => explicit(each.tree)))),
  });
  const differences = cases
    .map(({ source }, index) => ({ source, terraform: written[index], ours: parsed[index] }))
    .filter((each) => JSON.stringify(each.terraform) !== JSON.stringify(each.ours));
  return { differences, evaluated: written.filter((value) => value !== 'fails').length };
}

test('the trees of the awkward expressions have the values that Terraform recorded', () => {
  const source = fs.readFileSync(path.join(FIXTURES, 'hcl-edges', 'main.tf'), 'utf8');
  const rewritten = parseNative(source).body.blocks.map(({ type, labels, body, range }) =>
    type === 'output' ? output(labels[0], explicit(body.attributes[0].value)) : source.slice(range.start, range.end),
  );
  const recorded = JSON.parse(fs.readFileSync(path.join(FIXTURES, 'hcl-edges', 'values.json'), 'utf8'));
  expect(outputsOf({ 'main.tf': rewritten.join('\n') })).toEqual(recorded);
});

test('generated expressions mean what they mean to Terraform', () => {
  const sources = sample(validExpression, 2000);
  const { differences, evaluated } = compare(
    sources.map((source) => ({ source, written: source, tree: parseExpression(source) })),
  );
  expect(differences).toEqual([]);
  expect(evaluated).toBeGreaterThan(1500);
});

test('generated template files render as they do in Terraform', () => {
  const sources = sample(templateFile, 500);
  const { differences, evaluated } = compare(
    sources.map((source, index) => ({
      source,
      written: `templatefile("${index}.tftpl", { local = { n = local.n } })`,
      tree: parseTemplate(source),
    })),
    Object.fromEntries(sources.map((source, index) => [`${index}.tftpl`, source])),
  );
  expect(differences).toEqual([]);
  expect(evaluated).toBe(500);
});

test('damaged files are refused exactly when Terraform refuses them', () => {
  const sources = sample(damagedExpression, 2000).map((source, index) => `locals {\n  x${index} = ${source}\n}\n`);
  const folder = scratch(Object.fromEntries(sources.map((source, index) => [`${index}.tf`, source])));
  const { diagnostics } = JSON.parse(terraform(folder, ['validate', '-json'], { mayFail: true }).stdout);
  const refused = new Set(diagnostics.map(({ range }) => range.filename));
  expect(sources.filter((source, index) => isRefused(source) !== refused.has(`${index}.tf`))).toEqual([]);
  expect(refused.size).toBeGreaterThan(500);
  expect(refused.size).toBeLessThan(1800);
});

function isRefused(source) {
  try {
    parseNative(source);
    return false;
  } catch (error) {
    if (error instanceof HclSyntaxError) return true;
    throw error;
  }
}

test('the JSON syntax means what it means to Terraform', () => {
  const json = String.raw`{
    "//": "a comment",
    "output": [
      { "map": { "//": "a comment", "value": { "//": "a key", "${'${1 + 1}'}": [-1.5e2, null, "e\u0301"] } } },
      { "typed": [{ "value": "${'${[1, 2]}'}" }], "none": null },
      { "text": { "value": "a\n  ${'%{~ if true ~}'} \n b\\n $${'${x}'}${'%{ endif }'}$" } }
    ]
  }`;
  const { blocks } = parseJsonSyntax(json, new Map([['output', { labels: 1 }]])).body;
  const native = blocks.map(({ labels, body }) => output(labels[0], explicit(body.attributes[0].value))).join('');
  const expected = outputsOf({ 'main.tf.json': json });
  expect(Object.keys(expected)).toEqual(['map', 'text', 'typed']);
  expect(outputsOf({ 'main.tf': native })).toEqual(expected);
});
