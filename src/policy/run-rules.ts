import type { RuleContext } from '../analysis/context.js';
import type { Finding, Severity } from '../finding/finding.js';
import type { Rule } from '../rules/rule.js';
import type { Trace } from '../trace/model.js';
import type { Doubt } from '../trace/values/trail.js';
import { RANK } from './gate.js';
import { PLAN_FAILED, relationRule, REQUIRED, type Level, type Policy } from './policy.js';

export interface RaisedFinding extends Finding {
  readonly rule: string;
  readonly severity: Severity;
  readonly check?: string | undefined;
}

export type Setting = Pick<RuleContext, 'trace' | 'comparison' | 'isAudit' | 'hasOtherPlans'>;

/** A plan's findings at the team's severities, and what could not be checked in full. */
export async function runRules(
  setting: Setting,
  policy: Policy,
): Promise<{ raised: RaisedFinding[]; notes: Set<string>; context: RuleContext }> {
  const { trace } = setting;
  const notes = new Set<string>();
  const reportedLosses = new Map<string, Severity>();
  const context: RuleContext = {
    ...setting,
    tables: policy.tablesFor(trace),
    reportedLosses,
    note: (text) => notes.add(text),
  };
  const raised: RaisedFinding[] = [];
  for (const rule of policy.rules.filter((rule) => shouldRun(rule, trace, policy))) {
    for (const finding of await rule.check(context)) {
      const severity = severityOf(rule, finding, policy);
      if (severity === 'off') continue;
      // Where fields follow a spread, Node 20 gives every object a shape of its own, which slows all that reads it.
      raised.push({ rule: rule.id, severity, ...finding });
      for (const address of finding.losses ?? [])
        if (reportedLosses.get(address) !== 'error') reportedLosses.set(address, severity);
    }
  }
  for (const problem of trace.problems) notes.add(describeProblem(problem));
  return { raised, notes, context };
}

function shouldRun(rule: Rule, trace: Trace, policy: Policy): boolean {
  // A failed plan is partial, so any other finding on it could be false.
  if (trace.plan.failure) return rule.id === PLAN_FAILED;
  // Relations are switched on and off one by one, through the tables.
  return rule.id === REQUIRED || policy.levels.get(rule.id) !== 'off';
}

export function severityOf(rule: Rule, { relation, atMost }: Finding, policy: Policy): Level {
  const name = rule.id === REQUIRED && relation !== undefined ? relationRule(relation) : rule.id;
  const level = policy.levels.get(name) ?? policy.levels.get(rule.id) ?? rule.severity;
  return level !== 'off' && atMost && RANK[atMost] < RANK[level] ? atMost : level;
}

function describeProblem({ reason, location }: Doubt): string {
  const place = location ? ` (${location.file}:${location.line})` : '';
  return `Some answers may be undecided, because ${reason}${place}.`;
}
