import { lazy } from '../../base/collections.js';
import { evaluateArgument } from '../evaluate/body.js';
import { bind, type Scope } from '../evaluate/scope.js';
import { locationOf, type RepeatedConfig } from '../source/config.js';
import { toNumber, toText } from '../values/convert.js';
import { opaque } from '../values/derive.js';
import { LazyEntries } from '../values/lazy-entries.js';
import { joinTrails, NO_TRAIL } from '../values/trail.js';
import {
  EvaluationError,
  isMapping,
  isSequence,
  mapping,
  number,
  sequence,
  string,
  unknown,
  type Value,
} from '../values/value.js';

export type Key = string | number | undefined;

/** The `count` or `for_each` of one block in one module instance. */
export class Repetition {
  /** The number, or a mapping from each key to its `each.value`. Unknown where the trace cannot tell. */
  readonly value: () => Value;

  constructor(
    private readonly config: RepeatedConfig,
    private readonly scope: Scope,
  ) {
    const { count, forEach } = config;
    this.value = lazy(() => {
      if (count) return evaluateArgument(count, scope, toNumber);
      return forEach ? evaluateArgument(forEach, scope, byKey) : number(1);
    });
  }

  /** The keys that the source gives, or undefined where the trace cannot tell. */
  keys(): Key[] | undefined {
    if (!this.config.count && !this.config.forEach) return [undefined];
    const value = this.value();
    if (isMapping(value)) return [...value.entries.keys()];
    if (value.kind !== 'number' || !Number.isInteger(value.value) || value.value < 0) return undefined;
    this.scope.environment.meter.spend(value.value);
    return Array.from({ length: value.value }, (_, index) => index);
  }

  scopeOf(key: Key): Scope {
    if (typeof key === 'number') return bind(this.scope, 'count', mapping('object', new Map([['index', number(key)]])));
    if (key === undefined) return this.scope;
    const member = (name: string): Value | undefined => {
      if (name === 'value') return this.itemAt(key);
      if (name !== 'key') return undefined;
      // In a set, the key is the item, with all that the item remembers.
      const value = this.value();
      const item = value.kind === 'map' ? value.entries.get(key) : undefined;
      return item ?? string(key);
    };
    return bind(this.scope, 'each', mapping('object', new LazyEntries(() => ['key', 'value'], member)));
  }

  /** What a reference to the whole block gives. */
  gather(keys: readonly Key[], valueOf: (key: Key) => Value | undefined): Value | undefined {
    // Plan JSON leaves out a `count` or `for_each` that neither is a constant nor refers to anything.
    const [first] = keys;
    if (this.config.forEach || typeof first === 'string') {
      const names = new Set(keys.filter((key) => typeof key === 'string'));
      const entries = new LazyEntries(
        () => names,
        (key) => (names.has(key) ? valueOf(key) : undefined),
      );
      return mapping('object', entries);
    }
    if (!this.config.count && first === undefined) return valueOf(undefined);
    const length = keys.reduce((most: number, key) => (typeof key === 'number' ? Math.max(most, key + 1) : most), 0);
    return sequence(
      'tuple',
      Array.from({ length }, (_, index) => valueOf(index) ?? unknown()),
    );
  }

  private itemAt(key: string): Value {
    const value = this.value();
    const item = isMapping(value) ? value.entries.get(key) : undefined;
    if (item) return item;
    return this.anyItem();
  }

  private readonly anyItem = lazy((): Value => {
    const value = this.value();
    const location = locationOf(this.config.forEach);
    const reason = isMapping(value) ? 'for_each gives other keys than the plan has' : 'for_each could not be evaluated';
    return unknown(joinTrails([opaque([value]).trail, { ...NO_TRAIL, doubts: [{ reason, location }] }]));
  });
}

/** An `object` for a map or object, and a `map` for a set, whose items are its keys. */
function byKey(value: Value): Value {
  if (isMapping(value)) return mapping('object', value.entries);
  if (value.kind === 'unknown') return value;
  if (!isSequence(value)) throw new EvaluationError(`for_each is a ${value.kind}`);
  const entries = new Map<string, Value>();
  for (const item of value.items.map(toText)) {
    if (item.kind === 'unknown') return opaque([value]);
    entries.set(item.value, item);
  }
  return mapping('map', entries);
}
