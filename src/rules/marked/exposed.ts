import { applyChanges, changesOutput } from '../../analysis/changes.js';
import { importBlockOf } from '../../analysis/leaks/import-blocks.js';
import { Leaks, type Leak } from '../../analysis/leaks/leaks.js';
import { noteMissingMarks, showsMarks } from '../../analysis/leaks/marks.js';
import { childMask, flagsAnything, maskAt } from '../../base/json.js';
import { formatPath } from '../../base/path.js';
import { listNames } from '../../base/wording.js';
import { relate, type Finding } from '../../finding/finding.js';
import { markOutput } from '../../finding/fixes/mark-output.js';
import { describeWay, MOST_NAMES, otherSecrets, type Way } from '../../finding/ways.js';
import { carrierOf, ECHOES } from '../../providers/carriers.js';
import type { Instance, Trace } from '../../trace/model.js';
import { holdingsOf } from '../../trace/secrets/holdings.js';
import { makeshiftPasswords, type Use } from '../../trace/secrets/makeshift-passwords.js';
import type { SecretStep } from '../../trace/values/trail.js';
import type { Rule } from '../rule.js';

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
    // An action has one invocation for each change that runs it.
    const actions = new Map(trace.invocations().map((action) => [action.address, action]));
    for (const instance of showsMarks(trace.plan) ? [...trace.instances, ...actions.values()] : []) {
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
  const use = makeshiftPasswords(trace).get(instance);
  const after = leaks.after(instance);
  if (use && after.every(({ path: [name] }) => name === 'id' || name === 'result'))
    return makeshift(instance, use, after, trace);
  const imported = leaks.inImport(instance);
  if (after.length === 0 && imported[0]) return importedBy(instance, imported[0], trace);
  const finding = inAttributes(instance, after, leaks, trace);
  return finding && imported[0] ? { ...finding, message: `${finding.message} Its import id holds one too.` } : finding;
}

function inAttributes(instance: Instance, after: readonly Leak[], leaks: Leaks, trace: Trace): Finding | undefined {
  const { resource, address } = instance;
  const before = after.length > 0 ? [] : leaks.before(instance);
  if (after.length + before.length === 0) return undefined;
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
  const trigger = 'triggeredBy' in resource ? resource.triggeredBy : undefined;
  const involves = [
    typeof trigger === 'string' ? { address: trigger } : { address, ...(first.path.length > 0 && { attributes }) },
  ];
  if (isEnded) {
    const isShown = found.some(({ path }) => !flagsAnything(maskAt(resource.afterSensitive, path)));
    return { ...removal(address, places, { way, related }, isShown), location, involves };
  }
  return {
    address,
    message: `A secret stands unmarked in ${places}, where plans print it: ${way}.${otherSecrets(found.map(({ step }) => step))}`,
    help: `${adviceFor(instance, first, cause && formatPath(cause))} ${THEN_ROTATE}`,
    members: attributes,
    location,
    related,
    involves,
    isNew:
      applyChanges(trace.plan, resource, attributes) ||
      (resource.previousAddress !== undefined && first.path.length === 0),
  };
}

function importedBy({ address }: Instance, step: SecretStep, trace: Trace): Finding {
  const { way, related } = describeWay(step);
  return {
    address,
    message: `A secret stands in the import id, which this plan prints: ${way}.`,
    help: `Import it with the import command, outside the pipeline, and delete the import block. ${THEN_ROTATE}`,
    members: ['import'],
    location: importBlockOf(trace, address) ?? trace.instance(address)?.locate(),
    related,
    isNew: true,
  };
}

function makeshift(instance: Instance, { user, path }: Use, leaks: readonly Leak[], { plan }: Trace): Finding {
  const isResource = 'resource' in user;
  const place = isResource ? `${formatPath(path)} of ${user.address}` : user.address;
  const attributes = path.slice(0, 1).map(String);
  return {
    address: instance.address,
    message: `This random_string serves as a password, in ${place}. Nothing marks it, and plans print it as its id.`,
    help: 'Use random_password instead. That makes a new password, which is due if a plan has printed this one.',
    // Where sensitive() is given it, it is a secret that stands in these attributes.
    members: leaks.length > 0 ? leaks.map(({ path: [name] }) => String(name)) : ['password'],
    location: instance.locate(),
    related: relate([[place, isResource ? user.locate(path) : user.location]]),
    involves: [{ address: instance.address }, { address: user.address, ...(isResource && { attributes }) }],
    isNew:
      applyChanges(plan, instance.resource, ['result']) ||
      (isResource ? applyChanges(plan, user.resource, attributes) : changesOutput(plan, user.name)),
    atMost: 'warning',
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

function adviceFor(instance: Instance, { path: [name], step: { source } }: Leak, cause: string | undefined): string {
  if (name === undefined) return 'Key the instances by something that is no secret, such as a name.';
  if (name === 'output' && cause) return 'Give the secret to triggers_replace, which is not copied, instead of input.';
  if (cause) return `The provider copies ${cause} without its mark, so take the secret out of there.`;
  if (ECHOES.some(({ type, attribute }) => type === instance.resource.type && attribute === name))
    return 'The provider reads it back and never marks it, so a plan that deletes or replaces this object prints it. Keep such plans out of logs and comments, and accept this finding.';
  if (!instance.argumentNames().includes(String(name)))
    return 'The provider fills this in and never marks it. Take the secret from an attribute that it does mark, such as random_password.result.';
  if (source.includes('terraform_remote_state.'))
    return 'Remote state drops every mark, so wrap the output in sensitive(), or hand it over through a secret store.';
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
    if (output && first) {
      const { way, related } = wayOf(first);
      yield {
        address,
        message: `A secret stands in an output that is not sensitive, where plans print it: ${way}.${otherSecrets(steps)}`,
        help: `Set sensitive = true on the output and remove any nonsensitive() on the way. ${THEN_ROTATE}`,
        members: [],
        location,
        related,
        edits: markOutput(trace, output),
        isNew: changesOutput(trace.plan, name),
      };
    } else {
      const former = leaks.inFormerOutput(name);
      const isShown = trace.plan.outputs.get(name)?.afterSensitive !== true;
      if (former) yield { ...removal(address, 'this output', wayOf(former), isShown), location };
    }
  }
}

/** `isShown` is false where the value only gets its mark, which hides both sides of the change. */
function removal(address: string, places: string, { way, related }: Way, isShown: boolean): Omit<Finding, 'location'> {
  return {
    address,
    message: isShown
      ? `This plan prints a secret as it takes it out of ${places}, where it stood unmarked: ${way}.`
      : `This change ends a leak. Until now a secret stood unmarked in ${places}: ${way}.`,
    help: `Rotate the secret: logs and comments of ${isShown ? 'this plan and earlier ones' : 'earlier plans'} may hold it.`,
    members: ['rotate'],
    related,
    isNew: true,
    atMost: 'warning',
  };
}
