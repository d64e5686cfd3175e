import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../../base/errors.js';
import { decodeText } from '../../base/text.js';
import type { Checkout } from '../../plan/model.js';
import { isInside, realPath, relativeName, statOf } from '../../plan/paths.js';

const MOST_MEBIBYTES = 8;

export interface NamedText {
  readonly name: string;
  readonly text: string;
}

/** A file that the user named, which may be in another checkout, with the name that messages give it. */
export function readNamedFile(file: string, checkout: Checkout): NamedText {
  const absolute = path.resolve(checkout.root, file);
  const inCheckout = isInside(checkout.root, absolute);
  const name = inCheckout ? relativeName(checkout.root, absolute) : file;
  // A pull request can replace a file with a link to anything on the runner.
  if (inCheckout && !isInside(checkout.root, realPath(absolute))) {
    throw new InputError(`${name} is a link that leads out of the repository.`, 'Name the file that it leads to.');
  }
  const stats = statOf(absolute);
  if (!stats?.isFile()) {
    const problem = stats ? 'is not a file' : 'does not exist';
    throw new InputError(`${name} ${problem}.`, 'Check its path, and that it is checked out.');
  }
  if (stats.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new InputError(
      `${name} is larger than ${MOST_MEBIBYTES} MiB.`,
      'Check that it is the right file, or split it.',
    );
  }
  try {
    return { name, text: decodeText(fs.readFileSync(absolute)) };
  } catch {
    throw new InputError(`${name} cannot be read.`, 'Check its permissions.');
  }
}
