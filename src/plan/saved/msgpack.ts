import { InputError } from '../../base/errors.js';
import { child, isJsonObject, type Json, type JsonObject } from '../../base/json.js';
import { documentAt } from '../documents.js';
import { MAX_JSON_DEPTH, MAX_RECORD_VALUES, overLimit, tooDeep } from '../limits.js';
import { VALUE } from './fields.js';
import type { Message } from './protobuf.js';
import { damaged } from './zip.js';

/** As plan JSON has it: what is unknown is left out of an object, is null in a list, and is flagged in `unknown`. */
export interface Decoded {
  readonly value: Json | undefined;
  /** Undefined if all of it is known. */
  readonly unknown: Json | undefined;
  /** Written only with a value that may be of any type, such as an output. */
  readonly type: Json | undefined;
}

const [UNKNOWN, REFINED_UNKNOWN] = [0, 12];
const LONGEST_SHARED = 64;
const SHARED_STRINGS = 4096;

export function unknownEncoding(name: string, what: string): InputError {
  return new InputError(
    `${name} holds ${what} that this release of tftether cannot decode.`,
    'Set `read: show` (`--read show`) to have Terraform read it, or upgrade tftether.',
  );
}

/** Terraform's values, from MessagePack. The libraries mishandle a key named `__proto__`, and would need a second pass. */
export class ValueDecoder {
  private at = 0;
  private end = 0;
  private left = MAX_RECORD_VALUES;
  /** These two are further results of `next`. */
  private unknown: Json | undefined;
  private type: Json | undefined;
  /** By a hash of its bytes, the latest short string: most are attribute names, which every instance repeats. */
  private readonly strings = new Array<string>(SHARED_STRINGS).fill('');
  /** Whether a string has been met that could be a number, which Terraform writes so if no float holds it exactly. */
  mayHoldNumbers = false;

  constructor(
    private readonly bytes: Buffer,
    private readonly name: string,
  ) {}

  decode(message: Message | undefined): Decoded {
    const decoded = message?.read(VALUE.bytes, (start, end) => {
      this.at = start;
      this.end = end;
      this.type = undefined;
      const value = this.next(0);
      if (this.at !== end) throw damaged(this.name);
      return { value, unknown: this.unknown, type: this.type };
    });
    return decoded ?? { value: null, unknown: undefined, type: undefined };
  }

  private next(depth: number): Json | undefined {
    const { bytes } = this;
    const code = bytes[this.take(1)] ?? 0;
    this.unknown = undefined;
    if (code >= 0xa0 && code < 0xc0) return this.string(code & 0x1f);
    if (code === 0xc0) return null;
    if (code < 0x80) return code;
    if (code < 0x90) return this.object(code & 0xf, depth);
    if (code < 0xa0) return this.array(code & 0xf, depth);
    if (code >= 0xe0) return code - 0x100;
    if (code === 0xc2 || code === 0xc3) return code === 0xc3;
    if (code >= 0xd4 && code <= 0xd8) this.extension(1 << (code - 0xd4));
    else if (code >= 0xc7 && code <= 0xc9) this.extension(this.unsigned(1 << (code - 0xc7)));
    else if (code >= 0xdc) return this[code < 0xde ? 'array' : 'object'](this.unsigned(code % 2 === 0 ? 2 : 4), depth);
    else return code >= 0xd9 ? this.string(this.unsigned(1 << (code - 0xd9))) : this.number(code);
    return undefined;
  }

  private number(code: number): number {
    const { bytes } = this;
    if (code === 0xca) return bytes.readFloatBE(this.take(4));
    if (code === 0xcb) return bytes.readDoubleBE(this.take(8));
    if (code === 0xcf) return Number(bytes.readBigUInt64BE(this.take(8)));
    if (code === 0xd3) return Number(bytes.readBigInt64BE(this.take(8)));
    if (code < 0xcc) throw unknownEncoding(this.name, 'a value');
    const size = 1 << (code & 3);
    return code < 0xd0 ? this.unsigned(size) : bytes.readIntBE(this.take(size), size);
  }

  private extension(length: number): void {
    const kind = this.bytes[this.take(1 + length)];
    if (kind !== UNKNOWN && kind !== REFINED_UNKNOWN) throw unknownEncoding(this.name, 'a value');
    this.unknown = true;
  }

