import { isJsonObject, type Json, type JsonObject } from '../../base/json.js';
import type { ChangeJson, InvocationJson, OutputJson, ResourceChangeJson } from '../json-format.js';
import { ACTIONS, CHANGE, IMPORT, INVOCATION, OUTPUT, RESOURCE, TRIGGER } from '../saved/fields.js';
import { unknownEncoding, type Decoded, type ValueDecoder } from '../saved/msgpack.js';
import type { Message } from '../saved/protobuf.js';
import { damaged } from '../saved/zip.js';
import { readPath, sideOf, type Side } from './masks.js';
import { identify, type Entry } from './objects.js';
import type { Release } from './release.js';

/** Its JSON is asked for once its marks are complete. */
export interface Pending<Shape> extends Entry {
  toJson(): Shape;
}

const REASONS = [
  undefined,
  'replace_because_tainted',
  'replace_by_request',
  'replace_because_cannot_update',
  'delete_because_no_resource_config',
  'delete_because_wrong_repetition',
  'delete_because_count_index',
  'delete_because_each_key',
  'delete_because_no_module',
  'replace_by_triggers',
  'read_because_config_unknown',
  'read_because_dependency_pending',
  'delete_because_no_move_target',
  'read_because_check_nested',
  'delete_because_enabled_false',
];
const NOTHING: Decoded = { value: null, unknown: undefined, type: undefined };
const UNMARKED: JsonObject = Object.freeze({});

/** Turns the messages of a saved plan into the entries of plan JSON. */
export class ChangeReader {
  constructor(
    private readonly decoder: ValueDecoder,
    private readonly release: Release,
  ) {}

  /** Undefined for what plan JSON leaves out. */
  resource(message: Message, kind: Entry['kind']): Pending<ResourceChangeJson> | undefined {
    const { decoder } = this;
    const address = message.text(RESOURCE.address) ?? '';
    const provider = message.text(RESOURCE.provider) ?? '';
    // A deferred change may lack its keys.
    const identity = identify(
      address.replace(/\[\*\](?=\.|$)/g, ''),
      provider,
      message.text(RESOURCE.deposed),
      message.name,
    );
    if (!identity) return undefined;
    const change = message.child(RESOURCE.change);
    const reason = message.integer(RESOURCE.reason);
    if (reason >= REASONS.length) throw unknownEncoding(message.name, 'a reason for a change');
    if (!change) throw damaged(message.name);

    decoder.mayHoldNumbers = false;
    const { actions, ...values } = this.values(change);
    if (identity.mode === 'data' && actions[0] === 'delete') return undefined;
    const side = (value: Decoded, field: number): Side =>
      sideOf(
        value,
        change.map(field, (path) => readPath(path, decoder)),
      );
    const [before, after] = [side(values.before, CHANGE.markBefore), side(values.after, CHANGE.markAfter)];
    return {
      identity,
      kind,
      before,
      after,
      hasAllMarks:
        this.release.minor >= 8 && identity.mode === 'managed' && actions.length === 1 && after.value !== null,
      mayHoldNumbers: decoder.mayHoldNumbers,
      toJson: () => {
        const previous = message.text(RESOURCE.previousAddress);
        const paths = message.map(RESOURCE.replacePath, (path) => readPath(path, decoder));
        return {
          address,
          previous_address: previous === address ? undefined : previous,
          module_address: identity.module,
          mode: identity.mode,
          type: identity.type,
          name: identity.name,
          index: identity.steps.at(-1)?.key,
          provider_name: identity.provider,
          deposed: identity.deposed,
          action_reason: REASONS[reason],
          change: {
            actions,
            before: before.value,
            after: after.value,
            after_unknown: after.unknown ?? UNMARKED,
            before_sensitive: maskOf(before),
            after_sensitive: maskOf(after),
            replace_paths: paths.length > 0 ? paths : undefined,
            importing: this.importing(change.child(CHANGE.importing)),
          },
        };
      },
    };
  }

  invocation(message: Message): Pending<InvocationJson> {
    const address = message.text(INVOCATION.address) ?? '';
    const asData = address.replace(/^((?:module\.[^.[]+(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?\.)*)action\./, '$1data.');
    const found = identify(asData, message.text(INVOCATION.provider) ?? '', undefined, message.name);
    if (!found) throw unknownEncoding(message.name, 'an address');
    const marks = message.map(INVOCATION.mark, (path) => readPath(path, this.decoder));
    const after = sideOf(this.decoder.decode(message.child(INVOCATION.value)), marks);
    const trigger = message.child(INVOCATION.byResource);
    return {
      identity: { ...found, address, mode: 'action' },
      kind: 'change',
      before: undefined,
      after,
      hasAllMarks: false,
      mayHoldNumbers: true,
      toJson: () => ({
        address,
        type: found.type,
        name: found.name,
        provider_name: found.provider,
        config_values: isJsonObject(after.value) ? after.value : undefined,
        config_sensitive: maskOf(after),
        config_unknown: after.unknown ?? UNMARKED,
        lifecycle_action_trigger: trigger && { triggering_resource_address: trigger.text(TRIGGER.address) },
      }),
    };
  }

  /** `planned` is its entry among the planned values. */
  output(message: Message): { name: string; change: ChangeJson; planned: OutputJson | undefined } {
    const change = message.child(OUTPUT.change);
    if (!change) throw damaged(message.name);
    const { actions, before, after } = this.values(change);
    const sensitive = message.has(OUTPUT.sensitive);
    const known = after.unknown === undefined ? { value: after.value, type: after.type ?? 'dynamic' } : {};
    return {
      name: message.text(OUTPUT.name) ?? '',
      change: {
        actions,
        before: before.value,
        after: after.value,
        after_unknown: after.unknown ?? false,
        before_sensitive: sensitive,
        after_sensitive: sensitive,
      },
      planned: actions[0] === 'delete' ? undefined : { sensitive, ...known },
    };
  }

  private values(change: Message): { actions: readonly string[]; before: Decoded; after: Decoded } {
    const actions = ACTIONS[change.integer(CHANGE.action)];
    if (!actions) throw unknownEncoding(change.name, 'a kind of change');
    const values = change.map(CHANGE.value, (value) => this.decoder.decode(value));
    const [first, second] = values;
    const sole = actions.length === 1 ? actions[0] : undefined;
    const isSingle = sole !== undefined && sole !== 'update' && sole !== 'read';
    if (!first || values.length !== (isSingle ? 1 : 2)) throw damaged(change.name);
    if (sole === 'create') return { actions, before: NOTHING, after: first };
    return { actions, before: first, after: second ?? (sole === 'no-op' ? first : NOTHING) };
  }

  private importing(message: Message | undefined): JsonObject | undefined {
    if (!message) return undefined;
    const isTofu = this.release.engine === 'opentofu';
    const id = message.text(IMPORT.id);
    if (!isTofu && message.integer(IMPORT.unknown) !== 0) return { unknown: true };
    if (id !== undefined) return { id };
    return { identity: this.decoder.decode(message.child(isTofu ? IMPORT.tofuIdentity : IMPORT.identity)).value };
  }
}

/** Plan JSON has an empty mask for a collection that is unknown. Here any unknown attribute may be one. */
export function maskOf({ value, unknown, mask }: Side): Json {
  if (mask === true || !isJsonObject(value)) return mask ?? false;
  if (!isJsonObject(unknown)) return mask ?? UNMARKED;
  const filled = isJsonObject(mask) ? mask : {};
  for (const name in unknown) filled[name] ??= UNMARKED;
  return filled;
}
