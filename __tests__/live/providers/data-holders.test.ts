import { beforeAll, expect, test } from '@jest/globals';
import { pathOf } from '../../../src/analysis/data.js';
import { DATA_HOLDERS } from '../../../src/providers/data-holders.js';
import { DRIFT_NOISE, MIRRORS } from '../../../src/providers/drift-noise.js';
import { isListBlock, LIST_BLOCKS } from '../../../src/providers/shapes.js';
import { resourceSchemas, schemaAt } from '../../support/schemas.js';

const PROVIDERS = ['aws', 'azurerm', 'google', 'kubernetes'];
const CHECKED = DATA_HOLDERS.filter(({ type }) => PROVIDERS.includes(type.split('_')[0]));

let schemas;

beforeAll(() => {
  schemas = resourceSchemas(PROVIDERS);
});

function missing(type, settings) {
  if (!schemas[type]) return [type];
  return settings.map(pathOf).flatMap((path) => (schemaAt(schemas[type], path) ? [] : `${type}.${path}`));
}

function problemsOf({ type, unless, keptBy, locks, locksWhileFull, backups, leaves = {}, ...row }) {
  const own = [unless, keptBy, locks, locksWhileFull, backups, ...Object.values(leaves)].flatMap((list) => list ?? []);
  return [
    ...missing(type, own),
    ...(row.guardedBy ?? []).flatMap((guard) => missing(guard.type, [guard.join, guard.backup])),
    ...(row.keptThrough ?? []).flatMap(({ types, join, name, setting }) => [
      ...missing(type, [join]),
      ...types.flatMap((other) => missing(other, [name, setting])),
    ]),
  ];
}

test('every type and setting of a data holder is in its provider’s schema', () => {
  expect(CHECKED.length).toBeGreaterThan(120);
  expect(CHECKED.flatMap(problemsOf)).toEqual([]);
});

test('a made-up type or setting is noticed', () => {
  const rows = [{ type: 'aws_volume' }, { type: 'aws_ebs_volume', backups: ['!skip_snapshot'] }];
  expect(rows.flatMap(problemsOf)).toEqual(['aws_volume', 'aws_ebs_volume.skip_snapshot']);
});

test('so are the attributes that are noise, or mirror a sibling', () => {
  const typesLike = (glob) =>
    Object.keys(schemas).filter((type) => new RegExp(`^${glob.replaceAll('*', '.*')}$`).test(type));
  const unmatched = DRIFT_NOISE.filter(
    ({ type, attribute }) =>
      PROVIDERS.includes(type.split('_')[0]) &&
      !attribute.includes('*') &&
      !typesLike(type).some((one) => schemaAt(schemas[one], attribute)),
  );
  expect(unmatched).toEqual([]);
  expect(
    MIRRORS.flatMap(({ type, attributes, of }) => [
      ...missing(type, attributes),
      ...of.flatMap((one) => missing(one, [])),
    ]),
  ).toEqual([]);
});

test('a block that ignore_changes may index is a list wherever a path can reach it', () => {
  const reached = (type, block) =>
    Object.entries(block.block_types ?? {})
      .filter(([name]) => isListBlock(type, name))
      .flatMap(([name, nested]) => [{ type, name, mode: nested.nesting_mode }, ...reached(type, nested.block)]);
  const blocks = Object.entries(schemas).flatMap(([type, { block }]) => [
    ...reached(type, block),
    ...Object.entries(block.attributes ?? {})
      .filter(([name, attribute]) => isListBlock(type, name) && attribute.type?.[0] === 'set')
      .map(([name]) => ({ type, name, mode: 'set' })),
  ]);
  expect(blocks.filter(({ mode }) => mode === 'set')).toEqual([]);
  const seen = new Set(blocks.map(({ type, name }) => `${type.split('_')[0]} ${name}`));
  const listed = [...LIST_BLOCKS].flatMap(([provider, names]) => names.map((name) => `${provider} ${name}`));
  expect(listed.filter((entry) => !seen.has(entry))).toEqual([]);
});
