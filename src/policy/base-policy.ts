import path from 'node:path';
import { groupBy } from '../base/collections.js';
import { InputError } from '../base/errors.js';
import type { Base } from '../plan/base/base.js';
import type { Checkout } from '../plan/model.js';
import { isInside, relativeName } from '../plan/paths.js';
import { readNamedFile, type NamedText } from './config/read.js';
import type { FileIgnore } from './ignores/model.js';
import { DEFAULT_CONFIG_FILE, policyOf, type Policy } from './policy.js';

export interface Policies {
  /** The one that decides. */
  readonly judging: Policy;
  /** The base's, to tell what the pull request's own edits hide. It shares its `rules` if the files are the same. */
  readonly former?: Policy | undefined;
  /** Whether the base's inline ignores count in place of the head's. */
  readonly fromBase?: boolean | undefined;
}

/** Throws an `InputError` if the base's configuration cannot be read. */
export async function policiesAgainst(
  base: Base,
  head: Policy,
  named: readonly string[],
  checkout: Checkout,
  fromBase: boolean,
): Promise<Policies> {
  const files = named.length > 0 ? named : [DEFAULT_CONFIG_FILE];
  const texts = await base.read((former) => files.flatMap((file) => textIn(former, file, base, checkout)));
  const isSame =
    texts.length === head.files.length &&
    texts.every(({ name, text }, at) => name === head.files[at] && text === readNamedFile(name, checkout).text);
  const atBase = isSame ? head : await policyOf(texts).catch(blameBase);
  const former = { ...atBase, ignores: atBase.ignores.map((ignore) => ({ ...ignore, merged: true })) };
  if (isSame) return { judging: former, former, fromBase };

  // An entry that stands twice is added once more, and another reason makes another entry.
  const unclaimed = groupBy(former.ignores, identityOf);
  const ignores = head.ignores.map((ignore) => ({
    ...ignore,
    merged: unclaimed.get(identityOf(ignore))?.pop() !== undefined,
  }));
  if (!fromBase) return { judging: { ...head, ignores }, former };
  const accepted = ignores.filter(
    ({ merged, fingerprint, location }) =>
      !merged && fingerprint !== undefined && (former.laterIgnores || location.file === former.files[0]),
  );
  return { judging: { ...former, files: head.files, ignores: [...former.ignores, ...accepted] }, former, fromBase };
}

function textIn(former: Checkout, file: string, base: Base, checkout: Checkout): NamedText[] {
  const absolute = path.resolve(checkout.root, file);
  if (!isInside(checkout.root, absolute)) return [readNamedFile(file, checkout)];
  const name = relativeName(checkout.root, absolute);
  const text = former.readText(absolute);
  if (text !== undefined) return [{ name, text }];
  if ((base.changes.get(name) ?? 'added') === 'added') return [];
  throw new InputError(`The base's ${name} cannot be read.`, 'Check that it is a file there.');
}

function blameBase(error: unknown): never {
  throw error instanceof InputError ? new InputError(`In the base, ${error.problem}`, error.nextStep) : error;
}

function identityOf({ rule, address, plan, fingerprint, reason, expires, once }: FileIgnore): string {
  return JSON.stringify([rule, address, plan, fingerprint, reason, once ? undefined : expires]);
}
