import { isDeepStrictEqual } from 'node:util';
import { typeChange, type TypeChange } from '../../analysis/output-types.js';
import { readersOf } from '../../analysis/stacks/readers.js';
import { flagsAnything, isJsonObject, valueAt, type Json } from '../../base/json.js';
import { formatPath } from '../../base/path.js';
import type { Finding } from '../../finding/finding.js';
import { adviseConversion, restoreType } from '../../finding/fixes/outputs.js';
import { whoReads } from '../../finding/readers.js';
import type { OutputChange } from '../../plan/model.js';
import type { Output } from '../../trace/model.js';
import { childrenOf, deepTrail } from '../../trace/values/derive.js';
import type { Rule } from '../rule.js';

export const typeChanged: Rule = {
  id: 'output/type-changed',
  severity: 'warning',
  summary: 'A root output changes its type, which the plan may not even show.',
  explanation:
    'terraform_remote_state keeps exact types, so a set that becomes a tuple breaks a for_each in another ' +
    'configuration, while this plan says "No changes". Convert the value back, as with toset(). The old type is only in ' +
    'the saved plan: plan JSON alone cannot show a change among collection types if the content changes too.',
  async check(context) {
    const { trace } = context;
    const updated = [...trace.plan.outputs].filter(([, { action }]) => action === 'update');
    if (updated.length === 0) return [];
    const findings: Finding[] = [];
    const outputs = new Map(trace.outputs().map((output) => [output.name, output]));
    for (const [name, change] of updated) {
      const output = outputs.get(name);
      const previous = trace.plan.archive?.previousOutputs()?.get(name);
      const recorded = trace.plan.archive?.outputType(name);
      const type =
        recorded === undefined || recorded === 'dynamic' ? newType(change, output, previous?.type) : recorded;
      const found = typeChange({ value: change.before, type: previous?.type }, { value: newValue(change), type });
      if (found || (!previous && changesOnlyItsType(change))) {
        const finding = findingFor(name, output, found, change.beforeSensitive === true);
        const message = finding.message + whoReads(await readersOf(context), name);
        findings.push({ ...finding, message, edits: restoreType(trace, name) });
      } else if (!previous && typeof change.after === 'object' && change.after !== null) {
        context.note(
          'Plan JSON lacks the old types of outputs, so output/type-changed could not run in full. Give the saved plan too.',
        );
      }
    }
    return findings;
  },
};

/** What is unknown is taken to have its old members, so that its type is still compared. */
function newValue({ before, after, afterUnknown: unknown }: OutputChange): Json | undefined {
  if (unknown === true)
    return typeof before === 'object' && Object.keys(before ?? {}).length === 0 ? undefined : before;
  // Plan JSON leaves out the keys whose values are unknown, which would make an object look emptied.
  if (!isJsonObject(after) || !isJsonObject(unknown)) return after;
  return { ...Object.fromEntries(Object.keys(unknown).map((key) => [key, null])), ...after };
}

function newType(change: OutputChange, output: Output | undefined, oldType: Json | undefined): Json | undefined {
  if (!flagsAnything(change.afterUnknown)) return change.type;
  // With an unknown part, the plan records no type. The trace may know what kind of collection it is.
  const traced = output?.value();
  if (!traced || childrenOf(traced).length === 0 || deepTrail(traced).doubts.length > 0) return undefined;
  if (traced.kind !== 'tuple' && traced.kind !== 'object') return [traced.kind, 'dynamic'];
  // Without schemas, a resource's list reads as a tuple and its map as an object, and so does what is merged with them.
  const isBuilt = deepTrail(traced).origins.every(({ path }) => path.length === 1);
  return isBuilt && valueAt(oldType, [0]) === 'set' ? [traced.kind, 'dynamic'] : undefined;
}

/** An update that leaves the value as it is changes either the type or the mark. */
function changesOnlyItsType(change: OutputChange): boolean {
  const isKnownAndPlain = !change.beforeSensitive && !change.afterSensitive && !flagsAnything(change.afterUnknown);
  return (
    isKnownAndPlain &&
    typeof change.before === 'object' &&
    change.before !== null &&
    isDeepStrictEqual(change.before, change.after)
  );
}

function findingFor(
  name: string,
  output: Output | undefined,
  change: TypeChange | undefined,
  isSensitive: boolean,
): Finding {
  const how = change
    ? ` from ${change.from} to ${change.to}${partOf(name, change, isSensitive)}`
    : ', although its value stays the same';
  return {
    address: `output.${name}`,
    message: `output.${name} changes its type${how}. That can break the configurations that read it.`,
    help: `${adviseConversion(change)}, or publish the new shape under a new name.`,
    members: [],
    location: output?.location,
    isNew: true,
  };
}

/** The keys in a sensitive output are not shown. */
function partOf(name: string, { path }: TypeChange, isSensitive: boolean): string {
  if (path.length === 0) return '';
  return isSensitive ? ' in one of its parts' : ` at ${formatPath(['output', name, ...path])}`;
}
