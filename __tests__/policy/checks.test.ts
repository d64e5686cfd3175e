import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { tftether } from '../support/cli.js';
import { byAddress, check, edit, findingsOfRule, workspace } from '../support/policy.js';

const PASSWORD = 'correct-horse-battery';
const DATABASE = 'aws_db_instance.main';
const UNKNOWN = 'resource.after.arn == "x"';

/** Runs every row, `[address, expression, expected]`, as a check of one configuration. */
function verdicts(fixture, rows, verdictOf) {
  let result;
  test.each(rows.map((row, index) => [...row, index]))('on %s, %s is %s', async (address, _, expected, index) => {
    const checks = rows.map(([address, assert], index) => ({ id: `c${index}`, every: address.split('.')[0], assert }));
    result ??= await check(workspace(fixture, { checks }));
    expect(result.stderr).not.toContain('error');
    const finding = result.report.findings.find((found) => found.check === `c${index}` && found.address === address);
    expect(verdictOf(finding)).toEqual(expected instanceof RegExp ? expect.stringMatching(expected) : expected);
  });
}

/** True, false, or why it is undecided. */
function truthOf(finding) {
  return finding?.rule === 'reference/undecided' ? finding.message : finding === undefined;
}

const on = (address, rows) => rows.map((row) => [address, ...row]);

describe('values', () => {
  verdicts(
    'first-apply',
    on(DATABASE, [
      ['resource.address == "aws_db_instance.main" && resource.type == "aws_db_instance"', true],
      [
        'resource.name == "main" && resource.module == "" && resource.action == "create" && resource.before == null',
        true,
      ],
      ['resource.after.engine == "mysql"', false],
      ['resource.after.engine in ["mysql", "postgres"]', true],
      ['resource.after.allocated_storage + 1 == 21 && resource.after.allocated_storage == 20.0', true],
      ['resource.after.allocated_storage * 1.5 == 30.0 && 5.0 / resource.after.allocated_storage == 0.25', true],
      ['resource.after.allocated_storage >= 20 && resource.after.allocated_storage <= 20', true],
      ['resource.after.allocated_storage > 20 || resource.after.allocated_storage < 20', false],
      ['resource.after.instance_class.split(".")[1] == "t3" && ["a", "b"].join("-") == "a-b"', true],
      ['resource.after.instance_class.matches("^db\\\\.t3\\\\.")', true],
      ['["^x", "(?i)^DB"].exists(p, resource.after.instance_class.matches(p))', true],
      ['resource.after.instance_class.startsWith("db.m")', false],
      ['resource.after.blue_green_update[0].enabled', true],
      ['has(resource.after.blue_green_update[0].enabled) && !has(resource.after.blue_green_update[1].enabled)', true],
      ['"Owner" in resource.after.tags && resource.after.tags["Owner"] == "data"', true],
      ['"__proto__" in resource.after.tags || has(resource.after.tags.constructor)', false],
      ['resource.after.tags.exists_one(key, key.startsWith("O"))', true],
      ['resource.after.tags.map(key, key != "Owner", key.lowerAscii()) == ["stage"]', true],
      ['cel.bind(a, resource.after, size(a.username) == 3 && "engine" in a)', true],
      ['type(resource.after.engine) == string && {"a": [1]} == {"a": [1]} && -1 < 0', true],
      ['timestamp("2020-01-01T00:00:00Z") + duration("1h") == timestamp("2020-01-01T01:00:00Z")', true],
      ['resource.isSecret("password") && !resource.isSecret("username")', true],
    ]).concat([
      [
        'aws_sqs_queue_policy.orders',
        'bytes(resource.after.policy).json().Statement.all(s, s.Effect == "Allow")',
        false,
      ],
    ]),
    truthOf,
  );
});

describe('what is not set', () => {
  verdicts(
    'first-apply',
    on('aws_vpc.main', [
      ['has(resource.after.tags.Owner)', false],
      ['"Owner" in resource.after.tags', false],
      ['resource.after.tags == null && size(resource.after.tags) == 0 && resource.after.tags.all(key, false)', true],
      ['resource.after.assign_generated_ipv6_cidr_block', false],
      ['resource.after.tags.Owner == "x"', /because resource.after.tags.Owner is not set/],
      ['resource.after.cidr_blok == "x"', /resource.after.cidr_blok is not set/],
      ['resource.references("cidr_blok").all(s, false)', /names no attribute of aws_vpc.main/],
      ['resource.after.cidr_block', /is neither true nor false/],
      ['resource.after.cidr_block > 1', /does not work on the values/],
    ]),
    truthOf,
  );
});

