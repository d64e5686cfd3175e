import { MAX_RECORD_ENTRIES, overLimit } from '../limits.js';
import type { Action, SavedPlan } from '../model.js';
import { damaged } from './zip.js';

/** The little that is read of the archive's `tfplan` entry, a protocol buffer. Values need `terraform show`. */
export interface PlanRecord {
  readonly version: string | undefined;
  readonly timestamp: string | undefined;
  /** Written since 1.4, two releases before plan JSON shows it. */
  readonly errored: boolean;
  readonly workspace: string | undefined;
  readonly narrowedBy: SavedPlan['narrowedBy'];
  /** Whether it has a field that only Terraform writes, from 1.8 on. */
  readonly saysApplyable: boolean;
  readonly bytes: Buffer;
  readonly changeCount: number;
  /** The first `most` of them, in no useful order. */
  changes(most: number): RecordedChange[];
  /** The encoded value of each root variable. */
  readonly variables: ReadonlyMap<string, Buffer>;
}

export interface RecordedChange {
  /** Undefined before 0.15.4, which stored it in pieces. */
  readonly address: string | undefined;
  readonly deposed: boolean;
  readonly action: Action | undefined;
  /** Where its values are in the record's bytes. */
  readonly start: number;
  readonly end: number;
}

// Field numbers of planfile.proto, on which Terraform and OpenTofu agree.
const PLAN = {
  variable: 2,
  backend: 13,
  change: 3,
  target: 5,
  exclude: 6,
  version: 14,
  errored: 20,
  timestamp: 21,
  applyable: 25,
  complete: 26,
};
const RESOURCE = { deposed: 7, change: 9, address: 13 };
const [ACTION_FIELD, NAME_FIELD, WORKSPACE_FIELD] = [1, 1, 3];
const ACTIONS: readonly (Action | undefined)[] = [
  'no-op',
  'create',
  'read',
  'update',
  undefined,
  'delete',
  'replace',
  'replace',
];

export function readRecord(bytes: Buffer, name: string): PlanRecord {
  const spans: (readonly [number, number])[] = [];
  const variables = new Map<string, Buffer>();
  const fields = new Map<number, Buffer>();
  let entries = 0;
  const isWhole = eachField(bytes, 0, bytes.length, (field, start, end) => {
    if (++entries > MAX_RECORD_ENTRIES)
      throw overLimit(`${name} lists more than the limit of ${MAX_RECORD_ENTRIES / 1e6} million changes.`);
    if (field === PLAN.change) spans.push([start, end]);
    else if (field !== PLAN.variable) fields.set(field, bytes.subarray(start, end));
    else variables.set(textIn(bytes.subarray(start, end), NAME_FIELD) ?? '', bytes.subarray(start, end));
  });
  if (!isWhole) throw damaged(name);
  return {
    version: fields.get(PLAN.version)?.toString(),
    timestamp: fields.get(PLAN.timestamp)?.toString(),
    workspace: textIn(fields.get(PLAN.backend), WORKSPACE_FIELD),
    errored: fields.has(PLAN.errored),
    narrowedBy: fields.has(PLAN.target) ? '-target' : fields.has(PLAN.exclude) ? '-exclude' : undefined,
    saysApplyable: fields.has(PLAN.applyable) || fields.has(PLAN.complete),
    bytes,
    changeCount: spans.length,
    changes: (most) => spans.slice(0, most).map(([start, end]) => readChange(bytes, start, end)),
    variables,
  };
}

function textIn(message: Buffer | undefined, wanted: number): string | undefined {
  let text: string | undefined;
  if (!message) return undefined;
  eachField(message, 0, message.length, (field, start, end) => {
    if (field === wanted) text = message.toString('utf8', start, end);
  });
  return text;
}

function readChange(bytes: Buffer, start: number, end: number): RecordedChange {
  let address: string | undefined;
  let deposed = false;
  let code = 0;
  eachField(bytes, start, end, (field, from, to) => {
    if (field === RESOURCE.address) address = bytes.toString('utf8', from, to);
    else if (field === RESOURCE.deposed) deposed = true;
    // Fields are written in order, and not at all when they are zero.
    else if (field === RESOURCE.change && from < to && bytes[from] === ACTION_FIELD << 3) code = bytes[from + 1] ?? 0;
  });
  return { address, deposed, action: ACTIONS[code], start, end };
}

/** False where the bytes turn out to be no protocol buffer. */
function eachField(
  bytes: Buffer,
  start: number,
  end: number,
  visit: (field: number, from: number, to: number) => void,
): boolean {
  let at = start;
  const varint = (): number => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = bytes[at++] ?? 0;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  };
  while (at < end) {
    const tag = varint();
    const wireType = tag & 7;
    if (wireType === 0) varint();
    const length = wireType === 2 ? varint() : wireType === 1 ? 8 : wireType === 5 ? 4 : 0;
    if (!(tag >= 8 && at + length <= end)) return false;
    visit(tag >>> 3, at, (at += length));
  }
  return true;
}
