import { describe, expect, test } from '@jest/globals';
import { outputRemoved } from '../../../src/rules/output/removed.js';
import { typeChange } from '../../../src/analysis/output-types.js';
import { typeChanged } from '../../../src/rules/output/type-changed.js';
import { wholeStateRead } from '../../../src/rules/output/whole-state-read.js';
import { change, findingsIn, recordedFindings } from '../../support/marked-plans.js';

describe('output/type-changed', () => {
  const tuple = (...value) => ({ value, type: ['tuple', value.map((item) => typeof item)] });

  test.each([
    [tuple(1, 2), tuple('1'), { path: [0], from: 'number', to: 'string' }],
    [{ value: [], type: ['set', 'string'] }, tuple(), { path: [], from: 'set', to: 'tuple' }],
    [{ value: ['a'] }, { value: 'a', type: 'string' }, { path: [], from: 'list, set or tuple', to: 'string' }],
    [tuple(1, 'a'), tuple('a'), undefined],
    [{ value: ['a'] }, { value: ['b'], type: ['set', 'string'] }, undefined],
  ])('from %j to %j', (before, after, expected) => expect(typeChange(before, after)).toEqual(expected));

  test('reports what plan JSON alone can show, and says that there may be more', async () => {
    const notes = [];
    const findings = await recordedFindings(typeChanged, 'output-types', { jsonAlone: true, notes });
    expect(Object.keys(findings).sort()).toEqual(['output.port', 'output.ports', 'output.service']);
    expect(notes).toContainEqual(expect.stringContaining('Give the saved plan'));
  });

  test('does not take a change of mark for a change of type', async () => {
    const zones = { actions: ['update'], before: ['a'], after: ['a'], before_sensitive: true, after_sensitive: true };
    expect(await findingsIn(typeChanged, { output_changes: { zones } })).toEqual([]);
  });
});

describe('output/removed', () => {
  test('points at the output that took over the value', async () => {
    const findings = await recordedFindings(outputRemoved, 'output-removed');
    expect(findings['output.queue_url']).toMatchObject({
      message: expect.stringContaining('jobs_url'),
      location: { file: 'main.tf', line: 6 },
    });
  });

  test.each([
    ['becomes unknown', { actions: ['update'], before: 'a', after_unknown: true }],
    ['becomes false', { actions: ['update'], before: true, after: false }],
    ['was null already', { actions: ['delete'], before: null, after: null }],
  ])('is quiet when an output %s', async (_, output) => {
    expect(await findingsIn(outputRemoved, { output_changes: { output } })).toEqual([]);
  });
});

describe('output/whole-state-read', () => {
  async function secretsIn(outputs, plan = {}) {
    const state = {
      address: 'data.terraform_remote_state.up',
      mode: 'data',
      type: 'terraform_remote_state',
      name: 'up',
    };
    const resources = [{ ...state, values: { backend: 's3', outputs } }];
    const findings = await findingsIn(wholeStateRead, {
      prior_state: { values: { root_module: { resources } } },
      ...plan,
    });
    return findings.flatMap(({ members }) => members);
  }

  test('knows a secret by its name, its value or the argument that it feeds', async () => {
    const outputs = {
      db: { password: 'made-up-one' },
      same: 'made-up-two',
      fed: 'made-up-three',
      host: 'db.example.test',
    };
    const changes = [change('aws_db_instance.a', { after: { password: outputs.fed }, marks: { password: true } })];
    expect(await secretsIn(outputs, { secrets: { token: outputs.same }, changes })).toEqual(['db', 'same', 'fed']);
  });

  test('is quiet on what only speaks of a secret', async () => {
    const db_secret = 'arn:aws:secretsmanager:us-east-1:123456789012:secret:db';
    const outputs = {
      db_secret,
      token_url: 'https://example.test',
      has_password: true,
      secret: { name: 'db-password' },
    };
    expect(await secretsIn(outputs)).toEqual([]);
  });

  test('warns of set types, and is new while the previous state lacks the data source', async () => {
    const findings = await recordedFindings(wholeStateRead, 'remote-backend-state-read');
    expect(findings['data.terraform_remote_state.network']).toMatchObject({
      help: expect.stringContaining('toset()'),
      isNew: true,
    });
  });
});
