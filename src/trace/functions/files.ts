import path from 'node:path';
import { kept } from '../../base/collections.js';
import type { Checkout } from '../../plan/model.js';
import { normalize } from '../values/text.js';
import { fail } from '../values/value.js';
import type { CallContext } from './context.js';
import { giveUp, spendOnText } from './limits.js';

const texts = new WeakMap<Checkout, Map<string, string>>();

export function expandHome(name: string): string {
  return name.startsWith('~') ? giveUp('a path depends on the home folder of whoever made the plan') : name;
}

export function resolveFile(name: string, context: CallContext): string {
  return path.resolve(context.rootDirectory, expandHome(name));
}

/** Whether Terraform cannot have found the file either: the configuration is here, but the file is not beside it. */
export function isSurelyAbsent(file: string, { checkout, rootDirectory }: CallContext): boolean {
  if (!checkout.list(rootDirectory)?.some(({ name }) => /\.(?:tf|tofu)(?:\.json)?$/.test(name))) return false;
  for (let missing = file; missing !== path.dirname(missing); missing = path.dirname(missing)) {
    const siblings = checkout.list(path.dirname(missing));
    if (!siblings) continue;
    // Some file systems ignore case. A downloaded module may be missing as a whole.
    const isListed = siblings.some(({ name }) => name.toLowerCase() === path.basename(missing).toLowerCase());
    return !isListed && (missing === file || checkout.repositoryPath(file) !== undefined);
  }
  return false;
}

export function unreadable(): never {
  return giveUp('a file that the configuration reads is missing, too large or outside the checkout');
}

/** The plan succeeded, so an unguarded call did find its file, wherever that is now. */
function missing(file: string, context: CallContext): never {
  return context.guarded && isSurelyAbsent(file, context) ? fail('there is no such file') : unreadable();
}

export function readBytes(name: string, context: CallContext): Uint8Array {
  const file = resolveFile(name, context);
  const bytes = context.checkout.readBytes(file) ?? missing(file, context);
  spendOnText(context, bytes.length / 10);
  return bytes;
}

/** Read once, however many instances ask. `file` is absolute. */
export function readText(file: string, context: CallContext): string {
  const { checkout } = context;
  const known = kept(texts, checkout, () => new Map<string, string>());
  let text = known.get(file);
  if (text === undefined) {
    text = normalize(checkout.readText(file) ?? missing(file, context));
    spendOnText(context, text.length);
    known.set(file, text);
  }
  return text;
}
