import { isJsonObject, child, type Json } from '../../base/json.js';
import { sortedEntries } from '../values/access.js';
import { opaque } from '../values/derive.js';
import { fromJson } from '../values/json.js';
import type { Doubt } from '../values/trail.js';
import { isMapping, isPrimitive, isSequence, type UnknownValue, type Value } from '../values/value.js';
import { documentIn, isAlike, isSame, UNKNOWN } from './planned.js';
import { isPending, isStandIn, PENDING, RECURRING } from './unknowns.js';

/** What a variant gives for something, as text that is equal wherever Terraform would plan the same. Never printed. */
export interface Reading {
  readonly text: string;
  /** Why a part of it could not be evaluated. */
  readonly doubt?: string | undefined;
  /** Whether a part of it is unknown until the apply, and whether that is so on every plan. */
  readonly awaits?: 'apply' | 'always' | undefined;
  /** Whether it knows a part that the plan does not. */
  readonly isAhead?: boolean;
}

/** What stands at one place in an attribute: one value on each side, or those of all the items of a list. */
interface Place {
  readonly before: readonly (Json | undefined)[];
  readonly after: readonly (Json | undefined)[];
}

class Reader {
  doubt: string | undefined;
  awaits: Reading['awaits'];
  isAhead = false;
  tellsTypes = false;

  exactly(value: Value, isOrdered = true): string {
    if (value.kind === 'unknown') return this.unknown(value);
    if (isSequence(value)) {
      const items = value.items.map((item) => this.exactly(item, isOrdered));
      return `${this.tellsTypes ? value.kind : ''}[${(isOrdered ? items : items.sort()).join()}]`;
    }
    if (!isMapping(value)) return value.kind === 'null' ? '' : JSON.stringify(value.value);
    const entries = sortedEntries(value).filter(([, item]) => isOrdered || item.kind !== 'null');
    const texts = entries.map(([key, item]) => `${JSON.stringify(key)}:${this.exactly(item, isOrdered)}`);
    return `${this.tellsTypes ? value.kind : ''}{${texts.join()}}`;
  }

  /** Only the parts that the plan changes, since a provider may take two spellings of the rest for the same. */
  atChanges(value: Value, lens: Lens): string {
    if (value.kind === 'unknown') return this.unknown(value);
    if (lens.isUnknown && isPending(value)) return this.unknown(opaque([value]));
    if (value.kind === 'null') return '';
    if (lens.isUnknown && isPrimitive(value)) this.isAhead = true;
    if (isSequence(value)) {
      if (lens.isObject && value.items.length === 1 && value.items[0]) return this.atChanges(value.items[0], lens);
      const items = value.items.map((item) => this.atChanges(item, lens.items()));
      if (items.length === 0 || (items.length === 1 && lens.isSingle && items[0] === '')) return '';
      return `[${(lens.isOrdered() ? items : items.sort()).join()}]`;
    }
    if (isMapping(value)) {
      // JSON syntax writes a nested block as an object.
      if (lens.isSingle) return this.atChanges({ kind: 'tuple', trail: value.trail, items: [value] }, lens);
      const entries = sortedEntries(value).flatMap(([key, item]) => {
        const inner = lens.entry(key);
        const text = inner ? this.atChanges(item, inner) : '';
        return text === '' ? [] : [`${JSON.stringify(key)}:${text}`];
      });
      return entries.length === 0 ? '' : `{${entries.join()}}`;
    }
    const documents = value.kind === 'string' ? lens.documents() : undefined;
    const document = documents && documentIn(value.value);
    return documents && document ? this.atChanges(fromJson(document), documents) : JSON.stringify(String(value.value));
  }

  private unknown({ trail: { doubts } }: UnknownValue): string {
    if (doubts.includes(RECURRING)) this.awaits = 'always';
    else if (doubts.length === 0 || doubts.includes(PENDING)) this.awaits ??= 'apply';
    else return this.notComputed(doubts);
    return '?';
  }

  private notComputed(doubts: readonly Doubt[]): string {
    this.doubt ??= doubts.find((doubt) => !isStandIn(doubt))?.reason;
    return doubts.map((doubt) => (isStandIn(doubt) ? `~${doubt.digest}` : '!')).join('');
  }
}

