import { observing } from '../values/derive.js';
import { fail, unknown, type Value } from '../values/value.js';
import { readBytes } from './files.js';
import { loadCrypto } from './libraries.cjs';
import { DIGESTS, scalar } from './scalar.js';
import { numeric, takes, takesMore, text, type Family } from './signature.js';

const DIGEST_FUNCTIONS = [
  ['md5', 'md5', 'hex'],
  ['sha1', 'sha1', 'hex'],
  ['sha256', 'sha256', 'hex'],
  ['sha512', 'sha512', 'hex'],
  ['base64sha256', 'sha256', 'base64'],
  ['base64sha512', 'sha512', 'base64'],
] as const;

const NAMESPACES = new Map(Object.entries({ dns: '0', url: '1', oid: '2', x500: '4' }));

function digest(algorithm: string, data: string | Uint8Array): Buffer {
  return loadCrypto().createHash(algorithm).update(data).digest();
}

function uuidv5(namespace: string, name: string): string {
  const known = NAMESPACES.get(namespace);
  const uuid = known === undefined ? namespace : `6ba7b81${known}-9dad-11d1-80b4-00c04fd430c8`;
  const hex = uuid.replace(/^urn:uuid:|^\{|\}$|-/gi, '');
  if (!/^[\da-f]{32}$/i.test(hex)) fail('the namespace is not valid');
  const bytes = digest('sha1', Buffer.concat([Buffer.from(hex, 'hex'), Buffer.from(name)]));
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** The result differs on every run, so Terraform does not know it either. */
function impure(args: readonly Value[]): Value {
  return unknown(observing(args), true);
}

export const HASHES: Family = {
  ...Object.fromEntries(
    DIGEST_FUNCTIONS.flatMap(([name, algorithm, encoding]) => [
      [name, scalar([text], DIGESTS, ([plain]) => digest(algorithm, plain).toString(encoding))],
      [
        `file${name}`,
        scalar([text], DIGESTS, ([file], context) => digest(algorithm, readBytes(file, context)).toString(encoding)),
      ],
    ]),
  ),
  bcrypt: takesMore([text], numeric, (args, cost) => impure([...args, ...cost])),
  plantimestamp: takes([], impure),
  timestamp: takes([], impure),
  uuid: takes([], impure),
  uuidv5: scalar([text, text], DIGESTS, ([namespace, name]) => uuidv5(namespace, name)),
};
