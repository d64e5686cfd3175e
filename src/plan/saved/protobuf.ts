import { MAX_RECORD_ENTRIES, overLimit } from '../limits.js';
import { damaged } from './zip.js';

const [VARINT, FIXED_64, DELIMITED, FIXED_32] = [0, 1, 2, 5];
const LONGEST_VARINT = 2 ** 70;

/** One message of a protocol buffer. Its fields are found at once, and decoded when asked for. Throws an `InputError`. */
export class Message {
  /** Three numbers for each field: its number, its start and its end. An integer has its value for a start, and no end. */
  private readonly fields: number[] = [];
  private at: number;

  constructor(
    readonly bytes: Buffer,
    /** Of the file, for errors. */
    readonly name: string,
    readonly start = 0,
    readonly end = bytes.length,
  ) {
    for (this.at = start; this.at < end;) {
      const tag = this.varint();
      const type = tag & 7;
      if (type === VARINT) this.fields.push(tag >>> 3, this.varint(), -1);
      else {
        const length = type === DELIMITED ? this.varint() : type === FIXED_64 ? 8 : type === FIXED_32 ? 4 : Infinity;
        this.fields.push(tag >>> 3, this.at, (this.at += length));
      }
      if (tag < 8 || this.at > end) throw damaged(name);
      if (this.fields.length > 3 * MAX_RECORD_ENTRIES)
        throw overLimit(`${name} lists more than the limit of ${MAX_RECORD_ENTRIES / 1e6} million changes.`);
    }
  }

  count(field: number): number {
    let count = 0;
    for (let at = 0; at < this.fields.length; at += 3) if (this.fields[at] === field) count++;
    return count;
  }

  has(field: number): boolean {
    return this.find(field) >= 0;
  }

  /** A zero is not written. */
  integer(field: number): number {
    const at = this.find(field);
    return at >= 0 && this.endOf(at) < 0 ? this.startOf(at) : 0;
  }

  text(field: number): string | undefined {
    return this.read(field, (start, end) => this.bytes.toString('utf8', start, end));
  }

  child(field: number): Message | undefined {
    return this.read(field, (start, end) => new Message(this.bytes, this.name, start, end));
  }

  /** Of a field that is bytes. */
  read<Result>(field: number, decode: (start: number, end: number) => Result): Result | undefined {
    const at = this.find(field);
    return at < 0 || this.endOf(at) < 0 ? undefined : decode(this.startOf(at), this.endOf(at));
  }

  /** Of a repeated field, the first `most`. */
  map<Result>(field: number, decode: (child: Message) => Result, most = Infinity): Result[] {
    const results = [];
    for (let at = 0; at < this.fields.length && results.length < most; at += 3) {
      if (this.fields[at] !== field) continue;
      if (this.endOf(at) < 0) throw damaged(this.name);
      results.push(decode(new Message(this.bytes, this.name, this.startOf(at), this.endOf(at))));
    }
    return results;
  }

  private find(field: number): number {
    let at = this.fields.length - 3;
    while (at >= 0 && this.fields[at] !== field) at -= 3;
    return at;
  }

  private startOf(at: number): number {
    return this.fields[at + 1] ?? 0;
  }

  private endOf(at: number): number {
    return this.fields[at + 2] ?? 0;
  }

  private varint(): number {
    let value = 0;
    for (let scale = 1; scale < LONGEST_VARINT; scale *= 128) {
      const byte = this.bytes[this.at++] ?? 0;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    throw damaged(this.name);
  }
}
