import { expect, test } from '@jest/globals';
import { InputError } from '../../src/base/errors.js';
import { deepTrail } from '../../src/trace/values/derive.js';
import { toJson } from '../../src/trace/values/json.js';
import { traceOf } from '../support/findings.js';
import { scratch } from '../support/paths.js';

// Plan JSON without its configuration, so that any source passes for the planned one.
const PLAN = JSON.stringify({ format_version: '1.2', planned_values: {}, resource_changes: [] });

async function outputOf(source, files = {}) {
  const trace = await traceOf(scratch({ 'plan.json': PLAN, 'main.tf': source, ...files }));
  return trace.outputs()[0].value();
}

const chain = (length, first, next) =>
  `locals {\n l0 = ${first}\n${Array.from({ length }, (_, at) => ` l${at + 1} = ${next(`local.l${at}`)}\n`).join('')}}
   output "o" { value = local.l${length} }`;

test('lists that double are refused', async () => {
  const source = chain(60, '[1]', (previous) => `[${previous}, ${previous}]`);
  await expect(outputOf(source)).rejects.toThrow(InputError);
});

test('try() does not swallow the limit', async () => {
  const source = chain(60, '[1]', (previous) => `try([${previous}, ${previous}], 1)`);
  await expect(outputOf(source)).rejects.toThrow('limit');
});

test('an argument that costs too much over all its instances is left undecided, and others are not', async () => {
  const rows = Array.from({ length: 60 }, (_, index) => ({
    address: `a_b.c[${index}]`,
    mode: 'managed',
    type: 'a_b',
    name: 'c',
    index,
  }));
  const changes = rows.map((row) => ({ ...row, change: { actions: ['create'], after: {} } }));
  const source = `resource "a_b" "c" {
    count  = 60
    costly = "\${local.l25}\${count.index}"
    cheap  = [for n in range(200) : n + count.index][1]
  }
  ${chain(25, '"a"', (previous) => `"\${${previous}}\${${previous}}"`)}`;
  const trace = await traceOf(
    scratch({ 'plan.json': JSON.stringify({ ...JSON.parse(PLAN), resource_changes: changes }), 'main.tf': source }),
  );
  const costly = trace.instances.map((instance) => instance.argument('costly'));
  expect([costly[0].kind, costly.at(-1).trail.doubts]).toEqual(['string', [trace.problems[0]]]);
  expect(trace.problems).toMatchObject([{ reason: expect.stringContaining('too many steps'), location: { line: 3 } }]);
  expect(trace.instances.at(-1).argument('cheap').value).toBe(60);
});

test('source that is nested too deeply is refused, with its file and line', async () => {
  const source = `\nlocals { deep = ${'['.repeat(300)}${']'.repeat(300)} }`;
  await expect(outputOf(source)).rejects.toThrow('main.tf:2 is over a limit');
});

test('a module that calls itself is refused', async () => {
  await expect(outputOf('module "again" { source = "./" }')).rejects.toThrow('calls itself');
});

test.each([
  ['a cycle', 'locals {\n a = local.b\n b = local.a\n}\noutput "o" { value = local.a }', 'depends on itself'],
  ['a string that doubles', chain(60, '"ab"', (previous) => `"\${${previous}}\${${previous}}"`), 'longer than'],
  ['a very long chain', chain(5000, '1', (previous) => previous), 'nest more than'],
  ['a name that is not declared', 'output "o" { value = local.absent }', 'local.absent could not be found'],
  ['an index out of range', 'output "o" { value = [1][2] }', 'could not be evaluated'],
])('%s gives a doubt', async (_, source, reason) => {
  const value = await outputOf(source);
  expect(value.kind).toBe('unknown');
  expect(deepTrail(value).doubts[0].reason).toContain(reason);
});

test('a module outside the checkout is not read', async () => {
  const outside = scratch({ 'main.tf': 'output "o" { value = "outside" }' });
  const source = `module "m" { source = "../${outside.split(/[\\/]/).at(-1)}" }\noutput "o" { value = module.m.o }`;
  expect((await outputOf(source)).kind).toBe('unknown');
});

test('__proto__ is a name like any other', async () => {
  const source =
    'locals { __proto__ = { __proto__ = { polluted = 1 } } }\noutput "o" { value = local.__proto__.__proto__.polluted }';
  expect(toJson(await outputOf(source))).toBe(1);
  expect({}.polluted).toBeUndefined();
});
