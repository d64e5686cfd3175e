import { expect, test } from '@jest/globals';
import { RELATIONS } from '../../../src/providers/relations.js';
import { resourceSchemas, schemaAt } from '../../support/schemas.js';

const PROVIDERS = ['aws', 'azurerm', 'google'];

test('each built-in relation names types and arguments that its provider has', () => {
  const schemas = resourceSchemas(PROVIDERS);
  const checked = RELATIONS.filter(({ every }) => PROVIDERS.includes(every.split('_')[0]));
  const isArgument = (pointer) => {
    const [type, attribute] = pointer.split('.');
    const schema = schemas[type] && schemaAt(schemas[type], attribute);
    return Boolean(schema?.required || schema?.optional);
  };
  expect(RELATIONS.filter((relation) => !checked.includes(relation)).map(({ every }) => every)).toEqual(['ibm_is_vpc']);
  expect(checked.filter(({ every, referencedBy }) => !schemas[every] || !referencedBy.every(isArgument))).toEqual([]);
});
