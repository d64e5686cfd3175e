import path from 'node:path';
import { decodeText } from '../base/text.js';
import { isOnDisk, type Entry } from '../plan/base/tree.js';
import type { Checkout } from '../plan/model.js';
import { ifKnown } from './commits.js';
import type { Run } from './run.js';

/** The files' texts in one commit: null if it has no such file, and no entry if there is no telling. */
export async function textsIn(run: Run, commit: string, files: readonly string[]): Promise<Map<string, string | null>> {
  const { checkout, commits } = run;
  const texts = new Map<string, string | null>();
  const tree = files.length > 0 ? await ifKnown(commits.treeOf(commit)) : undefined;
  const differing: [string, Entry][] = [];
  for (const file of files) {
    const entry = tree?.get(file);
    if (!tree) {
      const bytes = await ifKnown(commits.download(commit, file));
      if (bytes === undefined) break;
      texts.set(file, bytes && decodeText(bytes));
    } else if (!entry) texts.set(file, null);
    else if (isOnDisk(checkout.root, file, entry)) texts.set(file, checkedOutText(checkout, file));
    else differing.push([file, entry]);
  }
  const blobs = await ifKnown(commits.readBlobs(differing.map(([, { id }]) => id)));
  for (const [file, { id }] of differing) {
    const bytes = blobs?.get(id);
    if (bytes) texts.set(file, decodeText(bytes));
  }
  return texts;
}

export function checkedOutText(checkout: Checkout, file: string): string | null {
  return checkout.readText(path.join(checkout.root, file)) ?? null;
}
