// Shapes in which every instance might be made to look at every value.
import { generatedPlan, taggedSecretFindings } from '../workloads.js';
import { cidrBlock, create, expression, hexId, instance, rootModule, times } from './plan-json.js';

/** Each parameter stores a secret of its own, and also has it in a tag, which the provider copies unmarked. */
export function secrets(count) {
  const tokens = times(count, (index) => hexId('token', index));
  const token = 'var.tokens[count.index]';
  const files = rootModule({
    variables: { tokens: { type: 'list(string)', sensitive: true, value: tokens } },
    resources: {
      'aws_ssm_parameter.token': {
        count,
        name: expression('"/tokens/${count.index}"', 'count.index'),
        type: 'SecureString',
        value: expression(token, 'var.tokens', 'count.index'),
        tags: expression(`{ Token = ${token} }`, 'var.tokens', 'count.index'),
      },
    },
    changes: tokens.map((value, index) =>
      create(
        instance('aws_ssm_parameter', 'token', index),
        { name: `/tokens/${index}`, type: 'SecureString', value, tags: { Token: value }, tags_all: { Token: value } },
        ['arn', 'id', 'version'],
        { value: true, tags: { Token: true }, tags_all: {} },
      ),
    ),
  });
  return generatedPlan(files, taggedSecretFindings(count));
}

/** Every instance reads a local with an entry for each of them, by index and through functions. One VPC has no log. */
export function local(count) {
  const names = times(Math.ceil(count / 2), (index) => `net-${String(index).padStart(6, '0')}`);
  const entries = names.map((name, index) => `    ${name} = { cidr = "${cidrBlock(24, index)}" }\n`);
  const tags = { Networks: String(names.length) };
  const files = rootModule({
    preamble: `locals {
  networks = {\n${entries.join('')}  }
  vpc_ids = { for name, vpc in aws_vpc.network : name => vpc.id }
}\n`,
    resources: {
      'aws_vpc.network': {
        for_each: expression('local.networks', 'local.networks'),
        cidr_block: expression('local.networks[each.key].cidr', 'local.networks', 'each.key'),
        tags: expression('{ Networks = length(local.networks) }', 'local.networks'),
      },
      'aws_flow_log.network': {
        count: expression('length(local.networks) - 1', 'local.networks'),
        traffic_type: 'ALL',
        vpc_id: expression(
          'lookup(local.vpc_ids, keys(local.networks)[count.index])',
          'local.vpc_ids',
          'local.networks',
          'count.index',
        ),
      },
    },
    changes: [
      ...times(names.length - 1, (index) =>
        create(instance('aws_flow_log', 'network', index), { traffic_type: 'ALL' }, ['arn', 'id', 'vpc_id']),
      ),
      ...names.map((name, index) =>
        create(instance('aws_vpc', 'network', name), { cidr_block: cidrBlock(24, index), tags, tags_all: tags }, [
          'arn',
          'id',
        ]),
      ),
    ],
  });
  return generatedPlan(files, { 'reference/required': 1 });
}
