import { applyChanges, changesOutput } from '../../analysis/changes.js';
import { Leaks, type Leak } from '../../analysis/leaks/leaks.js';
import { noteMissingMarks, showsMarks } from '../../analysis/leaks/marks.js';
import { childMask } from '../../base/json.js';
import { formatPath } from '../../base/path.js';
import type { Span } from '../../base/span.js';
import { listNames } from '../../base/wording.js';
import type { Finding } from '../../finding/finding.js';
import { describeWay, MOST_NAMES, otherSecrets, type Way } from '../../finding/ways.js';
import { carrierOf } from '../../providers/carriers.js';
import type { Instance, Trace } from '../../trace/model.js';
import { holdingsOf } from '../../trace/secrets/holdings.js';
import type { SecretStep } from '../../trace/values/trail.js';
import type { Rule } from '../rule.js';

const ROTATE = 'Rotate the secret: logs and comments of earlier plans may hold it.';
const THEN_ROTATE = 'Rotate the secret if a plan has printed it.';

export const exposed: Rule = {
  id: 'marked/exposed',
  severity: 'error',
  summary: 'A secret stands where Terraform does not mark it, so plans print it.',
  explanation:
    "The sensitive mark is lost through nonsensitive() and in providers' copies, such as tags_all, " +
    'terraform_data.output and rendered policy documents. From there the secret reaches logs and pull request ' +
    'comments. Keep the mark, or pass on a digest, and rotate what was printed. A value that nothing declares ' +
    'sensitive cannot be recognised.',
  *check(context) {
    const { trace } = context;
    const leaks = new Leaks(context);
    noteMissingMarks(context);
    for (const instance of showsMarks(trace.plan) ? trace.instances : []) {
      const finding = isPrinted(instance) ? findingOn(instance, leaks, trace) : undefined;
      if (finding) yield finding;
    }
    yield* outputFindings(trace, leaks);
  },
};

/** A data source that was read during the plan is not in it. Before 1.0.1, what is only in the state has no marks. */
function isPrinted({ resource }: Instance): boolean {
  return resource.listed || (resource.mode === 'managed' && resource.afterSensitive !== undefined);
}

function findingOn(instance: Instance, leaks: Leaks, trace: Trace): Finding | undefined {
  const { resource, address } = instance;
  const after = leaks.after(instance);
  const before = after.length > 0 ? [] : leaks.before(instance);
  // A copy that the apply computes anew, from an argument that still holds the secret, is not gone.
  const isBack = ({ path: [name], step }: Leak): boolean =>
    childMask(resource.afterUnknown, name ?? '') === true &&
    !instance.argument(String(name)) &&
    (holdingsOf(trace).byInstance.get(instance) ?? []).some((held) => held.step.source === step.source);
  const staying = after.length > 0 ? after : before.filter(isBack);
  const found = staying.length > 0 ? staying : before;
  const [first] = found;
  if (!first) return undefined;

  const places = listNames([...new Set(found.map(({ path }) => formatPath(path) || 'the instance key'))], MOST_NAMES);
  const attributes = [...new Set(found.flatMap(({ path }) => path.slice(0, 1).map(String)))];
  const isEnded = staying.length === 0;
  const cause = first.from ? [first.from.argument] : isEnded ? undefined : causeOf(instance, first, trace);
  const location = first.location ?? instance.locate(cause ?? first.path);
  const stops = [cause, first.path].flatMap((path) => (path?.length ? [{ name: formatPath(path), location }] : []));
  const { way, related } = describeWay(first.step, ...stops);
  if (isEnded) return removal(address, places, { way, related }, location);
  return {
    address,
    message: `A secret stands unmarked in ${places}, where plans print it: ${way}.${otherSecrets(found.map(({ step }) => step))}`,
    help: `${adviceFor(instance, first, cause && formatPath(cause))} ${THEN_ROTATE}`,
    members: attributes,
    location,
    related,
    isNew:
      applyChanges(trace.plan, resource, attributes) ||
      (resource.previousAddress !== undefined && first.path.length === 0),
  };
}

/** For a provider's copy: the argument that it was copied from. */
function causeOf(instance: Instance, { path, step }: Leak, trace: Trace): Leak['path'] | undefined {
  const name = String(path[0]);
  if (path.length === 0 || (!carrierOf(instance.resource, name) && instance.argumentNames().includes(name)))
    return undefined;
  return holdingsOf(trace)
    .byInstance.get(instance)
    ?.find((held) => held.marked && held.step.source === step.source)?.path;
}

function adviceFor(instance: Instance, { path: [name] }: Leak, cause: string | undefined): string {
  if (name === undefined) return 'Key the instances by something that is no secret, such as a name.';
  if (name === 'output' && cause) return 'Give the secret to triggers_replace, which is not copied, instead of input.';
  if (cause) return `The provider copies ${cause} without its mark, so take the secret out of there.`;
  if (!instance.argumentNames().includes(String(name)))
    return 'The provider fills this in and never marks it. Take the secret from an attribute that it does mark, such as random_password.result.';
  return 'Remove any nonsensitive() on its way, wrap the value in sensitive(), or pass on only its sha256().';
}

function* outputFindings(trace: Trace, leaks: Leaks): Generator<Finding> {
  const outputs = new Map(trace.outputs().map((output) => [output.name, output]));
  for (const name of new Set([...outputs.keys(), ...trace.plan.outputs.keys()])) {
    const output = outputs.get(name);
    const address = `output.${name}`;
    const location = output?.location;
    const wayOf = (step: SecretStep): Way => describeWay(step, { name: address, location });
    const steps = output ? leaks.inOutput(output) : [];
    const [first] = steps;
    if (first) {
      const { way, related } = wayOf(first);
      yield {
        address,
        message: `A secret stands in an output that is not sensitive, where plans print it: ${way}.${otherSecrets(steps)}`,
        help: `Set sensitive = true on the output and remove any nonsensitive() on the way. ${THEN_ROTATE}`,
        members: [],
        location,
        related,
        isNew: changesOutput(trace.plan, name),
      };
    } else {
      const former = leaks.inFormerOutput(name);
      if (former) yield removal(address, 'this output', wayOf(former), location);
    }
  }
}

function removal(address: string, places: string, { way, related }: Way, location: Span | undefined): Finding {
  return {
    address,
    message: `This change ends a leak. Until now a secret stood unmarked in ${places}: ${way}.`,
    help: ROTATE,
    members: ['rotate'],
    location,
    related,
    isNew: true,
    atMost: 'warning',
  };
}
