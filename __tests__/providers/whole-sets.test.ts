import { expect, test } from '@jest/globals';
import { WHOLE_SETS } from '../../src/providers/whole-sets.js';
import { memberFindings } from '../support/member-plans.js';

// Every row goes through the rules on a plan that is built from it. The live suite checks its paths against the schemas.

/** Puts a value at a dotted path, with each block on the way as a list of one. */
function put(object, path, value) {
  const [step, ...rest] = path.split('.');
  if (rest.length === 0) object[step] = value;
  else put((object[step] ??= [{}])[0], rest.join('.'), value);
  return object;
}

const filled = (entries) => entries.reduce((object, [path, value]) => put(object, path, value), {});
const firstOf = (alternatives) => alternatives.split('|')[0];
const isMap = ({ path, nameSpace }) => nameSpace !== undefined || /(variables|metadata|app_settings)$/.test(path);

function fieldValue(set, position, name) {
  return set.format === 'firewall-rules' && position < 3 ? ['tcp', 443, 443][position] : name;
}

function blockOf(set, identity, name) {
  return identity.map((field, position) => [firstOf(field), fieldValue(set, position, name)]);
}

function setOf(set, names) {
  if (set.path === 'eventbridge') return names.includes('second');
  if (set.format === 'policy-statements') {
    return JSON.stringify({ Statement: names.map((name) => ({ Sid: name, Effect: 'Allow', Action: name })) });
  }
  if (!set.identity) return isMap(set) ? Object.fromEntries(names.map((name) => [name, 'hidden value'])) : names;
  const blocks = names.map((name) => filled(blockOf(set, set.identity, name)));
  if (set.format === 'google-policy') return JSON.stringify({ bindings: blocks });
  return set.format === 'yaml' ? JSON.stringify(blocks) : blocks;
}

function naming(set, attributes, parent) {
  const names = attributes.map((path, position) => [
    firstOf(path),
    position === attributes.length - 1 ? parent : 'outer',
  ]);
  return [...names, ...(set.part ?? []).map((path) => [path, 'part'])];
}

function ownerWith(set, parent, names) {
  return filled([
    ...naming(set, set.parent ?? ['id'], parent),
    ...Object.entries(set.when ?? {}),
    [set.path, setOf(set, names)],
  ]);
}

function rivalOn(set, rival, parent) {
  const path = rival.type === set.type ? set.path : rival.path;
  const members = path ? [[path, setOf(set, ['second'])]] : blockOf(set, rival.identity ?? set.identity, 'second');
  return filled([...naming(set, rival.join, parent), ...Object.entries(rival.when ?? {}), ...members]);
}

/** Each has a parent of its own, and yields its resources and the rule that must fire on its owner. */
function* scenariosOf(set) {
  const owner = (name, sides) => ({
    address: `${set.type}.${name}`,
    ...Object.fromEntries(Object.entries(sides).map(([side, names]) => [side, ownerWith(set, name, names)])),
  });
  const [one, both] = [['first'], ['first', 'second']];
  const isInherited = set.worker === 'script' && set.kind === 'secret_text';
  yield [!isInherited && 'unmanaged-dropped', owner('drifted', { state: one, before: both, after: one })];
  yield [!isInherited && 'removed', owner('edited', { before: both, after: one })];
  yield [false, owner('grown', { before: one, after: both.toReversed() })];
  yield [false, owner('deleted', { before: both })];
  yield [set.takesOver && 'takeover', owner('created', { after: both })];
  for (const [number, rival] of (set.rivals ?? []).entries()) {
    if (rival.peace === 'always' || rival.join.length === 0) continue;
    const other = (name, sides, parent = name) => ({
      address: `${rival.type}.rival_${name}`,
      ...Object.fromEntries(sides.map((side) => [side, rivalOn(set, rival, parent)])),
    });
    const [joined, apart, fought, left] = ['joined', 'apart', 'fought', 'left'].map((name) => name + number);
    const steady = { before: one, after: one };
    const losing = { state: one, before: both, after: one };
    yield ['competing-owners', owner(joined, steady), other(joined, ['after'])];
    yield [false, owner(apart, steady), other(apart, ['after'], `elsewhere${number}`)];
    yield ['competing-owners', owner(fought, losing), other(fought, ['before', 'after'])];
    yield [false, owner(left, losing), other(left, ['before'])];
  }
}

test.each(WHOLE_SETS.map((set) => [`${set.type}.${set.path}`, set]))('%s', async (_, set) => {
  const scenarios = [...scenariosOf(set)];
  const all = await memberFindings(
    scenarios.flatMap(([, ...resources]) => resources),
    { tables: { wholeSets: [set] } },
  );
  const findings = all.filter(({ address }) => !address.includes('.rival_'));
  expect(findings.map(({ rule, address }) => `${rule} ${address}`).sort()).toEqual(
    scenarios.flatMap(([rule, { address }]) => (rule ? `binding/${rule} ${address}` : [])).sort(),
  );
  for (const { address, message } of findings) {
    if (/\.(drifted|edited|fought)/.test(address))
      expect(message).toMatch(/(deletes|removes|manages) the .*(second|eventbridge)/);
    expect(message).not.toMatch(/first|hidden value/);
  }
});
