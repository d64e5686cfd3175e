import path from 'node:path';
import * as z from 'zod';
import type { JudgedFinding } from '../finding/finding.js';
import type { Checkout } from '../plan/model.js';
import { readNamedFile } from './config/read.js';
import { settings, TEXT, validate } from './config/validate.js';
import { YamlFile } from './config/yaml.js';
import { wildcard } from './ignores/patterns.js';
import { suggestRule } from './ignores/rule-names.js';
import { namesOf, PLAN_FAILED, relationRule, REQUIRED, type Policy } from './policy.js';

const EXPECTATION = settings({
  rule: TEXT,
  address: TEXT,
  status: z.enum(['new', 'existing', 'ignored']).optional(),
  severity: z.enum(['notice', 'warning', 'error']).optional(),
  mentions: TEXT.optional(),
});

const TEST = settings({
  name: TEXT.optional(),
  plan: TEXT,
  'plan-json': TEXT.optional(),
  rules: z.array(TEXT).min(1, 'Write at least one.').optional(),
  expect: z.array(EXPECTATION),
});

const TEST_FILE = settings({ tests: z.array(TEST).min(1, 'Write at least one.') });

type Expectation = z.output<typeof EXPECTATION>;

export interface RuleTest {
  readonly name: string;
  /** What `plan` and `planJson` are relative to. */
  readonly folder: string;
  readonly plan: string;
  readonly planJson: string | undefined;
  /** How the findings differ from those expected; nothing if the test passes. */
  differences(findings: readonly JudgedFinding[]): string[];
}

export function readRuleTests(file: string, checkout: Checkout, policy: Policy): RuleTest[] {
  const { name, text } = readNamedFile(file, checkout);
  const yaml = new YamlFile(name, text);
  return validate(yaml, TEST_FILE).tests.map((test, index) => {
    const named = [
      ...(test.rules ?? []).map((rule, position) => ({ rule, at: ['rules', position] })),
      ...test.expect.map(({ rule }, position) => ({ rule, at: ['expect', position, 'rule'] })),
    ];
    for (const { rule, at } of named.filter(({ rule }) => !policy.ruleNames.some(wildcard(rule)))) {
      yaml.refuse(['tests', index, ...at], `There is no rule "${rule}".`, suggestRule(rule, policy.ruleNames));
    }
    const watched = [...(test.rules ?? policy.ownRuleNames), ...test.expect.map(({ rule }) => rule)];
    if (watched.length === 0) {
      const problem = 'This test cannot fail: it expects nothing, and the configuration declares no rule.';
      yaml.refuse(['tests', index], problem, 'Name the rules that must stay quiet under "rules".');
    }
    return {
      name: test.name ?? test.plan,
      folder: path.dirname(path.resolve(checkout.root, file)),
      plan: test.plan,
      planJson: test['plan-json'],
      // On a failed plan no other rule runs, so that must not pass for their being quiet.
      differences: (findings) => compare(findings, test.expect, [...watched, PLAN_FAILED]),
    };
  });
}

function compare(findings: readonly JudgedFinding[], expected: readonly Expectation[], watched: string[]): string[] {
  const watchers = watched.map(wildcard);
  const relevant = findings.filter((finding) => watchers.some((watches) => namesOf(finding).some(watches)));
  const missing = expected.filter((expectation) => !relevant.some((finding) => meets(finding, expectation)));
  const unexpected = relevant.filter((finding) => !expected.some((expectation) => meets(finding, expectation)));
  return [
    ...missing.map(({ rule, address, ...rest }) => {
      const conditions = Object.entries(rest).map(([key, value]) => `, ${key}: ${value}`);
      return `missing: ${rule} on ${address}${conditions.join('')}`;
    }),
    ...unexpected.map((finding) => {
      const { address, status, severity, message } = finding;
      return `unexpected: ${fullName(finding)} on ${address} (${status} ${severity}): ${message}`;
    }),
  ];
}

function meets(finding: JudgedFinding, { rule, address, status, severity, mentions = '' }: Expectation): boolean {
  return (
    finding.address === address &&
    (rule === finding.rule || rule === fullName(finding)) &&
    (status ? finding.status === status : finding.status !== 'ignored') &&
    (!severity || finding.severity === severity) &&
    finding.message.includes(mentions)
  );
}

function fullName({ rule, relation }: JudgedFinding): string {
  return rule === REQUIRED && relation !== undefined ? relationRule(relation) : rule;
}
