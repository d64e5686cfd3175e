import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { tftether } from '../../support/cli.js';
import { AWS_PROVIDER, startMoto } from '../../support/moto.js';
import { scratch, writeFiles } from '../../support/paths.js';
import { apply, plan, terraform } from '../../support/terraform.js';

const SOURCE = `locals {
  partners = toset(["192.0.2.0/24"])
}

resource "aws_vpc" "shop" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_internet_gateway" "shop" {
  vpc_id = aws_vpc.shop.id
}

resource "aws_route_table" "shop" {
  vpc_id = aws_vpc.shop.id

  route {
    cidr_block = "0.0.0.0/0"
    gateway_id = aws_internet_gateway.shop.id
  }
}

resource "aws_security_group" "web" {
  name   = "web"
  vpc_id = aws_vpc.shop.id

  dynamic "ingress" {
    for_each = [443]
    content {
      protocol    = "tcp"
      from_port   = ingress.value
      to_port     = ingress.value
      cidr_blocks = ["10.0.0.0/16"]
    }
  }
}

resource "aws_security_group" "tier" {
  count  = 2
  name   = "tier-\${count.index}"
  vpc_id = aws_vpc.shop.id

  ingress {
    protocol  = "tcp"
    from_port = 80
    to_port   = 80
    self      = true
  }
}

resource "aws_wafv2_ip_set" "partners" {
  name               = "partners"
  scope              = "REGIONAL"
  ip_address_version = "IPV4"
  addresses          = local.partners
}

resource "aws_iam_role" "mailer" {
  name               = "mailer"
  assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }] })
}

resource "aws_iam_role_policies_exclusive" "mailer" {
  role_name    = aws_iam_role.mailer.name
  policy_names = [] # none yet
}

resource "aws_lambda_function" "mailer" {
  function_name = "mailer"
  role          = aws_iam_role.mailer.arn
  filename      = "mailer.zip"
  handler       = "index.handler"
  runtime       = "nodejs22.x"
  timeout       = 10

  environment {
    variables = { SENDER = "old@example.com" }
  }
}

resource "aws_cloudwatch_log_group" "logs" {
  for_each          = toset(["api", "web"])
  name              = each.key
  retention_in_days = 7

  lifecycle {
    ignore_changes = [
      kms_key_id # set by the platform
    ]
  }
}
`;
// Its output is unknown in the plan, and the provider then shows all of the function's variables as unknown.
const SENDER = '\nresource "terraform_data" "sender" {\n  input = "new@example.com"\n}\n';
const SET_BY_HAND = ['pretend-smtp-password', 'pretend-cost-centre', 'pretend-remark'];
const PLAN = ['tfplan', '--plan-json', 'plan.json'];

let aws;
beforeEach(async () => {
  aws = await startMoto();
});
afterEach(() => aws.stop());

function stateIn(folder) {
  const { resources } = JSON.parse(fs.readFileSync(path.join(folder, 'terraform.tfstate'), 'utf8'));
  return (address) => resources.find(({ type, name }) => `${type}.${name}` === address).instances[0].attributes;
}

async function editByHand(folder) {
  const stateOf = stateIn(folder);
  const ec2 = (Action, parameters) => aws.query('ec2', { Action, Version: '2016-11-15', ...parameters });
  for (const group of ['web', 'tier']) {
    const rule = { IpProtocol: 'tcp', FromPort: 22, ToPort: 22, 'IpRanges.1.CidrIp': '203.0.113.7/32' };
    const fields = Object.entries({ ...rule, 'IpRanges.1.Description': 'pretend-remark' });
    const permission = Object.fromEntries(fields.map(([name, value]) => [`IpPermissions.1.${name}`, value]));
    await ec2('AuthorizeSecurityGroupIngress', { GroupId: stateOf(`aws_security_group.${group}`).id, ...permission });
  }
  await ec2('CreateRoute', {
    RouteTableId: stateOf('aws_route_table.shop').id,
    DestinationCidrBlock: '198.51.100.0/24',
    GatewayId: stateOf('aws_internet_gateway.shop').id,
  });
  const tag = { 'Tag.1.Key': 'cost centre', 'Tag.1.Value': 'pretend-cost-centre' };
  await ec2('CreateTags', { 'ResourceId.1': stateOf('aws_vpc.shop').id, ...tag });
  const { id: Id, lock_token: LockToken } = stateOf('aws_wafv2_ip_set.partners');
  const Addresses = ['192.0.2.0/24', '203.0.113.0/24'];
  await aws.json('wafv2', 'AWSWAF_20190729.UpdateIPSet', {
    Name: 'partners',
    Scope: 'REGIONAL',
    Id,
    LockToken,
    Addresses,
  });
  await aws.query('iam', {
    ...{ Action: 'PutRolePolicy', Version: '2010-05-08', RoleName: 'mailer', PolicyName: 'hotfix' },
    PolicyDocument: JSON.stringify({
      Version: '2012-10-17',
      Statement: [{ Effect: 'Allow', Action: 'ses:*', Resource: '*' }],
    }),
  });
  await aws.rest('lambda', 'PUT', '/2015-03-31/functions/mailer/configuration', {
    Timeout: 60,
    Environment: { Variables: { SENDER: 'old@example.com', SMTP_PASSWORD: 'pretend-smtp-password' } },
  });
  await aws.json('logs', 'Logs_20140328.PutRetentionPolicy', { logGroupName: 'api', retentionInDays: 90 });
}

