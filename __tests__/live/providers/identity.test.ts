import { expect, test } from '@jest/globals';
import { IDENTITY_ARGUMENTS } from '../../../src/providers/identity-schemas.js';
import { scratch } from '../../support/paths.js';
import { terraform } from '../../support/terraform.js';

const SCOPES = ['account_id', 'project', 'region'];

/** Most of Google's types have a name, which needs no row. Where it lists one argument, that may be only the parent. */
function isWanted(type, names) {
  const isNamed = names.some(
    (name) => name === 'name' || (name.endsWith('_id') && type.endsWith(`_${name.slice(0, -3)}`)),
  );
  return !type.startsWith('google_') || (!isNamed && names.filter((name) => name !== 'location').length > 1);
}

test("the table of identities is what the providers' schemas give", () => {
  const folder = scratch({ 'main.tf': 'provider "aws" {}\nprovider "google" {}\n' });
  terraform(folder, ['init', '-input=false']);
  const providers = JSON.parse(terraform(folder, ['providers', 'schema', '-json']).stdout).provider_schemas;
  const rows = Object.values(providers).flatMap(({ resource_schemas: types, resource_identity_schemas: identities }) =>
    Object.entries(identities).flatMap(([type, { attributes }]) => {
      const names = Object.keys(attributes)
        .filter((name) => !SCOPES.includes(name))
        .sort();
      const isArgument = (name) =>
        name !== 'id' && ['required', 'optional'].some((kind) => types[type].block.attributes?.[name]?.[kind]);
      return names.length > 0 && names.every(isArgument) && isWanted(type, names) ? [[type, names.join(' ')]] : [];
    }),
  );
  expect(IDENTITY_ARGUMENTS).toEqual(Object.fromEntries(rows));
});
