import fs from 'node:fs';
import { InputError } from '../base/errors.js';
import { decodeText } from '../base/text.js';
import { MAX_PLAN_BYTES, MEBIBYTE, tooLarge } from './limits.js';

export interface PlanFile {
  /** Absolute. */
  readonly file: string;
  /** As messages name it. */
  readonly name: string;
  /** Set for a pipe, which cannot be read again. */
  readonly piped?: Buffer | undefined;
}

export function readFile({ file, name, piped }: PlanFile): Buffer {
  if (piped) return piped;
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, 'r');
    const stats = fs.fstatSync(descriptor);
    if (stats.size > MAX_PLAN_BYTES) throw tooLarge(name, MAX_PLAN_BYTES);
    return stats.isFile() ? fs.readFileSync(descriptor) : drain(descriptor, name);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new InputError(`${name} cannot be read (${code}).`, 'Check that it is a file which this user may read.');
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

function drain(descriptor: number, name: string): Buffer {
  const chunks = [];
  const buffer = Buffer.allocUnsafe(MEBIBYTE);
  for (let size = 0, count; (count = fs.readSync(descriptor, buffer)) > 0;) {
    if ((size += count) > MAX_PLAN_BYTES) throw tooLarge(name, MAX_PLAN_BYTES);
    chunks.push(Buffer.from(buffer.subarray(0, count)));
  }
  return Buffer.concat(chunks);
}

/** Holds the text of one file at most: a single plan is read once, and fifty are not held together. */
export class TextCache {
  private last: { file: string; text: string } | undefined;

  read(file: PlanFile, bytes?: Buffer): string {
    if (this.last?.file !== file.file) {
      this.release();
      this.last = { file: file.file, text: decodeText(bytes ?? readFile(file)) };
    }
    return this.last.text;
  }

  release(): void {
    this.last = undefined;
  }
}
