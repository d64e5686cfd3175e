import { beforeAll, expect, test } from '@jest/globals';
import { SINKS } from '../../../src/providers/sinks.js';
import { resourceSchemas, schemaAt } from '../../support/schemas.js';

const PROVIDERS = ['aws', 'azurerm', 'google', 'kubernetes'];
// The schema ends where a JSON document or a free-form object begins.
const DOCUMENT = /^(container_definitions|container_properties|manifest)\..*/;

let schemas;

beforeAll(() => {
  schemas = resourceSchemas(PROVIDERS);
});

function isInSchema({ type, attribute, when }) {
  const types = type.endsWith('*') ? Object.keys(schemas).filter((name) => name.startsWith(type.slice(0, -1))) : [type];
  const paths = [attribute, ...(when ? [attribute.replace(/[^.]+$/, when.sibling)] : [])];
  return types.some((name) => paths.every((path) => schemaAt(schemas[name], path.replace(DOCUMENT, '$1'))));
}

test("every sink's path is in its provider's schema", () => {
  const checked = SINKS.filter(({ type }) => PROVIDERS.includes(type.split('_')[0]));
  expect(checked.length).toBeGreaterThan(100);
  expect(checked.filter((sink) => !isInSchema(sink))).toEqual([]);
  expect(isInSchema({ type: 'aws_instance', attribute: 'userdata' })).toBe(false);
});
