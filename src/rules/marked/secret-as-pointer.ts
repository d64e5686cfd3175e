import { applyChanges } from '../../analysis/changes.js';
import { spotsAlong, wholeWay, type Spot } from '../../analysis/leaks/documents.js';
import { child } from '../../base/json.js';
import { listNames } from '../../base/wording.js';
import type { Finding } from '../../finding/finding.js';
import { describeWay, otherSecrets } from '../../finding/ways.js';
import { CONTAINER_DEFINITIONS, POINTER_LISTS } from '../../providers/sinks.js';
import type { Instance, Trace } from '../../trace/model.js';
import { holdingsOf, type Holdings } from '../../trace/secrets/holdings.js';
import type { SecretStep } from '../../trace/values/trail.js';
import { isMapping, isSequence, type Value } from '../../trace/values/value.js';
import type { Rule } from '../rule.js';

interface Fault {
  readonly name: string;
  /** Undefined for an entry without `valueFrom`. */
  readonly step: SecretStep | undefined;
}

export const secretAsPointer: Rule = {
  id: 'marked/secret-as-pointer',
  severity: 'error',
  summary: 'An ECS secrets entry holds the secret itself, or nothing, where an ARN belongs.',
  explanation:
    'valueFrom names a stored secret. Given the secret itself, ECS keeps it in the clear in every revision of the task ' +
    'definition, and the task does not start. Given value instead of valueFrom, the provider drops the key without a ' +
    'word. Store the secret and pass its ARN. A plan cannot show whether the ARN exists or may be read.',
  *check({ trace }) {
    for (const [type, attribute] of CONTAINER_DEFINITIONS) {
      for (const instance of trace.ofType(type)) {
        if (instance.survives) yield* findingFor(instance, attribute, trace);
      }
    }
  },
};

function findingFor(instance: Instance, attribute: string, trace: Trace): Finding[] {
  const holdings = holdingsOf(trace);
  const planned = child(instance.resource.after, attribute);
  if (typeof planned === 'string' && !/"secret(s|Options)"/i.test(planned)) return [];
  // The provider rewrites the document. Only the source's own text remembers what went into it.
  const written = instance.ignores([attribute]) ? undefined : instance.argument(attribute);
  const traced = written ? faultsIn(written, attribute, holdings) : [];
  const faults = traced.length > 0 ? traced : faultsIn(instance.value(attribute), attribute, holdings);
  if (faults.length === 0) return [];

  const location = instance.locate([attribute]);
  const namesOf = (some: Fault[]): string => listNames(some.map(({ name }) => name));
  const filled = faults.filter(({ step }) => step);
  const empty = faults.filter(({ step }) => !step);
  const steps = faults.flatMap(({ step }) => step ?? []);
  const { way, related } = steps[0] ? describeWay(steps[0], { name: attribute, location }) : {};
  const sentences = [
    way && `The valueFrom of ${namesOf(filled)} holds the secret itself, not its ARN: ${way}.${otherSecrets(steps)}`,
    empty.length > 0 && `There is no valueFrom for ${namesOf(empty)} under secrets, so the task cannot get it.`,
  ];
  return [
    {
      address: instance.address,
      message: sentences.filter(Boolean).join(' '),
      help: 'Store the secret in Secrets Manager or an SSM SecureString, and set valueFrom to its ARN.',
      members: faults.map(({ name }) => name),
      location,
      related,
      involves: [{ address: instance.address, attributes: [attribute] }],
      isNew: applyChanges(trace.plan, instance.resource, [attribute]),
    },
  ];
}

function faultsIn(value: Value, attribute: string, holdings: Holdings): Fault[] {
  const root: Spot = { value, path: [attribute], parent: undefined, text: undefined };
  return POINTER_LISTS.flatMap((names) => spotsAlong(root, names)).flatMap((list) =>
    (isSequence(list.value) ? list.value.items : []).filter(isMapping).flatMap((entry): Fault[] => {
      const field = (name: string): Value | undefined => spotsAlong({ ...list, value: entry }, [name])[0]?.value;
      const label = field('name');
      const name = label?.kind === 'string' && label.trail.secrets.length === 0 ? label.value : 'an entry';
      const pointer = field('valueFrom');
      if (!pointer || pointer.kind === 'null' || (pointer.kind === 'string' && pointer.value === '')) {
        return [{ name, step: undefined }];
      }
      const [step] = isPointer(pointer) ? [] : holdings.secretsIn(pointer);
      return step ? [{ name, step: wholeWay(step, list) }] : [];
    }),
  );
}

/** An ARN or a parameter's path stays one when a sensitive account id or stage is written into it. */
function isPointer(value: Value): boolean {
  const parts = (value.kind === 'string' || value.kind === 'unknown' ? value.parts : undefined) ?? [];
  const [start = value] = parts;
  if (start.kind === 'string')
    return start.value.startsWith('arn:') || (start.value.startsWith('/') && parts.length > 1);
  return start.trail.secrets.length === 0 && start.trail.origins.some(({ path }) => path.at(-1) === 'arn');
}