test.each(['terraform', 'tofu'])(
  'the fixes keep every hand edit, and the pull request’s own: %s',
  async (binary) => {
    const options = { binary, env: aws.env };
    const cwd = scratch({ 'main.tf': SOURCE, 'provider.tf': AWS_PROVIDER });
    fs.writeFileSync(path.join(cwd, 'mailer.zip'), zipSync({ 'index.js': new Uint8Array(1) }));
    const source = () => fs.readFileSync(path.join(cwd, 'main.tf'), 'utf8');
    const run = async (...args) => (await tftether([...args, ...PLAN], { cwd })).stdout;
    const findings = async () =>
      JSON.parse(await run('check', '--format', 'json'))
        .findings.filter(({ rule }) => rule.startsWith('binding/'))
        .map(({ rule, address, edits }) => `${rule} ${address}${edits ? '' : ' (advice)'}`)
        .sort();
    apply(cwd, options);
    await editByHand(cwd);
    writeFiles(cwd, { 'main.tf': SOURCE.replace('"old@example.com"', 'terraform_data.sender.output') + SENDER });
    plan(cwd, options);

    // Declaring the rule would open the other tier too.
    const advice = 'binding/unmanaged-dropped aws_security_group.tier[0] (advice)';
    expect(await findings()).toEqual([
      'binding/drift-reverted aws_cloudwatch_log_group.logs["api"]',
      'binding/drift-reverted aws_lambda_function.mailer',
      'binding/drift-reverted aws_vpc.shop',
      'binding/unmanaged-dropped aws_iam_role_policies_exclusive.mailer',
      'binding/unmanaged-dropped aws_lambda_function.mailer',
      'binding/unmanaged-dropped aws_route_table.shop',
      advice,
      'binding/unmanaged-dropped aws_security_group.web',
      'binding/unmanaged-dropped aws_wafv2_ip_set.partners',
    ]);
    const printed =
      (await run('check', '--format', 'json')) + (await run('check', '--format', 'markdown')) + (await run('fix'));
    const fixed = source();
    expect(SET_BY_HAND.filter((value) => (printed + fixed).includes(value))).toEqual([]);
    expect(fixed).toContain('ignore_changes = [environment[0].variables["SMTP_PASSWORD"], timeout]');
    terraform(cwd, ['fmt', '-check'], options);
    await run('fix');
    expect(source()).toBe(fixed);

    const changes = plan(cwd, options).resource_changes.filter(({ change }) => change.actions[0] !== 'no-op');
    expect(await findings()).toEqual([advice]);
    expect(changes.map(({ address }) => address)).toEqual([
      'aws_lambda_function.mailer',
      'aws_security_group.tier[0]',
      // Only the rule's description goes, since it was set by hand.
      'aws_security_group.web',
      'terraform_data.sender',
    ]);
    terraform(cwd, ['apply', 'tfplan'], options);
    const stateOf = stateIn(cwd);
    expect(stateOf('aws_lambda_function.mailer')).toMatchObject({
      timeout: 60,
      environment: [{ variables: { SENDER: 'new@example.com', SMTP_PASSWORD: 'pretend-smtp-password' } }],
    });
    expect(stateOf('aws_security_group.web').ingress).toContainEqual(
      expect.objectContaining({ from_port: 22, cidr_blocks: ['203.0.113.7/32'] }),
    );
  },
  600_000,
);
