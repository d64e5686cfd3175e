import { isUtf8 } from 'node:buffer';
import { embedding } from '../values/derive.js';
import { fail, unknown } from '../values/value.js';
import { decoder } from './documents.js';
import { gather } from './gather.js';
import { encoded } from './json.js';
import { loadZlib } from './libraries.cjs';
import { giveUp } from './limits.js';
import { REWRITES, scalar } from './scalar.js';
import { markedWhole, nullable, takes, text, type Family } from './signature.js';
import { parseYaml } from './yaml-decode.js';
import { writeYaml } from './yaml-encode.js';

const LARGEST_UNZIPPED = 2 ** 24;

function fromBase64(encodedText: string): Buffer {
  const compact = encodedText.replace(/[\r\n]/g, '');
  const valid = compact.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(compact);
  return valid ? Buffer.from(compact, 'base64') : fail('the text is not valid base64');
}

function fromUtf8(bytes: Buffer): string {
  return isUtf8(bytes) ? bytes.toString() : fail('the result is not valid UTF-8');
}

function gunzip(bytes: Buffer): Buffer {
  try {
    return loadZlib().gunzipSync(bytes, { maxOutputLength: LARGEST_UNZIPPED });
  } catch (error) {
    const tooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    return tooLarge ? giveUp('a string is longer than the trace allows') : fail('the data is not valid gzip');
  }
}

function characterSet(name: string): { encoding: BufferEncoding; swapped: boolean } {
  const key = name.toUpperCase();
  if (key === 'UTF-8') return { encoding: 'utf8', swapped: false };
  if (key === 'ISO-8859-1' || key === 'LATIN1') return { encoding: 'latin1', swapped: false };
  if (key === 'UTF-16LE' || key === 'UTF-16BE') return { encoding: 'utf16le', swapped: key === 'UTF-16BE' };
  return giveUp('the trace knows no character sets but UTF-8, UTF-16LE, UTF-16BE and ISO-8859-1');
}

function encodeAs(plain: string, name: string): string {
  const { encoding, swapped } = characterSet(name);
  const bytes = Buffer.from(plain, encoding);
  if (bytes.toString(encoding) !== plain) fail('the character set lacks a character');
  return (swapped ? bytes.swap16() : bytes).toString('base64');
}

function decodeAs(encodedText: string, name: string): string {
  const { encoding, swapped } = characterSet(name);
  const bytes = fromBase64(encodedText);
  const whole = encoding !== 'utf16le' || bytes.length % 2 === 0;
  const plain = whole ? (swapped ? bytes.swap16() : bytes).toString(encoding) : '\ufffd';
  return /[\ufffd\p{Surrogate}]/u.test(plain) ? fail('the bytes are not valid in the character set') : plain;
}

function urlencode(plain: string): string {
  return plain.replace(/[^\w.~-]/gu, (character) =>
    character === ' ' ? '+' : Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&'),
  );
}

function urldecode(escaped: string): string {
  if (/%(?![\da-f]{2})/i.test(escaped)) fail('a percent escape is not valid');
  return escaped
    .replaceAll('+', ' ')
    .replace(/(?:%..)+/g, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
}

export const ENCODING: Family = {
  base64decode: scalar([text], REWRITES, ([data]) => fromUtf8(fromBase64(data))),
  base64encode: scalar([text], REWRITES, ([plain]) => Buffer.from(plain).toString('base64')),
  base64gunzip: scalar([text], REWRITES, ([data]) => gunzip(fromBase64(data)).toString()),
  // Only Go's compressor gives Go's bytes, but what goes into them is clear.
  base64gzip: takes([text], (args) => unknown(embedding(args), true)),
  rsadecrypt: markedWhole(takes([text, text], ([ciphertext, key]) => gather([ciphertext], [key]))),
  textdecodebase64: scalar([text, text], REWRITES, ([data, name]) => decodeAs(data, name)),
  textencodebase64: scalar([text, text], REWRITES, ([plain, name]) => encodeAs(plain, name)),
  urldecode: scalar([text], REWRITES, ([escaped]) => urldecode(escaped)),
  urlencode: scalar([text], REWRITES, ([plain]) => urlencode(plain)),
  yamldecode: decoder('yaml', parseYaml),
  yamlencode: takes([nullable], ([value], context) => ({
    ...encoded(value, () => writeYaml(value, context), context),
    yaml: true,
  })),
};
