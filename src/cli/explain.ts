import { groupBy } from '../base/collections.js';
import { InputError } from '../base/errors.js';
import { openCheckout } from '../plan/checkout.js';
import { suggestRule } from '../policy/ignores/rule-names.js';
import { levelOfRelation, loadPolicy, relationRule, REQUIRED, type Policy } from '../policy/policy.js';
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
  const rows = policy.relations
    .filter(({ id }) => name === REQUIRED || name === relationRule(id))
    .map((row) => [
      relationRule(row.id),
      levelOfRelation(row, policy.levels),
      `${row.every} needs ${row.referencedBy.join(' or ')}`,
    ]);
  const title = `${name} (${name === rule.id ? levelOf(rule, policy) : (rows[0]?.[1] ?? '')})`;
  return [title, wrap(rule.summary), wrap(rule.explanation), columns(rows)].filter(Boolean).join('\n\n');
}
