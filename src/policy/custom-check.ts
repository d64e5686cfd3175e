import { perPlan } from '../analysis/context.js';
import type { Span } from '../base/span.js';
import { relate, type Finding, type Severity } from '../finding/finding.js';
import type { Rule } from '../rules/rule.js';
import type { Instance, Trace } from '../trace/model.js';
import type { Expression, Outcome } from './cel/compile.js';
import { wildcard } from './ignores/patterns.js';
import { checkRule, UNDECIDED } from './policy.js';

interface Check {
  readonly id: string;
  /** Patterns of resource types. */
  readonly every: readonly string[];
  readonly where: Expression | undefined;
  readonly assert: Expression;
  readonly message: string;
  readonly help: string | undefined;
  readonly severity: Severity;
  readonly location: Span;
}

type CheckFinding = Finding & { readonly check: string };

/** A team's check reports under two ids: its own where it is false, and `reference/undecided` where that is open. */
export function rulesOfCheck(check: Check): { failed: Rule; undecided: Rule } {
  const findings = perPlan(({ trace }) => runCheck(check, trace));
  const { file, line } = check.location;
  const limit = check.where ? ` where ${check.where.source}` : '';
  const text = {
    summary: check.message,
    explanation: `Declared at ${file}:${line}. Every ${check.every.join(' or ')}${limit} must satisfy: ${check.assert.source}`,
  };
  return {
    failed: {
      id: checkRule(check.id),
      severity: check.severity,
      ...text,
      check: (context) => findings(context).failed,
    },
    undecided: { id: UNDECIDED, severity: 'warning', ...text, check: (context) => findings(context).undecided },
  };
}

function runCheck(check: Check, trace: Trace): Record<'failed' | 'undecided', CheckFinding[]> {
  const [failed, undecided]: [CheckFinding[], CheckFinding[]] = [[], []];
  const [askWhere, askAssert] = [check.where?.on(trace), check.assert.on(trace)];
  for (const instance of subjectsOf(check, trace)) {
    const where = askWhere?.(instance);
    if (where?.answer === false) continue;
    const assert = askAssert(instance);
    if (assert.answer === true) continue;

    const open = [assert, where].map((outcome) => outcome?.answer).find((answer) => typeof answer === 'object');
    const common = { address: instance.address, check: check.id, ...placeAndAge(instance, assert, where) };
    if (!open) {
      const help = check.help ?? `Make this true: ${check.assert.source}`;
      failed.push({ ...common, message: withAction(check.message, instance), help, members: [] });
    } else if (instance.survives) {
      const message = `Cannot tell whether ${checkRule(check.id)} holds, because ${open.because}.`;
      const related = relate([['the trace ends here', open.location]]);
      const members = [checkRule(check.id)];
      undecided.push({ ...common, message, help: open.help, related, members, atMost: check.severity });
    }
  }
  return { failed, undecided };
}

/** A team's message is written for every instance, so it does not say that this one goes. */
function withAction(message: string, { resource: { action, destroys } }: Instance): string {
  if (!destroys && action !== 'forget') return message;
  const verb = action === 'replace' ? 'replaces' : destroys ? 'destroys' : 'forgets';
  return `${message}${/[.!?]$/.test(message) ? '' : '.'} This apply ${verb} it.`;
}

function placeAndAge(
  instance: Instance,
  assert: Outcome,
  where: Outcome | undefined,
): Pick<Finding, 'location' | 'isNew'> {
  const location = instance.locate(assert.lastAttribute === undefined ? [] : [assert.lastAttribute]);
  return { location, isNew: assert.readsChange() || where?.readsChange() === true };
}

/** What the plan deletes is of interest only to a check that asks for the action. */
function subjectsOf({ every, where, assert }: Check, trace: Trace): Instance[] {
  const candidates = every.flatMap((pattern) => {
    if (!/[*.]/.test(pattern)) return trace.ofType(pattern);
    const mode = pattern.startsWith('data.') ? 'data' : 'managed';
    const types = new Set(trace.instances.map(({ resource }) => resource.type));
    const wanted = new Set([...types].filter(wildcard(pattern.replace(/^data\./, ''))));
    return trace.instances.filter(({ resource }) => resource.mode === mode && wanted.has(resource.type));
  });
  return [...new Set(candidates)].filter(({ survives }) => survives || assert.readsAction || where?.readsAction);
}
