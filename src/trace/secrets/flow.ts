import { formatPath, type Path } from '../../base/path.js';
import type { Span } from '../../base/span.js';
import { isCredentialField, isPublic, mayBeCredential, showsCredential } from '../../providers/credentials.js';
import { isArn, isHarmlessName, isIdentifier, isPlainParameter, lastName } from '../../providers/secrets.js';
import { childrenOf, deepTrail, withTrail } from '../values/derive.js';
import type { Origin, SecretStep } from '../values/trail.js';
import { isMapping, isPrimitive, isSequence, type Mapping, type Sequence, type Value } from '../values/value.js';

/** Every step in a trail costs time wherever its value goes, so the items of a larger collection share one. */
const MOST_NAMED_ITEMS = 50;
/** Plurals that name one thing's fields. Any other names many things of a kind, as `partners` does. */
const SETTINGS = /settings|config|(^|_)env(ironment)?(_|$)|(^|_)var(iable)?s$|param|options|properties|tags|labels/i;

/** An object by such a name has a user among its fields. In `passwords = { admin, user }`, both are passwords. */
const LOGIN = /(credentials?|creds|secret|auth)$/i;

/** Where a part of a marked value stands. */
interface Field {
  readonly path: Path;
  /** The name that says what it is. The items of a list, and the entries of most maps, have their collection's. */
  readonly label: string;
  /** Whether credentials around it explain the mark, so that it is a secret only if it may be one itself. */
  readonly isExplained: boolean;
  /** Whether it stands beside a credential as what that belongs to, such as its host or its database. */
  readonly isDetail: boolean;
}

/** Each leaf that is not secret yet starts a secret, unless it plainly is none. It marks nothing. */
export function startSecret(value: Value, name: string, location: Span | undefined): Value {
  const whole = [{ name, location, previous: undefined, source: name }];
  return mapFields(value, labelOf(name), (leaf, field) => {
    if (leaf.trail.secrets.length > 0 || !canBeSecret(leaf) || isSpared(leaf, field)) return leaf;
    if (field.path.length === 0) return withSecrets(leaf, whole);
    const source = name + formatPath(['_', ...field.path]).slice(1);
    return withSecrets(leaf, [{ name: source, location, previous: undefined, source }]);
  });
}

/** Adds a step to the way of each secret in the value. */
export function passSecrets(value: Value, name: string, location: Span | undefined): Value {
  if (deepTrail(value).secrets.length === 0) return value;
  if (isSequence(value) || isMapping(value)) return mapChildren(value, (item) => passSecrets(item, name, location));
  const advance = (previous: SecretStep): SecretStep =>
    previous.name === name || previous.name.startsWith(`${name}.`)
      ? previous
      : { name, location, previous, source: previous.source };
  return withSecrets(value, value.trail.secrets.map(advance));
}

/** For a document that was decoded from one secret text: the host and user beside its password are no secrets. */
export function spareHarmlessFields(document: Value): Value {
  if (deepTrail(document).secrets.length === 0) return document;
  const spare = (leaf: Value, field: Field): Value =>
    field.isExplained && isSpared(leaf, field) ? withSecrets(leaf, []) : leaf;
  return mapFields(document, '', spare, false);
}

/**
 * Whether `sensitive = true` on a module's output starts a secret. It does not where a secret in the value explains it, or
 * a mark that no resource gave, which is what a digest or a test of a secret is left with.
 */
export function isOwnSecret(output: Value): boolean {
  const { secrets, marks, origins } = deepTrail(output);
  return secrets.length === 0 && !(marks.sensitive && origins.length === 0 && childrenOf(output).length === 0);
}

/** `var.db_host` gives `db_host`, and so does `data.aws_ssm_parameter.db_host.value`. */
function labelOf(source: string): string {
  const [last = '', before = ''] = (source.match(/[A-Za-z_][\w-]*/g) ?? []).reverse();
  const isStore = /^(value|secret_string|secret_data)$/.test(last) && before !== 'var';
  // What is stored under a user's name is often that user's password.
  return isStore && !/(user|login|server)$/i.test(before) ? before : last;
}

