import { child, type Json } from '../../base/json.js';
import type { Action, SavedPlan } from '../model.js';
import { actionOf } from '../resources.js';
import { ACTIONS, BACKEND, CHANGE, OUTPUT, PLAN, RESOURCE, VARIABLE } from './fields.js';
import { ValueDecoder, type Decoded } from './msgpack.js';
import { Message } from './protobuf.js';

/** What every run reads of the archive's `tfplan` entry. The values of its changes are for `show`, or `direct/`. */
export interface PlanRecord {
  readonly message: Message;
  readonly version: string | undefined;
  readonly timestamp: string | undefined;
  /** Written since 1.4, two releases before plan JSON shows it. */
  readonly errored: boolean;
  readonly narrowedBy: SavedPlan['narrowedBy'];
  readonly mode: SavedPlan['mode'];
  /** Whether it has a field that only Terraform writes, from 1.8 on. */
  readonly saysApplyable: boolean;
}

export interface RecordedChange {
  /** Undefined before 0.15.4, which stored it in pieces. */
  readonly address: string | undefined;
  readonly deposed: boolean;
  readonly action: Action | undefined;
  /** Its values are among these, raw. */
  readonly bytes: Buffer;
}

const MODES = ['normal', 'destroy', 'refresh-only'] as const;
const NARROWING = [
  ['-invoke', PLAN.invoked],
  ['-target', PLAN.target],
  ['-exclude', PLAN.exclude],
] as const;

export function readRecord(bytes: Buffer, name: string): PlanRecord {
  const message = new Message(bytes, name);
  return {
    message,
    version: message.text(PLAN.version),
    timestamp: message.text(PLAN.timestamp),
    errored: message.has(PLAN.errored),
    narrowedBy: NARROWING.find(([, field]) => message.has(field))?.[0],
    mode: MODES[message.integer(PLAN.mode)] ?? 'normal',
    saysApplyable: message.has(PLAN.applyable) || message.has(PLAN.complete),
  };
}

/** The first `most` of them, in no useful order. */
export function recordedChanges({ message }: PlanRecord, most: number): RecordedChange[] {
  const read = (change: Message): RecordedChange => {
    const actions = ACTIONS[change.child(RESOURCE.change)?.integer(CHANGE.action) ?? 0];
    return {
      address: change.text(RESOURCE.address),
      deposed: change.has(RESOURCE.deposed),
      action: actions && actionOf(actions),
      bytes: bytesOf(change),
    };
  };
  return message.map(PLAN.change, read, most);
}

/** The encoded value of each root variable. */
export function recordedVariables({ message }: PlanRecord): Map<string, Buffer> {
  return new Map(message.map(PLAN.variable, (variable) => [variable.text(VARIABLE.name) ?? '', bytesOf(variable)]));
}

/** Of the root variables that were set. The others have their defaults. */
export function variableValues({ message }: PlanRecord): Map<string, Json | undefined> {
  const decoder = new ValueDecoder(message.bytes, message.name);
  return new Map(
    message.map(PLAN.variable, (each) => [
      each.text(VARIABLE.name) ?? '',
      decoder.decode(each.child(VARIABLE.value)).value,
    ]),
  );
}

/** What a `SavedPlan` answers from the record. These keep copies of their fields, and not the record, alive. */
export function recordedFacts({ message }: PlanRecord): Pick<SavedPlan, 'workspace' | 'backend' | 'outputType'> {
  const stored = message.child(PLAN.stateStore) ?? message.child(PLAN.backend);
  const backend = stored && copyOf(stored);
  const outputs = new Map(message.map(PLAN.output, (output) => [output.text(OUTPUT.name), copyOf(output)]));
  return {
    workspace: () => backend?.text(BACKEND.workspace),
    backend() {
      const type = backend?.text(BACKEND.type);
      if (type === undefined) return undefined;
      return { type, setting: (name) => child(decode(backend?.child(BACKEND.settings))?.value, name) };
    },
    outputType(name) {
      const change = outputs.get(name)?.child(OUTPUT.change);
      const isGone = ACTIONS[change?.integer(CHANGE.action) ?? 0]?.[0] === 'delete';
      return isGone ? undefined : decode(change?.child(CHANGE.value))?.type;
    },
  };
}

function decode(value: Message | undefined): Decoded | undefined {
  return value && new ValueDecoder(value.bytes, value.name).decode(value);
}

function bytesOf({ bytes, start, end }: Message): Buffer {
  return bytes.subarray(start, end);
}

function copyOf(message: Message): Message {
  return new Message(Buffer.from(bytesOf(message)), message.name);
}
