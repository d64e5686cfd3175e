import { compareWithBase } from './analysis/causes/compare.js';
import { countChanges, listChanges, listOutputChanges, type PlannedChange } from './analysis/change-list.js';
import { listDrift } from './analysis/changes.js';
import { recordStack, type StackRecord } from './analysis/stacks/record.js';
import type { JudgedFinding } from './finding/finding.js';
import { Base, type BaseSource } from './plan/base/base.js';
import { findPlans, type PlanRequest } from './plan/load.js';
import { describeFailure } from './policy/failure.js';
import type { Hider } from './policy/fingerprint.js';
import { decide } from './policy/gate.js';
import { Ignores } from './policy/ignores/ignores.js';
import { judge } from './policy/judge.js';
import { loadPolicy, type Policy } from './policy/policy.js';
import { runRules } from './policy/run-rules.js';
import { settle } from './policy/settle.js';
import type { FailOn, Mode } from './policy/verdict.js';
import type { PlanSummary, Report } from './report/model.js';
import { redactReport } from './report/redact.js';
import { knownSecrets } from './trace/secrets/known.js';
import { createRedactor, redactKeys } from './trace/secrets/redactor.js';
import { tracePlan } from './trace/trace.js';

export interface CheckOptions {
  readonly request: PlanRequest;
  /** From the repository root. With none, `.tftether.yml` is read if it is there. */
  readonly configFiles: readonly string[];
  readonly failOn: FailOn;
  readonly mode: Mode;
  /** The commit to compare with. Throws an `InputError` if it cannot be read, which only gives a note. */
  readonly base?: (() => BaseSource | Promise<BaseSource>) | undefined;
  readonly configFrom?: 'head' | 'base' | undefined;
  /** For what is among the report's notes, and should not be overlooked there. */
  readonly onWarning?: (text: string) => void;
  readonly onProgress?: (text: string) => void;
  readonly onSecrets?: (secrets: readonly string[]) => void;
}

/** The whole job. Throws an `InputError` for a bad configuration, or when there is no plan to read. */
export async function check(options: CheckOptions): Promise<Report> {
  return checkAgainst(await loadPolicy(options.configFiles, options.request.checkout), options);
}

export async function checkAgainst(policy: Policy, options: Omit<CheckOptions, 'configFiles'>): Promise<Report> {
  const { mode, failOn } = options;
  const ignores = new Ignores(policy, new Date());
  const handles = await findPlans(options.request);
  const plans: PlanSummary[] = [];
  const findings: JudgedFinding[][] = [];
  const secrets: string[][] = [];
  const changes: PlannedChange[][] = [];
  const stacks: StackRecord[] = [];
  const { checkout } = options.request;
  const base = options.base && new Base(await options.base(), checkout);

  // One plan at a time, and nothing keeps its trace, so memory does not grow with the number of plans.
  for (const [position, handle] of handles.entries()) {
    const { path } = handle;
    options.onProgress?.(`[${position + 1}/${handles.length}] Checking ${path}`);
    try {
      const trace = tracePlan(await handle.load());
      const comparison = base && (await compareWithBase(trace, base));
      const setting = { trace, comparison, isAudit: mode === 'audit', hasOtherPlans: handles.length > 1 };
      const { raised, notes, context } = await runRules(setting, policy);
      const known = knownSecrets(trace);
      secrets.push(known);
      options.onSecrets?.(known);
      const drift = mode === 'audit' ? listDrift(trace.plan) : undefined;
      findings.push(judge(raised, context, ignores.forPlan(trace), hider(known)));
      changes.push(listChanges(context));
      stacks.push(recordStack(context));
      const outputs = listOutputChanges(context);
      plans.push({ path, source: trace.source, changes: countChanges(trace.plan), outputs, notes: [...notes], drift });
    } catch (error) {
      plans.push({ path, error: describeFailure(error) });
    }
  }

  const verdict = decide(settle(findings.flat(), policy.rules, { checkout, base, stacks }), {
    mode,
    failOn,
    allEvaluated: plans.every((plan) => !plan.error),
  });
  const rest = {
    mode,
    failOn,
    plans,
    changes: changes.flat(),
    notes: ignores.notes(plans.length),
    configFiles: policy.files,
  };
  return redactReport({ schemaVersion: 1, ...verdict, ...rest }, createRedactor(secrets.flat()));
}

function hider(secrets: readonly string[]): Hider {
  const redact = createRedactor(secrets);
  return { inText: redact, inKeys: (address) => redactKeys(address, redact) };
}
