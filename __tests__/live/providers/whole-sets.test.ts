import { beforeAll, expect, test } from '@jest/globals';
import { COMPLETE_KEYS } from '../../../src/providers/identity.js';
import { WHOLE_SETS } from '../../../src/providers/whole-sets.js';
import { fieldsOf, resourceSchemas, schemaAt } from '../../support/schemas.js';

const PROVIDERS = ['aws', 'azurerm', 'google', 'kubernetes'];
const CHECKED = WHOLE_SETS.filter(({ type }) => PROVIDERS.includes(type.split('_')[0]));

// Removed in version 5 of the AWS provider; the rows still serve older ones.
const RETIRED = new Set(['alb_target_group_arn']);

let schemas;

beforeAll(() => {
  schemas = resourceSchemas(PROVIDERS);
});

function missing(node, paths = []) {
  return paths
    .flatMap((path) => path.split('|'))
    .filter((path) => !RETIRED.has(path) && schemaAt(node, path) === undefined);
}

function problemsOf(set) {
  const schema = schemas[set.type];
  const isDocument = ['yaml', 'google-policy', 'policy-statements'].includes(set.format);
  const path = set.format === 'yaml' ? 'data' : set.path;
  const fields = [
    ...(set.identity ?? []),
    ...(set.within ?? []),
    ...(set.target ?? []),
    ...(set.secretField ? [set.secretField] : []),
  ];
  const problems = [
    ...missing(schema, [path, ...(set.parent ?? ['id']), ...(set.part ?? []), ...Object.keys(set.when ?? {})]),
    ...(isDocument ? [] : missing(schemaAt(schema, path), fields)),
    ...(set.shownBy ? missing(schemas[set.parentType], [set.shownBy]) : []),
  ];
  // Blocks need an identity, and strings must not have one.
  if (!isDocument && (fieldsOf(schemaAt(schema, path)) === undefined) === Boolean(set.identity))
    problems.push('identity');
  for (const rival of set.rivals ?? []) {
    const theirs = schemas[rival.type];
    const members = rival.path ? schemaAt(theirs, rival.path) : theirs;
    const own = [
      ...rival.join,
      ...Object.keys(rival.when ?? {}),
      ...(rival.format ? [] : (set.part ?? [])),
      ...(rival.path ? [rival.path] : []),
    ];
    const identity = rival.type === set.type || rival.format ? [] : (rival.identity ?? set.identity);
    problems.push(...[...missing(theirs, own), ...missing(members, identity)].map((name) => `${rival.type}.${name}`));
  }
  return problems.map((problem) => `${set.type}: ${problem}`);
}

test('every path of every row is in its provider’s schema', () => {
  expect(CHECKED.length).toBeGreaterThan(300);
  expect(CHECKED.flatMap(problemsOf)).toEqual([]);
});

test('so is every argument that is said to identify an object', () => {
  const problems = [...COMPLETE_KEYS].flatMap(([type, key]) =>
    missing(schemas[type], key).map((path) => `${type}.${path}`),
  );
  expect(problems).toEqual([]);
});

test('a made-up path is noticed', () => {
  const row = {
    type: 'aws_route_table',
    path: 'route',
    identity: ['cidr'],
    rivals: [{ type: 'aws_route', join: ['table'] }],
  };
  expect(problemsOf(row)).toEqual(
    ['cidr', 'aws_route.table', 'aws_route.cidr'].map((name) => `aws_route_table: ${name}`),
  );
});

test('every Google IAM binding and policy, and every exclusive AWS type, has a row', () => {
  const covered = new Set(WHOLE_SETS.map(({ type }) => type));
  const authoritative = Object.keys(schemas).filter((type) =>
    /^google_.*_iam_(binding|policy)$|^aws_.*_exclusive$/.test(type),
  );
  expect(authoritative.length).toBeGreaterThanOrEqual(2 * 128 + 12);
  expect(authoritative.filter((type) => !covered.has(type))).toEqual([]);
});

test('a Google IAM row is joined on all the attributes that name its parent', () => {
  const other = new Set(['id', 'etag', 'role', 'members']);
  for (const { type, parent } of CHECKED.filter((set) => /^google_.*_iam_binding$/.test(set.type))) {
    const attributes = Object.keys(schemas[type].block.attributes).filter((name) => !other.has(name));
    expect([type, parent.toSorted()]).toEqual([type, attributes.sort()]);
  }
});
