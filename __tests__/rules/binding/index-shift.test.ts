import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { indexShift } from '../../../src/rules/binding/index-shift.js';
import { shiftedAddresses } from '../../../src/analysis/moves/shifts.js';
import { findingsOf, traceOf } from '../../support/findings.js';
import { change, counted, planOf } from '../../support/moved-plans.js';
import { copyCase } from '../../support/paths.js';

const rows = (numbers) => numbers.map((number) => ({ name: `row${number}x`, port: 1000 + number }));
const range = (length) => Array.from({ length }, (_, index) => index);

describe('the row that set it off', () => {
  test('a removed CSV row is placed at the line that took its place', async () => {
    const [finding] = await findingsOf(indexShift, copyCase('binding/firewall-csv-middle-row-removed'));
    expect(finding.location).toEqual({ file: 'rules.csv', line: 3 });
    expect(finding.message).toBe(
      'In the list in rules.csv, the row "kerberos" was removed, so 3 rows slide to another index. The apply replaces 3 instances and destroys "remote-desktop", whose row is still wanted.',
    );
  });

  test('an inserted CSV row is placed at its own line', async () => {
    const [finding] = await findingsOf(indexShift, copyCase('binding/firewall-csv-row-inserted'));
    expect(finding.location).toEqual({ file: 'rules.csv', line: 4 });
    expect(finding.message).toMatch(/^In the list in rules.csv, the row "time" was inserted/);
  });

  test('is not named by a value that is secret, although its mark was taken off', async () => {
    const tokens = ['token-first-91d2', 'token-second-4c7e', 'token-third-08af'];
    const changes = counted(
      'aws_iam_user.a',
      ...[tokens, tokens.slice(1)].map((list) => list.map((name) => ({ name }))),
    );
    const messageFor = async (sensitive) => {
      const source = `variable "names" {\nsensitive = ${sensitive}\ndefault = ${JSON.stringify(tokens.slice(1))}\n}
        resource "aws_iam_user" "a" {\ncount = 2\nname = nonsensitive(var.names[count.index])\n}`;
      return (await findingsOf(indexShift, planOf(changes, { 'main.tf': source })))[0].message;
    };
    expect(await messageFor(false)).toContain(tokens[0]);
    expect(await messageFor(true)).not.toContain('token');
  });
});

test('the fix keys the block by a column, and moves every surviving row, shifted or not', async () => {
  const [{ fix }] = await findingsOf(indexShift, copyCase('binding/firewall-csv-middle-row-removed'));
  expect(fix).toContain('for_each = { for row in local.rules : row.name => row }');
  expect(fix).toContain('# local.rules[count.index] becomes each.value');
  const moves = [...fix.matchAll(/from = \S+\.inbound\[(\d)]\n {2}to {3}= \S+\.inbound\["(.*)"]/g)];
  expect(moves.map(([, from, to]) => `${from}>${to}`)).toEqual(['0>dns', '2>ldap', '3>file-share', '4>remote-desktop']);
});

test('what is made from the index is named, and leaves the block and its dependants to be fixed by hand', async () => {
  const findings = await findingsOf(indexShift, copyCase('binding/subnets-users-and-rules-shift'));
  const advice = findings.filter(({ edits }) => !edits);
  expect(advice.map(({ address }) => address)).toEqual(['aws_subnet.private', 'aws_route_table_association.private']);
  expect(advice[0].help).toContain('availability_zone and tags of aws_subnet.private');
  expect(advice[1].fix).toBe(advice[0].fix);
});

/** The findings for tables named by a list from which "b" is removed. */
function tablesWith(source, { changes = [], files = {}, rows = '["a", "c", "d"]' } = {}) {
  const named = (names) => [...names].map((name) => ({ name }));
  const table = `locals {\n  rows = ${rows}\n}\nresource "aws_dynamodb_table" "a" {\n  count = length(local.rows)\n  name  = local.rows[count.index]\n}\n`;
  const all = [...counted('aws_dynamodb_table.a', named('abcd'), named('acd')), ...changes];
  return findingsOf(indexShift, planOf(all, { 'main.tf': table + source, ...files }));
}

test('it reports the losses, and says so where they hold data', async () => {
  const [{ message, losses, involves }] = await tablesWith('');
  expect(message).toMatch(/destroys "d", whose row is still wanted\. 3 objects that it destroys hold data\.$/);
  expect(losses).toEqual([1, 2, 3].map((index) => `aws_dynamodb_table.a[${index}]`));
  expect(involves.map(({ address }) => address)).toEqual(losses);
});

describe('instances that are all alike', () => {
  const alike = (length) => Array.from({ length }, () => ({ length: 16 }));
  const passwords = (count, after) => ({
    source: `resource "random_password" "a" {\n  count  = ${count}\n  length = 16\n}\n`,
    changes: counted('random_password.a', alike(4), alike(after)),
  });
  test.each([
    ['go with the rows that they are counted from', passwords('length(local.rows)', 3), true],
    ['stay where their number only happens to be the same', passwords('3', 3), false],
  ])('%s', async (_, { source, changes }, isMoved) => {
    const [{ message, fix }] = await tablesWith(source, { changes });
    expect([message.includes('random_password.a'), fix.includes('random_password.a["c"]')]).toEqual([isMoved, isMoved]);
  });
});