/** Tells which parts of an attribute the plan changes. */
class Lens {
  readonly isUnknown: boolean;
  readonly isObject: boolean;
  /** A list of one object on both sides, as a nested block is. */
  readonly isSingle: boolean;
  private readonly all: readonly (Json | undefined)[];
  private inner: Map<string, Lens | undefined> | undefined;
  private ofItems: Lens | undefined;
  private ofDocuments: Lens | null | undefined;
  private ordered: boolean | undefined;

  constructor(private readonly place: Place) {
    this.all = [...place.before, ...place.after];
    this.isUnknown = place.after.length > 0 && place.after.every((json) => json === UNKNOWN);
    this.isObject = this.all.some(isJsonObject);
    this.isSingle =
      this.all.length > 0 &&
      this.all.every((json) => Array.isArray(json) && json.length === 1 && isJsonObject(json[0]));
  }

  /** Undefined if it is the same everywhere. */
  entry(key: string): Lens | undefined {
    const inner = (this.inner ??= new Map<string, Lens | undefined>());
    if (!inner.has(key)) {
      const lens = this.step((json) => [json === UNKNOWN ? json : child(json, key)]);
      const isKept =
        this.all.length > 1 && this.all.every(isJsonObject) && lens.all.every((json) => isAlike(json, lens.all[0]));
      // A map's key with an empty value is a change, whereas a block always has all of its keys.
      const isNew = lens.all.includes(undefined) && lens.all.includes('');
      inner.set(key, isKept && !isNew && lens.all[0] !== UNKNOWN ? undefined : lens);
    }
    return inner.get(key);
  }

  items(): Lens {
    return (this.ofItems ??= this.step((json) => (Array.isArray(json) ? json : [])));
  }

  documents(): Lens | undefined {
    if (this.ofDocuments === undefined) {
      const lens = this.all.some((json) => typeof json === 'string' && /^\s*[[{]/.test(json))
        ? this.step((json) => [documentIn(json)])
        : undefined;
      this.ofDocuments = lens && !lens.all.every((json) => isSame(json, lens.all[0])) ? lens : null;
    }
    return this.ofDocuments ?? undefined;
  }

  /** A set's items never change places, so order counts only where the plan changes it. */
  isOrdered(): boolean {
    return (this.ordered ??= this.place.before.some((old, at) => isReordered(old, this.place.after[at])));
  }

  private step(into: (json: Json | undefined) => readonly (Json | undefined)[]): Lens {
    return new Lens({ before: this.place.before.flatMap(into), after: this.place.after.flatMap(into) });
  }
}

function isReordered(before: Json | undefined, after: Json | undefined): boolean {
  if (!Array.isArray(before) || !Array.isArray(after) || before.length < 2) return false;
  const [old = [], current = []] = [before, after].map((items) => items.map((item) => JSON.stringify(item)));
  const common = (items: string[], others: Set<string>): string => items.filter((item) => others.has(item)).join();
  return common(old, new Set(current)) !== common(current, new Set(old));
}

function read(work: (reader: Reader) => string): Reading {
  const reader = new Reader();
  return { text: work(reader), doubt: reader.doubt, awaits: reader.awaits, isAhead: reader.isAhead };
}

export function readExactly(value: Value): Reading {
  return read((reader) => reader.exactly(value));
}

/** Tells a list from a set or a tuple too, which plan JSON does not. */
export function readWithTypes(value: Value): Reading {
  return read((reader) => Object.assign(reader, { tellsTypes: true }).exactly(value));
}

/** For arguments of which it is not known whether they are lists or sets. */
export function readUnordered(value: Value): Reading {
  return read((reader) => reader.exactly(value, false));
}

export function readChanges(value: Value, before: Json | undefined, after: Json | undefined): Reading {
  if (isPrimitive(value) && isPlain(before) && isPlain(after)) return { text: JSON.stringify(String(value.value)) };
  return read((reader) => reader.atChanges(value, new Lens({ before: [before], after: [after] })));
}

/** Most attributes are, and need no lens. */
function isPlain(json: Json | undefined): boolean {
  return typeof json === 'string' ? json !== UNKNOWN && !/^\s*[[{]/.test(json) : typeof json !== 'object';
}
