import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { moveFindings, writeFixes, writeFormatted } from '../../support/live-fixes.js';
import { AWS_PROVIDER, startMoto } from '../../support/moto.js';
import { scratch } from '../../support/paths.js';
import { apply, plan, terraform } from '../../support/terraform.js';

let aws;
beforeAll(async () => (aws = await startMoto()));
afterAll(() => aws?.stop());

test.each(['terraform', 'tofu'])(
  'with %s, objects are forgotten as one type and imported as its twin',
  async (binary) => {
    const [folder, options] = [scratch(), { binary, env: aws.env }];
    const shared = `${AWS_PROVIDER}
    resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
    resource "aws_security_group" "web" {
      name   = "web-${binary}"
      vpc_id = aws_vpc.main.id
    }
    module "pools" {
      source = "./pools"
      vpc    = aws_vpc.main.id
    }`;
    const pools = (type) => `
    variable "vpc" {}
    resource "${type}" "pool" {
      for_each = { api = 8080, web = 80 }
      name     = "\${each.key}-${binary}"
      port     = each.value
      protocol = "HTTP"
      vpc_id   = var.vpc
    }`;
    const rule = (type, ...lines) =>
      `\nresource "${type}" "https" {\nsecurity_group_id = aws_security_group.web.id\nfrom_port = 443\nto_port = 443\n${lines.join('\n')}\n}\n`;
    const old = rule('aws_security_group_rule', 'type = "ingress"', 'protocol = "tcp"', 'cidr_blocks = ["10.0.0.0/8"]');
    const successor = rule('aws_vpc_security_group_ingress_rule', 'ip_protocol = "tcp"', 'cidr_ipv4 = "10.0.0.0/8"');
    writeFormatted(folder, { 'main.tf': shared + old, 'pools/main.tf': pools('aws_alb_target_group') }, options);
    apply(folder, options);
    writeFormatted(folder, { 'main.tf': shared + successor, 'pools/main.tf': pools('aws_lb_target_group') }, options);
    plan(folder, options);
    expect((await moveFindings(folder)).map(({ moves }) => moves)).toEqual([[], [], []]);

    await writeFixes(folder);
    terraform(folder, ['fmt', '-check', '-recursive'], options);
    const { resource_changes: changes } = plan(folder, options);
    const actions = changes.flatMap(({ change }) => change.actions);
    expect(actions.filter((action) => /create|delete|forget/.test(action))).toEqual(['forget', 'forget', 'forget']);
    expect(changes.filter(({ change }) => change.importing)).toHaveLength(3);
    expect(await moveFindings(folder)).toEqual([]);
  },
  600_000,
);
