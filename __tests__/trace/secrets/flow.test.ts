import { expect, test } from '@jest/globals';
import { isProviderSecret, isUnmarkedSecret } from '../../../src/providers/secrets.js';
import { passSecrets, startSecret } from '../../../src/trace/secrets/flow.js';
import { forEachLeaf } from '../../../src/trace/values/derive.js';
import { fromJson } from '../../../src/trace/values/json.js';

function secretPaths(json, kind, name = 'var.x') {
  const paths = [];
  forEachLeaf(startSecret({ ...fromJson(json), ...(kind && { kind }) }, name, undefined), (leaf, path) => {
    if (leaf.trail.secrets.length > 0) paths.push(path.join('.'));
  });
  return paths;
}

test.each([
  [{ a: 'x', b: [47, null, ''], c: 'arn:aws:iam::123456789012:role/a' }, ['a', 'b.0']],
  [{ host: 'h', username: 'u', password: 'p', salt: 's' }, ['password', 'salt']],
  [{ user: { password: 'p' }, token: 't' }, ['user.password', 'token']],
  [{ admin: 'p', user: 'q' }, ['admin']],
  [{ db_password: { admin: 'p', user: 'q' }, zone: 'z' }, ['db_password.admin', 'db_password.user']],
  [{ token: 't', external_id: 'e', kms_key_id: 'k', rotate_token: true }, ['token', 'external_id']],
  [{ token: 't', env: [{ name: 'A', value: 'v' }] }, ['token', 'env.0.value']],
  [
    ['https://u:p@example.test', 'other'],
    ['0', '1'],
  ],
  [[{ name: 'KEY', text: 't' }], ['0.text']],
])('in %j, secrets start at %j', (json, paths) => expect(secretPaths(json)).toEqual(paths));

test.each([
  ['var.secrets', { database: 'p', api_token: 't' }, ['database', 'api_token']],
  ['var.credentials', { database: 'p', api_token: 't' }, ['database', 'api_token']],
  ['var.credentials', { team: 'orders', password: 'p' }, ['password']],
  ['var.app', { team: 'orders', api_token: 't' }, ['api_token']],
  ['var.app', { team: 'orders', stripe: 's' }, ['team', 'stripe']],
])('in the map %s = %j, secrets start at %j', (name, json, paths) =>
  expect(secretPaths(json, 'map', name)).toEqual(paths),
);

test('a secret keeps its source and gains a step; other values pass untouched', () => {
  const secret = startSecret(startSecret(fromJson('x'), 'var.a', undefined), 'var.b', undefined);
  expect(passSecrets(secret, 'local.c', undefined).trail.secrets).toMatchObject([
    { name: 'local.c', source: 'var.a', previous: { name: 'var.a' } },
  ]);
  const plain = fromJson({ a: ['x'] });
  expect(passSecrets(plain, 'local.c', undefined)).toBe(plain);
});

test.each([
  ['random_password', {}, ['result'], true],
  ['random_password', {}, ['bcrypt_hash'], false],
  ['aws_ssm_parameter', { type: 'SecureString' }, ['value'], true],
  ['aws_ssm_parameter', { type: 'StringList' }, ['value'], false],
  ['aws_ssm_parameter', { type: 'SecureString', value_wo_version: 1 }, ['value'], false],
  ['aws_iot_certificate', {}, ['public_key'], false],
  ['azurerm_kubernetes_cluster', {}, ['kube_config', 0, 'client_key'], true],
  ['azurerm_kubernetes_cluster', {}, ['kube_config', 0, 'host'], false],
  ['google_cloud_run_v2_service', {}, ['ports', 0, 'protocol'], false],
  ['aws_lambda_function', {}, ['kms_key_arn'], false],
  ['vault_approle_auth_backend_role_secret_id', {}, ['secret_id'], true],
  ['tfe_outputs', { nonsensitive_values: { zone: 'a' } }, ['values', 'zone'], false],
  ['tfe_outputs', { nonsensitive_values: { zone: 'a' } }, ['values', 'seed'], true],
])('a marked leaf of %s %j at %j is a secret: %s', (type, after, path, expected) => {
  expect(isProviderSecret({ type, mode: 'managed', after }, path)).toBe(expected);
});

test("a store's value is a secret where Terraform 1.3 leaves a data source unmarked", () => {
  const parameters = { type: 'aws_ssm_parameters_by_path', mode: 'data', after: { types: ['String', 'SecureString'] } };
  expect(
    [
      ['values', 0],
      ['values', 1],
      ['names', 1],
    ].map((path) => isUnmarkedSecret(parameters, path)),
  ).toEqual([false, true, false]);
});
