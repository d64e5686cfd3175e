import type { Subject } from '../../analysis/causes/model.js';
import { applyChanges, changesOutput, isFirstApply } from '../../analysis/changes.js';
import { admits } from '../../analysis/leaks/versions.js';
import { appendTo } from '../../base/collections.js';
import type { Span } from '../../base/span.js';
import { listNames } from '../../base/wording.js';
import type { Finding } from '../../finding/finding.js';
import { MOST_NAMES } from '../../finding/ways.js';
import type { Plan } from '../../plan/model.js';
import { firstReleaseWithout, lastsLonger, PANICS, releasesWith, type Panic } from '../../providers/panics.js';
import type { Trace } from '../../trace/model.js';
import { holdingsOf } from '../../trace/secrets/holdings.js';
import { deepTrail } from '../../trace/values/derive.js';
import type { Value } from '../../trace/values/value.js';
import type { Rule } from '../rule.js';

/** A panic on a release that may run this configuration. */
interface Risk {
  readonly panic: Panic;
  /** Completes "That panics on Terraform …, ". */
  readonly reason: string;
}

interface Consumer {
  readonly address: string;
  readonly subject: Subject;
  readonly value: Value | undefined;
  readonly locate: () => Span | undefined;
  readonly isNew: () => boolean;
}

interface Meeting {
  readonly consumer: Consumer;
  readonly risk: Risk;
  readonly location: Span | undefined;
}

export const unsafeFunction: Rule = {
  id: 'marked/unsafe-function',
  severity: 'warning',
  summary: 'A marked value reaches a call that panics on a Terraform release in use.',
  explanation:
    'Some releases crash when zipmap(), flatten(), concat(), templatefile() or certain expressions meet a sensitive ' +
    "value. The rule fires if the plan's own release is one of them, or if required_version admits one. Raise " +
    'required_version, or keep the mark away from that argument. A plan cannot show which releases others run.',
  *check({ trace }) {
    const risks = new Map(PANICS.flatMap((panic) => riskOf(panic, trace)).map((risk) => [risk.panic.id, risk]));
    if (risks.size === 0 || trace.secretSources().length + trace.markedValues().length === 0) return;
    const hasOldRisks = [...risks.values()].some(({ panic }) => panic.releases[0].startsWith('0.14.'));
    const calls = new Map<string, Meeting[]>();
    for (const consumer of consumersOf(trace, hasOldRisks)) {
      for (const hazard of consumer.value ? deepTrail(consumer.value).marks.hazards : []) {
        const risk = risks.get(hazard.panic);
        if (!risk) continue;
        const location = hazard.location ?? consumer.locate();
        appendTo(calls, JSON.stringify([consumer.address, location?.file, location?.line]), {
          consumer,
          risk,
          location,
        });
      }
    }
    const findings = new Map<string, Finding>();
    for (const meetings of calls.values()) {
      const finding = findingFor(meetings, trace.plan);
      const key = JSON.stringify([finding.address, finding.members]);
      if (!findings.get(key)?.isNew) findings.set(key, finding);
    }
    yield* findings.values();
  },
};

function riskOf(panic: Panic, trace: Trace): Risk[] {
  const releases = releasesWith(panic);
  const { engine, version = '' } = trace.plan;
  if (engine === 'terraform' && releases.includes(version))
    return [{ panic, reason: `and this plan was made by ${version}` }];
  const written = trace.requiredVersions();
  const admitted = releases.findLast((release) => written.every(({ constraint }) => admits(constraint, release)));
  return written.length > 0 && admitted ? [{ panic, reason: `and required_version admits ${admitted}` }] : [];
}

/** Old releases mark more than the plan shows, so for their panics every argument is looked at. */
function* consumersOf(trace: Trace, everyArgument: boolean): Generator<Consumer> {
  for (const instance of trace.instances) {
    for (const name of everyArgument ? instance.argumentNames() : holdingsOf(trace).reachable(instance)) {
      yield {
        address: instance.address,
        subject: { address: instance.address, attributes: [name] },
        value: instance.argument(name),
        locate: () => instance.locate([name]),
        isNew: () => applyChanges(trace.plan, instance.resource, [name]),
      };
    }
  }
  for (const output of trace.outputs()) {
    const { address, name, location } = output;
    yield {
      address,
      subject: { address },
      value: output.value(),
      locate: () => location,
      isNew: () => changesOutput(trace.plan, name),
    };
  }
  for (const provider of trace.providers()) {
    for (const name of provider.argumentNames()) {
      const isNew = (): boolean => isFirstApply(trace.plan);
      const { address } = provider;
      yield {
        address,
        subject: { address },
        value: provider.argument(name),
        locate: () => provider.locate([name]),
        isNew,
      };
    }
  }
}

/** Of the panics at one call, the one that lasts longest: ruling out its releases rules out the others'. */
function findingFor(meetings: readonly Meeting[], plan: Plan): Finding {
  const { consumer, risk, location } = meetings.reduce((kept, one) =>
    lastsLonger(one.risk.panic, kept.risk.panic) ? one : kept,
  );
  const { panic, reason } = risk;
  const [first, last] = panic.releases;
  const sources = consumer.value ? deepTrail(consumer.value).secrets.map(({ source }) => source) : [];
  const secrets = sources.length > 0 ? ` The result holds ${listNames(sources, MOST_NAMES)}.` : '';
  const others = new Set(meetings.flatMap((one) => (one.risk.panic === panic ? [] : one.risk.panic.place)));
  const also =
    others.size > 0 ? ` Releases up to that one also panic where one reaches ${listNames([...others])}.` : '';
  const constraint = `>= ${firstReleaseWithout(panic) ?? last}`;
  // OpenTofu holds its own number against the constraint.
  const shutsOut = plan.engine === 'opentofu' && admits(constraint, plan.version ?? '') === false;
  return {
    address: consumer.address,
    message: `A marked value reaches ${panic.place}. That panics on Terraform ${first === last ? first : `${first} to ${last}`}, ${reason}.${also}${secrets}`,
    help: shutsOut
      ? 'Keep the mark away from that place, or accept this if nobody runs that release: a required_version without it would refuse this OpenTofu.'
      : `Set required_version = "${constraint}" or later, or keep the mark away from that place.`,
    members: [panic.id],
    location,
    involves: meetings.map((one) => one.consumer.subject),
    isNew: meetings.some((one) => one.consumer.isNew()),
  };
}
