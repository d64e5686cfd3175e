import path from 'node:path';
import { repeatedCollection } from '../../analysis/failures.js';
import { locateBlock } from '../../analysis/moves/blocks.js';
import { awaitedAt, awaitedInRun } from '../../analysis/stacks/awaited.js';
import type { Span } from '../../base/span.js';
import { listNames } from '../../base/wording.js';
import { commandOf, EXPLANATIONS, SEE_THE_LOG } from '../../finding/failures.js';
import { WHOLE_PLAN, type Finding } from '../../finding/finding.js';
import { explainWait } from '../../finding/readers.js';
import type { Diagnostic } from '../../plan/model.js';
import type { Trace } from '../../trace/model.js';
import type { Rule } from '../rule.js';

/** Below this folder, each module call has one that is named after it: `network`, `network.subnets`. */
const DOWNLOADED = /(?:^|\/)\.terraform\/modules\/([^/]+)\//;

export const failed: Rule = {
  id: 'plan/failed',
  severity: 'error',
  summary: 'The plan ended in an error.',
  explanation:
    'A failed plan cannot be applied, and what it lists is only a part, so no other rule runs on it and this one cannot be ignored. ' +
    'Given the log of `terraform plan`, JSON or text, the finding points at the failing line and says what is wrong there. ' +
    "Terraform's own detail is never repeated, because it can quote a secret.",

  check({ trace }) {
    const { failure } = trace.plan;
    if (!failure) return [];
    if (failure.diagnostics.length === 0) return withoutLog(trace);
    // Every instance of a block fails on the same line.
    const findings = failure.diagnostics.map((diagnostic) => explain(diagnostic, trace));
    return new Map(
      findings.map((finding) => [JSON.stringify([finding.address, finding.location, finding.message]), finding]),
    ).values();
  },

  settle(finding, { stacks }) {
    const awaited = awaitedInRun(stacks, finding.plan, finding);
    return awaited ? { ...finding, ...explainWait(awaited) } : finding;
  },
};

function explain(diagnostic: Diagnostic, trace: Trace): Finding {
  const { summary, file, line, block, cause, references } = diagnostic;
  const found = file !== undefined && line !== undefined ? trace.blockAt(file, line) : undefined;
  // Only the source knows the modules around a block. Where the two disagree, the source has changed since.
  const agrees = block === undefined || `.${found?.address ?? ''}.`.includes(`.${block}.`);
  const address = diagnostic.address ?? (agrees ? found?.address : undefined) ?? block ?? WHOLE_PLAN;
  const place = placeInRepository(diagnostic, trace);
  const collection = (): ReturnType<typeof repeatedCollection> => place && repeatedCollection(trace, place);
  const explanation = cause && EXPLANATIONS[cause](diagnostic, { engine: trace.plan.engine, collection });
  const location = place ?? found?.location ?? downloadingCall(diagnostic, trace) ?? declaration(address, trace);
  // No span can point there. The line is as lasting as a name, since nothing in the repository moves it.
  const isDownloaded = !place && file !== undefined && (DOWNLOADED.test(file) || trace.plan.callSite !== undefined);
  const inModule = isDownloaded ? `The error is in a downloaded module, at ${file}:${line}.` : undefined;
  const uses = references.length > 0 ? `The line uses ${listNames(references, 5)}.` : undefined;
  const addsNothing = explanation
    ? !/^\p{L}/u.test(summary) || explanation.message.startsWith(summary)
    : !/\p{L}/u.test(summary);
  const headline = addsNothing ? 'The plan failed.' : `The plan failed with "${summary}".`;
  const awaited = cause === 'wrong-key' && place && diagnostic.name && awaitedAt(trace, place, diagnostic.name);
  return {
    address,
    message: [headline, explanation?.message, uses, inModule].filter(Boolean).join(' '),
    help: explanation?.help ?? SEE_THE_LOG,
    members: [summary, diagnostic.functionName, diagnostic.name].filter((name) => name !== undefined),
    location,
    isNew: true,
    ...(awaited && explainWait(awaited)),
  };
}

function placeInRepository({ file, line }: Diagnostic, { plan }: Trace): Span | undefined {
  if (file === undefined || line === undefined) return undefined;
  const absolute = path.resolve(plan.rootDirectory, file);
  const name = plan.checkout.readBytes(absolute) && plan.checkout.repositoryPath(absolute);
  return name ? { file: name, line } : undefined;
}

/** For a log that is read without the downloaded modules beside it. */
function downloadingCall({ file = '' }: Diagnostic, trace: Trace): Span | undefined {
  const calls = DOWNLOADED.exec(file)?.[1];
  return calls === undefined ? undefined : locateBlock(trace, `module.${calls.replaceAll('.', '.module.')}`);
}

function declaration(address: string, trace: Trace): Span | undefined {
  return locateBlock(trace, address) ?? trace.plan.callSite;
}

/** Plan JSON keeps no errors, but it does say whose conditions failed. */
function withoutLog(trace: Trace): Finding[] {
  const broken = trace.plan.failure?.brokenBlock;
  const address = broken ?? WHOLE_PLAN;
  return [
    {
      address,
      message: broken
        ? 'The plan failed, and a condition of this block does not hold. The plan is only a part, and cannot be applied.'
        : 'The plan failed, so it is only a part and cannot be applied. The error itself is not in what tftether was given.',
      help: `To have the failing line annotated, keep the log with \`${commandOf(trace.plan.engine)} plan -out=tfplan > plan.log 2>&1\`, and name plan.log as a plan too.`,
      members: [],
      location: declaration(address, trace),
      isNew: true,
    },
  ];
}
