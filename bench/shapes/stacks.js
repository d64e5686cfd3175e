// A shape that looks beyond the plan, at the other stacks of the repository.
import { instance, keep, rootModule, times } from './plan-json.js';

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
      findings: changesOutput ? { 'output/reader-broken': Math.ceil(count / 100), 'output/type-changed': 1 } : {},
    },
  };
}
