import { isJsonObject, type Json } from '../../base/json.js';
import { withoutKeys } from '../address.js';
import type { PlanJson, ResourceChangeJson } from '../json-format.js';
import { actionOf } from '../resources.js';
import type { PlanRecord } from './record.js';

const SAMPLE = 200;
const LONGEST_STRING = 200;
const NOT_MANAGED = /^(module\.[^.]+\.)*(data|ephemeral)\./;

/** Whether release, time and changes agree. The time is in both since 1.5, to the second; before that, values must do. */
export function isSamePlan(record: PlanRecord, json: PlanJson): boolean {
  const differ = (a: string | undefined, b: string | undefined): boolean =>
    a !== undefined && b !== undefined && a !== b;
  if (differ(record.version, json.terraform_version) || differ(record.timestamp, json.timestamp)) return false;
  if (json.errored !== undefined && json.errored !== record.errored) return false;
  return hasSameChanges(record, json) && (json.timestamp !== undefined || hasSameValues(record, json));
}

/** For files that nobody said belong together. */
export function isSurelySamePlan(record: PlanRecord, json: PlanJson): boolean {
  return record.timestamp === json.timestamp && isSamePlan(record, json) && hasSameValues(record, json);
}

function hasSameChanges(record: PlanRecord, json: PlanJson): boolean {
  if (record.changes.some(({ address }) => address === undefined)) return true;

  const listed = changesByAddress(json);
  let matched = 0;
  for (const { address = '', deposed, action } of record.changes) {
    if (deposed) continue;
    const entry = listed.get(address);
    // Plan JSON leaves out some entries for data sources and ephemeral resources.
    if (!entry && NOT_MANAGED.test(withoutKeys(address))) continue;
    if (!entry || (action !== undefined && action !== actionOf(entry.change.actions))) return false;
    matched++;
  }
  return matched === listed.size;
}

/** Tells apart plans of the same second: the strings that the JSON plans must stand in the record, which holds them raw. */
function hasSameValues(record: PlanRecord, json: PlanJson): boolean {
  for (const [name, { value }] of Object.entries(json.variables ?? {})) {
    const recorded = record.variables.get(name);
    if (recorded && !holdsStrings(recorded, value)) return false;
  }
  const listed = changesByAddress(json);
  const sample = record.changes
    .filter(({ deposed }) => !deposed)
    .sort((a, b) => Number(a.action === 'no-op') - Number(b.action === 'no-op'));
  return sample.slice(0, SAMPLE).every(({ address = '', start, end }) => {
    return holdsStrings(record.bytes.subarray(start, end), listed.get(address)?.change.after);
  });
}

function changesByAddress(json: PlanJson): Map<string, ResourceChangeJson> {
  const listed = new Map<string, ResourceChangeJson>();
  for (const entry of json.resource_changes ?? []) {
    if (entry.mode === 'managed' && !entry.deposed) listed.set(entry.address, entry);
  }
  return listed;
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
