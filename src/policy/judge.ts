import type { Cause, Comparison } from '../analysis/causes/model.js';
import type { RuleContext } from '../analysis/context.js';
import { groupBy, kept } from '../base/collections.js';
import type { Span } from '../base/span.js';
import { causesOfFinding } from '../finding/causes.js';
import type { JudgedFinding } from '../finding/finding.js';
import type { Run } from '../rules/rule.js';
import type { Trace } from '../trace/model.js';
import { excerptAt } from './excerpt.js';
import { fingerprinter, type Hider } from './fingerprint.js';
import { Ignores, type IgnoreLookup } from './ignores/ignores.js';
import type { Policy } from './policy.js';
import { severityOf, type RaisedFinding } from './run-rules.js';

/** Rules about what one apply does. The others are about how things stand, unless the object is destroyed. */
const ABOUT_ONE_APPLY =
  /^(?!binding\/competing-owners|output\/whole-state-read)(binding|change|output)\/|^(marked\/mark-dropped|reference\/dangling)$/;

/** Two policies with the same rules share their findings. */
const causesByFinding = new WeakMap<RaisedFinding, Cause[]>();

/** Gives the findings of a run their fingerprints, causes and statuses under one policy. */
export class Judge {
  readonly ignores: Ignores;
  /** By fingerprint. */
  readonly ignoredAt = new Map<string, Span>();
  private readonly findings: JudgedFinding[] = [];

  constructor(readonly policy: Policy) {
    this.ignores = new Ignores(policy, new Date());
  }

  hear(
    raised: readonly RaisedFinding[],
    { trace, comparison }: RuleContext,
    hider: Hider,
    inlineFrom?: Comparison,
  ): void {
    const fingerprintOf = fingerprinter(trace.plan, hider);
    const lookUp = this.ignores.forPlan(trace, inlineFrom);
    for (const finding of raised) {
      const causes =
        comparison &&
        kept(causesByFinding, finding, () => [...(finding.causedBy ?? causesOfFinding(finding, comparison))]);
      this.add(finding, { plan: trace.plan.path, fingerprint: fingerprintOf(finding), causes }, lookUp, trace);
    }
  }

  /** Adds what is about no one plan, then lets each rule look at its findings again with the whole run in view. */
  async settle(rest: Omit<Run, 'findingsOf'>, hider: Hider, orNote: (error: unknown) => []): Promise<JudgedFinding[]> {
    let byRule = groupBy(this.findings, ({ rule }) => rule);
    const run: Run = { ...rest, findingsOf: (id) => byRule.get(id) ?? [] };
    for (const rule of this.policy.rules.filter(({ id }) => this.policy.levels.get(id) !== 'off')) {
      for (const { plan, causes, ...finding } of (await rule.checkRun?.(run).catch(orNote)) ?? []) {
        const severity = severityOf(rule, finding, this.policy);
        if (severity === 'off') continue;
        const raised = { ...finding, rule: rule.id, severity };
        const fingerprint = fingerprinter({ path: plan, resources: [] }, hider)(raised);
        this.add(raised, { plan, fingerprint, causes }, this.ignores.forPath(plan), undefined);
      }
    }
    byRule = groupBy(this.findings, ({ rule }) => rule);
    for (const rule of this.policy.rules) {
      if (rule.settle)
        byRule.set(
          rule.id,
          run.findingsOf(rule.id).flatMap((finding) => rule.settle?.(finding, run) ?? []),
        );
    }
    return [...byRule.values()].flat();
  }

  private add(
    finding: RaisedFinding,
    known: Pick<JudgedFinding, 'plan' | 'fingerprint' | 'causes'>,
    lookUp: IgnoreLookup,
    trace: Trace | undefined,
  ): void {
    const { rule, address, location, isNew, related } = finding;
    const ignore = lookUp(finding, known.fingerprint, known.causes);
    if (ignore) this.ignoredAt.set(known.fingerprint, ignore.location);
    const isLoss =
      ABOUT_ONE_APPLY.test(rule) || (finding.check !== undefined && trace?.instance(address)?.resource.destroys);
    const verdict: Pick<JudgedFinding, keyof typeof known | 'status' | 'excerpt' | 'related' | 'once' | 'reason'> = {
      status: ignore ? 'ignored' : isNew ? 'new' : 'existing',
      excerpt: location && trace && excerptAt(trace, location),
      related: related?.filter(({ file, line }) => file !== location?.file || line !== location.line),
      once: isLoss || undefined,
      reason: ignore?.reason,
      ...known,
    };
    this.findings.push(Object.assign({}, finding, location ?? placeOfEdit(known.causes), verdict));
  }
}

/** A block that is deleted has no line of its own, so its finding stands where it was. */
function placeOfEdit(causes: readonly Cause[] = []): Span | undefined {
  const [place] = causes.flatMap(({ file, line, side, anchor }) => {
    const onHead = side === 'base' ? anchor : line;
    return file !== undefined && onHead !== undefined ? { file, line: onHead } : [];
  });
  return place;
}
