import { expect, test } from '@jest/globals';
import { unsafeFunction } from '../../../src/rules/marked/unsafe-function.js';
import { findingsOf } from '../../support/findings.js';
import { writeFiles } from '../../support/paths.js';
import { change, markedPlan, planFolder } from '../../support/marked-plans.js';

const secrets = { word: 'a', list: ['a'], map: { a: 'b' } };

/** The ids of the panics that an output with this expression meets. */
async function panicsOf(expression, { required = '>= 0.14', version = '1.15.5' } = {}) {
  const password = change('random_password.p', { after: {}, unknown: { result: true }, marks: { result: true } });
  const plan = markedPlan({ secrets, changes: [password], terraform_version: version, configuration: undefined });
  const folder = planFolder(plan);
  writeFiles(folder, {
    a: 'text',
    'main.tf': `
      ${required ? `terraform { required_version = "${required}" }` : ''}
      ${Object.keys(secrets)
        .map((name) => `variable "${name}" { sensitive = true }`)
        .join('\n')}
      resource "random_password" "p" {}
      output "result" { value = ${expression} }`,
  });
  return (await findingsOf(unsafeFunction, folder)).flatMap(({ members }) => members);
}

test.each([
  ['zipmap-key', 'zipmap([var.word], [1])', 'zipmap(["a"], [var.word])'],
  ['zipmap-key', 'zipmap([lookup({ a = "a", b = var.word }, "a")], [1])', 'zipmap(var.list, [1])'],
  ['flatten-list', 'flatten([var.list])', 'flatten([[var.word]])'],
  ['concat-list', 'concat(["a"], var.list)', 'concat(["a"], [var.word])'],
  ['templatefile-path', 'templatefile(var.word, {})', 'templatefile("a", { k = var.word })'],
  ['templatefile-variables', 'templatefile("a", var.map)', 'templatefile("a", {})'],
  ['splat', 'var.list[*]', '[var.word][*]'],
  ['for-filter', '[for x in [1] : x if var.word != ""]', '[for x in [1] : var.word if x > 0]'],
  ['template-for', '"%{ for x in [var.word] }${x}%{ endfor }"', '"%{ for x in [1] }${x}%{ endfor }"'],
  ['condition', 'var.word == "" ? 1 : 2', 'true ? var.word : ""'],
  ['condition', 'var.word == "" ? 1 : 2', 'random_password.p.result == "" ? 1 : 2'],
  ['expansion', 'coalesce(var.list...)', 'coalesce([var.word]...)'],
  ['object-key', '{ (var.word) = 1 }', '{ a = var.word }'],
  ['object-index', '{ a = 1 }[var.word]', 'tomap({ a = 1 })[var.word]'],
])('%s: %s panics, and %s does not', async (id, faulty, nearMiss) => {
  expect(await panicsOf(faulty)).toEqual([id]);
  expect(await panicsOf(nearMiss)).toEqual([]);
});

test.each([
  [{ required: '' }, []],
  [{ required: '', version: '1.0.0' }, ['concat-list']],
  [{ required: '~> 0.15.0' }, ['concat-list']],
  [{ required: '> 1.0.0' }, []],
  [{ required: 'any' }, []],
])('with %j, concat gives %j', async (options, panics) => {
  expect(await panicsOf('concat(var.list, [])', options)).toEqual(panics);
});

test('of the panics on one line, the one in the latest release is enough', async () => {
  const calls = ['zipmap([var.word], [1])', 'concat(["a"], var.list)', 'flatten([var.list])'];
  expect(await panicsOf(`[${calls.join(', ')}]`)).toEqual(['concat-list']);
  expect(await panicsOf(`[${calls.join(',\n')}]`)).toHaveLength(3);
});
