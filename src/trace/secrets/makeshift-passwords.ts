import { once } from '../../base/collections.js';
import { child, flagsAnything, maskAt, type Json } from '../../base/json.js';
import type { Path } from '../../base/path.js';
import { isCredentialField, isPublic } from '../../providers/credentials.js';
import { isPlainParameter, lastName, secretAttributesOf } from '../../providers/secrets.js';
import type { Instance, Output, Trace } from '../model.js';
import { forEachLeaf } from '../values/derive.js';
import { isMapping, isSequence, type Value } from '../values/value.js';
import { markedAttributes, someText } from './leaves.js';

/** A place that holds a random string, and nothing else, as a password. */
export interface Use {
  readonly user: Instance | Output;
  readonly path: Path;
}

const PASSWORD = /pass(word|wd|phrase)$/i;
const MENTIONS_PASSWORD = /pass(word|wd|phrase)/i;

/** The instances of `random_string` that serve as passwords. Unlike `random_password`, it is printed, as its own id. */
export const makeshiftPasswords = once((trace: Trace): ReadonlyMap<Instance, Use> => {
  const uses = new Map<Instance, Use>();
  if (!trace.ofType('random_string').some(({ survives }) => survives)) return uses;

  const look = (user: Use['user'], value: Value, start: Path, isGuarded: (path: Path) => boolean): void => {
    forEachNamedLeaf(value, start, (leaf, path, name) => {
      for (const { resource, path: attribute, certain, whole } of leaf.trail.origins) {
        const isValue = resource.type === 'random_string' && (attribute[0] === 'result' || attribute[0] === 'id');
        const generator = isValue && certain && whole ? trace.instance(resource.address) : undefined;
        if (!generator || uses.has(generator)) continue;
        // An unmarked `creation_token` or `secret` is no password.
        const names = 'resource' in user && isStored(user, path) ? [user.resource.name, resource.name] : [name];
        if (PASSWORD.test(name) || (isGuarded(path) && !isPublic(name) && names.some(isCredentialField)))
          uses.set(generator, { user, path });
      }
    });
  };
  // A map or document with a string in it that is not made yet is unknown as a whole, keys and all.
  const hidesNames =
    trace.ofType('random_string').some(({ resource }) => child(resource.afterUnknown, 'result') === true) &&
    [...trace.files.values()].some(({ text }) => MENTIONS_PASSWORD.test(text));
  for (const instance of trace.instances) {
    const { after, afterUnknown, afterSensitive } = instance.resource;
    const marked = markedAttributes(instance.resource);
    for (const name of instance.argumentNames()) {
      const mentions = (value: Json | undefined): boolean =>
        someText(child(value, name), (text) => MENTIONS_PASSWORD.test(text), false);
      const mayHoldOne = marked.includes(name) || PASSWORD.test(name) || mentions(after) || mentions(afterUnknown);
      const isOpen = hidesNames && flagsAnything(child(afterUnknown, name));
      const written = mayHoldOne || isOpen ? instance.argument(name) : undefined;
      if (written) look(instance, written, [name], (path) => flagsAnything(maskAt(afterSensitive, path)));
    }
  }
  for (const output of trace.outputs()) {
    if (output.sensitive || PASSWORD.test(output.name))
      look(output, output.value(), [output.name], () => output.sensitive);
  }
  return uses;
});

/** Whether the path is the whole of what a secret store keeps, which has no name but its block's. */
function isStored({ resource }: Instance, path: Path): boolean {
  const isContent = path.length === 1 && secretAttributesOf(resource.type).includes(String(path[0]));
  return isContent && !isPlainParameter(resource, path);
}

/** Also inside an encoded document. The `value` of a `{ name, value }` entry goes by that name. */
function forEachNamedLeaf(value: Value, start: Path, visit: (leaf: Value, path: Path, name: string) => void): void {
  forEachLeaf(
    value,
    (leaf, path) => {
      if ('document' in leaf && leaf.document) {
        forEachNamedLeaf(leaf.document, path, visit);
        return;
      }
      const entry = path.at(-1) === 'value' ? path.slice(start.length, -1).reduce(stepInto, value) : undefined;
      const label = entry && stepInto(entry, 'name');
      visit(leaf, path, label?.kind === 'string' && label !== entry ? label.value : lastName(path));
    },
    start,
  );
}

function stepInto(value: Value, step: string | number): Value {
  if (isSequence(value)) return value.items[Number(step)] ?? value;
  return (isMapping(value) ? value.entries.get(String(step)) : undefined) ?? value;
}
