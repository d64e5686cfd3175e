import { lostMarks, type Sides } from '../../analysis/leaks/lost-marks.js';
import { isMarkBackOnApply, isMarkInDoubt, noteMissingMarks, showsMarks } from '../../analysis/leaks/marks.js';
import { recogniseRotations, type IsRotation } from '../../analysis/leaks/rotation.js';
import { child, childMask, flagsAnything, valueAt, type Json } from '../../base/json.js';
import { formatPath } from '../../base/path.js';
import { listNames } from '../../base/wording.js';
import type { Finding } from '../../finding/finding.js';
import { markOutput } from '../../finding/fixes/mark-output.js';
import { MOST_NAMES } from '../../finding/ways.js';
import { isPublic, mayBeCredential } from '../../providers/credentials.js';
import { lastName } from '../../providers/secrets.js';
import type { Instance, Output, Trace } from '../../trace/model.js';
import { stepsOf } from '../../trace/secrets/leaves.js';
import { NULL } from '../../trace/values/value.js';
import type { Rule } from '../rule.js';

const OR_ACCEPT = 'If the value is no secret after all, accept this once by its fingerprint.';

export const markDropped: Rule = {
  id: 'marked/mark-dropped',
  severity: 'error',
  summary: 'An attribute or output was sensitive and no longer is.',
  explanation:
    'Deleting sensitive = true, or adding nonsensitive(), changes no value, and this plan still hides it. Every later ' +
    'plan prints it. Put the mark back, or accept the finding if the value is no secret. A new value in the place of ' +
    'a marked one counts as the next secret, unless it is a pointer, a digest, or what is left when one is taken out.',
  *check(context) {
    const { trace } = context;
    const isRotation = recogniseRotations(trace);
    noteMissingMarks(context);
    for (const instance of showsMarks(trace.plan) ? trace.instances : []) {
      const { action, beforeSensitive } = instance.resource;
      if ((action === 'update' || action === 'replace') && flagsAnything(beforeSensitive))
        yield* onInstance(instance, trace, isRotation);
    }
    for (const output of trace.outputs()) if (!output.sensitive) yield* onOutput(output, trace, isRotation);
  },
};

function onInstance(instance: Instance, trace: Trace, isRotation: IsRotation): Finding[] {
  const { before, after, afterUnknown, beforeSensitive, afterSensitive } = instance.resource;
  const names = [...stepsOf(beforeSensitive)].map(String).filter((name) => flagsAnything(child(beforeSensitive, name)));
  const sidesOf = (name: string): Sides => ({
    before: child(before, name),
    beforeMask: child(beforeSensitive, name),
    after: child(after, name),
    afterMask: childMask(afterSensitive, name),
    unknownMask: childMask(afterUnknown, name),
    traced: () => (instance.argument(name) ? instance.value(name) : NULL),
  });
  const paths = names
    .flatMap((name) => lostMarks(name, sidesOf(name), isRotation))
    .filter((path) => !isMarkInDoubt(trace.plan, instance, path) && !isMarkBackOnApply(instance, path));
  const [first] = paths;
  if (!first) return [];
  const references = trace.block(instance.address)?.references(String(first[0]));
  const places = [...new Set(paths.map(formatPath))];
  return [
    {
      address: instance.address,
      message: `The sensitive mark goes from ${listNames(places, MOST_NAMES)}, so later plans print the value.${inputsAmong(references)}`,
      help: `Put sensitive = true back on the variable or output that feeds it, or wrap it in sensitive(). ${OR_ACCEPT}`,
      members: places,
      location: instance.locate(first),
      isNew: true,
      involves: [{ address: instance.address, attributes: [...new Set(paths.map(([name]) => String(name)))] }],
      atMost: paths.every((path) => opensNothing(lastName(path), valueAt(after, path), references))
        ? 'warning'
        : undefined,
    },
  ];
}

/** Plan JSON flags an output if either side is sensitive. As the source says that it is not now, it was before. */
function onOutput(output: Output, trace: Trace, isRotation: IsRotation): Finding[] {
  const { plan } = trace;
  const change = plan.outputs.get(output.name);
  if (change?.beforeSensitive !== true || change.action !== 'update') return [];
  const previous = plan.archive?.previousOutputs()?.get(output.name);
  if (previous && !previous.sensitive) return [];
  const sides: Sides = {
    before: change.before,
    beforeMask: true,
    after: change.after,
    afterMask: false,
    unknownMask: change.afterUnknown,
    traced: () => output.value(),
    isMarkedForAnyPart: true,
  };
  if (lostMarks(output.name, sides, isRotation).length === 0) return [];
  return [
    {
      address: output.address,
      message: `${output.address} was sensitive and no longer is, so this apply and later plans print it.${inputsAmong(output.references())}`,
      help: `Put sensitive = true back on the output. ${OR_ACCEPT}`,
      members: [],
      location: output.location,
      edits: markOutput(trace, output),
      isNew: true,
      atMost: opensNothing(output.name, change.after, output.references()) ? 'warning' : undefined,
    },
  ];
}

/** A user name, host, account id or public certificate: by its own name, or by that of all that it is made of. */
function opensNothing(name: string, value: Json | undefined, references: readonly string[] = []): boolean {
  if (typeof value !== 'string' && typeof value !== 'number') return false;
  const isNamedSo = (one: string): boolean => isPublic(one.slice(one.lastIndexOf('.') + 1), String(value));
  return isNamedSo(name) || (!mayBeCredential(name) && references.length > 0 && references.every(isNamedSo));
}

/** Where to look for the mark. What follows a variable's name may be a map's key, which is data. */
function inputsAmong(references: readonly string[] = []): string {
  const inputs = new Set(references.flatMap((reference) => /^(?:var|local)\.[\w-]+/.exec(reference) ?? []));
  return inputs.size > 0 ? ` Its expression uses ${listNames([...inputs], MOST_NAMES)}.` : '';
}