describe('three-valued logic', () => {
  const open = /because arn of aws_db_instance.main is unknown until apply/;
  verdicts(
    'first-apply',
    on(DATABASE, [
      [UNKNOWN, open],
      [`!(${UNKNOWN})`, open],
      [`${UNKNOWN} || true`, true],
      [`${UNKNOWN} || false`, open],
      [`${UNKNOWN} && false`, false],
      [`true && ${UNKNOWN}`, open],
      [`${UNKNOWN} ? true : 1 == 1`, true],
      [`${UNKNOWN} ? true : false`, open],
      ['has(resource.after.arn)', open],
      ['resource.after.arn.startsWith("arn:")', open],
      ['[resource.after.arn, "a"].all(x, x == "b")', false],
      ['[resource.after.arn, "a"].all(x, x == "a")', open],
      ['[resource.after.arn, "a"].exists(x, x == "a")', true],
      ['[resource.after.arn, "a"].exists_one(x, x == "a")', open],
      ['[resource.after.arn, "a", "a"].exists_one(x, x == "a")', false],
      ['[resource.after.arn, "a"].filter(x, x == "a").size() >= 1', true],
      ['[resource.after.arn, "a"].filter(x, x == "a").size() == 3', false],
      ['[resource.after.arn, "a"].filter(x, x == "a").size() + 5 > 2', open],
      ['"a" in [resource.after.arn, "a"]', true],
      ['"b" in [resource.after.arn, "a"]', open],
      ['[resource.after.arn, "a"] == ["x", "b"]', false],
    ]).concat(
      on('terraform_data.note', [
        [
          'size(resource.after.input) == 2 && "subnet" in resource.after.input && resource.after.input.owner == "data"',
          true,
        ],
        ['resource.after.input.subnet == "x"', /because input.subnet of terraform_data.note is unknown/],
      ]),
    ),
    truthOf,
  );
});

describe('references', () => {
  const PRIVATE = 'resource.references("subnet_ids").all(s, !s.after.map_public_ip_on_launch)';
  const mayPoint = /subnet_ids of aws_db_subnet_group.either may or may not point at aws_subnet/;
  verdicts(
    'first-apply',
    [
      ['aws_db_subnet_group.private', PRIVATE, true],
      ['aws_db_subnet_group.mixed', PRIVATE, false],
      ['aws_db_subnet_group.either', PRIVATE, mayPoint],
      ['aws_db_subnet_group.either', 'resource.references("subnet_ids").all(s, s.type == "aws_subnet")', true],
      ['aws_db_subnet_group.either', 'resource.references("subnet_ids").size() > 0', true],
      ['aws_db_subnet_group.either', 'resource.references("subnet_ids").size() == 2', mayPoint],
      [DATABASE, `resource.references("db_subnet_group_name").map(g, g.name) == ["private"]`, true],
      [DATABASE, 'resource.references("kms_key_id").size() > 0', false],
      [
        'terraform_data.note',
        'resource.references("input.subnet")[0].references("vpc_id")[0].after.cidr_block == "10.0.0.0/16"',
        true,
      ],
      ['aws_s3_bucket_versioning.logs', 'resource.references("bucket").map(b, b.type) == ["aws_s3_bucket"]', true],
      ['aws_s3_bucket.logs', 'resource.referencedBy("aws_s3_bucket_versioning").size() == 1', true],
      ['aws_vpc.main', 'size(resource.referencedBy("aws_subnet")) == 3', true],
      [
        'aws_subnet.public',
        'resource.references("vpc_id")[0].referencedBy("aws_subnet").exists_one(s, s == resource)',
        true,
      ],
      ['aws_vpc.main', 'resource.referencedBy("aws_subnet").all(s, resource in s.references("vpc_id"))', true],
      ['aws_vpc.main', 'size(resource.referencedBy("aws_subnet.cidr_block")) > 0', false],
      ['aws_vpc.main', 'size(resource.referencedBy("aws_flow_log")) > 0', false],
      ['aws_subnet.public', 'size(resource.referencedBy("aws_db_subnet_group")) > 0', true],
      ['aws_subnet.public', 'size(resource.referencedBy("aws_db_subnet_group")) == 1', mayPoint],
      ['aws_subnet.public', 'size(resource.referencedBy("aws_network_interface")) == 0', /data.aws_subnet.found/],
    ],
    truthOf,
  );

  test('with plan JSON alone, what goes through a local is undecided', async () => {
    const folder = workspace('first-apply', { checks: [{ id: 'a', every: 'aws_db_subnet_group', assert: PRIVATE }] });
    for (const name of ['main.tf', 'provider.tf']) fs.rmSync(path.join(folder, name));
    const result = await check(folder, ['tfplan.json']);
    expect(findingsOfRule(result, 'custom/a')).toEqual([]);
    expect(byAddress(result, 'reference/undecided', 'message')['aws_db_subnet_group.mixed']).toContain('local.mixed');
  });

  test('a finding has the message, help and severity, at the argument that decided', async () => {
    const declared = {
      id: 'private',
      every: 'aws_db_subnet_group',
      assert: PRIVATE,
      message: 'Public!',
      help: 'Move.',
    };
    const result = await check(workspace('first-apply', { checks: [declared] }));
    expect(findingsOfRule(result, 'custom/private')).toMatchObject([
      {
        severity: 'error',
        status: 'new',
        message: 'Public!',
        help: 'Move.',
        file: 'main.tf',
        excerpt: 'subnet_ids = local.mixed',
      },
    ]);
    expect(result.status).toBe(1);
  });
});

