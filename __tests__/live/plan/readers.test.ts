import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { tftether } from '../../support/cli.js';
import { scratch, writeFiles } from '../../support/paths.js';
import { plansIn } from '../../support/plans.js';
import { contentSeen, disownProviders } from '../../support/readers.js';
import { terraform } from '../../support/terraform.js';

const RELEASES = process.env.TFTETHER_RELEASES;
if (!RELEASES) throw new Error('Run .ci/install-tools, then ". .tools/env.sh".');
const binaryOf = (release) =>
  path.join(RELEASES, release, 'bin', release.startsWith('opentofu') ? 'tofu' : 'terraform');
const OLDER = binaryOf('terraform-1.5.7');
const BINARIES = [
  ...fs.readdirSync(RELEASES).map((release) => [release, binaryOf(release)]),
  ['terraform', 'terraform'],
  ['tofu', 'tofu'],
];

const TOKEN = 'made-up-token-medlar';
const TARGETS = ['-target=random_password.replaced', '-target=module.unit', '-target=module.renamed'];
const NOTE = 'made-up-note-loquat';

// The full addresses let OpenTofu take over Terraform's state as it is.
const PROVIDERS = `terraform {
  required_providers {
${['local', 'null', 'random'].map((name) => `    ${name} = { source = "registry.terraform.io/hashicorp/${name}" }`).join('\n')}
  }
}
`;

// The `show` of 1.3 leaves the schemas' marks out of the state. With the table, a data source's secret gives more findings.
const isOldest = (binary) => binary.includes('terraform-1.3.');

const configuration = (second, binary) => ({
  'main.tf': `
variable "token" {
  sensitive = true
  default   = "${TOKEN}"
}
variable "limits" {
  type    = object({ ratio = number, tags = optional(map(string), { a = "b" }) })
  default = { ratio = 0.1 }
}
variable "given" {}

resource "random_password" "replaced" {
  length = ${second ? 24 : 20}
}
resource "random_password" "kept" {
  length = 20
}
resource "random_password" "rows" {
  for_each = toset([${second ? '"new", ' : '"old", '}"a \\"b\\"", "__proto__"])
  length   = 20
}
resource "local_sensitive_file" "note" {
  filename = "note.txt"
  content  = "${NOTE}-${second}"
  lifecycle {
    create_before_destroy = true
  }
}
resource "local_file" "drifts" {
  filename = "drifts.txt"
  content  = random_password.kept.result
}
data "local_sensitive_file" "seed" {
  filename = "seed.txt"
}
data "local_sensitive_file" "later" {
  filename = local_sensitive_file.note.filename
}
resource "null_resource" "keyed" {
  for_each = toset([${isOldest(binary) ? '"plain"' : 'nonsensitive(data.local_sensitive_file.seed.content)'}])
  triggers = { token = ${second ? 'nonsensitive(var.token)' : 'var.token'}, password = random_password.replaced.result }
}
module "${second ? 'renamed' : 'unit'}" {
  source = "./unit"
  count  = 2
}
${second ? 'moved {\n  from = module.unit\n  to   = module.renamed\n}' : 'output "gone" {\n  value = 1\n}'}
output "limits" {
  value = ${second ? '[var.limits, var.given, random_password.replaced.id]' : 'var.limits'}
}
output "password" {
  value     = random_password.kept.result
  sensitive = true
}
`,
  'unit/main.tf': 'resource "random_id" "name" {\n  byte_length = 4\n}\n',
  'unit/versions.tf': PROVIDERS,
  'versions.tf': PROVIDERS,
  'seed.txt': 'made-up-seed-feijoa',
  'terraform.tfvars': 'given = { big = 12345678901234567890123, list = [0.3, "0.3", null] }\n',
});

const IMPORT = `resource "random_password" "imported" {
  length = 25
}
import {
  to = random_password.imported
  id = "made-up-password-mulberry"
}
`;

function applied(binary) {
  const folder = scratch(configuration(false, binary));
  terraform(folder, ['init', '-input=false'], { binary });
  terraform(folder, ['apply', '-auto-approve'], { binary });
  return folder;
}

function edited(folder, binary) {
  writeFiles(folder, configuration(true, binary));
  fs.rmSync(path.join(folder, 'drifts.txt'));
  terraform(folder, ['init', '-input=false'], { binary });
  return folder;
}

