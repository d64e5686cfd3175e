import { groupBy } from '../base/collections.js';
import { InputError } from '../base/errors.js';
import { openCheckout } from '../plan/checkout.js';
import { suggestRule } from '../policy/ignores/rule-names.js';
import { loadPolicy, relationRule, REQUIRED, type Policy } from '../policy/policy.js';
import { RELATIONS, type Relation } from '../providers/relations.js';
import type { Rule } from '../rules/rule.js';
import { Arguments, PASSED, type Command } from './command.js';
import { columns, wrap } from './help.js';
import { CONFIG, configFiles } from './plans.js';
import { print } from './terminal.js';

export const explain: Command = {
  name: 'explain',
  operands: '[RULE]',
  summary: 'Say what a rule catches and how to mend it, or list the rules',
  options: [CONFIG],

  async run(args) {
    const given = new Arguments(args, this);
    given.refuseOperandsBeyond(1);
    const [name] = given.operands;
    const policy = await loadPolicy(configFiles(given), openCheckout(process.cwd()));
    await print(name === undefined ? listRules(policy) : explainRule(name, policy));
    return PASSED;
  },
};

function levelOf(rule: Rule, policy: Policy): string {
  return policy.levels.get(rule.id) ?? rule.severity;
}

function listRules(policy: Policy): string {
  const rules = [...groupBy(policy.rules, ({ id }) => id).values()].flatMap((sharing) => sharing.slice(0, 1));
  const rows = rules.map((rule) => [rule.id, levelOf(rule, policy), rule.summary]);
  return `${columns(rows)}\n\nRun "tftether explain RULE" for more.\n`;
}

function explainRule(name: string, policy: Policy): string {
  const rule = policy.ruleNames.includes(name) && policy.rules.find(({ id }) => id === name.split(':', 1)[0]);
  if (!rule) throw new InputError(`There is no rule "${name}".`, suggestRule(name, policy.ruleNames));
  const parts = [`${rule.id} (${levelOf(rule, policy)})`, wrap(rule.summary), wrap(rule.explanation)];
  if (rule.id === REQUIRED) {
    const relations = RELATIONS.filter(({ id }) => name === REQUIRED || name === relationRule(id));
    parts.push(columns(relations.map(describeRelation)));
  }
  return `${parts.join('\n\n')}\n`;
}

function describeRelation({ id, every, referencedBy, onByDefault }: Relation): string[] {
  return [
    relationRule(id),
    onByDefault ? 'on' : 'opt-in',
    `every ${every} is referenced by ${referencedBy.join(' or ')}`,
  ];
}
