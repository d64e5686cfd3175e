import { child, childMask, flagsAnything, type Json } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import { INHERITED, MERGED_DEFAULTS } from '../../providers/defaults.js';
import { deepTrail, opaque } from '../values/derive.js';
import { fromJson } from '../values/json.js';
import type { Origin } from '../values/trail.js';
import { isMapping, isSequence, mapping, NULL, sequence, type Value } from '../values/value.js';
import { Aspect } from './aspect.js';
import type { Change } from './change.js';
import { contradictsState, undoesDrift } from './evidence.js';
import { argumentAt, isPlace, providerArguments, type Place } from './places.js';
import { changedOnlyAt, documentIn, isSame } from './planned.js';
import { readChanges, readExactly, readWithTypes, type Reading } from './reading.js';
import { STRANDED } from './unknowns.js';
import type { Variant } from './variant.js';

/** An attribute that the plan changes, or a root output's value. With `only`, just the part that forces a replacement. */
export class AttributeAspect extends Aspect {
  /** Whether spellings count, because the plan's change is nothing else. */
  private isExact: boolean | undefined;
  private contradicted: boolean | undefined;

  constructor(
    change: Change,
    readonly name: string,
    private readonly only?: Path,
  ) {
    super(change);
  }

  get nodes(): readonly string[] {
    const { block, resource } = this.change;
    if (!resource) return [block];
    const own = MERGED_DEFAULTS.get(this.name)?.own;
    const fromProvider = own !== undefined || INHERITED.has(this.name) ? [`${block}#provider`] : [];
    return [`${block}#${own ?? this.name}`, `${block}#`, `${block}#lifecycle`, ...fromProvider];
  }

  private get before(): Json | undefined {
    return this.change.before(this.name);
  }

  private get after(): Json | undefined {
    const after = this.change.after(this.name);
    return this.only ? changedOnlyAt(this.before, after, this.only) : after;
  }

  /** What the variant asks of the provider, or a reading where it has no such instance. */
  valueIn(variant: Variant): Value | Reading {
    const { resource, block } = this.change;
    if (!resource) return variant.root.output(block.slice('output.'.length)) ?? NULL;
    if (this.change.isStrandedIn(variant)) return readExactly(STRANDED);
    const place = this.change.placeIn(variant);
    if (!isPlace(place)) return place === 'absent' ? { text: place } : place;
    const merged = MERGED_DEFAULTS.get(this.name);
    const own = this.given(place, merged?.own ?? this.name);
    const fromProvider = (path: Path): Value =>
      partOf(
        providerArguments(place, (name) => name === path[0]),
        path,
      );
    if (!merged) return own.kind === 'null' && INHERITED.has(this.name) ? fromProvider([this.name]) : own;
    const maps = [fromProvider(merged.provider), own].filter(({ kind }) => kind !== 'null');
    return maps.every(isMapping)
      ? mapping('object', new Map(maps.flatMap(({ entries }) => [...entries])))
      : opaque(maps);
  }

  private given(place: Place, name: string): Value {
    const ignored = this.change.resource?.before ? (place.config.ignoreChanges ?? []) : [];
    return ignored
      .filter(([first = name]) => first === name)
      .reduce((value, path) => withStateAt(value, this.change.before(name), path.slice(1)), argumentAt(place, name));
  }

  protected evaluate(variant: Variant): Reading {
    const value = this.valueIn(variant);
    if (!('kind' in value)) return value;
    const { before, after } = this;
    const reading =
      this.isExact || (isSame(before, after) && !this.change.changesMarks(this.name))
        ? readWithTypes(value)
        : readChanges(value, before, after);
    if (variant.isHead && reading.awaits && !this.change.isUnknownAt(this.name))
      return { ...reading, awaits: undefined, doubt: 'its value could not be computed from the source' };
    if (variant.isHead && reading.isAhead && !MERGED_DEFAULTS.has(this.name))
      return { ...reading, doubt: 'Terraform leaves it unknown, which the source does not explain' };
    if (!this.change.changesMarks(this.name)) return reading;
    return deepTrail(value).marks.sensitive ? { ...reading, text: `${reading.text} marked` } : reading;
  }

  /** The same attribute, with every spelling told apart. */
  exact(): AttributeAspect {
    const aspect = new AttributeAspect(this.change, this.name);
    aspect.isExact = true;
    return aspect;
  }

  /** Whether the head gives just what the state holds, and the base something else. */
  get isAverted(): boolean {
    const [base, head] = [this.valueIn(this.change.study.base), this.valueIn(this.change.study.head)];
    const state = readExactly(fromJson(this.before)).text;
    if (!('kind' in base) || !('kind' in head) || base.kind === 'null') return false;
    return readExactly(head).text === state && readExactly(base).text !== state;
  }

  /** Whether some side gives the parts that change. Otherwise they are the provider's doing. */
  get isWritten(): boolean {
    const { head, base } = this.change.study;
    return this.evaluated(head).text !== '' || this.evaluated(base).text !== '';
  }

  originsIn(variant: Variant): readonly Origin[] {
    const value = this.valueIn(variant);
    return 'kind' in value ? deepTrail(value).origins : [];
  }

  isDrifted(): boolean {
    const { resource, study } = this.change;
    if (!resource?.drift || resource.drift.deleted) return false;
    const stored = child(resource.drift.before, this.name);
    // An update may do no more than respell a document that came from outside, which a replacement does in passing.
    const document = resource.action === 'update' && stored !== this.before ? documentIn(this.before) : undefined;
    const isRespelled =
      document !== undefined && this.before !== this.after && isSame(document, documentIn(this.after));
    if (!isRespelled && !undoesDrift(stored, this.before, this.after)) return false;
    const { text } = this.evaluated(study.base);
    // A base that leaves it to the provider, or that agrees with what is there now, undoes nothing.
    if (text !== '') return text !== readChanges(fromJson(this.before), this.before, this.after).text;
    return !this.isEdited && !flagsAnything(childMask(resource.afterUnknown, this.name));
  }

  isContradicted(): boolean {
    if (this.contradicted === undefined) {
      const [base, head] = [this.valueIn(this.change.study.base), this.valueIn(this.change.study.head)];
      this.contradicted = 'kind' in base && 'kind' in head && contradictsState(base, head, this.before, this.after);
    }
    return this.contradicted;
  }

  override isPlainlyWritten(): boolean {
    return !MERGED_DEFAULTS.has(this.name) || !this.change.study.head.unit;
  }
}

function partOf(whole: Value, path: Path): Value {
  return path.reduce((value: Value, step) => {
    if (value.kind === 'unknown') return value;
    if (isSequence(value)) return value.items[Number(step)] ?? NULL;
    // JSON syntax writes a nested block as an object.
    return isMapping(value) ? (step === 0 ? value : (value.entries.get(String(step)) ?? NULL)) : NULL;
  }, whole);
}

/** What `ignore_changes` makes of an argument. */
function withStateAt(value: Value, state: Json | undefined, [step, ...rest]: Path): Value {
  if (step === undefined) return fromJson(state);
  const inner = (item: Value = NULL): Value => withStateAt(item, child(state, step), rest);
  if (isSequence(value))
    return sequence(
      value.kind,
      value.items.map((item, at) => (at === step ? inner(item) : item)),
    );
  if (!isMapping(value)) return value;
  return mapping('object', new Map([...value.entries, [String(step), inner(value.entries.get(String(step)))]]));
}