  private string(length: number): string {
    const { bytes, strings } = this;
    const start = this.take(length);
    let hash = length;
    if (length <= LONGEST_SHARED) {
      for (let at = start; at < this.at; at++) hash = (hash * 31 + (bytes[at] ?? 0)) | 0;
      const known = strings[(hash &= SHARED_STRINGS - 1)] ?? '';
      let same = 0;
      if (known.length === length) while (same < length && known.charCodeAt(same) === bytes[start + same]) same++;
      if (same === length) return length === 0 ? '' : known;
    }
    const text = bytes.toString('utf8', start, this.at);
    if (isInexactNumber(text)) this.mayHoldNumbers = true;
    // Only in ASCII are the characters the bytes.
    else if (length <= LONGEST_SHARED && text.length === length) strings[hash] = text;
    return text;
  }

  private object(size: number, depth: number): JsonObject {
    this.enter(size, depth);
    const object: JsonObject = {};
    let unknown: JsonObject | undefined;
    for (let index = 0; index < size; index++) {
      const key = this.next(depth + 1);
      if (typeof key !== 'string') throw damaged(this.name);
      const value = this.next(depth + 1);
      if (value !== undefined) put(object, key, value);
      if (this.unknown !== undefined) put((unknown ??= {}), key, this.unknown);
    }
    this.unknown = unknown;
    return object;
  }

  private array(size: number, depth: number): Json | undefined {
    this.enter(size, depth);
    // No list holds binary data, so this is a type and its value.
    const first = this.bytes[this.at] ?? 0;
    if (size === 2 && first >= 0xc4 && first <= 0xc6) return this.typed(first, depth);
    const items: Json[] = [];
    let unknown: Json[] | undefined;
    for (let index = 0; index < size; index++) {
      items.push(this.next(depth + 1) ?? null);
      if (this.unknown !== undefined) (unknown ??= new Array<Json>(size).fill(false))[index] = this.unknown;
    }
    this.unknown = unknown;
    return items;
  }

  private typed(code: number, depth: number): Json | undefined {
    this.take(1);
    const text = this.bytes.toString('utf8', this.take(this.unsigned(1 << (code - 0xc4))), this.at);
    const { mayHoldNumbers } = this;
    this.mayHoldNumbers = false;
    let value = this.next(depth + 1);
    const hasNumbers = this.mayHoldNumbers as boolean;
    this.mayHoldNumbers = mayHoldNumbers;
    if (depth > 0 && !hasNumbers) return value;
    const type = this.parseType(text);
    if (hasNumbers && value !== undefined) value = withNumbers(value, type);
    if (depth === 0) this.type = type;
    return value;
  }

  private parseType(text: string): Json {
    // For its limit of depth.
    documentAt(text, 0, this.name);
    try {
      return JSON.parse(text) as Json;
    } catch {
      throw damaged(this.name);
    }
  }

  private enter(size: number, depth: number): void {
    if (size > this.end - this.at) throw damaged(this.name);
    if (depth >= MAX_JSON_DEPTH) throw tooDeep(this.name);
    if ((this.left -= size) < 0)
      throw overLimit(`${this.name} holds more than the limit of ${MAX_RECORD_VALUES / 1e6} million values.`);
  }

  private unsigned(size: number): number {
    return this.bytes.readUIntBE(this.take(size), size);
  }

  /** Gives where the bytes start. */
  private take(length: number): number {
    const start = this.at;
    if ((this.at += length) > this.end) throw damaged(this.name);
    return start;
  }
}

/** An assignment would take `__proto__` for the prototype. */
export function put(object: JsonObject, key: string, value: Json): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

export function isInexactNumber(text: string): boolean {
  return text.charCodeAt(0) <= 0x39 && /^-?(\d+\.\d*[1-9]|[1-9]\d{18,})$/.test(text);
}

function withNumbers(value: Json, type: Json | undefined): Json {
  if (typeof value === 'string') return type === 'number' ? Number(value) : value;
  const [kind, inner] = Array.isArray(type) ? type : [];
  const typeAt = (step: string | number): Json | undefined =>
    kind === 'tuple' || kind === 'object' ? child(inner, step) : inner;
  if (Array.isArray(value)) return value.map((item, index) => withNumbers(item, typeAt(index)));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withNumbers(item ?? null, typeAt(key))]));
}
