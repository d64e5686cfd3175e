// Shapes in which every deleted object might be compared with every other.
import { generatedPlan } from '../workloads.js';
import {
  cidrBlock,
  create,
  destroy,
  expression,
  hexId,
  instance,
  keep,
  replace,
  rootModule,
  times,
} from './plan-json.js';

/** The first row of a CSV file that drives `count` is removed, so every rule slides onto its neighbour. */
export function shift(count) {
  const group = hexId('sg', 0);
  const row = (number) => ({ port: 1024 + number, cidr: cidrBlock(24, number) });
  const rule = (number) => {
    const { port, cidr } = row(number);
    return {
      type: 'ingress',
      protocol: 'tcp',
      security_group_id: group,
      from_port: port,
      to_port: port,
      cidr_blocks: [cidr],
    };
  };
  const changes = times(count, (index) => {
    const identity = instance('aws_security_group_rule', 'rule', index);
    const before = { ...rule(index), id: `sgrule-${1_000_000 + index}`, security_group_rule_id: hexId('sgr', index) };
    return index === count - 1
      ? destroy(identity, before, 'count_index')
      : replace(identity, before, rule(index + 1), ['id', 'security_group_rule_id']);
  });
  const fromRow = (source) => expression(source, 'local.rules', 'count.index');
  const files = rootModule({
    preamble: 'locals {\n  rules = csvdecode(file("${path.module}/rules.csv"))\n}\n',
    resources: {
      'aws_security_group_rule.rule': {
        count: expression('length(local.rules)', 'local.rules'),
        type: 'ingress',
        protocol: 'tcp',
        security_group_id: group,
        from_port: fromRow('local.rules[count.index].port'),
        to_port: fromRow('local.rules[count.index].port'),
        cidr_blocks: fromRow('[local.rules[count.index].cidr]'),
      },
    },
    changes,
  });
  const rows = times(count - 1, (index) => `${Object.values(row(index + 1)).join(',')}\n`);
  return generatedPlan({ ...files, 'rules.csv': `port,cidr\n${rows.join('')}` }, { 'binding/index-shift': 1 });
}

/** Queues go from `count` to `for_each` under a new name, with no `moved` block. */
export function renames(count) {
  const names = times(count, (index) => `jobs-${index}`);
  const queue = (name) => ({
    name,
    delay_seconds: 0,
    fifo_queue: false,
    visibility_timeout_seconds: 30,
    tags: { Team: 'jobs' },
  });
  const existing = (name) => {
    const url = `https://sqs.us-east-1.amazonaws.com/123456789012/${name}`;
    return { ...queue(name), id: url, url, arn: `arn:aws:sqs:us-east-1:123456789012:${name}` };
  };
  const files = rootModule({
    variables: { names: { type: 'set(string)', value: names } },
    resources: {
      'aws_sqs_queue.jobs': {
        for_each: expression('var.names', 'var.names'),
        name: expression('each.key', 'each.key'),
        tags: { Team: 'jobs' },
      },
    },
    changes: names.flatMap((name, index) => [
      destroy(instance('aws_sqs_queue', 'queue', index), existing(name), 'no_resource_config'),
      create(instance('aws_sqs_queue', 'jobs', name), queue(name), ['arn', 'id', 'url']),
    ]),
  });
  return generatedPlan(files, { 'binding/unmoved': count });
}

/** As many security groups are deleted as servers survive. Each server names a group by id, one in ten a deleted one. */
export function deletes(count) {
  const groups = times(count, (index) => hexId('sg', index % 10 === 0 ? index : count + index));
  const deleted = times(count, (index) => {
    const id = hexId('sg', index);
    const before = { id, arn: `arn:aws:ec2:us-east-1:123456789012:security-group/${id}`, name: `old-${index}` };
    return destroy(instance('aws_security_group', 'old', index), before, 'no_resource_config');
  });
  const survivors = groups.map((group, index) => {
    const id = hexId('i', index);
    return keep(instance('aws_instance', 'server', index), {
      id,
      arn: `arn:aws:ec2:us-east-1:123456789012:instance/${id}`,
      instance_type: 't3.micro',
      vpc_security_group_ids: [group],
    });
  });
  const files = rootModule({
    preamble: `locals {\n  groups = ${JSON.stringify(groups, undefined, 2)}\n}\n`,
    resources: {
      'aws_instance.server': {
        count: expression('length(local.groups)', 'local.groups'),
        instance_type: 't3.micro',
        vpc_security_group_ids: expression('[local.groups[count.index]]', 'local.groups', 'count.index'),
      },
    },
    changes: [...survivors, ...deleted],
  });
  return generatedPlan(files, { 'reference/dangling': Math.ceil(count / 10) });
}