/** `trusting` says that a leaf which is a secret already explains the mark, as a credential does. */
function mapFields(value: Value, label: string, change: (leaf: Value, field: Field) => Value, trusting = true): Value {
  const explains = (item: Value, key: string): boolean => {
    if (item.kind !== 'bool' && isCredentialField(key)) return true;
    if (trusting && item.trail.secrets.length > 0) return true;
    if (isMapping(item)) return [...item.entries].some(([name, entry]) => explains(entry, name));
    return isSequence(item) ? item.items.some((one) => explains(one, key)) : showsCredential(textOf(item) ?? '');
  };
  const visit = (node: Value, field: Field): Value => {
    if (!isSequence(node) && !isMapping(node)) return change(node, field);
    const isNamed = (isSequence(node) ? node.items.length : node.entries.size) <= MOST_NAMED_ITEMS;
    const pathTo = (step: string | number): Path => (isNamed ? [...field.path, step] : field.path);
    if (isSequence(node)) return mapChildren(node, (item, index) => visit(item, { ...field, path: pathTo(index) }));

    const holdsCredentials = mayBeCredential(field.label);
    const isObject = hasFields(node, field.label);
    const hasCredential = isObject
      ? explains(node, '')
      : node.entries.has('password') || (trusting && deepTrail(node).secrets.length > 0);
    const isExplained = (isObject && hasCredential) || (field.isExplained && !holdsCredentials);
    const keysAreNames = hasCredential || isExplained || (isObject && (!holdsCredentials || LOGIN.test(field.label)));
    return mapChildren(node, (item, step) => {
      const key = String(step);
      const isDetail = hasCredential ? isHarmlessName(key) : isObject && key === 'name' && node.entries.size > 1;
      return visit(item, { path: pathTo(key), label: keysAreNames ? key : field.label, isExplained, isDetail });
    });
  };
  return visit(value, { path: [], label, isExplained: false, isDetail: false });
}

/** A map may be an object in all but its type. Otherwise each of its keys may name a secret after its use. */
function hasFields({ kind, entries }: Mapping, label: string): boolean {
  if (kind === 'object') return true;
  if (mayBeCredential(label)) return LOGIN.test(label) && entries.has('password');
  return !label.endsWith('s') || SETTINGS.test(label);
}

function isSpared(leaf: Value, { label, isExplained, isDetail }: Field): boolean {
  const text = textOf(leaf);
  if (isDetail && !showsCredential(text ?? '')) return true;
  return isPublic(label, text) || (isExplained && (leaf.kind === 'bool' || !mayBeCredential(label, text)));
}

function textOf(leaf: Value): string | undefined {
  return isPrimitive(leaf) ? String(leaf.value) : undefined;
}

function canBeSecret(leaf: Value): boolean {
  if (leaf.kind === 'null') return false;
  if (leaf.kind === 'string' && (leaf.value === '' || isArn(leaf.value))) return false;
  const { origins } = leaf.trail;
  if (origins.length > 0 && origins.every(({ resource, path }) => isPlainParameter(resource, path))) return false;
  return !origins.some((origin) => origin.certain && origin.whole && !origin.carrier && isPublished(origin, leaf));
}

/** A resource's id, name, address, digest or certificate. */
function isPublished({ resource, path }: Origin, leaf: Value): boolean {
  if (isIdentifier(resource, path) || (path.length === 1 && isHarmlessName(lastName(path)))) return true;
  const names = path.filter((step) => typeof step === 'string');
  if (isPublic(names.join('_'), textOf(leaf))) return true;
  // Such as the fields of `server_ca_cert`.
  return names.length > 1 && isPublic(names[0] ?? '') && !mayBeCredential(lastName(path), textOf(leaf));
}

/** Keeps the collection itself if nothing in it changes, so that what is remembered of it still holds. */
function mapChildren(collection: Sequence | Mapping, change: (item: Value, step: string | number) => Value): Value {
  if (isSequence(collection)) {
    const items = collection.items.map((item, index) => change(item, index));
    return items.some((item, index) => item !== collection.items[index]) ? { ...collection, items } : collection;
  }
  let entries: Map<string, Value> | undefined;
  for (const [key, item] of collection.entries) {
    const changed = change(item, key);
    if (changed !== item) (entries ??= new Map(collection.entries)).set(key, changed);
  }
  return entries ? { ...collection, entries } : collection;
}

function withSecrets(leaf: Value, secrets: readonly SecretStep[]): Value {
  return withTrail(leaf, { ...leaf.trail, secrets });
}
