import type { PlanJson } from '../json-format.js';
import type { DirectReading, Plan } from '../model.js';
import type { Archive } from '../saved/archive.js';
import { CHECK, DEFERRED, PLAN } from '../saved/fields.js';
import { unknownEncoding, ValueDecoder } from '../saved/msgpack.js';
import type { Message } from '../saved/protobuf.js';
import { variableValues } from '../saved/record.js';
import type { SavedFile } from '../sources.js';
import { ChangeReader, type Pending } from './changes.js';
import { complete } from './complete.js';
import { compare, compareIdentities, type Entry, type Identity } from './objects.js';
import { knownRelease, needsShow, type Release } from './release.js';
import { modulesOf, readState } from './state.js';

const CHECK_KINDS = [undefined, 'resource', 'output_value', 'check', 'var'];
const CHECK_STATUSES = ['unknown', 'pass', 'fail', 'error'];

/** What `show -json` would print, as far as tftether reads it. The trace fills in `configuration`, which takes evaluating. */
export async function readDirectly(
  { name, kind }: SavedFile,
  archive: Archive | undefined,
): Promise<{ json: PlanJson; engine: Plan['engine']; direct: DirectReading }> {
  if (!archive) {
    const what = kind === 'encrypted' ? 'an encrypted OpenTofu plan' : 'only a bookmark of a run in HCP Terraform';
    throw needsShow(`${name} is ${what}, which cannot be read directly.`);
  }
  const release = knownRelease(archive, name);
  const { message, version, timestamp, errored, mode, narrowedBy } = archive.record;
  if (mode === 'normal' && message.integer(PLAN.mode) !== 0) throw unknownEncoding(name, 'a kind of plan');
  const reader = new ChangeReader(new ValueDecoder(message.bytes, name), release);
  const changes = sorted(
    message.map(PLAN.change, (change) => reader.resource(change, 'change')),
    release,
  );
  const drift = sorted(
    message.map(PLAN.drift, (change) => reader.resource(change, 'drift')),
    release,
  );
  const deferred = message.map(PLAN.deferred, (each) => {
    const change = each.child(DEFERRED.change);
    return change && reader.resource(change, 'change');
  });
  const invocations = message.map(PLAN.invocation, (each) => reader.invocation(each));
  const outputs = message.map(PLAN.output, (output) => reader.output(output)).sort((a, b) => compare(a.name, b.name));

  const keyOf = (address: string, deposed = ''): string => address + deposed;
  const listed = new Set(changes.map(({ identity }) => keyOf(identity.address, identity.deposed)));
  // What this run read or refreshed has the marks of this release.
  const isFresh = ({ mode: own }: Identity): boolean =>
    own === 'managed' ? mode === 'refresh-only' : release.engine === 'terraform' && mode !== 'destroy';
  const hasAllMarks = (identity: Identity): boolean =>
    release.minor >= 8 && !narrowedBy && !errored && isFresh(identity);
  const state = readState(archive.state(), name, (...key) => listed.has(keyOf(...key)), hasAllMarks);

  const entries = [...changes, ...drift, ...deferred, ...invocations, ...state.instances];
  const direct = await complete(entries.filter(isPresent), release);
  const saysComplete = release.engine === 'terraform' && release.minor >= 8;
  const variables = [...variableValues(archive.record)].sort(([a], [b]) => compare(a, b));
  const json: PlanJson = {
    terraform_version: version,
    timestamp,
    errored,
    complete: saysComplete ? message.has(PLAN.complete) : undefined,
    variables: Object.fromEntries(variables.map(([variable, value]) => [variable, { value }])),
    planned_values: {
      outputs: Object.fromEntries(outputs.flatMap((each) => (each.planned ? [[each.name, each.planned]] : []))),
    },
    prior_state: { values: { outputs: state.outputs, root_module: modulesOf(state) } },
    resource_changes: changes.map(toJson),
    resource_drift: drift.map(toJson),
    deferred_changes: deferred.map((change) => ({ resource_change: change?.toJson() })),
    action_invocations: invocations.map(toJson),
    output_changes: Object.fromEntries(outputs.map((each) => [each.name, each.change])),
    configuration: { root_module: {} },
    // Before 1.3 this field meant something else.
    checks: release.minor >= 3 ? checksOf(message) : undefined,
  };
  return { json, engine: release.engine, direct };
}

function isPresent<Item>(item: Item | undefined): item is Item {
  return item !== undefined;
}

function sorted<Item extends Entry>(entries: readonly (Item | undefined)[], { minor }: Release): Item[] {
  // Up to 1.3, plan JSON is in the order of the addresses as text.
  const byText = (a: Identity, b: Identity): number => compare(a.address, b.address);
  const order = minor <= 3 ? byText : compareIdentities;
  return entries.filter(isPresent).sort((a, b) => order(a.identity, b.identity));
}

function toJson<Shape>(entry: Pending<Shape>): Shape {
  return entry.toJson();
}

function checksOf(plan: Message): PlanJson['checks'] {
  return plan
    .map(PLAN.check, (check) => ({
      address: { kind: CHECK_KINDS[check.integer(CHECK.kind)], to_display: check.text(CHECK.address) ?? '' },
      status: CHECK_STATUSES[check.integer(CHECK.status)],
    }))
    .sort((a, b) => compare(a.address.to_display, b.address.to_display));
}
