import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { dangling } from '../../../src/rules/reference/dangling.js';
import { findingsOf, traceOf } from '../../support/findings.js';
import { change, planOf } from '../../support/moved-plans.js';
import { copyCase, writeFiles } from '../../support/paths.js';

/** A survivor whose one argument is a literal, beside other changes. */
async function messagesFor(attribute, literal, ...changes) {
  const values = { [attribute]: literal };
  const source = `resource "aws_holder" "a" {\n  ${attribute} = ${JSON.stringify(literal)}\n}\n`;
  const folder = planOf([change('aws_holder.a', values, values), ...changes], { 'main.tf': source });
  return (await findingsOf(dangling, folder)).map(({ message }) => message);
}
const gone = (type, values) => change(`${type}.old`, values, undefined);

const FUNCTION = 'arn:aws:lambda:us-east-1:123456789012:function:resize';
const TOPIC = 'arn:aws:sns:us-east-1:123456789012:alerts';
const lambda = gone('aws_lambda_function', {
  id: 'resize',
  function_name: 'resize',
  arn: FUNCTION,
  region: 'us-east-1',
});
const table = gone('aws_dynamodb_table', { id: 'orders', name: 'orders' });
const group = gone('aws_security_group', { id: 'sg-0a1b2c3d' });

test('points at the argument, and names the object but not its id', async () => {
  expect(await findingsOf(dangling, copyCase('binding/literal-id-of-replaced-security-group'))).toMatchObject([
    {
      location: { file: 'main.tf', line: 9 },
      message:
        'vpc_security_group_ids holds the literal id of aws_security_group.workers, which this apply replaces. It will point at nothing.',
    },
  ]);
});

describe('a literal', () => {
  test.each([
    ['with a qualifier', 'target', `${FUNCTION}:live`, lambda],
    [
      'inside another ARN',
      'uri',
      `arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/${FUNCTION}/invocations`,
      lambda,
    ],
    ['in a script', 'user_data', '#!/bin/sh\njoin --group=sg-0a1b2c3d\n', group],
    ['as a name in a variable that says so', 'variables', { TABLE_NAME: 'orders' }, table],
    [
      'as a name in a container definition',
      'definitions',
      '[{"environment":[{"name":"TABLE","value":"orders"}]}]',
      table,
    ],
    [
      'of Azure',
      'subnet_id',
      '/subscriptions/1/subnets/a',
      gone('azurerm_subnet', { id: '/subscriptions/1/subnets/a', name: 'a' }),
    ],
  ])('dangles %s', async (_, attribute, literal, doomed) => {
    expect(await messagesFor(attribute, literal, doomed)).toEqual([expect.stringContaining(doomed.address)]);
  });

  test.each([
    ['a longer id', 'target', 'sg-0a1b2c3d4', group],
    ['prose', 'description', 'Successor of sg-0a1b2c3d', group],
    ['the same word for something else', 'variables', { SERVICE: 'orders' }, table],
    ['the ARN that a policy borrows', 'topic', TOPIC, gone('aws_sns_topic_policy', { id: TOPIC, arn: TOPIC })],
    [
      'the id that a setting borrows',
      'vpc',
      'vpc-0a1b2c3d',
      gone('aws_vpc_setting', { id: 'vpc-0a1b2c3d', vpc_id: 'vpc-0a1b2c3d' }),
    ],
    [
      'the ARN that an event target aims at',
      'target',
      FUNCTION,
      gone('aws_cloudwatch_event_target', { arn: FUNCTION }),
    ],
    ['an account', 'owner', '123456789012', gone('aws_securityhub_account', { id: '123456789012' })],
    ['a random value that is now pinned', 'suffix', 'a1b2c3d4', gone('random_string', { id: 'a1b2c3d4' })],
    [
      'a default that outlives its resource',
      'group',
      'sg-0a1b2c3d',
      gone('aws_default_security_group', { id: 'sg-0a1b2c3d' }),
    ],
    ['an object that is kept', 'target', FUNCTION, gone('aws_lambda_function', { arn: FUNCTION, skip_destroy: true })],
  ])('does not dangle as %s', async (_, attribute, literal, doomed) => {
    expect(await messagesFor(attribute, literal, doomed)).toEqual([]);
  });
});