describe('which instances are checked', () => {
  const addresses = async (fixture, declared, rule = 'custom/a') => {
    const result = await check(workspace(fixture, { checks: [{ id: 'a', assert: false, ...declared }] }));
    return Object.keys(byAddress(result, rule, 'rule')).sort();
  };

  test('every takes a list, wildcards and data sources', async () => {
    expect(await addresses('first-apply', { every: ['aws_s3_*', 'aws_s3_bucket', 'data.aws_subnet'] })).toEqual([
      'aws_s3_bucket.logs',
      'aws_s3_bucket_versioning.logs',
      'data.aws_subnet.found',
    ]);
  });

  test('where limits them, and an unknown where matters only if the assertion fails', async () => {
    const declared = { every: 'aws_sqs_queue', where: 'resource.after.fifo_queue' };
    expect(await addresses('first-apply', declared)).toEqual([
      'aws_sqs_queue.fifo["orders"]',
      'aws_sqs_queue.fifo["refunds"]',
    ]);
    expect(await addresses('first-apply', declared, 'reference/undecided')).toEqual(['aws_sqs_queue.either']);
    expect(await addresses('first-apply', { ...declared, assert: true }, 'reference/undecided')).toEqual([]);
  });

  test('a deleted one only by a check that asks for the action', async () => {
    const every = 'aws_flow_log';
    expect(await addresses('later-apply', { every })).toEqual([]);
    expect(await addresses('later-apply', { every, assert: 'resource.action != "delete"' })).toEqual([
      'aws_flow_log.logged',
    ]);
    const afterwards = { every, assert: 'resource.action == "no-op" || resource.after.traffic_type == "REJECT"' };
    expect([
      ...(await addresses('later-apply', afterwards)),
      ...(await addresses('later-apply', afterwards, 'reference/undecided')),
    ]).toEqual([]);
  });
});

describe('new or existing', () => {
  const PRIVATE = '!resource.after.map_public_ip_on_launch';
  const PRIVATE_TARGET = 'resource.references("subnet_id").all(s, !s.after.map_public_ip_on_launch)';
  verdicts(
    'later-apply',
    [
      ['aws_subnet.public', PRIVATE, 'existing'],
      ['aws_subnet.public', `resource.before != null && ${PRIVATE}`, 'existing'],
      ['aws_subnet.opened', PRIVATE, 'new'],
      ['aws_subnet.public', 'has(resource.after.tags.Owner)', 'new'],
      ['aws_route_table_association.public', PRIVATE_TARGET, 'existing'],
      ['aws_route_table_association.opened', PRIVATE_TARGET, 'new'],
      ['aws_vpc.old', 'resource.referencedBy("aws_flow_log").size() > 0', 'existing'],
      ['aws_vpc.logged', 'resource.referencedBy("aws_flow_log").size() > 0', 'new'],
      ['aws_vpc.old', 'resource.referencedBy("aws_subnet").size() > 2', 'existing'],
      ['aws_cloudwatch_log_group.vanished', 'resource.name == "x"', 'new'],
      ['aws_flow_log.logged', 'resource.action != "delete"', 'new'],
    ],
    (finding) => finding.status,
  );

  test("a relation's finding is new when the apply makes its where true", async () => {
    const relation = { id: 'a', every: 'aws_subnet', 'referenced-by': 'aws_nat_gateway.subnet_id' };
    const relations = [{ ...relation, where: 'resource.after.map_public_ip_on_launch' }];
    expect(
      byAddress(await check(workspace('later-apply', { relations })), 'reference/required', 'status'),
    ).toMatchObject({
      'aws_subnet.public': 'existing',
      'aws_subnet.opened': 'new',
    });
  });
});

