// The base, from the repository on disk alone.
import path from 'node:path';
import { InputError } from '../../base/errors.js';
import type { BaseSource } from './base.js';
import { blobsOf, COMMIT_ID, commitNamed, filesDifferingFrom, mergeBase, treeOf, untrackedFiles } from './git.js';
import { compareTrees, entryOnDisk, type Entry, type Tree } from './tree.js';

interface Sides {
  readonly base: Tree;
  readonly head: Tree;
  /** The folders of those whose files are in the trees. */
  readonly submodules: readonly string[];
}

/**
 * A revision such as `HEAD^` or `origin/main`, against the files on disk. What the revision has gained since the two
 * parted is not this change's doing, so their merge base is read. Throws an `InputError`.
 */
export function gitBase(root: string, revision: string): BaseSource {
  const named = commitNamed(root, revision);
  // Where the history is too short to tell, an id is taken at its word. A branch may have moved on.
  const commit = named && (mergeBase(root, named) ?? (COMMIT_ID.test(revision) ? named : undefined));
  if (named && !commit) {
    throw new InputError(
      `Git finds no commit that ${revision} and the checkout share.`,
      'Fetch more history with git fetch --unshallow, or give the full id of the commit to compare with.',
    );
  }
  const sides = commit && sidesOf(root, commit);
  if (!sides) {
    throw new InputError(
      `Git cannot read ${revision}.`,
      'Check that git is installed, and that the commit is fetched.',
    );
  }
  return compareTrees(root, sides, (ids) => {
    const blobs = blobsIn([root, ...sides.submodules], ids);
    if (ids.every((id) => blobs.has(id))) return Promise.resolve(blobs);
    throw new InputError(
      `This partial clone lacks files of ${revision}, and tftether downloads nothing.`,
      `Run git diff --stat ${commit} first, which fetches them.`,
    );
  });
}

function sidesOf(root: string, commit: string): Sides | undefined {
  const [base, head] = [treeOf(root, commit), treeOf(root, 'HEAD')];
  const [edited, untracked] = [filesDifferingFrom(root, 'HEAD'), untrackedFiles(root)];
  if (!base || !head || !edited || !untracked) return undefined;
  for (const file of [...edited, ...untracked]) {
    const old = base.get(file);
    const isSubmodule = head.get(file)?.kind === 'submodule';
    const isNew = !old && !head.has(file);
    const entry: Entry | undefined =
      isSubmodule || isNew
        ? { kind: isSubmodule ? 'submodule' : 'file', id: '' }
        : entryOnDisk(root, file, old ?? { kind: 'file', id: commit });
    if (entry) head.set(file, entry);
    else head.delete(file);
  }
  return withSubmodules(root, base, head);
}

/** A submodule that has its old commit is compared as any folder is. */
export function withSubmodules(root: string, base: Tree, head: Tree): Sides {
  const sides = { base: new Map(base), head: new Map(head), submodules: [] as string[] };
  for (const [folder, old] of base) {
    const current = head.get(folder);
    if (old.kind !== 'submodule' || current?.kind !== 'submodule' || current.id === old.id) continue;
    const inner = sidesOf(path.join(root, folder), old.id);
    if (!inner) continue;
    sides.submodules.push(path.join(root, folder), ...inner.submodules);
    for (const side of ['base', 'head'] as const) {
      sides[side].set(folder, { kind: 'folder', id: '' });
      for (const [file, entry] of inner[side]) sides[side].set(`${folder}/${file}`, entry);
    }
  }
  return sides;
}

export function blobsIn(repositories: readonly string[], ids: readonly string[]): Map<string, Uint8Array> {
  return new Map(repositories.flatMap((repository) => [...blobsOf(repository, ids)]));
}