describe('keys are not written', () => {
  const rekeys = ([{ edits = [] }]) => edits.some(({ text }) => text.includes('for_each'));
  test('except where nothing is in the way', async () => {
    expect(rekeys(await tablesWith(''))).toBe(true);
  });

  test.each([
    ['beside an import block for an index', 'import {\n  to = aws_dynamodb_table.a[0]\n  id = "a"\n}\n', {}],
    [
      'where a moved block left those keys',
      'moved {\n  from = aws_dynamodb_table.a["a"]\n  to = aws_dynamodb_table.a[0]\n}\n',
      {},
    ],
    [
      'where JSON syntax refers to the block',
      '',
      { files: { 'out.tf.json': '{"output":{"a":{"value":"${aws_dynamodb_table.a[*].id}"}}}' } },
    ],
    [
      'into a block that is overridden',
      '',
      { files: { 'override.tf': 'resource "aws_dynamodb_table" "a" {\n  hash_key = null\n}\n' } },
    ],
    ['from a sensitive list', '', { rows: 'sensitive(["a", "c", "d"])' }],
    ['from a list whose mark was taken off', '', { rows: 'nonsensitive(sensitive(["a", "c", "d"]))' }],
  ])('%s', async (_, source, options) => {
    expect(rekeys(await tablesWith(source, options))).toBe(false);
  });

  test('from a column that is a password by its name', async () => {
    const rows = (list) => list.map((password) => ({ password, user: 'app' }));
    const after = rows(['second-made-up', 'third-made-up']);
    const source = `locals {\n  rows = ${JSON.stringify(after)}\n}\nresource "acme_login" "a" {\n  count = length(local.rows)\n  password = local.rows[count.index].password\n  user = local.rows[count.index].user\n}\n`;
    const changes = counted('acme_login.a', [...rows(['first-made-up']), ...after], after);
    const findings = await findingsOf(indexShift, planOf(changes, { 'main.tf': source }));
    expect(findings[0].fix).toContain('acme_login.a_v2');
    expect(JSON.stringify(findings)).not.toContain('made-up');
  });

  test('where an unchanged resource would get another row by its index', async () => {
    const named = (names) => [...names].map((name) => ({ name }));
    const changes = counted('aws_thing.a', named('abc'), named('bc'), { replaces: false });
    const pointer = { target: changes[1].change.before.id };
    const source = `locals {\n  rows = ["b", "c"]\n}\nresource "aws_thing" "a" {\n  count = length(local.rows)\n  name = local.rows[count.index]\n}
      resource "aws_alarm" "b" {\n  target = aws_thing.a[1].id\n}\n`;
    const [{ edits, help }] = await findingsOf(
      indexShift,
      planOf([...changes, change('aws_alarm.b', pointer, pointer)], { 'main.tf': source }),
    );
    expect([edits, help]).toEqual([undefined, expect.stringContaining('which row is meant in aws_alarm.b')]);
  });
});

test('plan JSON alone shows the shift', async () => {
  const folder = copyCase('binding/firewall-csv-row-inserted');
  for (const name of fs.readdirSync(folder)) if (name !== 'plan.json') fs.rmSync(path.join(folder, name));
  expect(await findingsOf(indexShift, folder)).toMatchObject([
    {
      moves: { length: 3 },
      location: undefined,
      message: expect.stringMatching(/^In local.rules, the row at index 2 was/),
    },
  ]);
});

test('other rules are told of the instances that it accounts for, and of no others', async () => {
  const trace = await traceOf(copyCase('binding/firewall-csv-middle-row-removed'));
  expect([...shiftedAddresses({ trace })]).toEqual(
    [1, 2, 3, 4].map((index) => `aws_security_group_rule.inbound[${index}]`),
  );
});

