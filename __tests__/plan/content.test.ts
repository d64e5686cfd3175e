import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { InputError } from '../../src/base/errors.js';
import { MAX_JSON_DEPTH, MAX_JSON_DOCUMENTS, MAX_PLAN_BYTES } from '../../src/plan/limits.js';
import { asPlanJson } from '../../src/plan/shape.js';
import { contentOf } from '../../src/plan/resources.js';
import { scratch } from '../support/paths.js';
import { fixture, handlesIn, planFrom, planJson, plansIn, recorded, refusalOf } from '../support/plans.js';

const PLAN = recorded('not-targeted/plan.json').toString().trim();
const PRETTY = JSON.stringify(JSON.parse(PLAN), null, 2);
const SECRET = 'made-up-secret-rowan';

describe('plan JSON as it comes', () => {
  test.each([
    ['with a byte order mark', `\uFEFF${PLAN}`],
    ['in UTF-16', Buffer.from(`\uFEFF${PLAN}\r\n`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\uFEFF${PLAN}`, 'utf16le').swap16()],
    ['indented, with CRLF', `\r\n${PRETTY.replaceAll('\n', '\r\n')}`],
    ['after log text', `time=1 level=info msg="Downloading {source}"\n${PLAN}\n`],
    ['behind a log prefix', `10:01:02.003 STDOUT terraform: ${PLAN}\n`],
    [
      'from a setup wrapper',
      `[command]terraform-bin show\n${PLAN}\n::debug::stdout: ${PLAN}\n::set-output name=stdout::${PLAN}%0A\n`,
    ],
  ])('%s', async (_, content) => {
    const plans = await plansIn(scratch({ input: content }), 'input');
    expect(plans.map((plan) => [plan.path, plan.json, plan.failure])).toEqual([['input', JSON.parse(PLAN), undefined]]);
  });

  test('brackets, quotes and errors inside strings are only text', async () => {
    const variables = { a: { value: `${'['.repeat(999)}\\"}\\\\` }, b: { value: '\nError: no\n\\' } };
    const plan = await planFrom(planJson({ variables }));
    expect([plan.json.variables, plan.failure]).toEqual([variables, undefined]);
  });

  test.each(['\n', '\r\nlog text\r\n', ''])('documents separated by %j are several plans', async (separator) => {
    const plans = await plansIn(scratch({ all: [PLAN, planJson()].join(separator) }), 'all');
    expect(plans.map((plan) => [plan.path, plan.resources.length])).toEqual([
      ['all#1', 2],
      ['all#2', 0],
    ]);
  });

  test.each([
    [PLAN.slice(0, 300), /cut short/],
    ['{"form', /cut short/],
    ['{"format_version":"1.0"}', /state file/],
  ])('a bad document after a good one is refused by itself', async (tail, cause) => {
    const [good, bad] = await handlesIn(scratch({ all: `${PLAN}\n${tail}\n` }), 'all');
    expect((await good.load()).resources).toHaveLength(2);
    expect(await refusalOf(bad.load())).toMatch(cause);
  });
});

describe('refusals', () => {
  const nested = (depth) =>
    `{"format_version":"1.2","planned_values":{},"later":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;

  test.each([
    ['an empty file', ' \r\n', /is empty/],
    ['JSON cut inside a string', `{"format_version":"1.2","variables":{"a":{"value":"${SECRET}`, /cut short/],
    ['JSON cut between values', PRETTY.slice(0, PRETTY.indexOf('"configuration"')), /cut short/],
    ['broken JSON', `{"format_version":"1.2","planned_values":{"a":${SECRET}}}`, /not valid JSON/],
    ['a state file', JSON.stringify({ version: 4, serial: 1, lineage: SECRET }), /state file/],
    ['shown state', JSON.stringify({ format_version: '1.0', values: { a: SECRET } }), /state file/],
    ['encrypted state', JSON.stringify({ serial: 1, lineage: 'x', encrypted_data: SECRET }), /state file/],
    ['text of a good plan', fixture('logs/success-1.15.5.log'), /text output of a plan that did not fail/],
    ['text of a good plan of 0.12', fixture('logs/success-0.12.31.log'), /text output of a plan that did not fail/],
    ['the JSON log of a good plan', fixture('logs/success-json-1.15.5.log'), /JSON log of a run that reports no error/],
    [
      'an encrypted plan',
      JSON.stringify({ encrypted_data: SECRET, encryption_version: 'v0' }),
      /encrypted OpenTofu plan/,
    ],
    ['a bookmark', JSON.stringify({ remote_plan_format: 1, run_id: SECRET }), /bookmark of a run in HCP Terraform/],
    ['a redacted plan', JSON.stringify({ plan_format_version: '1.2', resource_changes: [] }), /redacted plan/],
    ['format 2', planJson({ format_version: '2.0' }), /plan format 2\.0.*Upgrade tftether/],
    ['format 2 with other keys', '{"format_version":"2.1","changes":[]}', /plan format 2\.1.*Upgrade tftether/],
    ['plans without end', `${planJson()}\n`.repeat(5001), /limit of 5000 plans/],
    ['other JSON', JSON.stringify({ [SECRET]: 1 }), /JSON, but not a plan/],
    ['configuration', `variable "a" { default = "${SECRET}" }`, /not a saved plan, plan JSON or the log/],
    [
      'a wrong type',
      planJson({ output_changes: { [SECRET]: { actions: 'create' } } }),
      /output_changes\.\*\.actions is/,
    ],
    [
      'a change without its change',
      planJson({ resource_changes: [{ address: 'a.b' }] }),
      /resource_changes\[0\]\.change is/,
    ],
    ['deep nesting', nested(MAX_JSON_DEPTH + 1), /deeper than the limit of 256/],
    ['documents without end', '{""}\n'.repeat(MAX_JSON_DOCUMENTS + 1), /limit of 1 million JSON documents/],
    ['nesting that never closes', `{"a":${'['.repeat(1e6)}`, /deeper than the limit/],
  ])('%s', async (_, content, cause) => {
    process.env.PATH = '';
    const message = await refusalOf(planFrom(content));
    expect(message).toMatch(cause);
    expect(message).not.toContain(SECRET);
  });

  test('nesting at the limit is read', async () => {
    expect((await planFrom(nested(MAX_JSON_DEPTH))).resources).toEqual([]);
  });

  test('a file above the limit', async () => {
    const folder = scratch({ big: '' });
    fs.truncateSync(path.join(folder, 'big'), MAX_PLAN_BYTES + 1);
    expect(await refusalOf(plansIn(folder, 'big'))).toMatch(/big is larger than the limit of 500 MiB/);
  });
});

test('any value in any place of a plan is read or refused, and never crashes', () => {
  const text = fixture('cases/reference/module-inputs-outputs/plan.json').toString();
  const outcomes = new Set();
  const property = fc.property(
    fc.boolean(),
    fc.array(fc.nat(), { minLength: 1, maxLength: 7 }),
    fc.jsonValue({ maxDepth: 2 }),
    (withState, steps, value) => {
      const json = JSON.parse(withState ? PLAN : text);
      let [parent, key] = [{ json }, 'json'];
      for (const step of steps) {
        const keys = typeof parent[key] === 'object' ? Object.keys(parent[key] ?? {}) : [];
        if (keys.length > 0) [parent, key] = [parent[key], keys[step % keys.length]];
      }
      parent[key] = value;
      try {
        for (const { address, type, name, moduleAddress } of contentOf(asPlanJson(json, 'plan')).resources) {
          expect([address, type, name, moduleAddress].map((field) => typeof field)).toEqual(Array(4).fill('string'));
        }
        outcomes.add('read');
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        outcomes.add('refused');
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 1000 });
  expect(outcomes.size).toBe(2);
});