/** Gives the actions of the plan on which the readers agree. */
async function compareReaders(cwd, binary, ...args) {
  terraform(cwd, ['plan', '-input=false', '-out=tfplan', ...args], { binary });
  const json = terraform(cwd, ['show', '-json', 'tfplan'], { binary }).stdout;
  writeFiles(cwd, { shown: json });
  const [[shown], [decoded]] = [
    await plansIn(cwd, 'tfplan', { planJson: 'shown' }),
    await plansIn(cwd, 'tfplan', { read: 'direct' }),
  ];
  const comparable = (plan) =>
    isOldest(binary) ? { ...plan, resources: plan.resources.filter(({ listed }) => listed) } : plan;
  expect(contentSeen(comparable(decoded))).toEqual(contentSeen(comparable(shown)));

  const check = async (...more) => (await tftether(['check', 'tfplan', ...more, '--format', 'json'], { cwd })).stdout;
  const report = JSON.parse(await check('--plan-json', 'shown'));
  expect(JSON.parse(await check('--read', 'direct'))).toEqual(report);

  disownProviders(path.join(cwd, 'tfplan'));
  const uncovered = await check('--read', 'direct');
  const passwords = [...json.matchAll(/"result":("(?:[^"\\]|\\.)*")/g)].map(([, quoted]) =>
    JSON.stringify(JSON.parse(quoted)).slice(1, -1),
  );
  expect([TOKEN, NOTE, 'made-up-seed', ...passwords].filter((secret) => uncovered.includes(secret))).toEqual([]);
  const errorsOf = ({ findings }) =>
    findings.flatMap(({ severity, rule, address }) => (severity === 'error' ? `${rule} ${address}` : []));
  expect(errorsOf(report)).toEqual(expect.arrayContaining(errorsOf(JSON.parse(uncovered))));
  return [
    ...decoded.resources.map(({ action, importing }) => (importing ? 'import' : action)),
    ...decoded.drift.map(() => 'drift'),
  ];
}

describe.each(BINARIES)('both readers agree on the plans of %s', (_, binary) => {
  test('creates', async () => {
    const folder = scratch(configuration(false, binary));
    terraform(folder, ['init', '-input=false'], { binary });
    expect(await compareReaders(folder, binary)).toEqual(expect.arrayContaining(['create', 'read']));
  });

  test('replacements, imports, drift, targets and other modes', async () => {
    const folder = edited(applied(binary), binary);
    if (!isOldest(binary)) writeFiles(folder, { 'import.tf': IMPORT });
    const kinds = ['replace', 'delete', 'no-op', 'drift', ...(isOldest(binary) ? [] : ['import'])];
    expect(await compareReaders(folder, binary)).toEqual(expect.arrayContaining(kinds));
    fs.rmSync(path.join(folder, 'import.tf'), { force: true });
    for (const args of [['-refresh=false'], ['-refresh-only'], ['-destroy'], TARGETS])
      await compareReaders(folder, binary, ...args);
  });

  if (isOldest(binary) || binary === OLDER) return;
  test('state that an older release wrote', async () => {
    const folder = edited(applied(OLDER), binary);
    for (const args of [[], ['-refresh=false'], TARGETS]) await compareReaders(folder, binary, ...args);
  });
});

test("a release that records none of the schemas' marks gets those in lists and sets, and its numbers, from the table", async () => {
  const folder = scratch({
    'main.tf': `
provider "aws" {
  region                      = "us-east-1"
  access_key                  = "made-up"
  secret_key                  = "made-up"
  skip_credentials_validation = true
  skip_requesting_account_id  = true
  skip_metadata_api_check     = true
}
resource "aws_mq_broker" "queue" {
  broker_name        = "queue"
  engine_type        = "ActiveMQ"
  engine_version     = "5.17"
  host_instance_type = "mq.t3.micro"
  user {
    username = "app"
    password = "${TOKEN}"
  }
  ldap_server_metadata {
    service_account_password = "${NOTE}"
  }
}
resource "aws_cloudwatch_metric_alarm" "errors" {
  alarm_name          = "0.1"
  comparison_operator = "GreaterThanThreshold"
  evaluation_periods  = 1
  metric_name         = "Errors"
  namespace           = "App"
  period              = 60
  statistic           = "Sum"
  threshold           = 0.1
  dimensions          = { period = "0.1" }
}
`,
  });
  terraform(folder, ['init', '-input=false'], { binary: OLDER });
  expect(await compareReaders(folder, OLDER)).toEqual(['create', 'create']);
});
