// Shapes that look beyond the plan: at the base, and at the other stacks of the repository.
import { generatedPlan } from '../workloads.js';
import { expression, instance, keep, rootModule, times, update } from './plan-json.js';

/** One edited line changes every instance. */
export function oneEdit(count) {
  const logGroup = (index, days) => {
    const name = `/service/${index}`;
    const arn = `arn:aws:logs:us-east-1:123456789012:log-group:${name}`;
    return {
      arn,
      id: name,
      name,
      retention_in_days: days,
      skip_destroy: false,
      tags: { Team: 'core' },
      tags_all: { Team: 'core' },
    };
  };
  const files = rootModule({
    preamble: 'locals {\n  days = 90\n}\n',
    resources: {
      'aws_cloudwatch_log_group.service': {
        count,
        name: expression('"/service/${count.index}"', 'count.index'),
        retention_in_days: expression('local.days', 'local.days'),
        tags: { Team: 'core' },
      },
    },
    changes: times(count, (index) =>
      update(instance('aws_cloudwatch_log_group', 'service', index), logGroup(index, 30), logGroup(index, 90)),
    ),
  });
  const workload = generatedPlan(files, {});
  return {
    ...workload,
    base: { 'main.tf': files['main.tf'].replace('days = 90', 'days = 30') },
    args: [...workload.args, '--base', 'HEAD'],
    expected: { ...workload.expected, causes: { edit: count } },
  };
}

const backend = (key) => `terraform {\n  backend "s3" {\n    bucket = "states"\n    key    = "${key}"\n  }\n}\n`;

/** Root modules that each read another's state. One in a hundred reads the planned stack, whose output may become a list. */
export function readers(count, changesOutput = true) {
  const zone = changesOutput ? ['a'] : 'a';
  const stack = (index) => [
    [`stacks/${index}/backend.tf`, backend(`stack-${index}`)],
    [
      `stacks/${index}/main.tf`,
      `data "terraform_remote_state" "upstream" {
  backend = "s3"
  config  = { bucket = "states", key = "${index % 100 === 0 ? 'network' : `stack-${index - 1}`}" }
}
${times(10, (queue) => `resource "aws_sqs_queue" "q${queue}" {\n  name = "\${data.terraform_remote_state.upstream.outputs.zone}-${queue}"\n}\n`).join('')}`,
    ],
    [`stacks/${index}/outputs.tf`, 'output "zone" {\n  value = aws_sqs_queue.q0.name\n}\n'],
  ];
  const producer = rootModule({
    preamble: `${backend('network')}output "zone" {\n  value = ${JSON.stringify(zone)}\n}\n`,
    resources: { 'aws_sqs_queue.own': { count: 1, name: 'own' } },
    changes: [keep(instance('aws_sqs_queue', 'own', 0), { name: 'own' })],
  });
  const plan = JSON.parse(producer['plan.json']);
  plan.output_changes = { zone: { actions: [changesOutput ? 'update' : 'no-op'], before: 'a', after: zone } };
  plan.configuration.root_module.outputs = { zone: { expression: { constant_value: zone } } };
  const files = { 'network/main.tf': producer['main.tf'], 'network/plan.json': JSON.stringify(plan) };
  return {
    files: { '.git/HEAD': '', ...files, ...Object.fromEntries(times(count, stack).flat()) },
    jsonFiles: ['network/plan.json'],
    args: ['network/plan.json'],
    expected: {
      sources: ['working-directory'],
      findings: changesOutput ? { 'output/reader-broken': Math.ceil(count / 100) } : {},
    },
  };
}
