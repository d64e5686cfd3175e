import type { Json } from '../base/json.js';

// What a name or a text says about a value, whichever provider it is for.

const CREDENTIAL_NAME =
  /(^|[_.-])(pass(word|wd|phrase)|secret|token|credentials?|connection_string|(private|api|secret|access|client|auth|signing|encryption|license|service)_?key(_pem)?)$/i;
const CREDENTIAL_FIELD =
  /(^|_)(pass|pwd|passwords|secrets|tokens|key_pem|client_key_data|kube_?config|psk|(master|shared|account|app|admin|hmac|licence)_key|(api|access)_keys)$|password$/;
const CREDENTIAL_WORD =
  /pass(word|wd|phrase)|secret|token|credential|webhook|private|kube_?config|external_id|connection_?string|apikey|(^|_)(keys?|pass|pwd?|pin|psk|pat|sas|dsn|jwt|hmac|salt|pepper|seed|auth|authorization|creds?|bearer|licen[cs]e|signature|cookie|pfx|p12|keystore)(_|\d|$)/;
/** It says which credential, or what kind, and does not hold it. */
const ABOUT_ONE = /_(ids?|arns?|names?|path|file|length|size|version|type|method|mode|days|ttl|algorithm|prefix)$/;
/** Says nothing of what it holds. */
const ANONYMOUS = /^(value|values|text|content|data)$/;
/** In a document, `secret` and `credentials` mostly name where one is kept. */
const POINTER_FIELD =
  /credentials?$|(?<!(client|api|app|jwt|webhook|shared|signing|session|cookie)_)secrets?$|(verification|validation|creation|idempotency|page|next)_token$/;

const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY/;
const URL_PASSWORD = /:\/\/[^\s/:@"']*:([^\s/@"']+)@/g;
/** `"name": "value"`, `name: value`, `NAME=value` and `Name=value;` */
const FIELD =
  /(?<![\w.-])([a-z][\w.-]{1,63})(?:["']?\s?=[ \t]*|["']:[ \t]*|:[ \t]+)(?:"([^"\n]+)"|'([^'\n]+)'|([^\s;&,"']+))/gi;
/** Stands for a value that is filled in later, or kept elsewhere. */
const PLACEHOLDER = /^([$%<{[(*|>]|\.{0,2}\/|~\/|arn:|projects\/|https?:\/\/|@Microsoft\.|(vault|ssm|ref\+\w+):)/;
const SHORTEST_FIELD = 8;

const USER = /^[\w.@+\\-]{1,64}$/;
const HOST = /^([a-z][\w+:]*:\/\/)?[\w.-]+(:\d+)?(\/[a-z\d]{0,15}){0,3}$/i;
const DOMAIN = /^([a-z]+:\/\/)?([a-z\d-]+\.){2,}[a-z]{2,}(:\d+)?\/?$/;
const PUBLIC_PEM = /^\s*(-----BEGIN (CERTIFICATE|(RSA )?PUBLIC KEY)|(ssh-(rsa|ed25519)|ecdsa-sha2-\w+) AAAA)/;

/** The closed list of what teams mark although it opens nothing: each name, with what such a value looks like. */
const PUBLIC: readonly (readonly [name: RegExp, shape: RegExp])[] = [
  [/(^|_)(user|user_?names?|admin(istrator)?_login)$/, USER],
  [
    /(^|_)(hosts?|host_?names?|fqdns?|domain(_name)?|dns_name|endpoints?|server|port|(ip|host|server|db)_address|ip)$/,
    HOST,
  ],
  [/(^|_)((account|subscription|tenant|project)_(ids?|numbers?))$/, /^[\w-]+$/],
  [/(^|_)account$/, /^\d{12}$/],
  // A bundle in PKCS #12 has the key in it, and starts with "MI" in base64.
  [/(^|_)(ca|certs?|crt|certificates?)(_(authority|chain|bundle|body))?(_(pem|data|base64))?$/, /^(?!MI)/],
];

/** For the places that carry no mark at all, where the name is all that there is to go by. */
export function isCredentialName(name: string): boolean {
  return CREDENTIAL_NAME.test(name);
}

/** The same for a name that users chose, in any style: `dbPassword`, `DB-PASS`. */
export function isCredentialField(name: string): boolean {
  const words = inSnakeCase(name);
  return CREDENTIAL_NAME.test(words) || CREDENTIAL_FIELD.test(words);
}

/** Whether a credential is not ruled out, by its name or, where that is known, by its text. */
export function mayBeCredential(name: string, text?: string): boolean {
  const words = inSnakeCase(name);
  if (text !== undefined && showsCredential(text)) return true;
  if (ABOUT_ONE.test(words) && !words.endsWith('external_id')) return false;
  return CREDENTIAL_WORD.test(words) || ANONYMOUS.test(words) || (text !== undefined && looksRandom(text));
}

/** A user name, host, endpoint, account id or public certificate. Without the text, the name decides. */
export function isPublic(name: string, text?: string): boolean {
  if (text !== undefined && showsCredential(text)) return false;
  if (text !== undefined && PUBLIC_PEM.test(decoded(text))) return true;
  const words = inSnakeCase(name);
  if (/(^|_)public_key(_(pem|openssh))?$/.test(words)) return true;
  if (CREDENTIAL_WORD.test(words.replace(/(^|_)(private|auth)_(?!key)/, '$1'))) return false;
  if (text !== undefined && DOMAIN.test(text)) return true;
  if (text !== undefined && /(^|_)(url|uri|address)$/.test(words)) return HOST.test(text);
  return PUBLIC.some(([named, shape]) => named.test(words) && (text === undefined || shape.test(text)));
}

/** A private key, a URL with a password, or a document with a credential field; also in base64. */
export function showsCredential(text: string): boolean {
  const plain = decoded(text);
  return PRIVATE_KEY.test(plain) || credentialsWrittenIn(plain).length > 0;
}

/** The passwords of a text's URLs, and its credential fields, in whatever format. */
export function credentialsWrittenIn(text: string): string[] {
  if (!/[:=]/.test(text)) return [];
  const inUrls = Array.from(text.matchAll(URL_PASSWORD), ([, password = '']) => password);
  const inFields = [...text.matchAll(FIELD)].flatMap(([, name = '', double, single, bare = '']) => {
    const value = double ?? single ?? bare;
    return holdsCredential(name, value) ? value : [];
  });
  return [...inUrls.filter((password) => !PLACEHOLDER.test(password)), ...inFields];
}

/** Whether a field of a document holds the credential that it is named after. */
export function holdsCredential(name: string, value: Json | undefined): boolean {
  if (typeof value !== 'string' || value.length < SHORTEST_FIELD || PLACEHOLDER.test(value)) return false;
  // `secretKey: password` names an entry of a Kubernetes secret.
  return isCredentialField(name) && !POINTER_FIELD.test(inSnakeCase(name)) && !/^[a-z]+$/.test(value);
}

function looksRandom(text: string): boolean {
  const runs = text.match(/[^\s_./:@-]{12,}/g) ?? [];
  return runs.some((run) => /\d/.test(run) && /[a-z]/.test(run) && (/[A-Z]/.test(run) || run.length >= 24));
}

function decoded(text: string): string {
  return /^[A-Za-z\d+/]{24,}={0,2}$/.test(text) ? Buffer.from(text, 'base64').toString('latin1') : text;
}

function inSnakeCase(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|[-. ]/g, '_').toLowerCase();
}