test('for any removals, insertions and order, the commands put each object at its row without a collision', async () => {
  const edits = fc.shuffledSubarray(range(12), { minLength: 2 });
  const property = fc.asyncProperty(edits, fc.boolean(), async (after, replaces) => {
    const before = range(8);
    const truth = before.flatMap((from) =>
      after.includes(from) && after[from] !== from ? [[from, after.indexOf(from)]] : [],
    );
    fc.pre(truth.length > 1);
    const address = 'module.a.aws_thing.b';
    const [finding] = await findingsOf(indexShift, planOf(counted(address, rows(before), rows(after), { replaces })));
    expect(finding.moves).toEqual(
      truth.map(([from, to]) => ({ from: `${address}[${from}]`, to: `${address}[${to}]` })),
    );

    const state = new Map(before.entries());
    for (const [, from, to] of finding.fix.matchAll(/\[(\d+)]' '.*\[(\d+)]'/g)) {
      expect([state.has(Number(from)), state.has(Number(to))]).toEqual([true, false]);
      state.set(Number(to), state.get(Number(from))).delete(Number(from));
    }
    for (const [index, row] of after.entries()) if (before.includes(row)) expect(state.get(index)).toBe(row);
  });
  await fc.assert(property, { seed: 4, numRuns: 60 });
});

test('a row that is as close to two old ones goes with the row after it', async () => {
  const row = (zone, note) => ({ zone, note });
  const before = [row('a', 'first'), row('b', 'in-b'), row('c', 'in-c')];
  const [{ moves }] = await findingsOf(
    indexShift,
    planOf(counted('aws_thing.a', before, [row('b', 'first'), row('c', 'in-c')])),
  );
  expect(moves.map(({ from }) => from)).toEqual(['aws_thing.a[1]', 'aws_thing.a[2]']);
});

test.each([
  ['is not taken for a new row that has its port', 'a:22:x b:80:x c:53:y', 'a:22:x d:53:z b:80:x c:53:w', '1>2 2>3'],
  ['is not taken for a removed row that has its new port', 'a:53:x b:80:y c:80:z', 'a:80:x c:80:z', '2>1'],
])('an edited row %s', async (_, before, after, expected) => {
  const parse = (list) =>
    list.split(' ').map((row) => {
      const [name, port, source] = row.split(':');
      return { name, from_port: port, to_port: port, source };
    });
  const [{ members }] = await findingsOf(indexShift, planOf(counted('aws_thing.a', parse(before), parse(after))));
  expect(members.join(' ')).toBe(expected);
});

test.each([
  ['spread over one more zone', 'zone', ['a', 'b', 'a', 'b'], ['a', 'b', 'c', 'a', 'b', 'c'], 0],
  ['of which the last has a flag', 'last', [false, false, true], [false, false, false, true], 0],
  ['counted by a number beside their list', 'zone', ['a', 'b', 'c'], ['b', 'c'], 1],
])('servers %s', async (_, argument, before, after, shifts) => {
  const servers = (values) => values.map((value) => ({ [argument]: value }));
  const folder = planOf(counted('aws_thing.a', servers(before), servers(after)));
  const file = path.join(folder, 'plan.json');
  const block = {
    mode: 'managed',
    type: 'aws_thing',
    name: 'a',
    count_expression: { references: ['var.servers'] },
    expressions: { [argument]: { references: ['var.settings', 'count.index'] } },
  };
  const configuration = { root_module: { resources: [block] } };
  fs.writeFileSync(file, JSON.stringify({ ...JSON.parse(fs.readFileSync(file, 'utf8')), configuration }));
  expect(await findingsOf(indexShift, folder)).toHaveLength(shifts);
});

test('the keys of a for_each shift only where they are positions', async () => {
  const movesFor = async (keys) => {
    const [before, after] = [rows([0, 1, 2]), rows([0, 2])];
    const changes = keys.map((key, index) => change(`aws_thing.a["${key}"]`, before[index], after[index]));
    return (await findingsOf(indexShift, planOf(changes))).flatMap(({ moves }) => moves);
  };
  expect(await movesFor([0, 1, 2])).toEqual([{ from: 'aws_thing.a["2"]', to: 'aws_thing.a["1"]' }]);
  expect(await movesFor([22, 80, 443])).toEqual([]);
});

test('one fix for many instances of a module is not repeated in each finding', async () => {
  const changes = range(100).flatMap((key) =>
    counted(`module.a["k${key}"].aws_thing.b`, rows(range(4)), rows([1, 2, 3])),
  );
  const files = {
    'main.tf': `module "a" {\n  source = "./a"\n  for_each = { for key in range(100) : "k\${key}" => key }\n  rows = ${JSON.stringify(rows([1, 2, 3]))}\n}\n`,
    'a/main.tf':
      'variable "rows" {}\nresource "aws_thing" "b" {\n  count = length(var.rows)\n  name = var.rows[count.index].name\n  port = var.rows[count.index].port\n}\n',
    'b/main.tf': 'module "a" {\n  source = "../a"\n  rows = []\n}\n',
  };
  const [first, ...others] = await findingsOf(indexShift, planOf(changes, files));
  expect(first.fix.match(/state mv/g)).toHaveLength(400);
  expect(others).toHaveLength(99);
  expect(new Set(others.map(({ fix, help }) => fix ?? help))).toEqual(
    new Set([`The fix for ${first.address} covers this too.`]),
  );
});

test('a shift among 5,000 instances is one finding', async () => {
  const findings = await findingsOf(
    indexShift,
    planOf(counted('aws_thing.a', rows(range(5000)), rows(range(5000).slice(1)))),
  );
  expect(findings).toMatchObject([{ address: 'aws_thing.a', moves: { length: 4999 } }]);
});
