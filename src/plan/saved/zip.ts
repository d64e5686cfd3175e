import { crc32, inflateRawSync } from 'node:zlib';
import { InputError } from '../../base/errors.js';
import { MAX_UNPACKED_BYTES, tooLarge } from '../limits.js';

// Node's own inflater, unlike the zip libraries', stops at the size that an entry claims to have.

export interface ZipEntry {
  readonly size: number;
  unpack(): Buffer;
}

const END_OF_DIRECTORY = Buffer.from('PK\x05\x06', 'latin1');
const DIRECTORY_ENTRY = 0x02014b50;
const STORED = 0;

export function isZip(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
}

export function damaged(name: string): InputError {
  return new InputError(
    `${name} is a saved plan that is cut short or damaged.`,
    'Save it again with `terraform plan -out=tfplan`, and copy it only as a binary file.',
  );
}

export function readZip(bytes: Buffer, name: string): Map<string, ZipEntry> {
  const end = bytes.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0 || end + 22 > bytes.length) throw damaged(name);

  const entries = new Map<string, ZipEntry>();
  let total = 0;
  for (let at = bytes.readUInt32LE(end + 16); at + 46 <= end && bytes.readUInt32LE(at) === DIRECTORY_ENTRY;) {
    const header = at;
    const nameEnd = at + 46 + bytes.readUInt16LE(at + 28);
    const size = bytes.readUInt32LE(at + 24);
    if ((total += size) > MAX_UNPACKED_BYTES) throw tooLarge(`Unpacked, ${name}`, MAX_UNPACKED_BYTES);
    const unpack = (): Buffer => {
      const data = inflate(bytes, header, size);
      if (data?.length !== size || crc32(data) !== bytes.readUInt32LE(header + 16)) throw damaged(name);
      return data;
    };
    entries.set(bytes.toString('utf8', at + 46, nameEnd), { size, unpack });
    at = nameEnd + bytes.readUInt16LE(at + 30) + bytes.readUInt16LE(at + 32);
  }
  if (entries.size === 0) throw damaged(name);
  return entries;
}

function inflate(bytes: Buffer, header: number, size: number): Buffer | undefined {
  try {
    const local = bytes.readUInt32LE(header + 42);
    const start = local + 30 + bytes.readUInt16LE(local + 26) + bytes.readUInt16LE(local + 28);
    const packed = bytes.subarray(start, start + bytes.readUInt32LE(header + 20));
    if (bytes.readUInt16LE(header + 10) === STORED) return packed;
    // One chunk for everything saves the copy that joining chunks would take.
    return inflateRawSync(packed, { chunkSize: size + 64, maxOutputLength: size + 1 });
  } catch {
    return undefined;
  }
}
