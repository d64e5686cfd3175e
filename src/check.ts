import {
  countChanges,
  listChanges,
  listInvocations,
  listOutputChanges,
  type PlannedChange,
} from './analysis/change-list.js';
import { listDrift } from './analysis/drift/audit.js';
import { nextStacks } from './analysis/stacks/next.js';
import { recordStack, type StackRecord } from './analysis/stacks/record.js';
import { findPlans, type PlanRequest } from './plan/load.js';
import type { Plan } from './plan/model.js';
import { withAcceptances } from './policy/accepted.js';
import { compare, noteOnBase, notesWithoutBase, openBasis, type BaseOptions, type Basis } from './policy/basis.js';
import { describeFailure } from './policy/failure.js';
import type { Hider } from './policy/fingerprint.js';
import { decide } from './policy/gate.js';
import { Judge } from './policy/judge.js';
import { Oversights } from './policy/oversights.js';
import { loadPolicy, type Policy } from './policy/policy.js';
import { runRules } from './policy/run-rules.js';
import type { FailOn, Mode } from './policy/verdict.js';
import type { PlanSummary, Report } from './report/model.js';
import { redactReport } from './report/redact.js';
import { hiddenIn, type Hidden } from './trace/secrets/hidden.js';
import { knownSecrets } from './trace/secrets/known.js';
import { createRedactor, redactKeys } from './trace/secrets/redactor.js';
import { tracePlan } from './trace/trace.js';

interface RunOptions {
  readonly request: PlanRequest;
  readonly failOn: FailOn;
  readonly mode: Mode;
  /** For what is among the report's notes, and should not be overlooked there. */
  readonly onWarning?: (text: string) => void;
  readonly onProgress?: (text: string) => void;
  readonly onSecrets?: (secrets: readonly string[]) => void;
}

export interface CheckOptions extends RunOptions, BaseOptions {}

const UNREAD_BASE = [{ kind: 'unknown', reason: 'the base cannot be read' }] as const;

/** The whole job. Throws an `InputError` for a bad configuration, or when there is no plan to read. */
export async function check(options: CheckOptions): Promise<Report> {
  const { checkout } = options.request;
  const policy = await loadPolicy(options.configFiles, checkout);
  return new Check(await openBasis(policy, options, checkout), options).run();
}

export function checkAgainst(policy: Policy, options: RunOptions): Promise<Report> {
  return new Check({ judging: policy }, options).run();
}

class Check {
  private readonly judge: Judge;
  /** By the base's policy, to tell what the pull request hides. */
  private readonly formerJudge: Judge | undefined;
  private readonly oversights: Oversights;
  private readonly notes: Set<string>;
  /** The plans' own, for fingerprints, which must not hang on a base. */
  private readonly secrets: string[][] = [];
  private readonly hidden: Hidden[] = [];
  private readonly changes: PlannedChange[][] = [];
  private readonly stacks: StackRecord[] = [];

  constructor(
    private readonly basis: Basis,
    private readonly options: RunOptions,
  ) {
    this.judge = new Judge(basis.judging);
    this.formerJudge = basis.former && new Judge(basis.former);
    this.oversights = new Oversights(basis.judging, options.request.checkout, options.request.workingDirectory);
    this.notes = new Set(basis.notes);
  }

  async run(): Promise<Report> {
    const { request, onProgress } = this.options;
    const handles = await findPlans({ ...request, onNote: (text) => this.notes.add(text) });
    const plans: PlanSummary[] = [];
    // One plan at a time, and nothing keeps its trace, so memory does not grow with the number of plans.
    for (const [position, handle] of handles.entries()) {
      onProgress?.(`[${position + 1}/${handles.length}] Checking ${handle.path}`);
      try {
        plans.push(await this.checkPlan(await handle.load(), handles.length > 1));
      } catch (error) {
        plans.push({ path: handle.path, error: describeFailure(error) });
      }
    }
    return this.report(plans);
  }

  private async checkPlan(plan: Plan, hasOtherPlans: boolean): Promise<PlanSummary> {
    const { basis, judge, formerJudge } = this;
    const trace = tracePlan(plan);
    const comparison = await compare(trace, basis, (text) => this.notes.add(text));
    const setting = { trace, comparison, isAudit: this.options.mode === 'audit', hasOtherPlans };
    const ran = await runRules(setting, judge.policy);
    const former =
      formerJudge && formerJudge.policy.rules !== judge.policy.rules
        ? await runRules(setting, formerJudge.policy)
        : ran;
    const { context } = ran;

    const known = knownSecrets(trace);
    this.secrets.push(known);
    const hidden = hiddenIn(trace, known, comparison?.trace);
    this.hidden.push(hidden);
    this.options.onSecrets?.(hidden.secrets);
    const hider = hiderOf(known);
    judge.hear(ran.raised, context, hider, basis.fromBase ? comparison : undefined);
    formerJudge?.hear(former.raised, former.context, hider, comparison);

    const explained = (changes: PlannedChange[] | undefined): PlannedChange[] | undefined =>
      basis.isWanted && !comparison ? changes?.map((one) => ({ ...one, causes: UNREAD_BASE })) : changes;
    this.changes.push(explained(listChanges(context)) ?? []);
    this.stacks.push(recordStack(context));
    this.oversights.see(plan);
    const drift = setting.isAudit ? await listDrift(context) : undefined;
    return {
      path: plan.path,
      source: trace.source,
      changes: countChanges(plan),
      outputs: explained(listOutputChanges(context)),
      invocations: explained(listInvocations(context)),
      notes: [...ran.notes],
      drift,
    };
  }

  private async report(plans: readonly PlanSummary[]): Promise<Report> {
    const { judge, formerJudge, stacks } = this;
    const { mode, failOn, request } = this.options;
    const secrets = this.secrets.flat();
    const settle = (by: Judge): ReturnType<Judge['settle']> =>
      by.settle({ checkout: request.checkout, base: this.basis.base, stacks }, hiderOf(secrets), (error) => {
        this.notes.add(noteOnBase(error));
        return [];
      });
    let findings = await settle(judge);
    if (formerJudge) findings = withAcceptances(findings, judge, await settle(formerJudge), formerJudge.policy);

    const verdict = decide(findings, { mode, failOn, allEvaluated: plans.every((plan) => !plan.error) });
    const rest = {
      mode,
      failOn,
      plans,
      changes: this.changes.flat(),
      next: nextStacks(stacks),
      notes: this.notesOn(plans),
      configFiles: judge.policy.files,
    };
    const redact = createRedactor(
      this.hidden.flatMap((one) => one.secrets),
      this.hidden.flatMap((one) => one.names),
    );
    return redactReport({ schemaVersion: 1, ...verdict, ...rest }, redact);
  }

  private notesOn(plans: readonly PlanSummary[]): string[] {
    const { judge, oversights, options } = this;
    const warnings = oversights.unreadFiles();
    for (const warning of warnings) options.onWarning?.(warning);
    const checked = plans.filter(({ changes }) => changes).length;
    const lacksBase = checked > 0 && !this.basis.isWanted && options.mode !== 'audit';
    return [
      ...warnings,
      ...this.notes,
      ...judge.ignores.notes(plans.length),
      ...(checked > 0 && checked === plans.length ? oversights.unmatchedRules() : []),
      ...(lacksBase ? notesWithoutBase(judge.policy) : []),
    ];
  }
}

function hiderOf(secrets: readonly string[]): Hider {
  const redact = createRedactor(secrets);
  return { inText: redact, inKeys: (address) => redactKeys(address, redact) };
}
