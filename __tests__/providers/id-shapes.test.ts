import { expect, test } from '@jest/globals';
import { evaluateStandalone } from '../support/evaluate.js';
import { attributeOf, brief, SAMPLES } from '../support/values.js';

function evaluated(expression, name, after = {}, mode = 'managed') {
  const [type, attribute] = name.split('.');
  const x = attributeOf('x', attribute, undefined, type);
  Object.assign(x.trail.origins[0].resource, { after, mode });
  return brief(evaluateStandalone(expression, { ...SAMPLES, x }));
}

test.each([
  ['google_folder.id', 'folders/12', 'folders/team'],
  ['google_project.number', '12', 'shop'],
  ['google_compute_network.self_link', 'https://x', 'default'],
  ['google_service_account.member', 'serviceAccount:x', 'group:x'],
  ['azurerm_resource_group.id', '/subscriptions/x', 'x'],
  ['azurerm_subnet.id', '/subscriptions/x', 'x', { resource_group_name: 'g' }],
  ['azurerm_key_vault_secret.id', 'https://x', '/subscriptions/x'],
  ['aws_kms_key.id', 'mrk-12ab', 'alias/x'],
])('%s may be %s, but not %s', (name, fits, differs, after = {}) => {
  expect([fits, differs].map((text) => evaluated(`x == "${text}"`, name, after))).toEqual(['?', 'false']);
});

test("nothing is assumed of a type without a shape, or of a data source's id", () => {
  expect(evaluated('x == "x"', 'azurerm_storage_blob.id')).toBe('?');
  expect(evaluated('x == "x"', 'google_folder.id', {}, 'data')).toBe('?');
});

test.each([
  ['split("/", x)', 'google_folder.id', '["folders", ?+ +x]'],
  ['split("/", "key/${x}")[1]', 'aws_kms_key.id', '?+ =x'],
])('%s cuts a new %s', (expression, name, result) => {
  expect(evaluated(expression, name)).toBe(result);
});
