import { parseAddress } from '../../base/address.js';
import { isJsonObject, type Json } from '../../base/json.js';
import type { PlanJson, ResourceChangeJson } from '../json-format.js';
import { actionOf } from '../resources.js';
import { PLAN } from './fields.js';
import { recordedChanges, recordedVariables, type PlanRecord, type RecordedChange } from './record.js';

const CHANGES_COMPARED = 1000;
const SAMPLE = 200;
const LONGEST_STRING = 200;

interface Match {
  readonly change: RecordedChange;
  readonly entry: ResourceChangeJson;
}

/** Whether release, time and changes agree. The time is in both since 1.5, to the second; before that, values must do. */
export function isSamePlan(record: PlanRecord, json: PlanJson, byValues = json.timestamp === undefined): boolean {
  const differ = <Fact>(a: Fact | undefined, b: Fact | undefined): boolean =>
    a !== undefined && b !== undefined && a !== b;
  if (
    differ(record.version, json.terraform_version) ||
    differ(record.timestamp, json.timestamp) ||
    differ(record.errored, json.errored)
  )
    return false;
  const matches = matchChanges(record, json);
  return matches !== undefined && (!byValues || hasSameValues(record, json, matches));
}

/** For files that nobody said belong together. */
export function isSurelySamePlan(record: PlanRecord, json: PlanJson): boolean {
  return record.timestamp === json.timestamp && isSamePlan(record, json, true);
}

/** Each recorded change that was looked at, with its entry in the JSON. Undefined if the two lists disagree. */
function matchChanges(record: PlanRecord, json: PlanJson): Match[] | undefined {
  // A large plan takes longer than a second, so its time says nearly all.
  const recorded = recordedChanges(record, json.timestamp === undefined ? Infinity : CHANGES_COMPARED);
  const entries = json.resource_changes ?? [];
  const count = record.message.count(PLAN.change);
  if (entries.length > count) return undefined;
  if (recorded.some(({ address }) => address === undefined)) return [];

  const unmatched = new Map(recorded.filter(({ deposed }) => !deposed).map((change) => [change.address ?? '', change]));
  const matches = [];
  for (const entry of entries) {
    if (entry.mode !== 'managed' || entry.deposed) continue;
    const change = unmatched.get(entry.address);
    if (!change && recorded.length < count) continue;
    if (!change || (change.action !== undefined && change.action !== actionOf(entry.change.actions))) return undefined;
    unmatched.delete(entry.address);
    matches.push({ change, entry });
  }
  // Plan JSON leaves out some entries for data sources and ephemeral resources.
  return [...unmatched.keys()].every((address) => parseAddress(address)?.mode !== 'managed') ? matches : undefined;
}

/** Tells apart plans of the same second: the strings that the JSON plans must stand in the record, which holds them raw. */
function hasSameValues(record: PlanRecord, json: PlanJson, matches: Match[]): boolean {
  const variables = recordedVariables(record);
  for (const [name, { value }] of Object.entries(json.variables ?? {})) {
    const recorded = variables.get(name);
    if (recorded && !holdsStrings(recorded, value)) return false;
  }
  const isIdle = ({ change }: Match): number => Number(change.action === 'no-op');
  return matches
    .sort((a, b) => isIdle(a) - isIdle(b))
    .slice(0, SAMPLE)
    .every(({ change, entry }) => holdsStrings(change.bytes, entry.change.after));
}

function holdsStrings(bytes: Buffer, value: Json | undefined): boolean {
  if (typeof value !== 'string') {
    const items = Array.isArray(value) ? value : isJsonObject(value) ? Object.values(value) : [];
    return items.slice(0, SAMPLE).every((item) => holdsStrings(bytes, item));
  }
  // JSON has a replacement character for bytes that are no text.
  if (value.length > LONGEST_STRING || value.includes('\uFFFD')) return true;
  // MessagePack puts a string's length in the byte before it.
  const text = Buffer.from(value);
  return bytes.includes(Buffer.concat([Buffer.of(text.length < 32 ? 0xa0 + text.length : text.length & 0xff), text]));
}