describe('no check can hang the run', () => {
  const TEN = '[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]';
  const repeated = (times, seed, step, last) => `[${seed}]${`.map(a, ${step})`.repeat(times)}.all(a, ${last})`;
  const tooMuch = /takes too many steps/;
  verdicts(
    'first-apply',
    on(DATABASE, [
      [`"${'a'.repeat(60)}!".matches("^(a+)+$")`, false],
      [`${`${TEN}.all(a, `.repeat(12)}true${')'.repeat(12)}`, tooMuch],
      [repeated(60, '"ab"', 'a + a', 'size(a) > 0'), tooMuch],
      [repeated(60, '[1]', 'a + a', 'size(a) > 0'), tooMuch],
      [repeated(60, '[1]', '[a, a]', 'a == a'), tooMuch],
      [repeated(40, '"ab"', 'a.split("").join(a)', 'a != ""'), tooMuch],
      [repeated(40, '"ab"', 'bytes(a).hex()', 'a != ""'), tooMuch],
      [repeated(19, '"a"', 'a + a', '(a + a).lastIndexOf(a + "b") < 0'), tooMuch],
      [repeated(17, '"1"', 'a + a', 'duration(a) > duration("1s")'), tooMuch],
      [repeated(19, '"ab"', 'a + a', 'a.matches("(.*a){900}c")'), tooMuch],
      [repeated(7, '"a{1000}"', 'a + a', '"a".matches(a)'), tooMuch],
      [
        `${TEN}.all(a, ${TEN}.all(b, ${TEN}.all(c, resource.referencedBy(string(a * 100 + b * 10 + c)) == [])))`,
        tooMuch,
      ],
      [repeated(60, '[1]', '[a, a]', 'type(a) == list && string(dyn(a)) != ""'), /does not work/],
    ]),
    truthOf,
  );

  test('nor can one that is just within the limit on each of thousands of instances', async () => {
    const assert = `${`${TEN}.all(a, `.repeat(5)}true${')'.repeat(5)}`;
    const folder = workspace('estate', { checks: [{ id: 'a', every: 'terraform_data', assert }] });
    edit(folder, 'tfplan.json', (text) => {
      const model = JSON.parse(text).resource_changes[0];
      const changes = Array.from({ length: 3000 }, (_, index) => ({
        ...model,
        index,
        address: `terraform_data.x[${index}]`,
        name: 'x',
      }));
      return JSON.stringify({
        format_version: '1.2',
        terraform_version: '1.15.5',
        planned_values: {},
        resource_changes: changes,
      });
    });
    const { length } = findingsOfRule(await check(folder, ['tfplan.json']), 'reference/undecided');
    expect(length).toBeGreaterThan(2500);
    expect(length).toBeLessThan(3000);
  });
});

test.each(['text', 'json', 'markdown', 'sarif'])(
  'no check can print a secret, or a part of one, as %s',
  async (format) => {
    const part = 'resource.after.password.substring(0, 7)';
    const asserts = [
      `int(${part}) == 1`,
      `duration(${part}) > duration("1s")`,
      `{"a": true}[${part}]`,
      `resource.after[${part}]`,
      `resource.after.tags[${part}] == "x"`,
      `"a".matches("(" + ${part})`,
      `resource.references(${part}).size() > 0`,
      `resource.isSecret("tags." + ${part})`,
      `resource.referencedBy("aws_subnet." + ${part}).size() > 0`,
      `bytes(${part}).json().a`,
      'resource.after.password',
    ];
    const checks = asserts.map((assert, index) => ({ id: `c${index}`, every: 'aws_db_instance', assert }));
    checks.push({ id: 'quotes', every: 'aws_db_instance', assert: `resource.after.password != "${PASSWORD}"` });
    const { stdout, stderr } = await tftether(['check', 'tfplan', '--format', format], {
      cwd: workspace('first-apply', { checks }),
    });
    for (const { id } of checks) expect(stdout).toContain(`custom/${id}`);
    expect(stdout + stderr).not.toContain(PASSWORD.slice(0, 7));
  },
);