test('an identity is created again only under the same name in the same region', async () => {
  const recreate = (name, region) => change('aws_lambda_function.new', undefined, { function_name: name, region });
  expect(await messagesFor('target', FUNCTION, lambda, recreate('resize', 'us-east-1'))).toEqual([]);
  expect(await messagesFor('target', FUNCTION, lambda, recreate('resize', 'us-west-2'))).toHaveLength(1);
  expect(await messagesFor('target', FUNCTION, lambda, recreate('crop', 'us-east-1'))).toHaveLength(1);
});

test('a replacement keeps an ARN that is built only from what stays the same', async () => {
  const arn = 'arn:aws:ses:us-east-1:123456789012:identity/example.com';
  const replaced = (domain) => {
    const identity = change('aws_ses_domain_identity.a', { arn, domain: 'example.com' }, { domain, other: true });
    identity.change.after_unknown.arn = true;
    return identity;
  };
  expect(await messagesFor('target', arn, replaced('example.com'))).toEqual([]);
  expect(await messagesFor('target', arn, replaced('example.org'))).toHaveLength(1);
});

test('plan JSON alone shows a literal in a function call or a variable', async () => {
  const folder = copyCase('binding/literal-ids-left-behind');
  for (const name of fs.readdirSync(folder)) if (name !== 'plan.json') fs.rmSync(path.join(folder, name));
  expect((await findingsOf(dangling, folder)).map(({ address }) => address).sort()).toEqual([
    'aws_iam_instance_profile.legacy',
    'aws_iam_policy.objects',
    'aws_iam_policy.self_service',
    'aws_launch_template.web',
  ]);
});

test('nothing is traced when the plan destroys nothing', async () => {
  const { plan } = await traceOf(copyCase('binding/firewall-csv-row-appended'));
  expect(await dangling.check({ trace: { plan } })).toEqual([]);
});

describe('an argument that is no longer written', () => {
  const ARN = /^arn:.*targetgroup/;
  async function found(change = () => undefined, source = (text) => text) {
    const folder = copyCase('field/scaling-group-keeps-deleted-target-group');
    const plan = JSON.parse(fs.readFileSync(`${folder}/plan.json`, 'utf8'));
    const group = plan.resource_changes.find(({ type }) => type === 'aws_autoscaling_group');
    change(
      plan.resource_changes,
      group.change,
      group.change.before.target_group_arns.find((arn) => ARN.test(arn)),
    );
    fs.rmSync(`${folder}/tfplan`);
    writeFiles(folder, {
      'plan.json': JSON.stringify(plan),
      'main.tf': source(fs.readFileSync(`${folder}/main.tf`, 'utf8')),
    });
    return (await findingsOf(dangling, folder)).map(({ message }) => message);
  }

  test('keeps its id', async () => {
    expect(await found()).toEqual([expect.stringContaining('target_group_arns is not written, so it keeps the ARN')]);
  });

  test('is quiet under ignore_changes', async () => {
    const ignoring = (text) =>
      text.replace('  launch_template {', '  lifecycle { ignore_changes = [target_group_arns] }\n$&');
    expect(await found(undefined, ignoring)).toEqual([]);
  });

  test('is quiet where it mirrors an attachment that goes too', async () => {
    const attach = (changes, _, arn) => {
      const [type, before] = [
        'aws_autoscaling_attachment',
        { autoscaling_group_name: 'web', lb_target_group_arn: arn },
      ];
      changes.push({ address: `${type}.a`, mode: 'managed', type, name: 'a', change: { actions: ['delete'], before } });
    };
    expect(await found(attach)).toEqual([]);
  });

  test('is quiet where only the provider can set it', async () => {
    const move = (_, { before, after }, arn) => {
      for (const side of [before, after])
        Object.assign(side, { target_group_arns: [], traffic_source: [], computed_arn: arn });
    };
    expect(await found(move)).toEqual([]);
  });
});
